// Chessboard and Queens, marking the lines that each queen attacks.
//
// This is the N-Queens count with one more reason to prune: the square is reserved. A reserved
// square stops no attack, so it never touches the marks.

use backtrack::Backtrack;
use std::ops::Range;

pub struct Solution;

impl Solution {
    /// The ways to stand one queen in each row, on `.` squares, so that none attacks another.
    /// Panics unless the rows are a square of `.` and `*`, at most 12 × 12.
    pub fn count_placements(rows: &[String]) -> u64 {
        let n = rows.len();
        assert!(n <= 12, "give at most 12 rows, not {}", n);
        let is_row = |row: &String| row.len() == n && row.chars().all(|c| c == '.' || c == '*');
        assert!(rows.iter().all(is_row), "give {} squares of . or * in each row", n);
        backtrack::count(&mut Board {
            reserved: rows.iter().map(|row| row.chars().map(|c| c == '*').collect()).collect(),
            queens: Vec::new(),
            column: vec![false; n],
            falling: vec![false; 2 * n],
            rising: vec![false; 2 * n],
        })
    }
}

struct Board {
    reserved: Vec<Vec<bool>>,
    /// The column of each row's queen so far.
    queens: Vec<usize>,
    column: Vec<bool>,
    falling: Vec<bool>,
    rising: Vec<bool>,
}

impl Board {
    /// The falling and the rising diagonal through a square of the next row.
    fn diagonals(&self, col: usize) -> (usize, usize) {
        let row = self.queens.len();
        (self.reserved.len() + row - col, row + col)
    }

    fn mark(&mut self, col: usize, attacked: bool) {
        let (falling, rising) = self.diagonals(col);
        self.column[col] = attacked;
        self.falling[falling] = attacked;
        self.rising[rising] = attacked;
    }
}

impl Backtrack for Board {
    type Choice = usize;
    type Choices = Range<usize>;

    fn is_solution(&self) -> bool {
        self.queens.len() == self.reserved.len()
    }

    fn choices(&self) -> Range<usize> {
        0..self.reserved.len()
    }

    fn is_promising(&self, col: usize) -> bool {
        let (falling, rising) = self.diagonals(col);
        let attacked = self.column[col] || self.falling[falling] || self.rising[rising];
        !attacked && !self.reserved[self.queens.len()][col]
    }

    fn choose(&mut self, col: usize) {
        self.mark(col, true);
        self.queens.push(col);
    }

    fn unchoose(&mut self, col: usize) {
        self.queens.pop();
        self.mark(col, false);
    }
}

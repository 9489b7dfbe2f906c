// N-Queens, marking ahead from the queens already placed.
//
// `row - col` is the same all along a falling diagonal, and `row + col` along a rising one. Each
// queen marks its column and its two diagonals, so testing a square is three look-ups.

use backtrack::Backtrack;
use std::ops::Range;

pub struct Solution;

impl Solution {
    /// Panics unless `n` is 0 to 12: the boards soon outgrow memory.
    pub fn solve_n_queens(n: i32) -> Vec<Vec<String>> {
        assert!((0..=12).contains(&n), "n must be 0 to 12, not {}", n);
        backtrack::all(&mut Board::new(n as usize), Board::rows)
    }
}

struct Board {
    n: usize,
    /// The column of each row's queen so far.
    queens: Vec<usize>,
    column: Vec<bool>,
    falling: Vec<bool>,
    rising: Vec<bool>,
}

impl Board {
    fn new(n: usize) -> Board {
        let lines = || vec![false; 2 * n];
        Board { n, queens: Vec::new(), column: vec![false; n], falling: lines(), rising: lines() }
    }

    /// The falling and the rising diagonal through a square of the next row.
    fn diagonals(&self, col: usize) -> (usize, usize) {
        let row = self.queens.len();
        (self.n + row - col, row + col)
    }

    fn mark(&mut self, col: usize, attacked: bool) {
        let (falling, rising) = self.diagonals(col);
        self.column[col] = attacked;
        self.falling[falling] = attacked;
        self.rising[rising] = attacked;
    }

    fn rows(&self) -> Vec<String> {
        let row = |queen| (0..self.n).map(|col| if col == queen { 'Q' } else { '.' }).collect();
        self.queens.iter().copied().map(row).collect()
    }
}

impl Backtrack for Board {
    type Choice = usize;
    type Choices = Range<usize>;

    fn is_solution(&self) -> bool {
        self.queens.len() == self.n
    }

    fn choices(&self) -> Range<usize> {
        0..self.n
    }

    fn is_promising(&self, col: usize) -> bool {
        let (falling, rising) = self.diagonals(col);
        !self.column[col] && !self.falling[falling] && !self.rising[rising]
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

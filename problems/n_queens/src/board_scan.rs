// N-Queens, looking back from the new queen.
//
// Each row gets one queen, top down, so a square can only be attacked from above: along its
// column or along one of two diagonals.

use backtrack::Backtrack;
use std::ops::Range;

pub struct Solution;

impl Solution {
    /// Panics unless `n` is 0 to 12: the boards soon outgrow memory.
    pub fn solve_n_queens(n: i32) -> Vec<Vec<String>> {
        assert!((0..=12).contains(&n), "n must be 0 to 12, not {}", n);
        let n = n as usize;
        backtrack::all(&mut Board { squares: vec![vec!['.'; n]; n], row: 0 }, Board::rows)
    }
}

struct Board {
    squares: Vec<Vec<char>>,
    /// The row that gets the next queen.
    row: usize,
}

impl Board {
    fn column_is_clear(&self, col: usize) -> bool {
        (0..self.row).all(|r| self.squares[r][col] != 'Q')
    }

    fn up_left_is_clear(&self, col: usize) -> bool {
        (0..self.row).rev().zip((0..col).rev()).all(|(r, c)| self.squares[r][c] != 'Q')
    }

    fn up_right_is_clear(&self, col: usize) -> bool {
        (0..self.row).rev().zip(col + 1..self.squares.len()).all(|(r, c)| self.squares[r][c] != 'Q')
    }

    fn rows(&self) -> Vec<String> {
        self.squares.iter().map(|row| row.iter().collect()).collect()
    }
}

impl Backtrack for Board {
    type Choice = usize;
    type Choices = Range<usize>;

    fn is_solution(&self) -> bool {
        self.row == self.squares.len()
    }

    fn choices(&self) -> Range<usize> {
        0..self.squares.len()
    }

    fn is_promising(&self, col: usize) -> bool {
        self.column_is_clear(col) && self.up_left_is_clear(col) && self.up_right_is_clear(col)
    }

    fn choose(&mut self, col: usize) {
        self.squares[self.row][col] = 'Q';
        self.row += 1;
    }

    fn unchoose(&mut self, col: usize) {
        self.row -= 1;
        self.squares[self.row][col] = '.';
    }
}

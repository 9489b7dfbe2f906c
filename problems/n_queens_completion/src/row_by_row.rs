// N-Queens completion, filling the empty rows from the top.
//
// Put all the given queens on the board before the search starts. They then prune the rows above
// them as well as those below, and the search only visits the empty rows.

use crate::board::Board;
use backtrack::Backtrack;
use std::ops::Range;

pub struct Solution;

impl Solution {
    /// The column of every row in one completion, if there is any. Columns count from 0.
    /// Panics if there are more than 24 rows, or a given is off the board.
    pub fn complete(givens: &[Option<usize>]) -> Option<Vec<usize>> {
        let board = Board::new(givens)?;
        let mut start = Completion { rows: board.empty_rows().collect(), board, filled: 0 };
        backtrack::first(&mut start)?.board.queens.iter().copied().collect()
    }
}

struct Completion {
    board: Board,
    /// The rows without a given.
    rows: Vec<usize>,
    /// How many of those have a queen.
    filled: usize,
}

impl Backtrack for Completion {
    type Choice = usize;
    type Choices = Range<usize>;

    fn is_solution(&self) -> bool {
        self.filled == self.rows.len()
    }

    fn choices(&self) -> Range<usize> {
        0..self.board.queens.len()
    }

    fn is_promising(&self, col: usize) -> bool {
        self.board.free_squares(self.rows[self.filled]) & (1 << col) != 0
    }

    fn choose(&mut self, col: usize) {
        self.board.place(self.rows[self.filled], col);
        self.filled += 1;
    }

    fn unchoose(&mut self, col: usize) {
        self.filled -= 1;
        self.board.remove(self.rows[self.filled], col);
    }
}

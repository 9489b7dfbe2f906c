// N-Queens completion, filling the row with the fewest free squares first.
//
// With the givens on the board, nothing says that the top row must come next. Take the tightest:
// a row with no free square is a dead end at once, and a row with one does not branch.

use crate::board::Board;
use backtrack::Backtrack;
use std::iter::{Repeat, Zip, repeat};
use std::ops::Range;

pub struct Solution;

impl Solution {
    /// The column of every row in one completion, if there is any. Columns count from 0.
    /// Panics if there are more than 24 rows, or a given is off the board.
    pub fn complete(givens: &[Option<usize>]) -> Option<Vec<usize>> {
        let mut start = Completion { board: Board::new(givens)? };
        backtrack::first(&mut start)?.board.queens.iter().copied().collect()
    }
}

struct Completion {
    board: Board,
}

impl Backtrack for Completion {
    /// A row and a column.
    type Choice = (usize, usize);
    type Choices = Zip<Repeat<usize>, Range<usize>>;

    fn is_solution(&self) -> bool {
        self.board.empty_rows().next().is_none()
    }

    fn choices(&self) -> Self::Choices {
        let free_count = |&row: &usize| self.board.free_squares(row).count_ones();
        let tightest = self.board.empty_rows().min_by_key(free_count).expect("a row is empty");
        repeat(tightest).zip(0..self.board.queens.len())
    }

    fn is_promising(&self, (row, col): (usize, usize)) -> bool {
        self.board.free_squares(row) & (1 << col) != 0
    }

    fn choose(&mut self, (row, col): (usize, usize)) {
        self.board.place(row, col);
    }

    fn unchoose(&mut self, (row, col): (usize, usize)) {
        self.board.remove(row, col);
    }
}

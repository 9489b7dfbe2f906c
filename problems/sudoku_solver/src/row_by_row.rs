// Sudoku, filling the blanks in reading order.
//
// Offer 1 to 9 for the next blank, and prune a digit that its row, column or box already holds.
// A wrong digit near the top may not be found out until the last rows.

use crate::marks::Marks;
use crate::puzzle::{Grid, NO_SOLUTION, check_givens, fill_board};
use backtrack::Backtrack;
use std::ops::Range;

pub struct Solution;

impl Solution {
    /// Panics unless the board is 9 rows of 9 digits or dots, and [`solve`] finds a solution.
    #[allow(clippy::ptr_arg)] // LeetCode sets the signature.
    pub fn solve_sudoku(board: &mut Vec<Vec<char>>) {
        fill_board(board, solve);
    }
}

/// One solution, or why there is none. Gives up, with a panic, after placing 200 million digits.
pub fn solve(givens: Grid) -> Result<Grid, String> {
    check_givens(&givens)?;
    let blanks = (0..81).filter(|&square| givens[square] == 0).collect();
    let mut start = Sudoku { marks: Marks::new(givens, 200_000_000), blanks, filled: 0 };
    Ok(backtrack::first(&mut start).ok_or(NO_SOLUTION)?.marks.grid)
}

struct Sudoku {
    marks: Marks,
    blanks: Vec<usize>,
    /// How many of the `blanks` have a digit.
    filled: usize,
}

impl Backtrack for Sudoku {
    type Choice = u8;
    type Choices = Range<u8>;

    fn is_solution(&self) -> bool {
        self.filled == self.blanks.len()
    }

    fn choices(&self) -> Range<u8> {
        1..10
    }

    fn is_promising(&self, digit: u8) -> bool {
        self.marks.candidates(self.blanks[self.filled]) & (1 << digit) != 0
    }

    fn choose(&mut self, digit: u8) {
        self.marks.place(self.blanks[self.filled], digit);
        self.filled += 1;
    }

    fn unchoose(&mut self, digit: u8) {
        self.filled -= 1;
        self.marks.erase(self.blanks[self.filled], digit);
    }
}

// Sudoku, filling the most constrained blank first.
//
// The blanks may be filled in any order, so take the one with the fewest candidates. With none it
// is a dead end, found at once. With one it is forced, and the tree does not branch.

use crate::marks::Marks;
use crate::puzzle::{Grid, NO_SOLUTION, check_givens, fill_board};
use backtrack::Backtrack;

pub struct Solution;

impl Solution {
    /// Panics unless the board is 9 rows of 9 digits or dots, and [`solve`] finds a solution.
    #[allow(clippy::ptr_arg)] // LeetCode sets the signature.
    pub fn solve_sudoku(board: &mut Vec<Vec<char>>) {
        fill_board(board, solve);
    }
}

/// One solution, or why there is none. Gives up, with a panic, after placing 50 million digits.
pub fn solve(givens: Grid) -> Result<Grid, String> {
    check_givens(&givens)?;
    let mut start = Sudoku { marks: Marks::new(givens, 50_000_000) };
    Ok(backtrack::first(&mut start).ok_or(NO_SOLUTION)?.marks.grid)
}

struct Sudoku {
    marks: Marks,
}

impl Sudoku {
    fn tightest_blank(&self) -> usize {
        let (mut tightest, mut fewest) = (0, u32::MAX);
        for square in (0..81).filter(|&square| self.marks.grid[square] == 0) {
            let candidates = self.marks.candidates(square).count_ones();
            if candidates <= 1 {
                return square; // It does not branch, so look no further.
            }
            if candidates < fewest {
                (tightest, fewest) = (square, candidates);
            }
        }
        tightest
    }
}

impl Backtrack for Sudoku {
    /// A square and its digit.
    type Choice = (usize, u8);
    type Choices = [(usize, u8); 9];

    fn is_solution(&self) -> bool {
        !self.marks.grid.contains(&0)
    }

    fn choices(&self) -> Self::Choices {
        let square = self.tightest_blank();
        [1, 2, 3, 4, 5, 6, 7, 8, 9].map(|digit| (square, digit))
    }

    fn is_promising(&self, (square, digit): (usize, u8)) -> bool {
        self.marks.candidates(square) & (1 << digit) != 0
    }

    fn choose(&mut self, (square, digit): (usize, u8)) {
        self.marks.place(square, digit);
    }

    fn unchoose(&mut self, (square, digit): (usize, u8)) {
        self.marks.erase(square, digit);
    }
}

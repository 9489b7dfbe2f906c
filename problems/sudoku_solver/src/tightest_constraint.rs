// Sudoku, branching on the tightest constraint.
//
// A solution meets 324 constraints: each square needs a digit, and each row, column and box needs
// a place for each digit. Each starts with nine options, and placing a digit strikes out its rivals.
// Branch on the constraint with the fewest left, favouring those that have caused dead ends.

use crate::puzzle::{Grid, NO_SOLUTION, check_givens, fill_board, units};
use backtrack::Backtrack;
use backtrack::bits::SetBits;
use std::iter::{Repeat, Zip, repeat};

pub struct Solution;

impl Solution {
    /// Panics unless the board is 9 rows of 9 digits or dots, and [`solve`] finds a solution.
    #[allow(clippy::ptr_arg)] // LeetCode sets the signature.
    pub fn solve_sudoku(board: &mut Vec<Vec<char>>) {
        fill_board(board, solve);
    }
}

/// One solution, or why there is none. Takes any grid, however sparse.
pub fn solve(givens: Grid) -> Result<Grid, String> {
    check_givens(&givens)?;
    let options = [0b1_1111_1111; 324];
    let mut start = Sudoku { grid: [0; 81], options, earlier: Vec::new(), dead_ends: [0; 324] };
    for (square, &digit) in givens.iter().enumerate().filter(|(_, digit)| **digit != 0) {
        start.choose((square, usize::from(digit) - 1));
    }
    Ok(backtrack::first(&mut start).ok_or(NO_SOLUTION)?.grid)
}

/// A constraint, and one of its nine options. There are 81 constraints for the squares, then 81
/// each for the rows, the columns and the boxes. Digits count from 0 here.
type Pick = (usize, usize);

/// The four constraints that a digit in a square meets, and which option it is in each.
fn picks(square: usize, digit: usize) -> [Pick; 4] {
    let [row, col, block] = units(square);
    let of_unit = |kind: usize, unit: usize| kind * 81 + unit * 9 + digit;
    let in_block = row % 3 * 3 + col % 3;
    [(square, digit), (of_unit(1, row), col), (of_unit(2, col), row), (of_unit(3, block), in_block)]
}

/// The square and the digit that an option stands for: the inverse of `picks`.
fn placement((constraint, option): Pick) -> (usize, usize) {
    let (unit, digit) = (constraint / 9 % 9, constraint % 9);
    match constraint / 81 {
        0 => (constraint, option),
        1 => (unit * 9 + option, digit),
        2 => (option * 9 + unit, digit),
        _ => ((unit / 3 * 3 + option / 3) * 9 + unit % 3 * 3 + option % 3, digit),
    }
}

/// Stands in place of the options of a constraint that is met.
const MET: u16 = 1 << 9;

struct Sudoku {
    grid: Grid,
    /// A mask of the options that each constraint has left.
    options: [u16; 324],
    /// The options before each digit on the grid was placed.
    earlier: Vec<[u16; 324]>,
    /// How often each constraint has run out of options. `unchoose` leaves this, which is safe
    /// because it only decides which constraint to branch on.
    dead_ends: [i32; 324],
}

impl Sudoku {
    /// Negative at a dead end, 0 if forced, and otherwise less with every dead end it has caused.
    fn slack(&self, constraint: usize) -> i32 {
        let spare_options = self.options[constraint].count_ones() as i32 - 1;
        spare_options * 1_000_000 / (1 + self.dead_ends[constraint])
    }

    fn strike_out(&mut self, (square, digit): (usize, usize)) {
        for (constraint, option) in picks(square, digit) {
            self.dead_ends[constraint] += i32::from(self.options[constraint] == 1 << option);
            self.options[constraint] &= !(1 << option);
        }
    }
}

impl Backtrack for Sudoku {
    type Choice = Pick;
    type Choices = Zip<Repeat<usize>, SetBits>;

    fn is_solution(&self) -> bool {
        self.earlier.len() == 81
    }

    fn choices(&self) -> Self::Choices {
        let open = (0..324).filter(|&constraint| self.options[constraint] != MET);
        let tightest =
            open.min_by_key(|&constraint| self.slack(constraint)).expect("a blank is left");
        repeat(tightest).zip(SetBits(self.options[tightest].into()))
    }

    fn choose(&mut self, pick: Pick) {
        let (square, digit) = placement(pick);
        self.grid[square] = digit as u8 + 1;
        self.earlier.push(self.options);
        for (constraint, option) in picks(square, digit) {
            let rivals = std::mem::replace(&mut self.options[constraint], MET) & !(1 << option);
            for rival in SetBits(rivals.into()) {
                self.strike_out(placement((constraint, rival)));
            }
        }
    }

    fn unchoose(&mut self, pick: Pick) {
        self.grid[placement(pick).0] = 0;
        self.options = self.earlier.pop().expect("choose saved them");
    }
}

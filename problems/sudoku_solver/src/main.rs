//! The program for `cargo run`. It checks its input. A judge gets `paste.rs`.

use backtrack::stdin::{Input, fail};
use backtrack::stdout::{print_lines, spaced};
use sudoku_solver::tightest_constraint::Solution;

fn main() {
    let mut input = Input::open();
    let mut square = |row: usize, col: usize| {
        char::from(b".123456789"[input.number(&format!("row {row}, column {col}"), 0..=9)])
    };
    let mut board: Vec<Vec<char>> =
        (1..=9).map(|row| (1..=9).map(|col| square(row, col)).collect()).collect();
    input.finish();

    // `solve_sudoku` refuses a puzzle with a panic, whose last line is the reason.
    std::panic::set_hook(Box::new(|panic| fail(panic.to_string().lines().last().unwrap_or(""))));
    Solution::solve_sudoku(&mut board);
    print_lines(board.iter().map(spaced));
}

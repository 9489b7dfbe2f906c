//! The program for `cargo run`. It checks its input. A judge gets `paste.rs`.

use backtrack::stdin::Input;
use backtrack::stdout::{print_lines, spaced};
use n_queens_completion::fewest_squares::Solution;

fn main() {
    let mut input = Input::open();
    let n = input.number("N", 1..=24);
    // The judge counts columns from 1, and writes 0 for an empty row.
    let column = |row| input.number(&format!("the column of row {row}"), 0..=n).checked_sub(1);
    let givens: Vec<Option<usize>> = (1..=n).map(column).collect();
    input.finish();

    print_lines([match Solution::complete(&givens) {
        Some(columns) => spaced(columns.iter().map(|col| col + 1)),
        None => "-1".to_string(),
    }]);
}

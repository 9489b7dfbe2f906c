//! The approach, and the stdin program, against `cases.toml`.

use chessboard_queens::attack_marks;
use pretty_assertions::assert_eq;

#[test]
fn attack_marks() {
    for case in cases::load("cses") {
        let rows: Vec<String> = case.input.split_whitespace().map(String::from).collect();
        let output = attack_marks::Solution::count_placements(&rows).to_string();
        assert_eq!(case.printed(&output), case.expected(), "case: {}", case.name);
    }
}

#[test]
fn program() {
    for case in cases::load("cses") {
        let output = cases::run(env!("CARGO_BIN_EXE_chessboard_queens"), &case.input);
        assert_eq!(case.printed(&output), case.expected(), "case: {}", case.name);
    }
}

//! Every approach, and the stdin program, against `cases.toml`.

#[path = "../rules.rs"]
pub mod rules;

use pretty_assertions::assert_eq;
use sudoku_solver::{fewest_candidates, row_by_row, tightest_constraint};

type Grid = [u8; 81];

fn check(solve_sudoku: fn(&mut Vec<Vec<char>>), solve: fn(Grid) -> Result<Grid, String>) {
    for case in cases::load("leetcode") {
        let (mut board,) = case.args();
        solve_sudoku(&mut board);
        assert_eq!(case.returned(board), case.expected(), "case: {}", case.name);
    }
    for case in cases::load("boj") {
        let givens: Vec<u8> = case.input.split_whitespace().map(|d| d.parse().unwrap()).collect();
        let solved = solve(givens.try_into().unwrap()).unwrap();
        let line = |row| format!("{row:?}\n").replace(['[', ',', ']'], "");
        let output: String = solved.chunks(9).map(line).collect();
        let verdict = rules::boj::check(&case.input, &case.output, &output);
        assert_eq!(verdict, Ok(()), "case: {}", case.name);
    }
}

#[test]
fn row_by_row() {
    check(row_by_row::Solution::solve_sudoku, row_by_row::solve);
}

#[test]
fn fewest_candidates() {
    check(fewest_candidates::Solution::solve_sudoku, fewest_candidates::solve);
}

#[test]
fn tightest_constraint() {
    check(tightest_constraint::Solution::solve_sudoku, tightest_constraint::solve);
}

#[test]
fn program() {
    for case in cases::load("boj") {
        let output = cases::run(env!("CARGO_BIN_EXE_sudoku_solver"), &case.input);
        let verdict = rules::boj::check(&case.input, &case.output, &output);
        assert_eq!(verdict, Ok(()), "case: {}", case.name);
    }
}

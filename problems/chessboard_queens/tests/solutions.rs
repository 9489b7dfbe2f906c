#[path = "../rules.rs"]
mod rules;

use cases::{Case, Dice};
use chessboard_queens::Solution;
use pretty_assertions::assert_eq;
use std::sync::LazyLock;

#[cases::each_approach(cses = full_size)]
mod approach {
    fn program(case: &Case) {
        let output = cases::run(PROGRAM, &case.input);
        assert_eq!(case.printed(&output), case.expected());
    }
}

fn full_size(board: &str) -> String {
    static PEACEFUL: LazyLock<Vec<Vec<usize>>> = LazyLock::new(|| peaceful_boards(8));
    brute_force(board, &PEACEFUL).to_string()
}

fn count(board: &str) -> u64 {
    Solution::count_placements(&Vec::from_iter(board.split_whitespace().map(String::from)))
}

/// Lists all n! orders of the columns, and keeps those with no two queens on a diagonal.
fn peaceful_boards(n: usize) -> Vec<Vec<usize>> {
    let mut orders = vec![vec![]];
    for col in 0..n {
        let insert = |order: &[usize], at| [&order[..at], &[col], &order[at..]].concat();
        orders = orders.iter().flat_map(|o| (0..=col).map(|at| insert(o, at))).collect();
    }
    orders.retain(|cols| (0..n).all(|a| (0..a).all(|b| cols[a].abs_diff(cols[b]) != a - b)));
    orders
}

fn brute_force(board: &str, peaceful: &[Vec<usize>]) -> u64 {
    let fits = |cols: &&Vec<usize>| board.lines().zip(*cols).all(|(row, &c)| &row[c..=c] == ".");
    peaceful.iter().filter(fits).count() as u64
}

#[test]
fn smaller_boards_agree_with_brute_force() {
    let mut dice = Dice::new(8);
    for n in 0..=7 {
        let peaceful = peaceful_boards(n);
        for _ in 0..30 {
            let board = dice.list(n..=n, |dice| dice.text(n..=n, "....*")).join("\n");
            assert_eq!(count(&board), brute_force(&board, &peaceful), "{board}");
        }
    }
}

#[test]
fn boards_past_the_limits_panic_with_the_cause() {
    let refusal = |board: &str| cases::panic_message(|| count(board));
    assert_eq!(refusal(&"............. ".repeat(13)), "give at most 12 rows, not 13");
    for board in [".. .", "... ...", ".. .Q", ".. é"] {
        assert_eq!(refusal(board), "give 2 squares of . or * in each row", "{board}");
    }
}

#[test]
fn main_handles_untidy_input_and_failed_output() {
    let paste = env!("CARGO_BIN_EXE_chessboard_queens_paste");
    cases::check_main("cses", env!("CARGO_BIN_EXE_chessboard_queens"), paste, &[]);
}

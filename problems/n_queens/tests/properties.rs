//! Every approach against an independent validator, and at its limits.

#[path = "../rules.rs"]
pub mod rules;

use cases::Dice;
use n_queens::{attack_marks, bitmask, board_scan};
use pretty_assertions::assert_eq;
use std::collections::BTreeSet;

type Boards = Vec<Vec<String>>;

const APPROACHES: [fn(i32) -> Boards; 3] = [
    board_scan::Solution::solve_n_queens,
    attack_marks::Solution::solve_n_queens,
    bitmask::Solution::solve_n_queens,
];

/// OEIS A000170, from n = 0.
const PUBLISHED: [usize; 13] = [1, 1, 0, 0, 2, 10, 4, 40, 92, 352, 724, 2680, 14200];

fn is_valid(board: &[String], n: usize) -> bool {
    let is_row = |row: &String| row.len() == n && row.replace('.', "") == "Q";
    let col = |row: usize| board[row].find('Q').unwrap();
    let at_peace = |a: usize, b: usize| col(a) != col(b) && col(a).abs_diff(col(b)) != a - b;
    board.len() == n && board.iter().all(is_row) && (0..n).all(|a| (0..a).all(|b| at_peace(a, b)))
}

#[test]
fn boards_are_valid_different_and_as_many_as_published() {
    for (n, published) in PUBLISHED.into_iter().enumerate() {
        for solve in APPROACHES {
            let boards = solve(n as i32);
            assert_eq!(boards.iter().find(|board| !is_valid(board, n)), None);
            assert_eq!(boards.len(), published, "n = {n}");
            assert_eq!(BTreeSet::from_iter(boards).len(), published, "n = {n}");
        }
    }
}

#[test]
fn a_random_board_is_listed_exactly_when_it_is_valid() {
    let mut dice = Dice::new(51);
    for solve in APPROACHES {
        for _ in 0..100 {
            let n = dice.size(1..=6);
            let columns = dice.distinct(n..=n, 0..=n as i32 - 1);
            let row = |queen| (0..n as i32).map(|c| if c == queen { 'Q' } else { '.' }).collect();
            let board: Vec<String> = columns.into_iter().map(row).collect();
            assert_eq!(solve(n as i32).contains(&board), is_valid(&board, n), "{board:?}");
        }
    }
}

#[test]
fn sizes_past_the_limits_panic_with_the_range() {
    for solve in APPROACHES {
        for n in [-1, 13, i32::MAX] {
            let message = cases::panic_message(|| solve(n));
            assert_eq!(message, format!("n must be 0 to 12, not {n}"));
        }
    }
}

#[test]
fn the_table_holds_legal_inputs() {
    for case in cases::load("leetcode") {
        assert!(rules::leetcode::is_legal(case.args()), "case: {}", case.name);
    }
}

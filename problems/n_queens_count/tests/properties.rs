//! Every approach against a brute force, and at its limits.

#[path = "../rules.rs"]
pub mod rules;

use cases::Dice;
use n_queens_count::{bitmask, promising};
use pretty_assertions::assert_eq;

const PROGRAM: &str = env!("CARGO_BIN_EXE_n_queens_count");
const COUNTS: [fn(usize) -> u64; 2] = [promising::count, bitmask::count];
const METHODS: [fn(i32) -> i32; 2] =
    [promising::Solution::total_n_queens, bitmask::Solution::total_n_queens];

/// Tries all nⁿ boards with one queen in each row.
fn brute_force(n: usize) -> u64 {
    let is_peaceful = |board: &usize| {
        let col = |row: usize| board / n.pow(row as u32) % n;
        (0..n).all(|a| (0..a).all(|b| col(a) != col(b) && col(a).abs_diff(col(b)) != a - b))
    };
    (0..n.pow(n as u32)).filter(is_peaceful).count() as u64
}

#[test]
fn counts_agree_with_brute_force() {
    for n in 0..=7 {
        assert_eq!(COUNTS.map(|count| count(n)), COUNTS.map(|_| brute_force(n)), "n = {n}");
    }
}

#[test]
fn white_space_and_a_byte_order_mark_change_nothing() {
    let mut dice = Dice::new(9663);
    for _ in 0..30 {
        let n = dice.size(0..=6);
        let mark = dice.pick(&["", "\u{feff}"]);
        let [before, after] = [(); 2].map(|_| dice.text(0..=4, " \t\r\n"));
        let input = format!("{mark}{before}{n}{after}");
        assert_eq!(cases::run(PROGRAM, &input), format!("{}\n", brute_force(n)), "{input:?}");
    }
}

#[test]
fn bad_input_is_refused_in_one_line() {
    for input in ["", "\r\n", "eight", "-1", "8.0", "21", "99999999999999999999999"] {
        let error = cases::refusal(PROGRAM, input);
        assert!(error.contains("N as a whole number from 0 to 20"), "{input:?}: {error}");
    }
    assert!(cases::refusal(PROGRAM, "8\n9").contains("one input only"));
    assert!(cases::refusal(PROGRAM, &" ".repeat(2 << 20)).contains("less than 1 MB"));
}

#[test]
fn sizes_past_the_limits_panic_with_the_range() {
    for (total_n_queens, count) in METHODS.into_iter().zip(COUNTS) {
        assert_eq!(cases::panic_message(|| total_n_queens(-1)), "n must be 0 to 18, not -1");
        assert_eq!(cases::panic_message(|| total_n_queens(19)), "n must be 0 to 18, not 19");
        assert!(cases::panic_message(|| count(64)).starts_with("n must be 0 to 2"));
    }
}

#[test]
fn the_table_holds_legal_inputs() {
    for case in cases::load("leetcode") {
        assert!(rules::leetcode::is_legal(case.args()), "case: {}", case.name);
    }
    for case in cases::load("boj") {
        assert!(rules::boj::is_legal(&case.input), "case: {}", case.name);
    }
}

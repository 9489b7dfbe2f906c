//! Every approach against `cases.toml`.

use pretty_assertions::assert_eq;

fn check(solve_n_queens: fn(i32) -> Vec<Vec<String>>) {
    for case in cases::load("leetcode") {
        let (n,) = case.args();
        assert_eq!(case.returned(solve_n_queens(n)), case.expected(), "case: {}", case.name);
    }
}

#[test]
fn board_scan() {
    check(n_queens::board_scan::Solution::solve_n_queens);
}

#[test]
fn attack_marks() {
    check(n_queens::attack_marks::Solution::solve_n_queens);
}

#[test]
fn bitmask() {
    check(n_queens::bitmask::Solution::solve_n_queens);
}

//! Every approach against `cases.toml`.

use pretty_assertions::assert_eq;

fn check(letter_combinations: fn(String) -> Vec<String>) {
    for case in cases::load("leetcode") {
        let (digits,) = case.args();
        let found = letter_combinations(digits);
        assert_eq!(case.returned(found), case.expected(), "case: {}", case.name);
    }
}

#[test]
fn plain_recursion() {
    check(letter_combinations::plain_recursion::Solution::letter_combinations);
}

#[test]
fn digit_by_digit() {
    check(letter_combinations::digit_by_digit::Solution::letter_combinations);
}

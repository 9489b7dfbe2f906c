//! Every approach against `cases.toml`.

use pretty_assertions::assert_eq;

fn check(generate_parenthesis: fn(i32) -> Vec<String>) {
    for case in cases::load("leetcode") {
        let (n,) = case.args();
        let found = generate_parenthesis(n);
        assert_eq!(case.returned(found), case.expected(), "case: {}", case.name);
    }
}

#[test]
fn test_at_the_end() {
    check(generate_parentheses::test_at_the_end::Solution::generate_parenthesis);
}

#[test]
fn open_close_counts() {
    check(generate_parentheses::open_close_counts::Solution::generate_parenthesis);
}

//! Every approach against `cases.toml`.

use pretty_assertions::assert_eq;

fn check(partition: fn(String) -> Vec<Vec<String>>) {
    for case in cases::load("leetcode") {
        let (s,) = case.args();
        let found = partition(s);
        assert_eq!(case.returned(found), case.expected(), "case: {}", case.name);
    }
}

#[test]
fn piece_scan() {
    check(palindrome_partitioning::piece_scan::Solution::partition);
}

#[test]
fn palindrome_table() {
    check(palindrome_partitioning::palindrome_table::Solution::partition);
}

//! Every approach against `cases.toml`.

use pretty_assertions::assert_eq;
use word_search::{rare_end_first, visited_marks};

fn check(exist: fn(Vec<Vec<char>>, String) -> bool) {
    for case in cases::load("leetcode") {
        let (board, word) = case.args();
        assert_eq!(case.returned(exist(board, word)), case.expected(), "case: {}", case.name);
    }
}

#[test]
fn visited_marks() {
    check(visited_marks::Solution::exist);
}

#[test]
fn rare_end_first() {
    check(rare_end_first::Solution::exist);
}

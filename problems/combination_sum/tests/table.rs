//! Every approach against `cases.toml`.

use pretty_assertions::assert_eq;

fn check(combination_sum: fn(Vec<i32>, i32) -> Vec<Vec<i32>>) {
    for case in cases::load("leetcode") {
        let (candidates, target) = case.args();
        let found = combination_sum(candidates, target);
        assert_eq!(case.returned(found), case.expected(), "case: {}", case.name);
    }
}

#[test]
fn remaining_target() {
    check(combination_sum::remaining_target::Solution::combination_sum);
}

#[test]
fn sorted_cutoff() {
    check(combination_sum::sorted_cutoff::Solution::combination_sum);
}

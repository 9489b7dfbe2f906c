//! The approach against `cases.toml`.

use pretty_assertions::assert_eq;

fn check(combination_sum2: fn(Vec<i32>, i32) -> Vec<Vec<i32>>) {
    for case in cases::load("leetcode") {
        let (candidates, target) = case.args();
        let found = combination_sum2(candidates, target);
        assert_eq!(case.returned(found), case.expected(), "case: {}", case.name);
    }
}

#[test]
fn skip_equal_siblings() {
    check(combination_sum_ii::skip_equal_siblings::Solution::combination_sum2);
}

//! Every approach against `cases.toml`.

use pretty_assertions::assert_eq;

fn check(subsets_with_dup: fn(Vec<i32>) -> Vec<Vec<i32>>) {
    for case in cases::load("leetcode") {
        let (nums,) = case.args();
        let found = subsets_with_dup(nums);
        assert_eq!(case.returned(found), case.expected(), "case: {}", case.name);
    }
}

#[test]
fn skip_equal_siblings() {
    check(subsets_ii::skip_equal_siblings::Solution::subsets_with_dup);
}

#[test]
fn copy_counts() {
    check(subsets_ii::copy_counts::Solution::subsets_with_dup);
}

//! Every approach against `cases.toml`.

use pretty_assertions::assert_eq;

fn check(subsets: fn(Vec<i32>) -> Vec<Vec<i32>>) {
    for case in cases::load("leetcode") {
        let (nums,) = case.args();
        let found = subsets(nums);
        assert_eq!(case.returned(found), case.expected(), "case: {}", case.name);
    }
}

#[test]
fn take_or_skip() {
    check(subsets::take_or_skip::Solution::subsets);
}

#[test]
fn bitmask() {
    check(subsets::bitmask::Solution::subsets);
}

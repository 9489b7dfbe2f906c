//! Every approach against `cases.toml`.

use k_equal_subsets::{bucket_by_bucket, number_by_number};
use pretty_assertions::assert_eq;

fn check(can_partition_k_subsets: fn(Vec<i32>, i32) -> bool) {
    for case in cases::load("leetcode") {
        let (nums, k) = case.args();
        assert_eq!(
            case.returned(can_partition_k_subsets(nums, k)),
            case.expected(),
            "case: {}",
            case.name
        );
    }
}

#[test]
fn number_by_number() {
    check(number_by_number::Solution::can_partition_k_subsets);
}

#[test]
fn bucket_by_bucket() {
    check(bucket_by_bucket::Solution::can_partition_k_subsets);
}

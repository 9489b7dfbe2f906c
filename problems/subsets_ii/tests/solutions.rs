#[path = "../rules.rs"]
mod rules;

use cases::Case;
use pretty_assertions::assert_eq;
use std::collections::BTreeSet;

type Lists = Vec<Vec<i32>>;

#[cases::each_approach(leetcode = brute_force)]
mod approach {
    fn leetcode(case: &Case) {
        let (nums,) = case.args();
        let answer = Solution::subsets_with_dup(nums);
        assert_eq!(case.returned(answer), case.expected());
    }

    #[test]
    fn answers_at_the_limits() {
        assert_eq!(Solution::subsets_with_dup(vec![]), [[0; 0]]);
        assert_eq!(Solution::subsets_with_dup([i32::MIN, i32::MAX].repeat(10)).len(), 11 * 11);
    }
}

/// Counts through all 2ⁿ sets of positions, and lets a set drop the repeats.
fn brute_force(nums: Vec<i32>) -> Lists {
    let subset = |mask: u32| {
        let mut values: Vec<i32> =
            (0..nums.len()).filter(|i| mask >> i & 1 == 1).map(|i| nums[i]).collect();
        values.sort();
        values
    };
    BTreeSet::from_iter((0..1 << nums.len()).map(subset)).into_iter().collect()
}

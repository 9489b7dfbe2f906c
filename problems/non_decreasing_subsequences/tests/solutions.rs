#[path = "../rules.rs"]
mod rules;

use cases::Case;
use pretty_assertions::assert_eq;
use std::collections::BTreeSet;

#[cases::each_approach(leetcode = brute_force)]
mod approach {
    fn leetcode(case: &Case) {
        let (nums,) = case.args();
        let answer = Solution::find_subsequences(nums);
        assert_eq!(case.returned(answer), case.expected());
    }
}

/// Counts through all 2ⁿ sets of positions. A set drops the repeats.
fn brute_force(nums: Vec<i32>) -> BTreeSet<Vec<i32>> {
    let kept = |mask: u32| (0..nums.len()).filter(move |index| mask >> index & 1 == 1);
    let values = |mask| Vec::from_iter(kept(mask).map(|index| nums[index]));
    (0..1 << nums.len()).map(values).filter(|list| list.len() >= 2 && list.is_sorted()).collect()
}

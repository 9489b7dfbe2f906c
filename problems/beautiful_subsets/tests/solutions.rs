#[path = "../rules.rs"]
mod rules;

use cases::Case;
use pretty_assertions::assert_eq;

#[cases::each_approach(leetcode = brute_force)]
mod approach {
    fn leetcode(case: &Case) {
        let (nums, k) = case.args();
        let answer = Solution::beautiful_subsets(nums, k);
        assert_eq!(case.returned(answer), case.expected());
    }
}

/// Counts through all the sets of positions, and tests every pair in each.
fn brute_force(nums: Vec<i32>, k: i32) -> usize {
    let held = |mask: u32| (0..nums.len()).filter(move |index| mask >> index & 1 == 1);
    let is_beautiful = |&mask: &u32| held(mask).all(|a| held(mask).all(|b| nums[a] - nums[b] != k));
    (1..1 << nums.len()).filter(is_beautiful).count()
}

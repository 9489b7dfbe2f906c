#[path = "../rules.rs"]
mod rules;

use cases::Case;
use pretty_assertions::assert_eq;

#[cases::each_approach(leetcode = brute_force)]
mod approach {
    fn leetcode(case: &Case) {
        let (nums, target) = case.args();
        let answer = Solution::find_target_sum_ways(nums, target);
        assert_eq!(case.returned(answer), case.expected());
    }
}

/// Counts through all the sets of positions that get a minus.
fn brute_force(nums: Vec<i32>, target: i32) -> usize {
    let total: i32 = nums.iter().sum();
    let minus = |mask: u32| (0..nums.len()).filter(move |index| mask >> index & 1 == 1);
    let value = |mask| total - 2 * minus(mask).map(|index| nums[index]).sum::<i32>();
    (0..1 << nums.len()).filter(|&mask| value(mask) == target).count()
}

#[test]
fn a_third_of_the_inputs_have_a_solution() {
    let percent = LEETCODE.percent_with_answer("0");
    assert!(percent <= 66, "{percent}% of the generated inputs give 0");
}

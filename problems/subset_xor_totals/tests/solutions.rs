#[path = "../rules.rs"]
mod rules;

use cases::Case;
use pretty_assertions::assert_eq;

#[cases::each_approach(leetcode = brute_force)]
mod approach {
    fn leetcode(case: &Case) {
        let (nums,) = case.args();
        let answer = Solution::subset_xor_sum(nums);
        assert_eq!(case.returned(answer), case.expected());
    }

    #[test]
    fn answers_at_the_limits() {
        assert_eq!(Solution::subset_xor_sum(vec![]), 0);
        // Of equal values, the subsets of odd size have that value as their XOR, and the others 0.
        assert_eq!(Solution::subset_xor_sum(vec![4095; 20]), 4095 << 19);
    }
}

/// Works out the XOR of each mask's subset afresh.
fn brute_force(nums: Vec<i32>) -> i32 {
    let xor = |mask: i32| (0..nums.len()).fold(0, |xor, i| xor ^ (nums[i] * (mask >> i & 1)));
    (0..1 << nums.len()).map(xor).sum()
}

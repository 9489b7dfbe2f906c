#[path = "../rules.rs"]
mod rules;

use cases::Case;
use pretty_assertions::assert_eq;

#[cases::each_approach(leetcode = brute_force)]
mod approach {
    fn leetcode(case: &Case) {
        let (nums,) = case.args();
        let answer = Solution::num_squareful_perms(nums);
        assert_eq!(case.returned(answer), case.expected());
    }
}

/// Counts the orders of the positions, by the set that is used and the last one. Then it divides by
/// the ways to swap equal values.
fn brute_force(nums: Vec<i32>) -> usize {
    let n = nums.len();
    let fits = |a: usize, b: usize| (nums[a] + nums[b]).isqrt().pow(2) == nums[a] + nums[b];
    let mut orders = vec![vec![0; n]; 1 << n];
    for set in 1..1usize << n {
        for last in (0..n).filter(|last| set >> last & 1 == 1) {
            let before = set ^ 1 << last;
            let longer = (0..n).filter(|&other| fits(other, last)).map(|at| orders[before][at]);
            orders[set][last] = if before == 0 { 1 } else { longer.sum() };
        }
    }
    let copies = |index: usize| nums[..=index].iter().filter(|&&num| num == nums[index]).count();
    orders[(1 << n) - 1].iter().sum::<usize>() / (0..n).map(copies).product::<usize>()
}

#[test]
fn a_third_of_the_inputs_have_a_solution() {
    let percent = LEETCODE.percent_with_answer("0");
    assert!(percent <= 66, "{percent}% of the generated inputs give 0");
}

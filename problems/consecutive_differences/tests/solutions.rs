#[path = "../rules.rs"]
mod rules;

use cases::Case;
use pretty_assertions::assert_eq;

#[cases::each_approach(leetcode = brute_force)]
mod approach {
    fn leetcode(case: &Case) {
        let (n, k) = case.args();
        let answer = Solution::nums_same_consec_diff(n, k);
        assert_eq!(case.returned(answer), case.expected());
    }
}

/// Tests every number of `n` digits.
fn brute_force(n: i32, k: i32) -> Vec<i32> {
    let smallest = 10i32.pow(n as u32 - 1);
    let step = |number: i32| (number % 10 - number / 10 % 10).abs();
    let fits = |number: &i32| (0..n as u32 - 1).all(|cut| step(number / 10i32.pow(cut)) == k);
    (smallest..10 * smallest).filter(fits).collect()
}

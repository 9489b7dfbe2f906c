#[path = "../rules.rs"]
mod rules;

use cases::Case;
use pretty_assertions::assert_eq;

#[cases::each_approach(leetcode = brute_force)]
mod approach {
    fn leetcode(case: &Case) {
        let (k, n) = case.args();
        let answer = Solution::combination_sum3(k, n);
        assert_eq!(case.returned(answer), case.expected());
    }
}

/// Counts through all 512 sets of digits.
fn brute_force(k: i32, n: i32) -> Vec<Vec<i32>> {
    let group = |mask: i32| Vec::from_iter((1..=9).filter(|digit| mask >> (digit - 1) & 1 == 1));
    let fits = |group: &Vec<i32>| group.len() as i32 == k && group.iter().sum::<i32>() == n;
    (0..512).map(group).filter(fits).collect()
}

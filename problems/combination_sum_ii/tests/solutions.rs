#[path = "../rules.rs"]
mod rules;

use cases::Case;
use pretty_assertions::assert_eq;
use std::collections::BTreeSet;

#[cases::each_approach(leetcode = brute_force)]
mod approach {
    fn leetcode(case: &Case) {
        let (candidates, target) = case.args();
        let answer = Solution::combination_sum2(candidates, target);
        assert_eq!(case.returned(answer), case.expected());
    }

    #[test]
    fn answers_come_in_lexicographic_order() {
        for case in cases::load("leetcode") {
            let (candidates, target) = case.args();
            assert!(Solution::combination_sum2(candidates, target).is_sorted(), "{}", case.name);
        }
    }

    #[test]
    fn answers_at_the_limits() {
        assert_eq!(Solution::combination_sum2(vec![], 0), [[0; 0]]);
        assert_eq!(Solution::combination_sum2([i32::MAX, 1].repeat(100), 60), [[1; 60]]);
    }
}

/// Counts through all 2ⁿ sets of positions. A set sorts those that add up, and drops the repeats.
fn brute_force(candidates: Vec<i32>, target: i32) -> Vec<Vec<i32>> {
    let n = candidates.len();
    let subset = |mask: u32| {
        let mut values: Vec<i32> =
            (0..n).filter(|i| mask >> i & 1 == 1).map(|i| candidates[i]).collect();
        values.sort();
        values
    };
    let sums = (0..1 << n).map(subset).filter(|values| values.iter().sum::<i32>() == target);
    BTreeSet::from_iter(sums).into_iter().collect()
}

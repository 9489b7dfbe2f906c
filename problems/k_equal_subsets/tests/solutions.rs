#[path = "../rules.rs"]
mod rules;

use cases::{Case, Dice};
use pretty_assertions::assert_eq;

#[cases::each_approach(leetcode = brute_force)]
mod approach {
    fn leetcode(case: &Case) {
        let (nums, k) = case.args();
        let answer = Solution::can_partition_k_subsets(nums, k);
        assert_eq!(case.returned(answer), case.expected());
    }

    #[test]
    fn long_runs_of_equal_numbers_agree_with_brute_force() {
        let mut dice = Dice::new(4);
        for _ in 0..300 {
            let (nums, k) = (dice.list(0..=10, |dice| dice.int(2..=4)), dice.int(1..=5));
            let answer = Solution::can_partition_k_subsets(nums.clone(), k);
            assert_eq!(answer, brute_force(nums.clone(), k), "{nums:?}, {k}");
        }
    }

    #[test]
    fn the_largest_integers_do_not_overflow() {
        assert!(Solution::can_partition_k_subsets(vec![i32::MAX; 18], 3));
        assert!(!Solution::can_partition_k_subsets(vec![i32::MAX], i32::MAX));
    }
}

/// Lists the subsets that make one share, then every union of `k` of them that do not overlap.
fn brute_force(nums: Vec<i32>, k: i32) -> bool {
    let all = (1 << nums.len()) - 1;
    let sum =
        |set: u32| (0..nums.len()).filter(|i| set & 1 << i != 0).map(|i| nums[i]).sum::<i32>();
    let total = sum(all);
    let shares: Vec<u32> = (1..=all).filter(|&set| sum(set) * k == total).collect();
    let mut unions = vec![0];
    for _ in 0..k {
        let grow =
            |&union: &u32| shares.iter().filter(move |&s| s & union == 0).map(move |s| s | union);
        unions = unions.iter().flat_map(grow).collect();
        unions.sort();
        unions.dedup();
    }
    unions.contains(&all)
}

#[test]
fn both_kinds_of_answer_are_common() {
    let percent = LEETCODE.percent_with_answer("true");
    assert!((17..=83).contains(&percent), "{percent}% of the generated inputs give true");
}

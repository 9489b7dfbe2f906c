//! Every approach against a brute force, and at its limits.

#[path = "../rules.rs"]
pub mod rules;

use cases::Dice;
use pretty_assertions::assert_eq;
use std::collections::BTreeSet;
use subsets_ii::{copy_counts, skip_equal_siblings};

type Lists = Vec<Vec<i32>>;

const APPROACHES: [fn(Vec<i32>) -> Lists; 2] =
    [skip_equal_siblings::Solution::subsets_with_dup, copy_counts::Solution::subsets_with_dup];

/// Counts through all 2ⁿ sets of positions, and lets a set drop the repeats.
fn brute_force(nums: &[i32]) -> Lists {
    let subset = |mask: u32| {
        let mut values: Vec<i32> =
            (0..nums.len()).filter(|i| mask >> i & 1 == 1).map(|i| nums[i]).collect();
        values.sort();
        values
    };
    BTreeSet::from_iter((0..1 << nums.len()).map(subset)).into_iter().collect()
}

#[test]
fn subsets_agree_with_brute_force() {
    let mut dice = Dice::new(90);
    for _ in 0..200 {
        let (nums,) = rules::leetcode::generate(&mut dice);
        assert!(rules::leetcode::is_legal((nums.clone(),)), "{nums:?}");
        let expected = brute_force(&nums);
        for subsets_with_dup in APPROACHES {
            let mut found = subsets_with_dup(nums.clone());
            found.sort();
            assert_eq!(found, expected, "{nums:?}");
        }
    }
}

#[test]
fn lists_of_up_to_twenty_values_are_taken() {
    for subsets_with_dup in APPROACHES {
        assert_eq!(subsets_with_dup(vec![]), [[0; 0]]);
        assert_eq!(subsets_with_dup([i32::MIN, i32::MAX].repeat(10)).len(), 11 * 11);
        let message = cases::panic_message(|| subsets_with_dup(vec![1; 21]));
        assert_eq!(message, "give at most 20 values, not 21");
    }
}

#[test]
fn the_table_holds_legal_inputs() {
    for case in cases::load("leetcode") {
        assert!(rules::leetcode::is_legal(case.args()), "case: {}", case.name);
    }
}

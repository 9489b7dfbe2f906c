//! Every approach against a brute force, and at its limits.

#[path = "../rules.rs"]
pub mod rules;

use cases::Dice;
use pretty_assertions::assert_eq;
use subsets::{bitmask, take_or_skip};

type Lists = Vec<Vec<i32>>;

const APPROACHES: [fn(Vec<i32>) -> Lists; 2] =
    [take_or_skip::Solution::subsets, bitmask::Solution::subsets];

/// Doubles the list for each value: the subsets so far, and each of them with that value.
fn brute_force(nums: &[i32]) -> Lists {
    let mut subsets = vec![vec![]];
    for &num in nums {
        let with_num: Lists = subsets.iter().map(|subset| [subset, &[num][..]].concat()).collect();
        subsets.extend(with_num);
    }
    subsets.sort();
    subsets
}

#[test]
fn subsets_agree_with_brute_force() {
    let mut dice = Dice::new(78);
    for _ in 0..100 {
        let (nums,) = rules::leetcode::generate(&mut dice);
        assert!(rules::leetcode::is_legal((nums.clone(),)), "{nums:?}");
        for subsets in APPROACHES {
            let mut found = subsets(nums.clone());
            found.sort();
            assert_eq!(found, brute_force(&nums), "{nums:?}");
        }
    }
}

#[test]
fn no_values_have_one_subset() {
    for subsets in APPROACHES {
        assert_eq!(subsets(vec![]), [[0; 0]]);
    }
}

#[test]
fn lists_past_the_limits_panic_with_the_cause() {
    for subsets in APPROACHES {
        let message = cases::panic_message(|| subsets((1..=21).collect()));
        assert_eq!(message, "give at most 20 values, not 21");
        assert_eq!(cases::panic_message(|| subsets(vec![1, 2, 1])), "values must differ");
    }
}

#[test]
fn the_table_holds_legal_inputs() {
    for case in cases::load("leetcode") {
        assert!(rules::leetcode::is_legal(case.args()), "case: {}", case.name);
    }
}

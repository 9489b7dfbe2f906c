//! Every approach against a brute force, and at its limits.

#[path = "../rules.rs"]
pub mod rules;

use cases::Dice;
use permutations_ii::{copy_counts, skip_equal_siblings};
use pretty_assertions::assert_eq;
use std::collections::BTreeSet;

type Lists = Vec<Vec<i32>>;

const PROGRAM: &str = env!("CARGO_BIN_EXE_permutations_ii");
const APPROACHES: [fn(Vec<i32>) -> Lists; 2] =
    [skip_equal_siblings::Solution::permute_unique, copy_counts::Solution::permute_unique];

/// Inserts each item at every place of every order so far. A set sorts them and drops the repeats.
fn brute_force<T: Copy + Ord>(items: &[T]) -> Vec<Vec<T>> {
    let mut orders = BTreeSet::from([vec![]]);
    for (len, &item) in items.iter().enumerate() {
        let longer =
            |order: Vec<T>| (0..=len).map(move |at| [&order[..at], &[item], &order[at..]].concat());
        orders = orders.into_iter().flat_map(longer).collect();
    }
    orders.into_iter().collect()
}

#[test]
fn permutations_agree_with_brute_force_in_lexicographic_order() {
    let mut dice = Dice::new(47);
    for _ in 0..200 {
        let (nums,) = rules::leetcode::generate(&mut dice);
        assert!(rules::leetcode::is_legal((nums.clone(),)), "{nums:?}");
        let expected = brute_force(&nums);
        for permute_unique in APPROACHES {
            assert_eq!(permute_unique(nums.clone()), expected, "{nums:?}");
        }
    }
}

#[test]
fn the_program_agrees_with_brute_force() {
    let mut dice = Dice::new(1622);
    for _ in 0..30 {
        let input = rules::cses::generate(&mut dice);
        assert!(rules::cses::is_legal(&input), "{input:?}");
        let orders = brute_force(&Vec::from_iter(input.chars()));
        let lines: Vec<String> = orders.iter().map(String::from_iter).collect();
        let expected = format!("{}\n{}\n", lines.len(), lines.join("\n"));
        assert_eq!(cases::run(PROGRAM, &input), expected, "{input:?}");
    }
}

#[test]
fn lists_of_up_to_ten_values_are_taken() {
    for permute_unique in APPROACHES {
        assert_eq!(permute_unique(vec![]), [[0; 0]]);
        let ten = [i32::MAX, i32::MIN].repeat(5);
        assert_eq!(permute_unique(ten.clone()), brute_force(&ten));
        let message = cases::panic_message(|| permute_unique(vec![1; 11]));
        assert_eq!(message, "give at most 10 values, not 11");
    }
}

#[test]
fn the_program_reads_untidy_input_and_refuses_bad_input() {
    assert_eq!(cases::run(PROGRAM, "\u{feff}\r\n ba \r\n\r\n"), "2\nab\nba\n");
    for input in ["", "ab1", "é", "aaaaaaaaaaa"] {
        let error = cases::refusal(PROGRAM, input);
        assert!(error.contains("the string as 1 to 10 characters"), "{input:?}: {error}");
    }
    assert!(cases::refusal(PROGRAM, "ab cd").contains("one input only"));
}

#[test]
fn the_table_holds_legal_inputs() {
    for case in cases::load("leetcode") {
        assert!(rules::leetcode::is_legal(case.args()), "case: {}", case.name);
    }
    for case in cases::load("cses") {
        assert!(rules::cses::is_legal(&case.input), "case: {}", case.name);
    }
}

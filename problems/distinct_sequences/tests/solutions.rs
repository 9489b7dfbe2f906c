#[path = "../rules.rs"]
mod rules;

use backtrack::stdout::spaced;
use cases::{Case, Dice};
use pretty_assertions::assert_eq;
use std::collections::BTreeSet;

type Lists = Vec<Vec<i32>>;

#[cases::each_approach(boj = small)]
mod approach {
    fn program(case: &Case) {
        let output = cases::run(PROGRAM, &case.input);
        assert_eq!(case.printed(&output), case.expected());
    }

    fn boj(case: &Case) {
        let numbers: Vec<i32> = cases::numbers(&case.input);
        let (nums, m) = (&numbers[2..], numbers[1] as usize);
        let output = lines(&distinct_sequences(nums.to_vec(), m));
        assert_eq!(case.printed(&output), case.expected());
    }

    #[test]
    fn any_values_and_lengths_agree_with_brute_force() {
        for (nums, m) in seeded_inputs() {
            let expected = brute_force(&nums, m, THIS_PROBLEM);
            assert_eq!(distinct_sequences(nums.clone(), m), expected, "{m} of {nums:?}");
        }
    }

    #[test]
    fn refuses_11_values() {
        let message = cases::panic_message(|| distinct_sequences(vec![1; 11], 1));
        assert_eq!(message, "give at most 10 values, not 11");
    }
}

const THIS_PROBLEM: Series = Series { order_counts: true, reusable: false };

fn small(input: &str) -> Option<String> {
    let numbers: Vec<i32> = cases::numbers(input);
    let (nums, m) = (&numbers[2..], numbers[1] as usize);
    (m <= 5).then(|| lines(&brute_force(nums, m, THIS_PROBLEM)))
}

fn lines(answers: &[Vec<i32>]) -> String {
    Vec::from_iter(answers.iter().map(spaced)).join("\n")
}

/// The switches of the "N and M" series.
#[derive(Clone, Copy, Debug)]
struct Series {
    order_counts: bool,
    reusable: bool,
}

/// Counts through all nᵐ sequences of indices, and keeps the values of those that are allowed.
fn brute_force(nums: &[i32], m: usize, series: Series) -> Lists {
    let (n, mut found) = (nums.len(), BTreeSet::new());
    for code in 0..n.pow(m as u32) {
        let picks = Vec::from_iter((0..m).map(|place| code / n.pow(place as u32) % n));
        let values = Vec::from_iter(picks.iter().map(|&index| nums[index]));
        let has_reuse = (0..m).any(|place| picks[..place].contains(&picks[place]));
        if (series.reusable || !has_reuse) && (series.order_counts || values.is_sorted()) {
            found.insert(values);
        }
    }
    Vec::from_iter(found)
}

fn seeded_inputs() -> impl Iterator<Item = (Vec<i32>, usize)> {
    let mut dice = Dice::new(15663);
    (0..100).map(move |_| (dice.list(0..=6, |dice| dice.int(-2..=2)), dice.size(0..=4)))
}

/// The search as the lesson's table describes it. `path` holds indices into the sorted `nums`.
fn by_the_table(nums: &[i32], m: usize, series: Series, start: usize, path: &[usize]) -> Lists {
    if path.len() == m {
        return vec![path.iter().map(|&index| nums[index]).collect()];
    }
    let (mut answers, mut last_tried) = (vec![], None);
    for index in start..nums.len() {
        let (is_used, next_start) = match (series.order_counts, series.reusable) {
            (true, false) => (path.contains(&index), 0),
            (false, false) => (false, index + 1),
            (true, true) => (false, 0),
            (false, true) => (false, index),
        };
        if !is_used && last_tried != Some(nums[index]) {
            last_tried = Some(nums[index]);
            answers.extend(by_the_table(nums, m, series, next_start, &[path, &[index]].concat()));
        }
    }
    answers
}

#[test]
fn the_table_in_the_lesson_solves_the_whole_series() {
    for (mut nums, m) in seeded_inputs().take(40) {
        nums.sort();
        for (order_counts, reusable) in [(true, false), (false, false), (true, true), (false, true)]
        {
            let series = Series { order_counts, reusable };
            let found = by_the_table(&nums, m, series, 0, &[]);
            assert_eq!(found, brute_force(&nums, m, series), "{series:?}: {m} of {nums:?}");
        }
    }
}

#[test]
fn main_handles_untidy_input_and_failed_output() {
    let paste = env!("CARGO_BIN_EXE_distinct_sequences_paste");
    cases::check_main("boj", env!("CARGO_BIN_EXE_distinct_sequences"), paste, &[]);
}

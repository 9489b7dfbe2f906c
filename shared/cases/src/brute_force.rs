//! Comparing solutions with a brute force on generated inputs.

use crate::answer::{Answer, lines};
use crate::{Dice, Method, check_method_rules, check_program_rules, load, run};
use serde::Serialize;
use serde::de::DeserializeOwned;
use std::collections::BTreeSet;
use std::fmt::Debug;

const INPUTS_FOR_A_METHOD: usize = 150;
/// Fewer, because each one starts a process.
const INPUTS_FOR_A_PROGRAM: usize = 50;
const MOST_ROLLS: usize = 3000;

/// Checks a LeetCode problem's `rules.rs`, then compares every approach with a brute force.
///
/// It does what [`check_method_rules`] does. Then it rolls up to 150 different inputs that are
/// small enough for `brute_force`, which returns `None` for an input that is too large. The answers
/// are compared in the table's `order`.
///
/// It returns the brute force's answers. A test of a yes-or-no problem can check that both are
/// common.
///
/// # Panics
///
/// If an input is not legal, if an answer differs, or if `brute_force` takes no input at all.
#[track_caller]
pub fn check_method<Args, Expected>(
    generate: fn(&mut Dice) -> Args,
    is_legal: fn(Args) -> bool,
    approaches: &[(&str, impl Method<Args, Answer: Serialize>)],
    brute_force: impl FnMut(Args) -> Option<Expected>,
) -> Vec<Expected>
where
    Args: Clone + Debug + DeserializeOwned,
    Expected: Serialize,
{
    check_method_rules(generate, is_legal);
    let comparison = load("leetcode")[0].comparison;
    let solved = solved_inputs(INPUTS_FOR_A_METHOD, generate, brute_force);
    for (args, expected) in &solved {
        let expected = Answer::of(expected, comparison);
        for (approach, method) in approaches {
            let found = Answer::of(method.answer(args.clone()), comparison);
            assert_eq!(found, expected, "{approach} (left) and the brute force on {args:?}");
        }
    }
    solved.into_iter().map(|(_, expected)| expected).collect()
}

/// Checks a stdin problem's `rules.rs`, then compares what `program` prints with a brute force.
///
/// It does what [`check_program_rules`] does. Then it rolls up to 50 different inputs that are
/// small enough for `brute_force`. That gets the input's text. It returns the text to expect, or
/// `None` for an input that is too large.
///
/// It returns the brute force's answers.
///
/// # Panics
///
/// If an input is not legal, if an output differs, or if `brute_force` takes no input at all.
#[track_caller]
pub fn check_program(
    judge: &str,
    generate: fn(&mut Dice) -> String,
    is_legal: fn(&str) -> bool,
    program: &str,
    mut brute_force: impl FnMut(&str) -> Option<String>,
) -> Vec<String> {
    check_program_rules(judge, generate, is_legal);
    let solved = solved_inputs(INPUTS_FOR_A_PROGRAM, generate, |input| brute_force(&input));
    let comparison = load(judge)[0].comparison;
    let answer = |output: &str| Answer::new(lines(output), comparison);
    for (input, expected) in &solved {
        let (found, expected) = (answer(&run(program, input)), answer(expected));
        assert_eq!(found, expected, "the program (left) and the brute force on {input:?}");
    }
    solved.into_iter().map(|(_, expected)| expected).collect()
}

/// Different inputs with their answers, shortest first, so that a failure is easy to read.
#[track_caller]
fn solved_inputs<Input: Clone + Debug, Expected>(
    wanted: usize,
    generate: fn(&mut Dice) -> Input,
    mut brute_force: impl FnMut(Input) -> Option<Expected>,
) -> Vec<(Input, Expected)> {
    let (mut dice, mut seen) = (Dice::new(1), BTreeSet::new());
    let rolls = (0..MOST_ROLLS).map(|_| generate(&mut dice));
    let different = rolls.filter(|input| seen.insert(format!("{input:?}")));
    let solved = different.filter_map(|input| Some((input.clone(), brute_force(input)?)));
    let mut solved = Vec::from_iter(solved.take(wanted));
    assert!(
        !solved.is_empty(),
        "the brute force took no input: let `generate` make small ones too"
    );
    solved.sort_by_cached_key(|(input, _)| format!("{input:?}").len());
    solved
}

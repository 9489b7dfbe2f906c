//! Generated inputs as cases, with a brute force's answers.

use crate::answer::{Answer, lines};
use crate::case::{Case, Expected};
use crate::{Dice, Method, check_method_rules, check_program_rules, load, run};
use pretty_assertions::assert_eq;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;
use std::collections::BTreeSet;
use std::fmt::Debug;

const INPUTS_FOR_A_METHOD: usize = 150;
/// Fewer, because each one starts a process.
const INPUTS_FOR_A_PROGRAM: usize = 50;
const MOST_ROLLS: usize = 3000;
/// A longer list of lists is written with one list on each line.
const LONGEST_ARGUMENT: usize = 60;

/// Cases that are compared as `like` is. An answer of `None` leaves its input out.
pub fn solved_method_inputs<Args: Serialize>(
    like: &Case,
    params: &[&str],
    generate: fn(&mut Dice) -> Args,
    brute_force: &impl Method<Args, Answer: Serialize>,
) -> Vec<Case> {
    solved_inputs(like, INPUTS_FOR_A_METHOD, &mut |dice, is_new| {
        let args = generate(dice);
        let input = written(params, Answer::json(&args));
        is_new(&input).then(|| (input, Answer::json(brute_force.answer(args))))
    })
}

/// The same for a program, whose brute force gives the text to print.
pub fn solved_program_inputs<Output: Into<Option<String>>>(
    like: &Case,
    generate: fn(&mut Dice) -> String,
    mut brute_force: impl FnMut(&str) -> Output,
) -> Vec<Case> {
    solved_inputs(like, INPUTS_FOR_A_PROGRAM, &mut |dice, is_new| {
        let input = generate(dice);
        let output = is_new(&input).then(|| brute_force(&input))?;
        Some((input, output.into().into()))
    })
}

/// Rolls an input, and solves it if the second argument says that it is new.
type Roll<'a> = dyn FnMut(&mut Dice, &mut dyn FnMut(&str) -> bool) -> Option<(String, Value)> + 'a;

/// The shortest come first, so that a failure is easy to read.
fn solved_inputs(like: &Case, wanted: usize, roll: &mut Roll) -> Vec<Case> {
    let (mut dice, mut seen) = (Dice::new(1), BTreeSet::new());
    let rolls = (0..MOST_ROLLS)
        .filter_map(|_| roll(&mut dice, &mut |input| seen.insert(input.to_string())));
    let case = |(input, answer): (String, Value)| {
        let (output, answer) = match answer {
            Value::String(text) if like.judge != "leetcode" => (text.clone(), lines(&text)),
            answer => (answer.to_string(), answer),
        };
        let Case { comparison, check, .. } = *like;
        // Sorted once, it is quick to sort again for each approach. A `check` gets it as it came.
        let answer = if check.is_none() { comparison.order.normalize(answer) } else { answer };
        let case = Case::new(&like.judge, input, output, Expected::Value(answer));
        Case { comparison, check, ..case }
    };
    let mut cases = Vec::from_iter(rolls.filter(|it| !it.1.is_null()).take(wanted).map(case));
    assert!(!cases.is_empty(), "the brute force took no input: let `generate` make small ones too");
    cases.sort_by_key(|case| (case.input.len(), case.output.len()));
    cases
}

/// A tuple of arguments in LeetCode's notation.
fn written(params: &[&str], args: Value) -> String {
    let argument = |(index, value): (usize, &Value)| {
        let name = params.get(index).map_or(String::new(), |name| format!("{name} = "));
        match (value.as_array(), value.to_string()) {
            (Some(rows), text) if text.len() > LONGEST_ARGUMENT && rows[0].is_array() => {
                let rows = Vec::from_iter(rows.iter().map(Value::to_string));
                format!("{name}[\n{}]", rows.join(",\n"))
            }
            (_, text) => name + &text,
        }
    };
    Vec::from_iter(args.as_array().into_iter().flatten().enumerate().map(argument)).join(", ")
}

/// Checks a LeetCode problem's `rules.rs`, then compares every approach with a brute force.
///
/// It does what [`check_method_rules`] does. Then it rolls up to 150 different inputs that are
/// small enough for `brute_force`, which returns `None` for an input that is too large. The answers
/// are compared in the table's `order`. It returns the brute force's answers.
///
/// # Panics
///
/// If an input is not legal, if an answer differs, or if `brute_force` takes no input at all.
pub fn check_method<Args, Right>(
    generate: fn(&mut Dice) -> Args,
    is_legal: fn(Args) -> bool,
    approaches: &[(&str, impl Method<Args, Answer: Serialize>)],
    mut brute_force: impl FnMut(Args) -> Option<Right>,
) -> Vec<Right>
where
    Args: Debug + DeserializeOwned + Serialize,
    Right: Serialize,
{
    check_method_rules(generate, is_legal);
    let mut answers = Vec::new();
    let cases = solved_inputs(&load("leetcode")[0], INPUTS_FOR_A_METHOD, &mut |dice, is_new| {
        let args = generate(dice);
        let input = written(&[], Answer::json(&args));
        answers.push(is_new(&input).then(|| brute_force(args))??);
        Some((input, Answer::json(answers.last())))
    });
    for case in cases {
        for (approach, method) in approaches {
            case.explain_failure(&|| {
                assert_eq!(
                    case.returned(method.answer(case.args())),
                    case.expected(),
                    "{approach}"
                );
            });
        }
    }
    answers
}

/// Checks a stdin problem's `rules.rs`, then compares what `program` prints with a brute force.
///
/// It does what [`check_program_rules`] does. Then it rolls up to 50 different inputs that are
/// small enough for `brute_force`. That gets the input's text. It returns the text to expect, or
/// `None` for an input that is too large. It returns the brute force's answers.
///
/// # Panics
///
/// If an input is not legal, if an output differs, or if `brute_force` takes no input at all.
pub fn check_program(
    judge: &str,
    generate: fn(&mut Dice) -> String,
    is_legal: fn(&str) -> bool,
    program: &str,
    brute_force: impl FnMut(&str) -> Option<String>,
) -> Vec<String> {
    check_program_rules(judge, generate, is_legal);
    let cases = solved_program_inputs(&load(judge)[0], generate, brute_force);
    for case in &cases {
        case.explain_failure(&|| {
            assert_eq!(case.printed(&run(program, &case.input)), case.expected());
        });
    }
    cases.into_iter().map(|case| case.output).collect()
}

//! Finding in an attempt's tree the steps that recorded its wrong and repeated answers.

use super::repeats::{Repeat, tally};
use crate::course::Interface;
use crate::judge::answers::Grader;
use crate::judge::inputs::items;
use crate::judge::notes::{Note, NoteKind};
use crate::judge::trial::Counterexample;
use crate::trace::model::{Step, StepKind, Tree};
use crate::wording::shorten;
use serde_json::{Value, json};
use std::collections::{HashMap, HashSet};

const LONGEST_ITEM: usize = 200;

/// With the step at which the second was recorded, if the tree shows it.
pub fn repeat_note(interface: &Interface, repeat: &Repeat, tree: Option<&Tree>) -> Note {
    let (first, again) = (show(interface, repeat.first), show(interface, repeat.again));
    let (kind, text) = match repeat.first == repeat.again {
        true => (NoteKind::Repeated, format!("`{again}` is in your answer more than once.")),
        false => (NoteKind::Reordered, format!("`{again}` is your `{first}` in another order.")),
    };
    match tree.and_then(|tree| recording_calls(tree, &first, &again)) {
        Some((calls, step)) => Note { step: Some(step), ..Note::new(kind, text + "\n" + &calls) },
        None => Note::new(kind, text),
    }
}

/// For a count that is too high by just its repeats: a note on the first of them.
pub fn recount_note(interface: &Interface, failed: &Counterexample, tree: &Tree) -> Option<Note> {
    let (repeats, firsts): (Vec<_>, Vec<_>) =
        solutions(tree).partition(|it| it.1.same_as.is_some());
    let (expected, actual) =
        (amount(interface, &failed.expected)?, amount(interface, failed.actual.as_ref()?)?);
    let &(index, step) = repeats.first()?;
    let first = step.same_as?;
    let is_why =
        [expected, actual.wrapping_sub(expected)] == [firsts.len() as i64, repeats.len() as i64];
    let text = format!(
        "`{}` is counted at step {first}, and again at step {index}. Without such repeats, your count \
         would be {expected}.",
        tree.steps[first].text.as_ref()?
    );
    is_why.then(|| Note { step: Some(index), ..Note::new(NoteKind::Repeated, text) })
}

/// A count, or 1 for yes and 0 for no.
fn amount(interface: &Interface, answer: &Value) -> Option<i64> {
    match answer.as_array().map(Vec::as_slice) {
        Some([Value::String(line)]) if interface.is_program() => line.parse().ok(),
        _ => answer.as_i64().or(answer.as_bool().map(i64::from)),
    }
}

/// The steps that record a solution, each with whether the expected answer has it. A repeat is wrong
/// the second time. A count tells no more than that.
pub fn grades(grader: &Grader, failed: &Counterexample, tree: &Tree) -> Vec<(usize, bool)> {
    let interface = &grader.form.interface;
    let compared = |item: &Value| grader.comparison.order.normalize(json!([item]));
    let mut wanted = tally(items(&failed.expected), &compared);
    let given = failed.actual.iter().flat_map(items);
    let given: HashMap<String, &Value> = given.map(|item| (show(interface, item), item)).collect();
    let is_recounted = recount_note(interface, failed, tree).is_some();
    let grades = solutions(tree).filter_map(|(index, step)| {
        if is_recounted {
            return Some((index, step.same_as.is_none()));
        }
        if failed.expected == json!(false) && failed.actual == Some(json!(true)) {
            return Some((index, false));
        }
        let left = wanted.entry(compared(given.get(step.text.as_ref()?.trim())?)).or_default();
        let is_wanted = *left > 0;
        *left -= usize::from(is_wanted);
        Some((index, is_wanted))
    });
    grades.collect()
}

/// What the attempt's answer is known to lack.
pub enum Missing {
    /// These items, as a tree shows them.
    Items(Vec<String>),
    /// Its count is too low, or it says no.
    Some,
    Nothing,
}

pub fn missing(grader: &Grader, failed: &Counterexample) -> Missing {
    let interface = &grader.form.interface;
    let Some(actual) = failed.actual.as_ref().filter(|_| grader.validator.is_none()) else {
        return Missing::Nothing;
    };
    let amount = |answer: &Value| amount(interface, answer);
    if let (Some(wanted), Some(given)) = (amount(&failed.expected), amount(actual)) {
        return if wanted > given { Missing::Some } else { Missing::Nothing };
    }
    let compared = |item: &Value| grader.comparison.order.normalize(json!([item]));
    let given: HashSet<Value> = items(actual).iter().map(compared).collect();
    let lacking = items(&failed.expected).iter().filter(|item| !given.contains(&compared(item)));
    Missing::Items(lacking.map(|item| show(interface, item)).collect())
}

/// An answer as the tree shows it.
fn show(interface: &Interface, item: &Value) -> String {
    match item {
        Value::String(line) if interface.is_program() => shorten(line, LONGEST_ITEM),
        _ => shorten(&item.to_string(), LONGEST_ITEM),
    }
}

/// The steps that record a solution, each after its number.
fn solutions(tree: &Tree) -> impl Iterator<Item = (usize, &Step)> {
    tree.steps.iter().enumerate().filter(|(_, step)| step.kind == StepKind::Solution)
}

/// A sentence on the two calls that recorded these answers, and the step of the second.
fn recording_calls(tree: &Tree, first: &str, again: &str) -> Option<(String, usize)> {
    let records = |step: &Step, answer: &str| step.text.as_deref().map(str::trim) == Some(answer);
    let (earlier, _) = solutions(tree).find(|(_, step)| records(step, first))?;
    let (later, _) = solutions(tree).find(|&(at, step)| at != earlier && records(step, again))?;
    let nodes = tree.nodes();
    let call = |step: usize| match tree.steps[step].node {
        0 => format!("the first call at step {step}"),
        node => format!(
            "the call `{}` at step {step}",
            nodes[node].0.unnamed_call().unwrap_or(&nodes[node].0.label)
        ),
    };
    Some((format!("They were recorded by {}, and by {}.", call(earlier), call(later)), later))
}

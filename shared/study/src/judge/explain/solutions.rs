//! Finding in an attempt's tree the steps that recorded its wrong and repeated answers.

use super::repeats::Repeat;
use crate::course::Interface;
use crate::judge::notes::{Note, NoteKind};
use crate::judge::trial::Counterexample;
use crate::trace::model::{Node, StepKind, Tree};
use crate::wording::shorten;
use cases::internal::Order;
use serde_json::{Value, json};
use std::collections::HashMap;

const LONGEST_ITEM: usize = 200;

/// With the step at which the second was recorded, if the tree shows it.
pub fn repeat_note(
    interface: &Interface,
    repeat: &Repeat,
    tree: Option<&Tree>,
) -> (Note, Option<usize>) {
    let (first, again) = (show(interface, repeat.first), show(interface, repeat.again));
    let (kind, text) = match repeat.first == repeat.again {
        true => (NoteKind::Repeated, format!("`{again}` is in your answer more than once.")),
        false => (NoteKind::Reordered, format!("`{again}` is your `{first}` in another order.")),
    };
    match tree.and_then(|tree| recording_calls(tree, &first, &again)) {
        Some((calls, step)) => (Note::new(kind, format!("{text}\n{calls}")), Some(step)),
        None => (Note::new(kind, text), None),
    }
}

/// The steps that record a solution, each with whether the expected answer has it. A count does not
/// tell which of them are wrong, and a repeat is wrong the second time.
pub fn grades(
    interface: &Interface,
    order: Order,
    failed: &Counterexample,
    tree: &Tree,
) -> Vec<(usize, bool)> {
    let compared = |item: &Value| order.normalize(json!([item]));
    let mut wanted: HashMap<Value, usize> = HashMap::new();
    for item in failed.expected.as_array().into_iter().flatten() {
        *wanted.entry(compared(item)).or_default() += 1;
    }
    let given = failed.actual.iter().filter_map(Value::as_array).flatten();
    let given: HashMap<String, &Value> = given.map(|item| (show(interface, item), item)).collect();
    let solutions = tree.steps.iter().enumerate().filter(|(_, s)| s.kind == StepKind::Solution);
    let grades = solutions.filter_map(|(index, step)| {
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

/// An answer as the tree shows it.
fn show(interface: &Interface, item: &Value) -> String {
    match item {
        Value::String(line) if interface.is_program() => shorten(line, LONGEST_ITEM),
        _ => shorten(&item.to_string(), LONGEST_ITEM),
    }
}

/// The steps that record this answer.
fn recordings(tree: &Tree, answer: &str) -> impl Iterator<Item = usize> {
    (0..tree.steps.len()).filter(move |&index| {
        let step = &tree.steps[index];
        step.kind == StepKind::Solution
            && step.text.as_deref().is_some_and(|text| text.trim() == answer)
    })
}

/// A sentence on the two calls that recorded these answers, and the step of the second.
fn recording_calls(tree: &Tree, first: &str, again: &str) -> Option<(String, usize)> {
    let earlier = recordings(tree, first).next()?;
    let later = recordings(tree, again).find(|&step| step != earlier)?;
    let mut nodes = Vec::new();
    in_order(tree.root.as_ref()?, &mut nodes);
    let call = |step: usize| match tree.steps[step].node {
        0 => format!("the first call at step {step}"),
        node => format!(
            "the call `{}` at step {step}",
            nodes[node].unnamed_call().unwrap_or(&nodes[node].label)
        ),
    };
    Some((format!("They were recorded by {}, and by {}.", call(earlier), call(later)), later))
}

fn in_order<'a>(node: &'a Node, nodes: &mut Vec<&'a Node>) {
    nodes.push(node);
    node.children.iter().for_each(|child| in_order(child, nodes));
}

//! Finding a choice that is not put back.

use crate::course::Input;
use crate::judge::answers::Grader;
use crate::judge::notes::{Note, NoteKind};
use crate::judge::trial::Counterexample;
use crate::run::Budget;
use crate::trace::{Examination, Leftover};
use anyhow::Result;
use cases::internal::Expected;
use serde_json::Value;

const REPAIR_SECONDS: f64 = 2.0;
const EXAMPLES: usize = 2;
const MOST_CHOICES: usize = 4;

/// The choices that are to blame. A slot that is overwritten anyway is also left changed, so a
/// choice is blamed only if putting it back is needed, and enough, for a right answer.
pub fn not_restored(
    examination: &Examination,
    grader: &Grader,
    failed: &Counterexample,
) -> Result<Vec<Note>> {
    let budget = Budget::of(REPAIR_SECONDS);
    let is_right = |choices: &[&Leftover], input: &Input, expected: &Value| -> Result<bool> {
        Ok(grader.fault(input, expected, &examination.run_restoring(choices, input)?)?.is_none())
    };
    let mends = |choices: &[&Leftover]| is_right(choices, &failed.input, &failed.expected);
    // What is meant to stay, such as a list of the values tried, can mend one input by chance.
    let does_harm = |choices: &[&Leftover]| -> Result<bool> {
        for (case, input) in grader.form.cases()?.iter().take(EXAMPLES) {
            if let Expected::Value(expected) = &case.expected
                && !is_right(choices, input, expected)?
                && is_right(&[], input, expected)?
            {
                return Ok(true);
            }
        }
        Ok(false)
    };
    let all: Vec<&Leftover> = examination.tree.leftovers.iter().collect();
    // With probes in it, an attempt that races or overflows its stack may pass as it is.
    if all.is_empty() || (examination.tree.failure.is_none() && mends(&[])?) {
        return Ok(Vec::new());
    }
    let mut sets: Vec<Vec<&Leftover>> = Vec::new();
    for &choice in &all {
        let with_room = sets.iter().filter(|set| set.len() < MOST_CHOICES);
        let larger = Vec::from_iter(with_room.map(|set| [set, &[choice][..]].concat()));
        sets.extend([vec![choice]].into_iter().chain(larger));
    }
    sets.sort_by_key(Vec::len);
    for set in sets.iter().take_while(|_| !budget.is_spent()) {
        if mends(set)? && !does_harm(set)? {
            return Ok(set.iter().map(|choice| blame(choice)).collect());
        }
    }
    Ok(Vec::new())
}

fn blame(Leftover { origin, variable, before, after, step, .. }: &Leftover) -> Note {
    let text = format!("`{variable}` was `{before}` before this choice and is `{after}` after it.");
    let name = variable.split('[').next().map(String::from);
    let note = Note::new(NoteKind::NotRestored, text).at(origin.as_ref());
    Note { variable: name, step: Some(*step), ..note }
}

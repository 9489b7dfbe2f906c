//! Finding a choice that is not put back.

use crate::judge::answers::Grader;
use crate::judge::notes::{Note, NoteKind};
use crate::judge::trial::Counterexample;
use crate::run::Budget;
use crate::trace::{Examination, Leftover};
use anyhow::Result;

const REPAIR_SECONDS: f64 = 2.0;

/// The choices that are to blame, each with its step. A slot that is overwritten anyway is also left
/// changed, so a choice is blamed only if putting it back is needed, and enough, for a right answer.
pub fn not_restored(
    examination: &Examination,
    grader: &Grader,
    failed: &Counterexample,
) -> Result<Vec<(Note, usize)>> {
    let budget = Budget::of(REPAIR_SECONDS);
    let mends = |choices: &[&Leftover]| -> Result<bool> {
        let outcome = examination.run_restoring(choices)?;
        Ok(grader.fault(&failed.input, &failed.expected, &outcome)?.is_none())
    };
    let all: Vec<&Leftover> = examination.leftovers.iter().collect();
    // With probes in it, an attempt that races or overflows its stack may pass as it is.
    if all.is_empty() || (examination.tree.failure.is_none() && mends(&[])?) {
        return Ok(Vec::new());
    }
    let mut sets: Vec<Vec<&Leftover>> = Vec::new();
    for &choice in &all {
        let larger: Vec<Vec<&Leftover>> = sets
            .iter()
            .filter(|set| set.len() < 4)
            .map(|set| [set, &[choice][..]].concat())
            .collect();
        sets.extend([vec![choice]].into_iter().chain(larger));
    }
    sets.sort_by_key(Vec::len);
    for set in sets.iter().take_while(|_| !budget.is_spent()) {
        if mends(set)? {
            return Ok(set.iter().map(|choice| (blame(choice), choice.step)).collect());
        }
    }
    Ok(Vec::new())
}

fn blame(Leftover { origin, variable, before, after, .. }: &Leftover) -> Note {
    let text = format!("`{variable}` was `{before}` before this choice and is `{after}` after it.");
    let name = variable.split('[').next().map(String::from);
    Note { variable: name, ..Note::new(NoteKind::NotRestored, text).at(origin.as_ref()) }
}

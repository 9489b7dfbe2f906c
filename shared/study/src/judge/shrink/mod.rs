//! Making a failure small: finding a simpler legal input that fails in the same way.

mod simpler;
mod trees;

use super::inputs::Generator;
use super::trial::{Counterexample, Trial};
use crate::course::to_line;
use crate::run::Budget;
use anyhow::Result;
use simpler::simpler_inputs;
use std::collections::HashSet;

const SHORTER_SECONDS: f64 = 0.6;
const SHRINK_SECONDS: f64 = 1.5;
/// An input of up to so many bytes can be read at a glance.
const SMALL_INPUT: usize = 40;
const AT_ONCE: usize = 50;

/// The smallest failure that is found quickly. The verdict is known already, so an error is no matter.
pub fn smaller_failure(
    trial: &mut Trial,
    found: &Counterexample,
    is_row: bool,
) -> Option<Counterexample> {
    // A short generated input is a better start than a long row, if one fails at all.
    let is_long = is_row
        && found.fails_alone
        && trial.task.form.write_input(&found.input).len() > SMALL_INPUT;
    let shorter = if is_long { shorter_than(found, trial).ok()? } else { None };
    // Past a limit, each step would cost as much as that limit.
    let start = Some(shorter.as_ref().unwrap_or(found)).filter(|it| !it.is_out_of_resources());
    let budget = Budget::of(SHRINK_SECONDS);
    start.and_then(|start| shrink(trial, start, &budget).ok()?).or(shorter)
}

/// Takes simpler inputs that get the same verdict, until there is none or no budget.
pub fn shrink(
    trial: &mut Trial,
    from: &Counterexample,
    budget: &Budget,
) -> Result<Option<Counterexample>> {
    let (reference, rules) = trial.exam.oracle()?;
    let (task, digest) = (trial.task, trial.grader.digest());
    let at_once = if task.form.interface.is_program() { 2 } else { AT_ONCE };
    let (mut smallest, mut tried) = (None, HashSet::from([to_line(&from.input)]));
    'simplify: while from.fails_alone && !budget.is_spent() {
        let simpler = simpler_inputs(task.form, &smallest.as_ref().unwrap_or(from).input);
        let typed = simpler.iter().filter(|input| task.form.interface.fits(input)).map(to_line);
        let legal = rules.keep_legal(typed.filter(|input| !tried.contains(input)).collect())?;
        for chunk in legal.chunks(at_once).take_while(|_| !budget.is_spent()) {
            let samples = reference.samples(task, digest, chunk)?;
            let rest = &mut &samples[..];
            while let Some(found) = trial.next_failure(rest, budget)? {
                if found.fails_alone && found.fault.verdict == from.fault.verdict {
                    tried.extend(chunk[..samples.len() - rest.len()].iter().cloned());
                    smallest = Some(found);
                    continue 'simplify;
                }
            }
            tried.extend(chunk.iter().cloned());
        }
        break;
    }
    Ok(smallest)
}

/// A failure on one of the first generated inputs that are shorter than a failing row.
fn shorter_than(row: &Counterexample, trial: &mut Trial) -> Result<Option<Counterexample>> {
    let longest = to_line(&row.input).len();
    let mut samples = Generator::new(trial)?.first_samples()?;
    samples.retain(|sample| sample.input.len() < longest);
    let found = trial.next_failure(&mut &samples[..], &Budget::of(SHORTER_SECONDS))?;
    Ok(found.filter(|found| found.fails_alone))
}

//! Deciding the verdict: first the table, then the generated inputs.

use super::inputs::{Batch, Generator, SolvedRow};
use super::notes::{Note, NoteKind};
use super::trial::{Counterexample, Trial};
use crate::course::to_line;
use crate::run::Budget;
use anyhow::Result;
use cases::internal::Beyond;
use indicatif::{ProgressBar, ProgressStyle};

/// For the attempt's answers to the generated inputs. A run is cut short only after that.
pub const GENERATED_SECONDS: f64 = 10.0;
/// How many rows are called again in one process.
const CALLED_AGAIN: usize = 8;

/// A failure, and the name of its row if it has one.
pub type Failed<'a> = (Option<&'a str>, Counterexample);

/// `None` is Accepted. `on_table_passed` is called before the generated inputs.
pub fn first_failure<'a>(
    trial: &mut Trial,
    rows: &'a [SolvedRow],
    on_table_passed: impl FnOnce(),
) -> Result<Option<Failed<'a>>> {
    let failure = run_table(trial, rows)?;
    if failure.is_some() || trial.exam.is_for_own_inputs {
        return Ok(failure);
    }
    on_table_passed();
    Ok(run_generated(trial, rows)?.map(|found| (None, found)))
}

fn run_table<'a>(trial: &mut Trial, rows: &'a [SolvedRow]) -> Result<Option<Failed<'a>>> {
    let (allowance, judge) = (trial.task.allowance, trial.task.form.judge.title());
    let (mut is_too_slow, mut earlier) = (false, Vec::new());
    let called_again = if trial.attempt.keeps_state() { CALLED_AGAIN } else { 0 };
    trial.report.total = rows.len();
    for SolvedRow { case, example } in rows {
        if is_too_slow && case.beyond_judge == Some(Beyond::Harder) {
            trial.report.total -= 1;
            continue;
        }
        let limits = if case.beyond_judge.is_some() { allowance.usual } else { allowance.utmost };
        let mut result = trial.run(example, limits)?;
        if result.is_ok() && case.beyond_judge.is_none() && earlier.len() < called_again {
            earlier.push(to_line(&example.0));
            let earlier: Vec<&str> = earlier.iter().map(String::as_str).collect();
            result = trial.run_after(&earlier, example)?.map_or(result, Err);
        }
        let found = match result {
            Ok(seconds) => {
                trial.report.time(&case.name, seconds);
                trial.report.passed += 1;
                continue;
            }
            Err(found) => found,
        };
        let excuse = match case.beyond_judge {
            Some(Beyond::Illegal) => {
                format!("{judge} does not allow that input, so it is not counted.")
            }
            Some(Beyond::Harder) if found.is_out_of_resources() => {
                is_too_slow = true;
                format!(
                    "That case is harder than {judge} is known to test, so it is not counted, nor are later ones like it."
                )
            }
            _ => return Ok(Some((Some(&case.name), found))),
        };
        trial.report.total -= 1;
        let text =
            format!("{} on the case \"{}\". {excuse}", found.fault.verdict.name(), case.name);
        trial.report.notes.push(Note::new(NoteKind::BeyondJudge, text));
    }
    Ok(None)
}

fn run_generated(trial: &mut Trial, rows: &[SolvedRow]) -> Result<Option<Counterexample>> {
    let has_harder_rows = rows.iter().any(|row| row.case.beyond_judge == Some(Beyond::Harder));
    let tried = Generator::new(trial)
        .and_then(|generator| run_batches(trial, generator, GENERATED_SECONDS, has_harder_rows));
    tried.or_else(|cause| {
        let text = match trial.report.generated {
            0 => format!("Only the table was run: {cause:#}"),
            _ => format!("No more inputs could be generated: {cause:#}"),
        };
        trial.note(Note::new(NoteKind::TableOnly, text));
        Ok(None)
    })
}

/// Where some legal inputs are harder than the judge's, a large one may be too. A time-out on it
/// can be excused, but never one on a small input.
pub fn run_batches(
    trial: &mut Trial,
    mut generator: Generator,
    seconds: f64,
    excuses_large: bool,
) -> Result<Option<Counterexample>> {
    let (reference, _) = trial.exam.oracle()?;
    let style = ProgressStyle::with_template("Generated inputs: {pos} of {len} {bar:30}")?;
    let progress = if trial.is_watched {
        ProgressBar::new(generator.to_come() as u64).with_style(style)
    } else {
        ProgressBar::hidden()
    };
    let (mut budget, mut found) = (Budget::of(seconds), None);
    trial.progress = progress.clone();
    progress.tick();
    while let Some(Batch { samples, left_out, is_large, is_complete }) =
        budget.apart(|| generator.next_batch())?
    {
        let rest = &mut &samples[..];
        found = trial.next_failure(rest, &budget)?;
        trial.report.generated = progress.position() as usize;
        if let Some(slow) =
            found.take_if(|it| is_large && excuses_large && it.is_out_of_resources())
        {
            let (verdict, input) = (slow.fault.verdict.name(), trial.task.quote(&slow.input));
            let text = format!(
                "{verdict} on the large generated input {input}. It may be harder than the judge's, so it is not counted."
            );
            trial.note(Note::new(NoteKind::BeyondJudge, text));
        } else if found.is_some() {
            break;
        } else if !rest.is_empty() || (left_out > 0 && !is_large) {
            trial.report.untried = rest.len() + left_out + generator.count_the_rest()?;
            trial.report.too_slow =
                if rest.is_empty() { reference.approach } else { "yours" }.into();
            break;
        }
        trial.report.is_complete = is_complete;
    }
    progress.finish_and_clear();
    trial.progress = ProgressBar::hidden();
    Ok(found)
}

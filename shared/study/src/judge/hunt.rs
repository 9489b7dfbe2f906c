//! Hunting among many random legal inputs for one on which an attempt is wrong.

use super::answers::both_answers;
use super::exam::Exam;
use super::explain::explain;
use super::inputs::Generator;
use super::notes::show_notes;
use super::report::{invitation, show_compile_error};
use super::shrink::shrink;
use super::task::Task;
use super::trial::{Counterexample, Trial};
use super::verdict::{GENERATED_SECONDS, run_batches};
use crate::course::Form;
use crate::first_rules;
use crate::run::{Budget, both};
use anstream::eprintln;
use anyhow::{Result, ensure};
use serde_json::Value;
use std::collections::HashSet;

/// An attempt that loops costs its whole time limit at every step.
const SHRINK_SECONDS: f64 = 30.0;
/// A list longer than this goes into the row as a count.
const LONGEST_ROW_OUTPUT: usize = 2000;

/// Whether no difference was found, and the report. Progress goes to standard error.
pub fn stress(task: &Task, seed: u64, runs: Option<usize>) -> Result<(bool, String)> {
    let Task { problem, form, .. } = *task;
    let (exam, attempt) = both(|| Exam::prepare(task), || task.build_attempt());
    let attempt = match attempt {
        Ok(attempt) => attempt,
        Err(error) => return Ok((false, show_compile_error(error)?)),
    };
    let exam = exam?;
    let (reference, rules) = exam.oracle()?;
    eprintln!(
        "Comparing {} with {} ({}) for {}, seed {seed}.",
        task.attempt.file.display(),
        reference.approach,
        problem.source_file(reference.approach).display(),
        form.title()
    );
    if first_rules::is_unchanged(problem, form) {
        eprintln!(
            "The inputs are guessed from their types, and may not be legal: rewrite `generate` in {}.",
            rules.file.display()
        );
    }
    let mut trial = Trial::new(task, &exam, attempt)?;
    trial.is_watched = true;
    let generator = Generator::new(&trial)?.with_seed(seed, runs);
    let seconds = if runs.is_some() { f64::INFINITY } else { GENERATED_SECONDS };
    if let Some(found) = run_batches(&mut trial, generator, seconds, false)? {
        eprintln!("Input {} fails. Shrinking it.", trial.report.generated + 1);
        return Ok((false, describe(trial, found, seed)?));
    }
    let (report, name, rules) = (trial.report, reference.approach, rules.file.display());
    ensure!(
        report.generated > 0 || report.untried == 0,
        "{name} is too slow for the inputs of {rules}: generate smaller ones"
    );
    let summary =
        format!("No difference from {name} (seed {seed}) on {}\n", report.tried("different"));
    Ok((true, summary + &show_notes(&report.notes)))
}

fn describe(mut trial: Trial, found: Counterexample, seed: u64) -> Result<String> {
    let (form, budget) = (trial.task.form, Budget::of(SHRINK_SECONDS));
    let smallest = shrink(&mut trial, &found, &budget)?.unwrap_or(found);
    if budget.is_spent() {
        eprintln!("Shrinking is slow, so it stops here. A lower --time-limit gets further.");
    }
    let Counterexample { expected, actual, fault, .. } = &smallest;
    let mut text = format!("{}\n\n{}", fault.verdict.name(), smallest.describe(form));
    if let Some(actual) = actual.as_ref().filter(|_| fault.answers.is_none()) {
        text += &both_answers(form, "Expected", expected, actual);
    }
    let explanation = explain(&trial, &smallest);
    text += "\n";
    text += &show_notes(trial.report.notes.iter().chain(&explanation.notes));
    text.extend(explanation.command(trial.task, &smallest).as_deref().map(invitation));
    // The row comes last, so that it can be appended to the table as it is.
    let row = table_row(form, &smallest, seed);
    Ok(format!("{text}\nA row for {}:\n\n{row}", form.table.display()))
}

fn table_row(form: &Form, found: &Counterexample, seed: u64) -> String {
    let string = |text: &str| toml::Value::from(text.trim_end()).to_string();
    let output = form.interface.write_answer(&found.expected);
    let answer = match found.expected.as_array().filter(|_| output.len() > LONGEST_ROW_OUTPUT) {
        Some(items) if items.iter().collect::<HashSet<&Value>>().len() == items.len() => {
            format!("count = {}", items.len())
        }
        _ => format!("output = {}", string(&output)),
    };
    let input = string(&form.write_input(&found.input));
    format!("[[{}]]\nname = \"stress, seed {seed}\"\ninput = {input}\n{answer}\n", form.judge)
}

//! Giving a hint, and remembering that it was read.

use super::progress::remember;
use crate::course::Problem;
use crate::judge::Report;
use crate::progress::record::Record;
use crate::progress::schedule::Activity;
use anyhow::{Context, Result, ensure};

/// The first hint that has not been read in this try.
pub fn next_unread(record: &Record, problem: &Problem) -> Option<usize> {
    (1..=problem.hints.len()).find(|number| !record.progress(problem).hints.contains(number))
}

/// Gives this hint, or the next. Once all are read, it gives them all.
pub fn give(record: &mut Record, problem: &Problem, number: Option<usize>) -> Result<String> {
    let (name, count) = (&problem.name, problem.hints.len());
    ensure!(count > 0, "{name} has no hints: add `hints` to its problem.toml");
    let mut text = match number.or(next_unread(record, problem)) {
        Some(number) => {
            let text =
                text(problem, number).with_context(|| format!("{name} has hints 1 to {count}"))?;
            remember(record, problem, Activity::Hint(number));
            text
        }
        None => read_so_far(record, problem),
    };
    if next_unread(record, problem).is_none() {
        text += &format!("Its page, with the solution: {}\n", problem.page().display());
    }
    Ok(text)
}

pub fn read_so_far(record: &Record, problem: &Problem) -> String {
    record.progress(problem).hints.iter().filter_map(|&number| text(problem, number)).collect()
}

fn text(problem: &Problem, number: usize) -> Option<String> {
    let hint = problem.hints.get(number.checked_sub(1)?)?;
    Some(format!("Hint {number} of {}: {hint}\n", problem.hints.len()))
}

/// Each single change that makes the attempt right, with its lines before and after.
pub fn changes(report: &Report) -> Option<String> {
    let notes = report.notes.iter();
    let shown = notes.filter_map(|note| Some(format!("{}\n{}", note.text, note.diff.as_ref()?)));
    shown.reduce(|all, next| all + "\nOr:\n" + &next)
}

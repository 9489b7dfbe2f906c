//! Giving a hint, and remembering that it was read.

use super::progress::remember;
use crate::course::Problem;
use crate::judge::Report;
use crate::progress::record::Record;
use crate::progress::schedule::Activity;
use anyhow::{Context, Result, ensure};

/// Gives this hint, or the first that has not been read in this try. Once all are read, it gives
/// them all. The number of the hint after it comes too, if there is one.
pub fn give(problem: &Problem, number: Option<usize>) -> Result<(String, Option<usize>)> {
    let (name, count) = (&problem.name, problem.hints.len());
    let mut record = Record::lock(&problem.workspace);
    let method = problem.workspace.problems_folder().join("METHOD.md");
    ensure!(
        count > 0,
        "{name} has no hints in its problem.toml. For a method, see {}",
        method.display()
    );
    let unread = (1..=count).find(|number| !record.progress(problem).hints.contains(number));
    let mut hints = read_so_far(&record, problem);
    if let Some(number) = number.or(unread) {
        hints = text(problem, number).with_context(|| format!("{name} has hints 1 to {count}"))?;
        remember(&mut record, problem, Activity::Hint(number));
        if number < count {
            return Ok((hints, Some(number + 1)));
        }
    }
    Ok((format!("{hints}Its page, with the solution: {}\n", problem.page().display()), None))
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

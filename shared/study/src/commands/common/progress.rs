//! How far the learner has come in the course, and what comes next.

use crate::course::{Problem, Workspace};
use crate::progress::history::{Submission, is_accepted};
use crate::progress::record::Record;
use crate::progress::schedule::{Activity, Effort};
use crate::wording::{counted, shell_word};
use anstream::eprintln;
use anyhow::Result;

pub const COURSE_DONE: &str =
    "You have solved the whole course. `cargo study new NAME` adds a problem of your own.\n";

/// In course order, with a warning for each of the others.
pub fn readable_problems(workspace: &Workspace) -> Result<Vec<Problem>> {
    let (problems, mistakes) = workspace.problems()?;
    for mistake in mistakes {
        eprintln!("warning: left out of the list: {mistake}");
    }
    Ok(problems)
}

pub fn warn_of_damage(record: &Record) {
    record.damage.iter().for_each(|damage| eprintln!("warning: {damage}"));
}

/// No command fails for want of a record.
pub fn remember(record: &mut Record, problem: &Problem, event: Activity) {
    if let Err(error) = record.add(problem, event) {
        eprintln!("warning: `review` will not know of this: {error:#}");
    }
}

/// A review takes away the accepted file, but not the ✓.
pub fn has_tick(workspace: &Workspace, record: &Record, problem: &Problem) -> bool {
    is_accepted(workspace, problem) || record.progress(problem).is_in_review
}

pub fn first_unsolved<'a>(
    workspace: &Workspace,
    record: &Record,
    problems: &'a [Problem],
) -> Option<&'a Problem> {
    problems.iter().find(|it| it.course.is_some() && !has_tick(workspace, record, it))
}

/// A line on the reviews that are due, if any are.
pub fn reminder(record: &Record, problems: &[Problem]) -> String {
    match problems.iter().filter(|problem| record.progress(problem).is_due()).count() {
        0 => String::new(),
        due => format!("{} due: cargo study review\n", counted(due as u64, "review")),
    }
}

/// Remembers a verdict. After Accepted, it gives the ways on. A verdict stands even if it cannot be
/// remembered.
pub fn after_verdict(submission: &Submission, is_accepted: bool) -> String {
    let mut record = Record::lock(submission.workspace);
    let ways_on = if is_accepted {
        after_acceptance(submission, &mut record)
    } else {
        remember(&mut record, submission.problem, Activity::Failed);
        submission.reject().map(|()| String::new())
    };
    ways_on.unwrap_or_else(|error| {
        eprintln!("warning: `list` will not show this verdict: {error:#}");
        String::new()
    })
}

fn after_acceptance(submission: &Submission, record: &mut Record) -> Result<String> {
    let Submission { workspace, problem, form, attempt } = *submission;
    let earlier_solves = record.progress(problem).solves.len();
    remember(record, problem, Activity::Accepted);
    let (progress, mut text) = (record.progress(problem), String::from("\n"));
    if let Some(effort) = progress.solves.get(earlier_solves).and_then(|it| it.effort.as_ref()) {
        let wait = counted(progress.days_to_wait().into(), "day");
        text += &format!("Solved with {}. Its review is in {wait}.\n", describe(effort));
    }
    text += &format!(
        "Kept as {}.\nTo submit it: cargo study paste {} --file {} --copy\n",
        submission.accept()?.display(),
        problem.target(form),
        shell_word(&attempt.file.display().to_string())
    );
    if problem.is_exercise() {
        text += &format!("Our solution is in {}.\n", problem.folder.join("README.md").display());
    }
    if problem.course.is_some() {
        let problems = readable_problems(workspace)?;
        text += &match first_unsolved(workspace, record, &problems) {
            Some(next) => format!("Next is {}: cargo study next\n", next.name),
            None => COURSE_DONE.into(),
        };
        text += &reminder(record, &problems);
    }
    Ok(text)
}

fn describe(Effort { failures, hints }: &Effort) -> String {
    let amount = |number: usize, noun: &str| match number {
        0 => format!("no {noun}"),
        _ => counted(number as u64, noun),
    };
    format!("{} and {}", amount(*failures, "failed verdict"), amount(hints.len(), "hint"))
}

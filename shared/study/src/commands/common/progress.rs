//! How far the learner has come in the course, and what comes next.

use crate::course::{Problem, Workspace};
use crate::progress::history::Submission;
use crate::progress::record::Record;
use crate::progress::route::next_unsolved;
use crate::progress::schedule::{Activity, Effort};
use crate::wording::{counted, shell_word};
use anstream::eprintln;
use anyhow::Result;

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

/// What to say when no problem is next.
pub fn the_end(record: &Record) -> &'static str {
    match record.is_on_short_route {
        true => "You have solved the short route. `cargo study next --full` goes on to the rest.\n",
        false => {
            "You have solved the whole course. `cargo study new NAME` adds a problem of your own.\n"
        }
    }
}

/// A line on the reviews that are due, if any are.
pub fn reminder(record: &Record, problems: &[Problem]) -> String {
    match problems.iter().filter(|problem| record.progress(problem).is_due()).count() {
        0 => String::new(),
        due => format!("{} due: cargo study review\n", counted(due as u64, "review")),
    }
}

/// Remembers a verdict, and after Accepted says what was kept. A verdict stands even if it cannot be
/// remembered.
pub fn keep_verdict(submission: &Submission, is_accepted: bool, is_counted: bool) -> String {
    let mut record = Record::lock(&submission.problem.workspace);
    if !is_accepted && is_counted {
        remember(&mut record, submission.problem, Activity::Failed);
    }
    let said = match is_accepted {
        true => keep_accepted(submission, &mut record),
        false => submission.reject().map(|()| String::new()),
    };
    said.unwrap_or_else(|error| {
        eprintln!("warning: `list` will not show this verdict: {error:#}");
        String::new()
    })
}

fn keep_accepted(submission: &Submission, record: &mut Record) -> Result<String> {
    let (problem, mut text) = (submission.problem, String::from("\n"));
    if !record.progress(problem).is_polishing {
        remember(record, problem, Activity::Accepted);
        let progress = record.progress(problem);
        let solve = progress.solves.last().filter(|_| progress.is_polishing);
        if let Some(effort) = solve.and_then(|solve| solve.effort) {
            let wait = counted(progress.days_to_wait().into(), "day");
            text += &format!("Solved with {}. Its review is in {wait}.\n", describe(effort));
        }
    }
    text += &format!("Kept as {}.\n", submission.accept()?.display());
    text.extend(problem.course.as_ref().map(|course| {
        let what = if course.exercise { "Our solution" } else { "The lesson" };
        format!("{what} is in {}.\n", problem.page().display())
    }));
    Ok(text)
}

/// The commands that follow Accepted.
pub fn ways_on(&Submission { problem, form, attempt }: &Submission) -> Result<String> {
    let (target, file) = (problem.target(form), shell_word(&attempt.file.display().to_string()));
    let mut text = format!("To submit it: cargo study paste {target} --file {file} --copy\n");
    if problem.course.is_some() {
        let problems = readable_problems(&problem.workspace)?;
        let record = Record::read(&problem.workspace);
        text += &match next_unsolved(&record, &problems, false) {
            Some(next) => format!("Next is {}: cargo study next\n", next.name),
            None => the_end(&record).into(),
        };
        text += &reminder(&record, &problems);
    }
    Ok(text)
}

fn describe(Effort { failures, hints }: Effort) -> String {
    let amount = |number: usize, noun: &str| match number {
        0 => format!("no {noun}"),
        _ => counted(number as u64, noun),
    };
    format!("{} and {}", amount(failures, "failed verdict"), amount(hints, "hint"))
}

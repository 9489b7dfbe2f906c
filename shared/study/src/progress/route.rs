//! Where the learner is in the course, and what comes next.

use super::history::{Standing, standing};
use super::practice;
use super::record::Record;
use crate::course::{Form, Judge, Problem};
use anyhow::Result;

pub fn has_tick(record: &Record, problem: &Problem) -> bool {
    mark(record, problem) == "✓"
}

/// ✓, or ~ if the accepted file now holds other code. A review takes that file away, but not the ✓.
pub fn mark(record: &Record, problem: &Problem) -> &'static str {
    if record.progress(problem).is_in_review {
        return "✓";
    }
    match standing(problem) {
        Standing::Accepted => "✓",
        Standing::Changed => "~",
        Standing::Unsolved => "",
    }
}

/// Whether it waits for an Accepted: the first, or that of a review or a fresh start.
pub fn is_open(record: &Record, problem: &Problem) -> bool {
    let progress = record.progress(problem);
    let is_trying_again = !progress.is_polishing && !progress.solves.is_empty();
    is_trying_again || standing(problem) != Standing::Accepted
}

/// The problem that was begun last, of those that are still there, and its judge.
pub fn begun_last(record: &Record) -> Result<Option<(Problem, Option<Judge>)>> {
    let names = record.workspace.names()?;
    let found = (record.visits.iter().rev())
        .find_map(|visit| Some((names.iter().find(|name| visit.is_to(name))?, visit.judge)));
    let Some((name, judge)) = found else { return Ok(None) };
    Ok(Some((record.workspace.problem_in_folder(name)?, judge)))
}

/// The first problem of the route with no ✓, from the learner's place on, and then from the start.
/// Neither a review nor a problem of their own moves that place.
pub fn next_unsolved<'a>(
    record: &Record,
    problems: &'a [Problem],
    skips_the_last_begun: bool,
) -> Option<&'a Problem> {
    let course = Vec::from_iter(problems.iter().filter(|problem| problem.course.is_some()));
    let visits = record.visits.iter().rev().enumerate().filter(|(_, visit)| !visit.is_review);
    let mut places = visits.filter_map(|(age, visit)| {
        let place = course.iter().position(|problem| visit.is_to(&problem.name))?;
        Some(place + usize::from(skips_the_last_begun && age == 0))
    });
    let (behind, ahead) = course.split_at(places.next().unwrap_or(0));
    let mut route = ahead.iter().chain(behind).copied();
    route.find(|it| (it.is_short() || !record.is_on_short_route) && !has_tick(record, it))
}

/// The solved problems: a review that is begun, and then by when they are due.
pub fn reviews<'a>(record: &Record, problems: &'a [Problem]) -> Vec<&'a Problem> {
    let mut solved =
        Vec::from_iter(problems.iter().filter(|it| record.progress(it).due().is_some()));
    solved.sort_by_cached_key(|it| (!record.progress(it).is_in_review, record.progress(it).due()));
    solved
}

/// The judge for which the problem was last begun, or else the first that has an attempt.
pub fn form_to_resume<'a>(record: &Record, problem: &'a Problem) -> &'a Form {
    let visit = record.visits.iter().rfind(|visit| visit.is_to(&problem.name));
    let form = practice::form_begun(problem, visit.and_then(|visit| visit.judge));
    form.unwrap_or(&problem.forms[0])
}

//! Beginning a problem, or coming back to it.

use super::progress::remember;
use super::starter::starter;
use crate::course::{Form, Problem};
use crate::files::create;
use crate::progress::history::{Standing, standing};
use crate::progress::record::Record;
use crate::progress::schedule::Activity;
use crate::progress::{editor, history, practice};
use crate::wording::from_now;
use anyhow::{Result, bail};

/// Writes the practice file unless it exists, and says whether it did.
pub fn begin(record: &mut Record, problem: &Problem, form: &Form) -> Result<bool> {
    let text = starter(problem, form, record.progress(problem).is_in_review)?;
    let is_new = create(&practice::file(problem, form), text)?;
    match is_new {
        true => remember(record, problem, Activity::Started(problem.unless_first(form))),
        false => resume(record, problem, form),
    }
    editor::list_attempts(record.workspace)?;
    Ok(is_new)
}

/// Makes it the problem that was begun last.
pub fn resume(record: &mut Record, problem: &Problem, form: &Form) {
    let judge = problem.unless_first(form);
    if !record.visits.last().is_some_and(|last| last.is_to(&problem.name) && last.judge == judge) {
        remember(record, problem, Activity::Resumed(judge));
    }
}

/// Puts the present attempt aside first, and says where.
pub fn begin_again(record: &mut Record, problem: &Problem, form: &Form) -> Result<String> {
    // A mistake in the table should stop this before anything has moved.
    form.cases()?;
    let aside = history::put_aside(problem, form)?;
    let moved = aside.map(|aside| format!("Your attempt is now in {}.\n", aside.display()));
    let moved = moved.unwrap_or_default();
    match begin(record, problem, form) {
        Ok(_) => Ok(moved),
        Err(error) => bail!("{error:#}\n{moved}"),
    }
}

/// Begins a solved problem's review, or comes back to it. It says which, and whether it wrote a file.
pub fn begin_review(record: &mut Record, problem: &Problem, form: &Form) -> Result<(String, bool)> {
    let (name, progress) = (&problem.name, record.progress(problem));
    let Some(solve) = progress.solves.last().filter(|_| !progress.is_in_review) else {
        let is_new = begin(record, problem, form)?;
        return Ok((format!("Your review of {name} is not finished.\n"), is_new));
    };
    let text = format!("Review {name}, which you solved {}.\n", from_now(solve.time));
    // A review is recorded only if it can begin, and begins only if it is recorded.
    form.cases()?;
    record.add(problem, Activity::Review)?;
    Ok((text + &begin_again(record, problem, form)?, true))
}

/// What a command says once it has begun a problem.
pub fn directions(problem: &Problem, form: &Form, is_new: bool) -> String {
    let (file, target) = (practice::file(problem, form), problem.target(form));
    let report = match is_new {
        true => format!("Wrote {} for {}.", file.display(), form.title()),
        false => format!(
            "{} already exists, and is left as it is. For a fresh try: cargo study start {target} --again",
            file.display()
        ),
    };
    format!(
        "{report}\nSolve it there, then run `cargo study judge {target}`. Or run `cargo study`, which judges each save.\n"
    )
}

/// The problem's name, and its place in the course. An exercise keeps its idea back.
pub fn introduction(problem: &Problem) -> String {
    let place = problem.course.as_ref().map(|course| match course.exercise {
        true => format!("an exercise in {}", course.chapter),
        false => format!("in {}: {}", course.chapter, course.idea),
    });
    let place = place.unwrap_or("a problem of your own".into());
    let changed = match standing(problem) {
        Standing::Changed => "It was accepted once, but your file has changed since.\n",
        _ => "",
    };
    format!("{}, {place}.\n{changed}", problem.name)
}

/// What to read while solving it.
pub fn reading(problem: &Problem) -> String {
    if problem.is_exercise() || problem.course.is_none() {
        let method = problem.workspace.problems_folder().join("METHOD.md");
        format!("Choosing the search is part of the task. For a method, see {}\n", method.display())
    } else {
        format!("The lesson, with its solution: {}\n", problem.page().display())
    }
}

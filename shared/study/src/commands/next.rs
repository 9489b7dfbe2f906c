//! `next`: the first problem of the course that is not solved.

use super::common::begin::begin;
use super::common::output::print;
use super::common::progress::{COURSE_DONE, first_unsolved, readable_problems, reminder};
use crate::course::{Problem, Workspace};
use crate::progress::history::{Standing, standing};
use crate::progress::practice;
use crate::progress::record::Record;
use anyhow::Result;

pub fn run(workspace: &Workspace) -> Result<()> {
    let (problems, mut record) = (readable_problems(workspace)?, Record::lock(workspace));
    let mut text = match first_unsolved(workspace, &record, &problems) {
        Some(problem) => introduce(workspace, &mut record, problem)?,
        None => COURSE_DONE.into(),
    };
    text += &reminder(&record, &problems);
    drop(record);
    print(&text)
}

fn introduce(workspace: &Workspace, record: &mut Record, problem: &Problem) -> Result<String> {
    let mut text = format!("Next is {}", problem.name);
    text.extend(problem.course.iter().map(|course| match course.exercise {
        true => format!(", an exercise in {}", course.chapter),
        false => format!(", in {}: {}", course.chapter, course.idea),
    }));
    text += ".\n";
    if standing(workspace, problem) == Standing::Changed {
        text += "It was accepted once, but your file has changed since.\n";
    }
    let form = practice::begun(workspace, problem).unwrap_or(&problem.forms[0]);
    text += &begin(workspace, record, problem, form)?;
    text += &if problem.is_exercise() {
        let method = workspace.problems_folder().join("METHOD.md");
        format!("Choosing the search is part of the task. For a method, see {}\n", method.display())
    } else {
        format!("The lesson, with its solution: {}\n", problem.folder.join("README.md").display())
    };
    Ok(text)
}

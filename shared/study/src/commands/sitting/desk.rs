//! The problem that is in front of the learner, and the choice of the next.

use crate::commands::common::begin::{begin, begin_review, introduction, reading, resume};
use crate::commands::common::progress::{readable_problems, the_end};
use crate::commands::common::starter::{starter, statement};
use crate::course::{Problem, Workspace};
use crate::progress::record::Record;
use crate::progress::{editor, history, practice, route};
use crate::wording::{counted, shell_word};
use anyhow::Result;
use cases::internal::read_text;
use std::collections::BTreeSet;
use std::path::PathBuf;

pub struct Desk {
    pub problem: Problem,
    pub file: PathBuf,
    pub table: PathBuf,
    /// The words that name the problem and its judge in a command.
    pub target: String,
    pub statement: String,
    /// What kind of task it is, and what to read.
    pub advice: String,
    /// Whether the file is as `start` writes it, so that there is nothing to judge yet.
    pub is_blank: bool,
}

/// With no problem to go on to, it is what to tell the learner. Nothing is wrong then.
type NextDesk = Result<Desk, &'static str>;

impl Desk {
    /// The problem that the learner was on, unless it is solved. Then it is the next, if any is.
    pub fn first(workspace: &Workspace) -> Result<NextDesk> {
        let (problems, mut record) = (workspace.problems()?.0, Record::lock(workspace));
        let last = route::begun_last(&record)?.map(|(problem, _)| problem);
        let next = match &last {
            Some(last) if route::is_open(&record, last) => None,
            _ => route::next_unsolved(&record, &problems, true),
        };
        let Some(problem) = next.or(last.as_ref()) else { return Ok(Err(the_end(&record))) };
        let is_due =
            |other: &&Problem| other.name != problem.name && record.progress(other).is_due();
        let due = problems.iter().filter(is_due).count() as u64;
        let mut desk = Desk::open(&mut record, &problem.name, false)?;
        if due > 0 {
            desk.advice += &format!("{} due: press n.\n", counted(due, "review"));
        }
        Ok(Ok(desk))
    }

    /// A review that is due, or else the next problem. A review is offered once in a sitting, as
    /// one that was skipped is still due.
    pub fn next(&self, workspace: &Workspace, offered: &mut BTreeSet<String>) -> Result<NextDesk> {
        let (problems, mut record) = (readable_problems(workspace)?, Record::lock(workspace));
        if record.progress(&self.problem).is_in_review {
            offered.insert(self.problem.name.clone());
        }
        let mut reviews = route::reviews(&record, &problems).into_iter();
        let due =
            reviews.find(|it| record.progress(it).is_due() && offered.insert(it.name.clone()));
        Ok(match due.or_else(|| route::next_unsolved(&record, &problems, true)) {
            None => Err(the_end(&record)),
            Some(next) if due.is_none() && next.name == self.problem.name => {
                Err("This is the last problem of your route that has no ✓.")
            }
            Some(next) => Ok(Desk::open(&mut record, &next.name, due.is_some())?),
        })
    }

    pub fn open(record: &mut Record, name: &str, is_due: bool) -> Result<Desk> {
        let workspace = record.workspace;
        let problem = workspace.problem_in_folder(name)?;
        let is_review = is_due || record.progress(&problem).is_in_review;
        let form = match is_review {
            true => history::solved_form(&problem),
            false => route::form_to_resume(record, &problem),
        };
        let advice = if is_review {
            begin_review(record, &problem, form)?.0
        } else {
            // A problem of their own needs no practice file.
            if practice::learners_file(&problem, form).is_file() {
                resume(record, &problem, form);
                editor::list_attempts(workspace)?;
            } else {
                begin(record, &problem, form)?;
            }
            format!("This is {}{}", introduction(&problem), reading(&problem))
        };
        let file = practice::learners_file(&problem, form);
        Ok(Desk {
            is_blank: read_text(&file).ok() == Some(starter(&problem, form, is_review)?),
            table: form.table.clone(),
            target: problem.target(form),
            statement: statement(&problem, form)?,
            advice,
            file,
            problem,
        })
    }

    /// The file, as a word of a command.
    pub fn file_word(&self) -> String {
        shell_word(&self.file.display().to_string())
    }
}

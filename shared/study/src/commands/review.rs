//! `review`: a solved problem again, from its statement alone.

use super::common::begin::{begin_review, directions};
use super::common::output::print;
use super::common::progress::{readable_problems, warn_of_damage};
use crate::course::{Problem, Workspace};
use crate::progress::record::Record;
use crate::progress::schedule::RULE;
use crate::progress::{history, route};
use crate::wording::from_now;
use anyhow::{Result, ensure};

#[derive(clap::Args)]
#[command(after_help = RULE)]
pub struct Args {
    /// Review this problem, due or not [default: the one that has been due the longest]
    problem: Option<String>,
    /// If nothing is due yet, review the problem that will be due first
    #[arg(long, conflicts_with = "problem")]
    early: bool,
}

pub fn run(workspace: &Workspace, args: Args) -> Result<()> {
    let text = choose_and_begin(&mut Record::lock(workspace), args)?;
    print(&text)
}

fn choose_and_begin(record: &mut Record, args: Args) -> Result<String> {
    warn_of_damage(record);
    if let Some(typed) = &args.problem {
        let (problem, _) = record.workspace.problem(typed)?;
        let name = &problem.name;
        ensure!(
            record.progress(&problem).due().is_some(),
            "{name} is not solved yet, so there is nothing to review. \
             Begin it with `cargo study start {name}`"
        );
        return review(record, &problem);
    }
    let problems = readable_problems(record.workspace)?;
    let Some(&first) = route::reviews(record, &problems).first() else {
        return Ok("Nothing is solved yet, so nothing is due. Begin with: cargo study\n".into());
    };
    let progress = record.progress(first);
    match progress.due().filter(|_| !progress.is_due() && !args.early) {
        None => review(record, first),
        Some(due) => Ok(format!(
            "Nothing is due. The next review is {}.\n\
             To do it now: cargo study review --early\n\n{RULE}\n",
            from_now(due)
        )),
    }
}

fn review(record: &mut Record, problem: &Problem) -> Result<String> {
    let form = history::solved_form(problem);
    let (text, is_new) = begin_review(record, problem, form)?;
    Ok(text + &directions(problem, form, is_new))
}

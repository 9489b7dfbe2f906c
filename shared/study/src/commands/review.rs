//! `review`: a solved problem again, from its statement alone.

use super::common::begin::{begin, begin_again};
use super::common::output::print;
use super::common::progress::{readable_problems, warn_of_damage};
use crate::course::{Problem, Workspace};
use crate::progress::history;
use crate::progress::record::Record;
use crate::progress::schedule::{Activity, RULE};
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
    let text = choose_and_begin(workspace, &mut Record::lock(workspace), args)?;
    print(&text)
}

fn choose_and_begin(workspace: &Workspace, record: &mut Record, args: Args) -> Result<String> {
    warn_of_damage(record);
    if let Some(typed) = &args.problem {
        let (problem, _) = workspace.problem(typed)?;
        let name = &problem.name;
        ensure!(
            record.progress(&problem).due().is_some(),
            "{name} is not solved yet, so there is nothing to review. \
             Begin it with `cargo study start {name}`"
        );
        return review(workspace, record, &problem);
    }
    let problems = readable_problems(workspace)?;
    let solved = problems.iter().filter_map(|problem| {
        let progress = record.progress(problem);
        Some((progress.due()?, progress, problem))
    });
    // A review that was begun is finished first.
    match solved.min_by_key(|(due, progress, _)| (!progress.is_in_review, *due)) {
        None => {
            Ok("Nothing is solved yet, so nothing is due. Begin with: cargo study next\n".into())
        }
        Some((_, progress, problem)) if progress.is_due() || args.early => {
            review(workspace, record, problem)
        }
        Some((due, ..)) => Ok(format!(
            "Nothing is due. The next review is {}.\n\
             To do it now: cargo study review --early\n\n{RULE}\n",
            from_now(due)
        )),
    }
}

fn review(workspace: &Workspace, record: &mut Record, problem: &Problem) -> Result<String> {
    let (name, progress) = (&problem.name, record.progress(problem));
    let form = history::solved_form(workspace, problem);
    let Some(solve) = progress.solves.last().filter(|_| !progress.is_in_review) else {
        let begun = begin(workspace, record, problem, form)?;
        return Ok(format!("Your review of {name} is not finished.\n{begun}"));
    };
    // A review is recorded only if it can begin, and begins only if it is recorded.
    form.cases()?;
    record.add(problem, Activity::Review)?;
    let begun = begin_again(workspace, record, problem, form)?;
    Ok(format!("Review {name}, which you solved {}.\n{begun}", from_now(solve.time)))
}

//! `next`: the next problem of the course that is not solved.

use super::common::begin::{begin, directions, introduction, reading};
use super::common::output::print;
use super::common::progress::{readable_problems, reminder, the_end};
use crate::course::Workspace;
use crate::progress::record::Record;
use crate::progress::route;
use anyhow::Result;

#[derive(clap::Args)]
pub struct Args {
    /// Leave the problem that you are on for later
    #[arg(long)]
    skip: bool,
    /// From now on, keep to the short route, which has the main idea of every chapter
    #[arg(long)]
    short: bool,
    /// From now on, take every problem again
    #[arg(long, conflicts_with = "short")]
    full: bool,
}

pub fn run(workspace: &Workspace, args: Args) -> Result<()> {
    let (problems, mut record) = (readable_problems(workspace)?, Record::lock(workspace));
    let mut text = String::new();
    if (args.short || args.full) && args.short != record.is_on_short_route {
        record.choose_route(args.short)?;
    }
    if args.short {
        let count = problems.iter().filter(|problem| problem.is_short()).count();
        text +=
            &format!("You follow the short route, of {count} problems. `next --full` leaves it.\n");
    }
    match route::next_unsolved(&record, &problems, args.skip) {
        Some(problem) => {
            let form = route::form_to_resume(&record, problem);
            text += &format!("Next is {}", introduction(problem));
            let is_new = begin(&mut record, problem, form)?;
            text += &directions(problem, form, is_new);
            text += &reading(problem);
        }
        None => text += the_end(&record),
    }
    text += &reminder(&record, &problems);
    drop(record);
    print(&text)
}

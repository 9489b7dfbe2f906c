//! `mutants`: whether a problem's table and generator reject small mistakes in its solution.

use super::common::Target;
use super::common::output::print;
use crate::bundle::Attempt;
use crate::course::Workspace;
use crate::judge::{Task, try_mutants};
use anyhow::Result;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    target: Target,
}

pub fn run(workspace: &Workspace, args: Args) -> Result<()> {
    let (problem, judge) = args.target.find(workspace)?;
    let form = problem.form(judge)?;
    // No file holds a mutant, so any approach may be the reference.
    let nobodys = Attempt { file: problem.folder.clone(), code: "".into(), approach: None };
    print(&try_mutants(&Task::new(&problem, form, &nobodys))?)
}

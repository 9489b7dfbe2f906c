//! `start`: a file to write an attempt in.

use super::common::Target;
use super::common::begin::{begin, begin_again, directions};
use super::common::output::print;
use crate::course::Workspace;
use crate::progress::practice;
use crate::progress::record::Record;
use anyhow::Result;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    target: Target,
    /// Put the present attempt aside, and begin afresh
    #[arg(long)]
    again: bool,
}

pub fn run(workspace: &Workspace, args: Args) -> Result<()> {
    let (problem, judge) = args.target.find(workspace)?;
    let begun = practice::begun(&problem).filter(|_| args.again);
    let form = problem.form(judge.or(begun.map(|form| form.judge)))?;
    let mut record = Record::lock(workspace);
    let (moved, is_new) = match args.again {
        true => (begin_again(&mut record, &problem, form)?, true),
        false => (String::new(), begin(&mut record, &problem, form)?),
    };
    drop(record);
    print(&(moved + &directions(&problem, form, is_new)))
}

//! The arguments and the output that several commands share.

pub mod begin;
pub mod clipboard;
pub mod hints;
pub mod limit_flags;
pub mod loose_file;
pub mod meant;
pub mod news;
pub mod output;
pub mod progress;
pub mod saves;
pub mod search_args;
pub mod starter;
mod typed_input;

use crate::course::{Judge, Problem, Workspace};
use anyhow::Result;

#[derive(clap::Args)]
pub struct Target {
    /// A name such as n_queens, or a judge's number such as 51
    problem: String,
    /// [default: the one that the number or the file is for, else the problem's first]
    #[arg(long, ignore_case = true)]
    judge: Option<Judge>,
}

impl Target {
    /// The problem, and the judge if the user has said or implied one.
    pub fn find(&self, workspace: &Workspace) -> Result<(Problem, Option<Judge>)> {
        let (problem, implied) = workspace.problem(&self.problem)?;
        Ok((problem, self.judge.or(implied)))
    }
}

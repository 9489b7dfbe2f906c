//! `hint`: one hint at a time, from a nudge to the pruning rule.

use super::common::output::print;
use super::common::progress::remember;
use crate::course::Workspace;
use crate::progress::record::Record;
use crate::progress::schedule::Activity;
use anyhow::{Context, Result, ensure};

#[derive(clap::Args)]
pub struct Args {
    /// A name such as n_queens, or a judge's number such as 51
    problem: String,
    /// Which hint
    #[arg(value_name = "N", default_value_t = 1)]
    number: usize,
}

pub fn run(workspace: &Workspace, args: Args) -> Result<()> {
    let (problem, _) = workspace.problem(&args.problem)?;
    let (name, number, count) = (&problem.name, args.number, problem.hints.len());
    ensure!(count > 0, "{name} has no hints: add `hints` to its problem.toml");
    let hint = number.checked_sub(1).and_then(|index| problem.hints.get(index));
    let hint = hint.with_context(|| format!("{name} has hints 1 to {count}"))?;
    remember(&mut Record::lock(workspace), &problem, Activity::Hint(number));
    let page = problem.folder.join("README.md");
    let way_on = match number < count {
        true => format!("Next: cargo study hint {name} {}", number + 1),
        false => format!("Its page, with the solution: {}", page.display()),
    };
    print(&format!("Hint {number} of {count}: {hint}\n{way_on}\n"))
}

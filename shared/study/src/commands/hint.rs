//! `hint`: one hint at a time, from a nudge to the pruning rule.

use super::common::Target;
use super::common::output::print;
use super::common::progress::remember;
use crate::course::Workspace;
use crate::judge::{Listener, Task, judge};
use crate::progress::practice;
use crate::progress::record::Record;
use crate::progress::schedule::{Activity, CHANGE};
use anyhow::{Context, Result, ensure};
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    target: Target,
    /// Which hint
    #[arg(value_name = "N", default_value_t = 1)]
    number: usize,
    /// Show the one change that makes your attempt right, if `judge` finds one
    #[arg(long, conflicts_with = "number")]
    change: bool,
    /// The attempt [default: the one in practice/]
    #[arg(long, requires = "change")]
    file: Option<PathBuf>,
}

pub fn run(workspace: &Workspace, args: Args) -> Result<()> {
    let (problem, judge) = args.target.find(workspace)?;
    if args.change {
        let (attempt, form) = practice::attempt(workspace, &problem, args.file, judge)?;
        return show_change(&Task::new(workspace, &problem, form, &attempt));
    }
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

struct Silence;

impl Listener for Silence {}

/// It counts as a hint only if it shows something.
fn show_change(task: &Task) -> Result<()> {
    let (report, file) = (judge(task, None, &Silence)?, task.attempt.file.display());
    let changes = report
        .notes
        .iter()
        .filter_map(|note| Some(format!("{}\n{}", note.text, note.diff.as_ref()?)));
    let changes: Vec<String> = changes.collect();
    if changes.is_empty() {
        return print(&match report.is_accepted() {
            true => format!("{file} is accepted as it is.\n"),
            false => format!("No single change was found that makes {file} right.\n"),
        });
    }
    remember(&mut Record::lock(task.workspace), task.problem, Activity::Hint(CHANGE));
    print(&changes.join("\nOr:\n"))
}

//! `hint`: one hint at a time, from a nudge to the pruning rule.

use super::common::hints;
use super::common::meant::{Meant, OptionalTarget};
use super::common::output::print;
use super::common::progress::remember;
use crate::course::Workspace;
use crate::judge::{Listener, Task, judge};
use crate::progress::practice;
use crate::progress::record::Record;
use crate::progress::schedule::{Activity, CHANGE};
use anyhow::Result;
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    target: OptionalTarget,
    /// Which hint [default: the next that you have not read]
    #[arg(value_name = "N")]
    number: Option<usize>,
    /// Show the one change that makes your attempt right, if `judge` finds one
    #[arg(long, conflicts_with = "number")]
    change: bool,
    /// The attempt [default: the one in practice/]
    #[arg(long, requires = "change")]
    file: Option<PathBuf>,
}

pub fn run(workspace: &Workspace, args: Args) -> Result<()> {
    let as_number = |word: &str| word.parse::<usize>().ok().filter(|&number| number < 10);
    let takes_a_number = args.number.is_none() && !args.change;
    let Meant { problem, judge, spare, .. } =
        args.target.find(workspace, |word, _| takes_a_number && as_number(word).is_some())?;
    if args.change {
        let (attempt, form) = practice::attempt(&problem, args.file, judge)?;
        return show_change(&Task::new(&problem, form, &attempt));
    }
    let number = args.number.or(spare.as_deref().and_then(as_number));
    let (mut text, next) = hints::give(&problem, number)?;
    text.extend(next.map(|next| format!("Next: cargo study hint {} {next}\n", problem.name)));
    print(&text)
}

struct Silence;

impl Listener for Silence {}

/// It counts as a hint only if it shows something.
fn show_change(task: &Task) -> Result<()> {
    let (report, file) = (judge(task, None, &Silence)?, task.attempt.file.display());
    let Some(changes) = hints::changes(&report) else {
        return print(&match report.is_accepted() {
            true => format!("{file} is accepted as it is.\n"),
            false => format!("No single change was found that makes {file} right.\n"),
        });
    };
    remember(&mut Record::lock(&task.problem.workspace), task.problem, Activity::Hint(CHANGE));
    print(&changes)
}

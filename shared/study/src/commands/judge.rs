//! `judge`: an attempt against the table, and then against generated inputs.

use super::common::limit_flags::LimitFlags;
use super::common::output::print;
use super::common::{Target, progress, watch};
use crate::course::Workspace;
use crate::judge::{self, Allowance, Task};
use crate::progress::history::Submission;
use crate::progress::practice;
use crate::run::Compiler;
use anyhow::Result;
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    target: Target,
    /// [default: practice/PROBLEM.rs]
    file: Option<PathBuf>,
    /// Run this table, and nothing else
    #[arg(long, value_name = "FILE")]
    cases: Option<PathBuf>,
    /// Print JSON, with the time of each case
    #[arg(long)]
    json: bool,
    /// Judge again on each save, until Ctrl-C
    #[arg(long)]
    watch: bool,
    #[command(flatten)]
    limits: LimitFlags,
    #[command(flatten)]
    compiler: Compiler,
}

pub fn run(workspace: &Workspace, args: Args) -> Result<bool> {
    if !args.watch {
        return judge_once(workspace, &args);
    }
    let (problem, judge) = args.target.find(workspace)?;
    let (attempt, form) = practice::attempt(workspace, &problem, args.file.clone(), judge)?;
    let table = args.cases.clone().unwrap_or(form.table.clone());
    watch::on_each_save(&attempt.file, &table, || judge_once(workspace, &args))
}

fn judge_once(workspace: &Workspace, args: &Args) -> Result<bool> {
    let (mut problem, judge) = args.target.find(workspace)?;
    args.limits.apply_to(&mut problem);
    let (attempt, form) = practice::attempt(workspace, &problem, args.file.clone(), judge)?;
    let (compiler, allowance) =
        (args.compiler.for_judge(form.judge), Allowance::of(form, args.limits.output_limit));
    let task = Task { workspace, problem: &problem, form, attempt: &attempt, compiler, allowance };

    let own_table = args.cases.as_deref();
    let report = std::thread::scope(|scope| -> Result<_> {
        // Counting the calls takes about as long as judging, so the two run side by side.
        let mut counting = None;
        let report = judge::judge(&task, own_table, || {
            counting = (!args.json).then(|| scope.spawn(|| judge::calls_beside_ours(&task)));
        })?;
        print(&if args.json { serde_json::to_string(&report)? + "\n" } else { report.text() })?;
        if let Some(counting) = counting.filter(|_| report.is_accepted()) {
            print(&counting.join().expect("counting does not panic").unwrap_or_default())?;
        }
        Ok(report)
    })?;

    // A save is not always meant as an answer.
    if own_table.is_none() && !(args.watch && report.is_unfinished) {
        let submission = Submission { workspace, problem: &problem, form, attempt: &attempt };
        let way_on = progress::after_verdict(&submission, report.is_accepted());
        print(if args.json { "" } else { &way_on })?;
    }
    Ok(report.is_accepted())
}

//! `judge`: an attempt against the table, and then against generated inputs.

use super::common::limit_flags::LimitFlags;
use super::common::output::print;
use super::common::watch::{self, IsStale};
use super::common::{Target, progress};
use crate::course::Workspace;
use crate::judge::{self, Allowance, Listener, Report, Task};
use crate::progress::history::Submission;
use crate::progress::practice;
use crate::run::Compiler;
use crate::wording::shell_word;
use anyhow::Result;
use std::path::PathBuf;
use std::sync::Mutex;
use std::thread::{Scope, ScopedJoinHandle};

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
        return judge_once(workspace, &args, &|| false);
    }
    let (problem, judge) = args.target.find(workspace)?;
    let (attempt, form) = practice::attempt(workspace, &problem, args.file.clone(), judge)?;
    let table = args.cases.clone().unwrap_or(form.table.clone());
    watch::on_each_save(&attempt.file, &table, |is_stale| judge_once(workspace, &args, is_stale))
}

fn judge_once(workspace: &Workspace, args: &Args, is_stale: IsStale) -> Result<bool> {
    let (mut problem, judge) = args.target.find(workspace)?;
    args.limits.apply_to(&mut problem);
    let (attempt, form) = practice::attempt(workspace, &problem, args.file.clone(), judge)?;
    let (compiler, allowance) =
        (args.compiler.for_judge(form.judge), Allowance::of(form, args.limits.output_limit));
    let task = Task { workspace, problem: &problem, form, attempt: &attempt, compiler, allowance };

    let report = std::thread::scope(|scope| {
        let screen = Screen { task: &task, args, is_stale, scope, counting: Mutex::default() };
        judge::judge(&task, args.cases.as_deref(), &screen)
    })?;
    let file = args
        .file
        .as_ref()
        .map(|file| format!(" --file {}", shell_word(&file.display().to_string())));
    let showing =
        format!("cargo study hint {} --change{}", problem.target(form), file.unwrap_or_default());
    print(&if args.json {
        serde_json::to_string(&report)? + "\n"
    } else {
        report.sequel(&showing)
    })?;
    Ok(report.is_accepted())
}

struct Screen<'scope, 'a> {
    task: &'a Task<'a>,
    args: &'a Args,
    is_stale: IsStale<'a>,
    scope: &'scope Scope<'scope, 'a>,
    counting: Mutex<Option<ScopedJoinHandle<'scope, Option<String>>>>,
}

impl Listener for Screen<'_, '_> {
    /// Counting the calls takes about as long as the generated inputs, so the two run side by side.
    fn table_has_passed(&self) {
        let task = self.task;
        *self.counting.lock().expect("nothing here panics") =
            (!self.args.json).then(|| self.scope.spawn(move || judge::calls_beside_ours(task)));
    }

    fn verdict_is_known(&self, report: &Report) -> Result<()> {
        let (Task { workspace, problem, form, attempt, .. }, args) = (self.task, self.args);
        let show = |text: &str| print(if args.json { "" } else { text });
        show(&report.text())?;
        let counting = self.counting.lock().expect("nothing here panics").take();
        if let Some(counting) = counting.filter(|_| report.is_accepted()) {
            show(&counting.join().expect("counting does not panic").unwrap_or_default())?;
        }
        // A save is not always meant as an answer.
        if args.cases.is_none() && !(args.watch && report.is_unfinished) {
            let submission = Submission { workspace, problem, form, attempt };
            show(&progress::after_verdict(&submission, report.is_accepted()))?;
        }
        Ok(())
    }

    fn is_stale(&self) -> bool {
        (self.is_stale)()
    }
}

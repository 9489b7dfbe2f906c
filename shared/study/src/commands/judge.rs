//! `judge`: an attempt against the table, and then against generated inputs.

use super::common::limit_flags::LimitFlags;
use super::common::meant::Entrant;
use super::common::news::News;
use super::common::output::print;
use super::common::saves::{LOOK_EVERY, Saves};
use super::common::{hints, progress};
use crate::course::{Judge, Problem, Workspace};
use crate::judge::{self, Allowance, Listener, Report, Task};
use crate::progress::history::Submission;
use crate::progress::practice;
use crate::run::Compiler;
use crate::wording::shell_word;
use anstream::eprintln;
use anyhow::Result;
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::thread::{Scope, ScopedJoinHandle};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    entrant: Entrant,
    /// Run this table, and nothing else
    #[arg(long, value_name = "FILE")]
    cases: Option<PathBuf>,
    /// Print JSON, with the time of each case
    #[arg(long)]
    json: bool,
    /// Judge again on each save, until Ctrl-C
    #[arg(long)]
    watch: bool,
    /// Print `News` for a sitting
    #[arg(long, hide = true)]
    news: bool,
    /// Do not count a failure, as the file has not been saved anew
    #[arg(long, hide = true)]
    uncounted: bool,
    #[command(flatten)]
    limits: LimitFlags,
    #[command(flatten)]
    compiler: Compiler,
}

pub fn run(workspace: &Workspace, args: Args) -> Result<bool> {
    let (problem, judge, file) = args.entrant.find(workspace)?;
    let once =
        |problem: Problem, saves: &Saves| judge_once(&args, problem, judge, file.as_deref(), saves);
    if !args.watch {
        return once(problem, &Saves::default());
    }
    let (attempt, form) = practice::attempt(&problem, file.clone(), judge)?;
    let terminal = console::Term::stdout();
    loop {
        let mut saves = Saves::from_now(&attempt.file, args.cases.as_ref().unwrap_or(&form.table));
        if terminal.is_term() {
            terminal.clear_screen()?;
        }
        // It is read again, as its table may be what was saved.
        if let Err(error) = workspace.problem(&problem.name).and_then(|it| once(it.0, &saves)) {
            eprintln!("error: {}", format!("{error:#}").trim_end());
        }
        eprintln!(
            "\nWatching {}: save it to judge again, or press Ctrl-C.",
            attempt.file.display()
        );
        while !saves.is_saved() {
            std::thread::sleep(LOOK_EVERY);
        }
    }
}

fn judge_once(
    args: &Args,
    mut problem: Problem,
    judge: Option<Judge>,
    file: Option<&Path>,
    saves: &Saves,
) -> Result<bool> {
    args.limits.apply_to(&mut problem);
    let (attempt, form) = practice::attempt(&problem, file.map(PathBuf::from), judge)?;
    let (compiler, allowance) =
        (args.compiler.for_judge(form.judge), Allowance::of(form, args.limits.output_limit));
    let task = Task { problem: &problem, form, attempt: &attempt, compiler, allowance };

    let report = std::thread::scope(|scope| {
        let teller = Teller { task: &task, args, saves, scope, counting: Mutex::default() };
        judge::judge(&task, args.cases.as_deref(), &teller)
    })?;
    if args.json {
        print(&(serde_json::to_string(&report)? + "\n"))?;
    } else if args.news {
        args.tell(News::Text(format!("\n{}", report.places())))?;
        args.tell(News::Leads { tree: report.command.clone(), change: hints::changes(&report) })?;
    } else {
        let file = file.map(|file| format!(" --file {}", shell_word(&file.display().to_string())));
        let (target, file) = (problem.target(form), file.unwrap_or_default());
        print(&report.sequel(&format!("cargo study hint {target} --change{file}")))?;
    }
    Ok(report.is_accepted())
}

impl Args {
    fn tell(&self, news: News) -> Result<()> {
        match news {
            _ if self.news => print(&(serde_json::to_string(&news)? + "\n")),
            News::Text(text) if !self.json => print(&text),
            _ => Ok(()),
        }
    }
}

struct Teller<'scope, 'a> {
    task: &'a Task<'a>,
    args: &'a Args,
    saves: &'a Saves,
    scope: &'scope Scope<'scope, 'a>,
    counting: Mutex<Option<ScopedJoinHandle<'scope, Option<String>>>>,
}

impl Listener for Teller<'_, '_> {
    /// Counting the calls takes about as long as the generated inputs, so the two run side by side.
    fn table_has_passed(&self) {
        let task = self.task;
        *self.counting.lock().expect("nothing here panics") =
            (!self.args.json).then(|| self.scope.spawn(move || judge::calls_beside_ours(task)));
    }

    fn verdict_is_known(&self, report: &Report) -> Result<()> {
        let (Task { problem, form, attempt, .. }, args) = (self.task, self.args);
        let submission = Submission { problem, form, attempt };
        let is_ours = args.entrant.approach.is_some() && problem.course.is_some();
        // Code that is unfinished is not meant as an answer.
        let is_counted = !report.is_unfinished && !args.uncounted;
        // It is kept before it is shown, as a learner who sees it may leave at once.
        let kept = (args.cases.is_none() && !is_ours)
            .then(|| progress::keep_verdict(&submission, report.is_accepted(), is_counted));
        args.tell(News::Text(report.text()))?;
        let rejection = report.verdict.map(|verdict| verdict.name().into());
        args.tell(News::Verdict { rejection, tree: report.command.clone() })?;
        if !report.is_accepted() {
            return Ok(());
        }
        let counting = self.counting.lock().expect("nothing here panics").take();
        let calls = counting.and_then(|it| it.join().expect("counting does not panic"));
        let ways_on = kept.as_ref().filter(|_| !args.news).map(|_| progress::ways_on(&submission));
        args.tell(News::Text([calls, kept, ways_on.transpose()?].into_iter().flatten().collect()))
    }

    fn is_stale(&self) -> bool {
        self.saves.has_begun()
    }
}

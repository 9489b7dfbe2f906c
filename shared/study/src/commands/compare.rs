//! `compare`: every approach on one input.

use super::common::Target;
use super::common::output::{cells, print};
use super::common::search_args::SearchArgs;
use crate::bundle::{self, Source};
use crate::course::Workspace;
use crate::judge::{Grader, Rules};
use crate::progress::practice;
use crate::run::{Compiler, Outcome, Verdict, in_parallel};
use crate::trace::Search;
use crate::wording::{columns, duration};
use anyhow::{Context, Result, bail};
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    target: Target,
    #[command(flatten)]
    search: SearchArgs,
    /// Add a row for your own attempt
    #[arg(long)]
    file: Option<PathBuf>,
}

pub fn run(workspace: &Workspace, args: Args) -> Result<bool> {
    let (problem, judge) = args.target.find(workspace)?;
    // In their own problem, a learner's practice file is the code that every command means.
    let begun = practice::begun(&problem).filter(|_| problem.course.is_none());
    let file = args.file.or(begun.map(|form| practice::file(&problem, form)));
    let search = args.search.search_for(&problem, judge, file.as_deref())?;
    let Search { form, ref input, limits, .. } = search;
    let attempt = file.map(|file| practice::read(&problem, form, &file)).transpose()?;
    let approaches = (problem.approaches.iter())
        .filter(|&name| *name == problem.default || !problem.is_unwritten(name))
        .filter(|name| problem.serves(name, form.judge))
        .map(|name| Source::Approach(name));
    let sources: Vec<Source> = approaches.chain(attempt.as_ref().map(Source::Attempt)).collect();
    let solvers = in_parallel(&sources, |&source| {
        bundle::build(&problem, form, source, &Compiler::default()).context(source.to_string())
    });
    // One at a time, so that they do not slow each other.
    let outcomes: Vec<Outcome> =
        solvers.into_iter().map(|solver| solver?.solve(input, limits)).collect::<Result<_>>()?;
    let Some(expected) = outcomes.iter().find_map(|outcome| outcome.answer.as_ref().ok()) else {
        bail!("no approach answered. {}", outcomes[0].refusal().unwrap_or_default());
    };

    let rules = Rules::validator(&problem, form)?;
    let grader = Grader::new(form, rules.as_ref())?;
    let runs: Vec<(Source, &Outcome)> = sources.into_iter().zip(&outcomes).collect();
    let trees = in_parallel(&runs, |&(source, outcome)| {
        outcome.answer.is_ok().then(|| search.count(source)).transpose()
    });
    let mut rows = vec![
        ["approach", "nodes", "pruned", "solutions", "time", "answer"].map(String::from).to_vec(),
    ];
    let mut faults: Vec<Verdict> = Vec::new();
    for ((source, outcome), tree) in runs.into_iter().zip(trees) {
        let fault = grader.fault(input, expected, outcome)?;
        let tree = tree?.filter(|tree| tree.failure.is_none());
        let status = match &fault {
            None => "agrees",
            Some(fault) if fault.verdict == Verdict::WrongAnswer => "DIFFERS",
            Some(failure) => failure.verdict.name(),
        };
        let cells = [
            vec![source.to_string()],
            cells(tree.as_ref()).into(),
            vec![duration(outcome.seconds), status.into()],
        ];
        rows.push(cells.concat());
        faults.extend(fault.map(|fault| fault.verdict));
    }

    let mut text = format!("{}: {}\n\n", problem.name, form.write_input(input).trim_end());
    text += &columns(&rows, 1..5);
    text += match faults[..] {
        [] => "\nThe answers agree.\n",
        _ if faults.contains(&Verdict::WrongAnswer) => "\nThe answers differ.\n",
        _ => "\nNot every approach answered; those that did agree.\n",
    };
    if rows.iter().flatten().any(|cell| cell == "-") {
        text += "A dash: no recursion, no end to the counting, or no telling which calls are solutions.\n";
    }
    print(&text)?;
    Ok(faults.is_empty())
}

//! `compare`: every approach on one input.

use super::Target;
use super::search_args::SearchArgs;
use crate::bundle::Source;
use crate::grading::Grader;
use crate::output::{columns, duration, print};
use crate::run::{Compiler, Failure, Outcome, Rules, Verdict, in_parallel};
use crate::tree::{Caps, Counts, Search};
use crate::workspace::Workspace;
use anyhow::{Context, Result, bail};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    target: Target,
    #[command(flatten)]
    search: SearchArgs,
}

pub fn run(workspace: &Workspace, args: Args) -> Result<bool> {
    let (problem, judge) = args.target.find(workspace)?;
    let search = args.search.search(workspace, &problem, judge)?;
    let Search { form, ref input, limits, .. } = search;
    let solvers = in_parallel(&problem.approaches, |name| {
        let source = Source::Approach(name);
        super::build(workspace, &problem, form, source, &Compiler::default()).context(name.clone())
    });
    // One at a time, so that they do not slow each other.
    let outcomes: Vec<Outcome> =
        solvers.into_iter().map(|solver| solver?.solve(input, limits)).collect::<Result<_>>()?;
    let Some(expected) = outcomes.iter().find_map(|outcome| outcome.answer.as_ref().ok()) else {
        let reason = outcomes[0].answer.as_ref().err().map_or("", |failure| &failure.reason);
        bail!(
            "no approach answered. {reason}\n{}",
            crate::report::excerpt(outcomes[0].printed.trim())
        );
    };

    let rules = Rules::validator(workspace, &problem, form)?;
    let grader = Grader {
        form,
        order: form.cases(&problem.table_file())?[0].0.order,
        rules: rules.as_ref(),
    };
    let traceable = search.traceable()?;
    let mut rows = vec![
        ["approach", "nodes", "pruned", "solutions", "time", "answer"].map(String::from).to_vec(),
    ];
    let mut faults: Vec<Verdict> = Vec::new();
    for (name, outcome) in problem.approaches.iter().zip(&outcomes) {
        let fault = grader.fault(input, expected, outcome)?;
        let can_trace = outcome.answer.is_ok() && traceable.contains(&name.as_str());
        let counts = can_trace.then(|| totals(&search, name)).transpose()?;
        let status = match &fault {
            None => "agrees",
            Some(Failure { verdict: Verdict::WrongAnswer, .. }) => "DIFFERS",
            Some(failure) => failure.verdict.name(),
        };
        let cells = [
            vec![name.clone()],
            cells(counts).into(),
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
    if traceable.len() < problem.approaches.len() {
        text += "An approach that does not run on the engine has no counts.\n";
    }
    print(&text)?;
    Ok(faults.is_empty())
}

pub fn totals(search: &Search, approach: &str) -> Result<Counts> {
    let tree = search.record(Source::Approach(approach), Caps { max_nodes: 1, depth: Some(0) });
    Ok(tree.with_context(|| format!("{approach} could not be traced"))?.totals)
}

pub fn cells(counts: Option<Counts>) -> [String; 3] {
    match counts {
        Some(Counts { nodes, pruned, solutions }) => {
            [nodes, pruned, solutions].map(|n| n.to_string())
        }
        None => ["-"; 3].map(String::from),
    }
}

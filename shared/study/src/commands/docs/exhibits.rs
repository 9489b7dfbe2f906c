//! The blocks and pictures that come from running the real code.

use crate::bundle::{self, Source};
use crate::commands::common::output::cells;
use crate::commands::common::search_args::SearchArgs;
use crate::course::Problem;
use crate::draw::Format;
use crate::run::Compiler;
use crate::trace::{Caps, Search, model::Tree};
use anyhow::{Context, Result, bail};

/// A search on `args`, or else on the problem's teaching input.
pub fn search<'a>(problem: &'a Problem, args: &str) -> Result<Search<'a>> {
    let args = Vec::from_iter((!args.is_empty()).then(|| args.to_string()));
    SearchArgs { args, input: None, time_limit: 60.0 }.search_for(problem, None, None)
}

pub fn picture(search: &Search) -> Result<String> {
    let caps = Caps { max_nodes: Format::Svg.max_nodes(), depth: None };
    Ok(Format::Svg.render(&finished(search.record_lesson(caps))?, &()))
}

/// An approach, or else the default, as `paste` gives it for the problem's first judge.
pub fn solution(problem: &Problem, approach: &str) -> Result<String> {
    let source = Source::Approach(problem.approach(Some(approach).filter(|a| !a.is_empty()))?);
    let form = problem.form(None)?;
    let compiler = Compiler::default().for_judge(form.judge);
    let paste = bundle::pasted(problem, form, source, &compiler)?;
    Ok(format!("```rust\n{}\n```", bundle::without_helpers(paste).text().trim_end()))
}

pub fn node_counts(search: &Search) -> Result<String> {
    let input = search.form.write_input(&search.input);
    let is_short = input.len() <= 60 && input.trim().lines().count() == 1;
    let title = if is_short { format!("`{}`", input.trim()) } else { "Approach".into() };
    let mut table = format!("| {title} | Nodes | Pruned | Solutions |\n|---|--:|--:|--:|\n");
    let Search { problem, form, .. } = search;
    for name in problem.approaches.iter().filter(|name| problem.serves(name, form.judge)) {
        let tree = finished(search.count(Source::Approach(name)))?;
        table += &format!("| `{name}` | {} |\n", cells(Some(&tree)).join(" | "));
    }
    Ok(table)
}

/// A lesson's recursive function, and the tree that is drawn from it.
pub fn showcase(search: &Search) -> Result<String> {
    let tree =
        finished(search.record_lesson(Caps { max_nodes: Format::Text.max_nodes(), depth: None }))?;
    let start = tree.steps.first().and_then(|call| call.line).context("it has no search")?;
    let body = tree.source[start..].iter().map(|line| &line.text).take_while(|text| *text != "}");
    let function: String = body.map(|text| format!("{text}\n")).collect();
    let drawing = anstream::adapter::strip_str(&Format::Text.render(&tree, &())).to_string();
    let branches = drawing.split("\n\n").nth(1).unwrap_or_default();
    Ok(format!("```rust\n{function}}}\n```\n\n```text\n{branches}\n```"))
}

/// A lesson shows only searches that ran to their end.
fn finished(tree: Result<Tree>) -> Result<Tree> {
    match tree? {
        Tree { failure: Some(failure), .. } => bail!("{failure}"),
        tree => Ok(tree),
    }
}

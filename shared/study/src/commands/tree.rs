//! `tree`: the state-space tree of a real run.

mod briefing;

use super::common::loose_file::LooseFile;
use super::common::meant::OptionalTarget;
use super::common::output::Destination;
use super::common::search_args::SearchArgs;
use crate::bundle::Source;
use crate::course::Workspace;
use crate::draw::Format;
use crate::files::write_scratch;
use crate::progress::practice;
use crate::trace::{Caps, model::Tree, record_alone};
use anyhow::{Context, Result};
use briefing::Briefing;
use clap::ValueEnum;
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    target: OptionalTarget,
    #[command(flatten)]
    search: SearchArgs,
    /// [default: the lesson's, or your attempt if no problem is named]
    #[arg(long, value_name = "NAME")]
    approach: Option<String>,
    /// Draw your own code instead. With no problem, it is any program or `impl Solution`
    #[arg(long, conflicts_with = "approach")]
    file: Option<PathBuf>,
    /// [default: html with --open, else by the output file's ending, else text]
    #[arg(long, ignore_case = true)]
    format: Option<Format>,
    /// Show the result in the browser
    #[arg(long)]
    open: bool,
    /// The step at which the page opens
    #[arg(long, value_name = "N", default_value_t = 0)]
    step: usize,
    /// Draw only this many levels below the root
    #[arg(long)]
    depth: Option<usize>,
    /// Draw only this many nodes, pruned ones included [default: text 200, svg 150, others 20000]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    max_nodes: Option<u32>,
    #[command(flatten)]
    destination: Destination,
}

/// The tree of a run that failed is drawn too, and is bad news.
pub fn run(workspace: &Workspace, args: Args) -> Result<bool> {
    let output = args.destination.output.as_ref();
    let by_ending =
        output.and_then(|file| Format::from_str(file.extension()?.to_str()?, true).ok());
    let format =
        args.format.or(by_ending).unwrap_or(if args.open { Format::Html } else { Format::Text });
    let max_nodes = args.max_nodes.map_or(format.max_nodes(), |cap| cap as usize);
    let caps = Caps { max_nodes, depth: args.depth };
    let (mut tree, briefing) = record(workspace, &args, caps, format == Format::Html)?;
    tree.first_step = args.step.min(tree.steps.len().saturating_sub(1));

    let mut drawing = format.render(&tree, &briefing);
    let is_shown_here = output.is_none() && !args.open;
    let takes_colour =
        anstream::AutoStream::choice(&std::io::stdout()) != anstream::ColorChoice::Never;
    if format == Format::Text && !(is_shown_here && takes_colour) {
        drawing = anstream::adapter::strip_str(&drawing).to_string();
    }
    if let Some(failure) =
        tree.failure.as_ref().filter(|_| format != Format::Text || !is_shown_here)
    {
        anstream::eprintln!("{failure}");
    }
    let page = if args.open && output.is_none() {
        let ending = format.to_possible_value().context("every format has a name")?;
        let name = if tree.problem.is_empty() { "program" } else { &tree.problem };
        let page = workspace.pages_folder().join(name).with_extension(ending.get_name());
        write_scratch(&page, &drawing)?;
        anstream::eprintln!("Wrote {}.", page.display());
        Some(page)
    } else {
        args.destination.write(workspace, &drawing)?;
        output.cloned()
    };
    if let Some(page) = page.filter(|_| args.open) {
        open::that_detached(std::path::absolute(&page)?)
            .with_context(|| format!("found no browser: open {} yourself", page.display()))?;
    }
    Ok(tree.failure.is_none())
}

/// Only a page has a briefing.
fn record(
    workspace: &Workspace,
    args: &Args,
    caps: Caps,
    is_page: bool,
) -> Result<(Tree, Option<Briefing>)> {
    if let (Some(file), None) = (&args.file, args.target.judge) {
        let name = || file.display().to_string();
        let loose = LooseFile::read(workspace, file, args.target.problem.as_deref(), &args.search);
        if let Some(LooseFile { code, interface, input }) = loose.with_context(name)? {
            let limits = args.search.limits();
            let tree = record_alone(workspace, file, (code, &interface), &input, limits, caps);
            let tree = tree.with_context(name)?;
            let briefing = is_page.then(|| Briefing::of_file(file, &typed_input(args), &tree));
            return Ok((tree, briefing));
        }
    }
    let (meant, input) = args.search.find(workspace, &args.target)?;
    let file = meant.own_file(workspace, args.file.as_deref(), args.approach.as_deref())?;
    let problem = &meant.problem;
    let search = input.search_for(problem, meant.judge, file.as_deref())?;
    let recorded = |source| search.record(source, caps).with_context(|| source.to_string());
    let read = |file: &PathBuf| practice::read(problem, search.form, file);
    let attempt = file.as_ref().map(read).transpose()?;
    let tree = match (&attempt, &args.approach) {
        (Some(attempt), _) => recorded(Source::Attempt(attempt))?,
        (None, Some(name)) => recorded(Source::Approach(problem.approach(Some(name))?))?,
        (None, None) => search.record_lesson(caps)?,
    };
    let briefing = is_page.then(|| Briefing::of_search(&search, attempt.as_ref(), &tree));
    Ok((tree, briefing))
}

/// The input of a file with no problem, whose first word is read as `problem`.
fn typed_input(Args { target, search, .. }: &Args) -> Vec<String> {
    let file = search.input.iter().flat_map(|file| ["--input".into(), file.display().to_string()]);
    target.problem.iter().chain(&search.args).cloned().chain(file).collect()
}

//! `paste`: one self-contained file for a judge.

use super::common::clipboard;
use super::common::meant::OptionalTarget;
use super::common::output::Destination;
use crate::bundle::{self, Source};
use crate::course::Workspace;
use crate::judge::{show_notes, too_new};
use crate::progress::practice;
use crate::run::{Compiler, paste_wrapper};
use anstream::{eprint, eprintln};
use anyhow::{Context, Result, anyhow};
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    target: OptionalTarget,
    /// [default: the problem's default approach, or your attempt if no problem is named]
    #[arg(long, value_name = "NAME")]
    approach: Option<String>,
    /// Bundle your own attempt instead
    #[arg(long, conflicts_with = "approach")]
    file: Option<PathBuf>,
    /// Also put it on the clipboard
    #[arg(long)]
    copy: bool,
    #[command(flatten)]
    destination: Destination,
    #[command(flatten)]
    compiler: Compiler,
}

pub fn run(workspace: &Workspace, args: Args) -> Result<()> {
    let meant = args.target.find(workspace, |_, _| false)?;
    let file = meant.own_file(workspace, args.file.as_deref(), args.approach.as_deref())?;
    let (problem, judge) = (meant.problem, meant.judge);
    let form = practice::form_of(&problem, file.as_deref(), judge)?;
    let attempt = file.map(|file| practice::read(&problem, form, &file)).transpose()?;
    let source = match &attempt {
        Some(attempt) => Source::Attempt(attempt),
        None => Source::Approach(problem.approach(args.approach.as_deref())?),
    };
    let (compiler, wrapper) = (args.compiler.for_judge(form.judge), paste_wrapper(&form.interface));

    let paste = bundle::pasted(&problem, form, source, &compiler)?;
    let checked = compiler.check(&paste.clone().then(wrapper));
    let checked = checked.with_context(|| source.to_string())?;
    eprint!("{}", checked.warnings());

    let text = format!("{}\n", paste.text().trim_end());
    let original = match source {
        Source::Attempt(attempt) => attempt.file.clone(),
        Source::Approach(name) => problem.source_file(name),
    };
    args.destination.write_copy_of(workspace, &original, &text)?;
    let lines = text.lines().count();
    eprintln!(
        "{} by {source}, for {}: {lines} lines, and it compiles with {}, edition {}. {}",
        problem.name,
        form.title(),
        compiler.name()?,
        checked.edition,
        form.judge.reported_compiler()
    );
    eprint!("{}", show_notes(&too_new(&compiler, &checked)));
    if args.copy {
        let advice = match &args.destination.output {
            Some(file) => format!("Copy it from {}", file.display()),
            None => "Without a desktop, use -o FILE".into(),
        };
        clipboard::copy(&text).map_err(|cause| anyhow!("{cause:#}. {advice}"))?;
        eprintln!("Copied to the clipboard.");
    }
    Ok(())
}

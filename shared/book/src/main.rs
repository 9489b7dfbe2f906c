//! `cargo book`: the course as a static site, made from its READMEs and from what `study` draws.

mod contents;
mod exhibits;
mod figure;
mod front;
mod getting;
mod lesson;
mod lesson_zero;
mod links;
mod listings;
mod markdown;
mod outline;
mod paths;
mod publish;
mod route;
mod search;
mod site;
mod tool;
mod trees;

use anyhow::{Context, Result};
use clap::Parser;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use study::internal::Workspace;

/// Builds the course as a static site that works from a folder, offline, or on any static host.
#[derive(Parser)]
#[command(bin_name = "cargo book")]
struct Args {
    /// Where to put it [default: target/book]
    #[arg(short, long, value_name = "DIR")]
    output: Option<PathBuf>,
    /// Show it in the browser
    #[arg(long)]
    open: bool,
    /// The address from which readers can clone the course
    #[arg(long, value_name = "URL", value_parser = getting::repository)]
    repository: Option<String>,
    /// The course to build [default: this one]
    #[arg(long, value_name = "DIR")]
    workspace: Option<PathBuf>,
}

fn main() -> ExitCode {
    if std::env::var_os(tool::ACT_AS_STUDY).is_some() {
        return study::main();
    }
    match run(Args::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::from(2)
        }
    }
}

fn run(args: Args) -> Result<()> {
    let home = Path::new(env!("CARGO_MANIFEST_DIR"));
    let workspace = Workspace::find(Some(args.workspace.as_deref().unwrap_or(home)))?;
    let root = std::env::current_dir()?.join(&workspace.root);
    let output = args.output.unwrap_or_else(|| root.join("target").join("book"));
    // Refuse the wrong folder before the long wait, as well as after it.
    publish::Folder::claim(&output)?;

    let (problems, mistakes) = workspace.problems()?;
    for mistake in mistakes {
        eprintln!("warning: {mistake}");
    }
    let tool = tool::Tool { workspace: root };
    let exhibits = exhibits::gather(&tool, &problems)?;
    let route = route::through(&tool.workspace, &problems, &exhibits)?;
    eprintln!("Writing the pages.");
    let site = site::build(&tool, &route, args.repository.as_deref())?;
    publish::Folder::claim(&output)?.replace_with(&site)?;

    let front_page = std::path::absolute(output.join("index.html"))?;
    eprintln!("Wrote {}.", front_page.display());
    if args.open {
        open::that_detached(&front_page)
            .with_context(|| format!("found no browser: open {} yourself", front_page.display()))?;
    }
    Ok(())
}

//! Arguments in, text out: one module for each command. No command calls another.

mod common;
mod compare;
mod docs;
mod hint;
mod judge;
mod list;
mod mutants;
mod new;
mod next;
mod paste;
mod review;
mod run;
mod sitting;
mod start;
mod stress;
mod tree;

use crate::course::Workspace;
use crate::progress::migration;
use crate::run::{clean_up, keep_cache_in};
use anyhow::Result;
use clap::{CommandFactory, Parser, Subcommand};
use common::clipboard;
use std::io::IsTerminal;
use std::path::PathBuf;
use std::process::ExitCode;

/// Paste, draw, practise and judge backtracking problems
#[derive(Parser)]
#[command(version, bin_name = "cargo study")]
#[command(
    after_help = "With no command, in a terminal, it takes up your problem and judges each save."
)]
struct Cli {
    /// The workspace to use [default: the one around the current folder]
    #[arg(long, global = true, value_name = "DIR", display_order = 100)]
    workspace: Option<PathBuf>,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// List the problems in course order
    List(list::Args),
    /// Print a solution as one file for a judge
    Paste(paste::Args),
    /// Draw the state-space tree of a search
    Tree(tree::Args),
    /// Run every approach on one input
    Compare(compare::Args),
    /// Begin the next problem of the course that you have not solved
    Next(next::Args),
    /// Begin your own attempt in practice/
    Start(start::Args),
    /// Solve a problem again, when you may have forgotten it
    Review(review::Args),
    /// Show the next hint
    Hint(hint::Args),
    /// Run an attempt on an input of your own
    Run(run::Args),
    /// Run an attempt on the problem's table, and on generated inputs
    Judge(judge::Args),
    /// Look for a small input on which an attempt is wrong
    Stress(stress::Args),
    /// Add a problem of your own
    New(new::Args),
    /// Check that a problem's table and generator reject small mistakes
    Mutants(mutants::Args),
    /// Regenerate the lessons' pictures and tables
    Docs(docs::Args),
    #[command(hide = true)]
    HoldClipboard,
}

/// Runs the command that the process's arguments name.
pub fn main() -> ExitCode {
    // Reading a source and drawing a tree go deep, and Windows gives `main` only 1 MB of stack.
    let command = std::thread::Builder::new().stack_size(8 << 20).spawn(|| dispatch(Cli::parse()));
    let result = command.expect("a thread can start").join().expect("no command panics");
    clean_up();
    result.unwrap_or_else(|error| {
        anstream::eprintln!("error: {}", format!("{error:#}").trim_end());
        ExitCode::from(2)
    })
}

fn dispatch(cli: Cli) -> Result<ExitCode> {
    let keep_builds = |found: &Workspace| keep_cache_in(found.cache());
    let upgrade = |found: &Workspace| {
        if let Err(error) = migration::bring_up_to_date(found) {
            anstream::eprintln!("warning: practice/ could not be brought up to date: {error:#}");
        }
    };
    let workspace =
        || Workspace::find(cli.workspace.as_deref()).inspect(keep_builds).inspect(upgrade);
    let or_stand_in = |missing| {
        Workspace::stand_in()
            .filter(|_| cli.workspace.is_none())
            .inspect(keep_builds)
            .ok_or(missing)
    };
    let Some(command) = cli.command else {
        if !(std::io::stdin().is_terminal() && std::io::stdout().is_terminal()) {
            anstream::eprint!("{}", Cli::command().render_help().ansi());
            return Ok(ExitCode::from(2));
        }
        return sitting::run(&workspace()?);
    };
    // `false` is a proper run with bad news, such as a wrong answer.
    let is_good = match command {
        Command::List(args) => list::run(&workspace()?, args).map(|()| true),
        Command::Paste(args) => paste::run(&workspace()?, args).map(|()| true),
        Command::Tree(args) => tree::run(&workspace().or_else(or_stand_in)?, args),
        Command::Compare(args) => compare::run(&workspace()?, args),
        Command::Next(args) => next::run(&workspace()?, args).map(|()| true),
        Command::Run(args) => run::run(&workspace()?, args),
        Command::Start(args) => start::run(&workspace()?, args).map(|()| true),
        Command::Review(args) => review::run(&workspace()?, args).map(|()| true),
        Command::Hint(args) => hint::run(&workspace()?, args).map(|()| true),
        Command::Judge(args) => judge::run(&workspace()?, args),
        Command::Stress(args) => stress::run(&workspace()?, args),
        Command::New(args) => new::run(&workspace()?, args).map(|()| true),
        Command::Mutants(args) => mutants::run(&workspace()?, args).map(|()| true),
        Command::Docs(args) => docs::run(&workspace()?, args),
        Command::HoldClipboard => clipboard::hold().map(|()| true),
    }?;
    Ok(if is_good { ExitCode::SUCCESS } else { ExitCode::from(1) })
}

//! `stress`: an attempt against a trusted approach on random legal inputs, with shrinking.

use super::common::limit_flags::LimitFlags;
use super::common::meant::Entrant;
use super::common::output::print;
use crate::course::Workspace;
use crate::judge::{Allowance, Task, stress};
use crate::progress::practice;
use crate::run::Compiler;
use anyhow::Result;
use std::hash::{BuildHasher, RandomState};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    entrant: Entrant,
    /// Repeat an earlier run [default: a new seed]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// How many inputs to generate [default: as many as `judge` tries]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    runs: Option<u32>,
    #[command(flatten)]
    limits: LimitFlags,
    #[command(flatten)]
    compiler: Compiler,
}

pub fn run(workspace: &Workspace, args: Args) -> Result<bool> {
    let (mut problem, judge, file) = args.entrant.find(workspace)?;
    args.limits.apply_to(&mut problem);
    let (attempt, form) = practice::attempt(&problem, file, judge)?;
    let (compiler, allowance) =
        (args.compiler.for_judge(form.judge), Allowance::of(form, args.limits.output_limit));
    let task = Task { problem: &problem, form, attempt: &attempt, compiler, allowance };
    let seed = args.seed.unwrap_or_else(|| RandomState::new().hash_one(0) % 1_000_000);
    let (agrees, report) = stress(&task, seed, args.runs.map(|runs| runs as usize))?;
    print(&report).map(|()| agrees)
}

//! `cargo queens`: the `batched` N-Queens count, spread over threads and machines.

#[cfg(target_arch = "x86_64")]
mod avx512;
mod jobs;
mod shard;

use clap::Parser;
use indicatif::{ParallelProgressIterator, ProgressBar, ProgressFinish, ProgressStyle};
use n_queens_count::batched::{self, Start};
use rayon::prelude::*;
use shard::Shard;
use std::io::{self, Write};
use std::process::ExitCode;
use std::time::Duration;

/// Counts the ways to place N queens on an N × N board so that none attacks another.
#[derive(Parser)]
#[command(bin_name = "cargo queens", allow_negative_numbers = true)]
struct Args {
    /// The size of the board, 0 to 27
    #[arg(value_parser = |text: &str| number_within(text, 0, 27))]
    n: usize,

    /// How many threads to use, 1 to 1024 [default: one for each core]
    #[arg(long, value_name = "T", value_parser = |text: &str| number_within(text, 1, 1024))]
    threads: Option<usize>,

    /// Count only part I of K. Parts 1 to K add up to the total
    #[arg(long, value_name = "I/K", default_value = "1/1", allow_hyphen_values = true)]
    shard: Shard,
}

fn number_within(text: &str, least: usize, most: usize) -> Result<usize, String> {
    let number = text.parse().ok().filter(|number| (least..=most).contains(number));
    number.ok_or_else(|| format!("give a whole number from {least} to {most}"))
}

fn main() -> ExitCode {
    match run(&Args::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(message) => {
            eprintln!("error: {message}");
            ExitCode::FAILURE
        }
    }
}

fn run(args: &Args) -> Result<(), String> {
    rayon::ThreadPoolBuilder::new()
        .num_threads(args.threads.unwrap_or(0)) // 0 leaves the choice to rayon
        .build_global()
        .map_err(|error| format!("cannot start the threads ({error}); give a lower --threads"))?;

    let starts = batched::starts(args.n);
    let jobs = || args.shard.select(jobs::of(&starts));
    let progress = progress_bar(jobs().count());
    let count: u64 = jobs().par_bridge().map(|job| count_from(&job)).progress_with(progress).sum();

    // The count may have taken days, so it is not lost with the output.
    writeln!(io::stdout(), "{count}")
        .map_err(|error| format!("cannot write to stdout ({error}); the count is {count}"))
}

/// The solutions that `start` stands for, counted with the widest lanes this processor has.
fn count_from(start: &Start) -> u64 {
    #[cfg(target_arch = "x86_64")]
    if let Some(solutions) = avx512::count_from(start) {
        return solutions;
    }
    batched::count_from(start)
}

/// Draws on stderr, and only if that is a terminal.
fn progress_bar(jobs: usize) -> ProgressBar {
    let style =
        ProgressStyle::with_template("{wide_bar} {percent}% in {elapsed}, about {eta} left");
    let bar = ProgressBar::new(jobs as u64).with_style(style.expect("the template is valid"));
    bar.enable_steady_tick(Duration::from_millis(250));
    bar.with_finish(ProgressFinish::AndClear)
}

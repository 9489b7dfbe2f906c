//! How long `cargo study judge` takes to accept each default paste, and on how many inputs.

use anyhow::{Context, Result, ensure};
use clap::Parser;
use serde_json::Value;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Instant;

const ROOT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../..");

#[derive(Parser)]
struct Args {
    /// Only the problems with this in their name
    #[arg(default_value = "")]
    filter: String,
    /// Passed by cargo
    #[arg(long, hide = true)]
    bench: bool,
}

fn main() -> Result<()> {
    let (filter, tool) = (Args::parse().filter, build_the_tool()?);
    // A verdict is recorded in `practice/`, so this works in a copy.
    let copy = tempfile::tempdir()?;
    for part in ["problems", "shared/backtrack", "shared/cases"] {
        copy_folder(&Path::new(ROOT).join(part), &copy.path().join(part))?;
    }
    let study = |args: &[&str]| -> Result<(String, f64)> {
        let start = Instant::now();
        let reply =
            Command::new(&tool).args(args).current_dir(&copy).env_remove("STUDY_CACHE").output()?;
        let [out, err] = [&reply.stdout, &reply.stderr].map(|bytes| String::from_utf8_lossy(bytes));
        ensure!(reply.status.success(), "study {}:\n{out}{err}", args.join(" "));
        Ok((out.into(), start.elapsed().as_secs_f64()))
    };

    println!("| Problem | Judge | Generated inputs | Empty cache | Edited | Unchanged |");
    println!("|---|---|---|--:|--:|--:|");
    let (attempt, mut all) = (copy.path().join("mine.rs"), Vec::new());
    for entry in serde_json::from_str::<Vec<Value>>(&study(&["list", "--json"])?.0)? {
        let name = entry["name"].as_str().context("a problem has a name")?;
        let judges = entry["judges"].as_object().into_iter().flat_map(|judges| judges.keys());
        for judge in judges.filter(|_| name.contains(&filter) && !entry["chapter"].is_null()) {
            let paste = study(&["paste", name, "--judge", judge])?.0;
            fs::remove_dir_all(copy.path().join("target"))?;
            let (mut times, mut verdict) = ([0.0; 3], String::new());
            for (time, edit) in times.iter_mut().zip(["", "// edited", "// edited"]) {
                fs::write(&attempt, format!("{paste}{edit}"))?;
                (verdict, *time) = study(&["judge", name, "mine.rs", "--judge", judge])?;
            }
            let inputs = verdict.lines().find_map(|line| line.strip_prefix("So did "));
            print_row(&format!("{name} | {judge} | {}", inputs.unwrap_or("none")), times);
            all.push(times);
        }
    }
    ensure!(!all.is_empty(), "no problem matches: see `cargo study list`");
    for (title, rank) in [("median", all.len() / 2), ("longest", all.len() - 1)] {
        let ranked = |column: usize| {
            all.sort_by(|a, b| a[column].total_cmp(&b[column]));
            all[rank][column]
        };
        print_row(&format!("{title} | | "), [0, 1, 2].map(ranked));
    }
    Ok(())
}

fn print_row(start: &str, [cold, edited, warm]: [f64; 3]) {
    println!("| {start} | {cold:.1} s | {edited:.1} s | {warm:.1} s |");
}

/// The same build that `cargo study` runs.
fn build_the_tool() -> Result<PathBuf> {
    let args = ["build", "--package", "study", "--message-format=json"];
    let reply = Command::new(env!("CARGO")).args(args).current_dir(ROOT).output()?;
    let mut messages = serde_json::Deserializer::from_slice(&reply.stdout).into_iter::<Value>();
    let tool = messages.find_map(|message| Some(message.ok()?["executable"].as_str()?.into()));
    tool.context("the tool does not build: see `cargo build -p study`")
}

fn copy_folder(from: &Path, to: &Path) -> Result<()> {
    fs::create_dir_all(to)?;
    for entry in fs::read_dir(from)? {
        let entry = entry?;
        match entry.path().is_dir() {
            true => copy_folder(&entry.path(), &to.join(entry.file_name()))?,
            false => drop(fs::copy(entry.path(), to.join(entry.file_name()))?),
        }
    }
    Ok(())
}

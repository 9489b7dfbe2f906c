//! What the tool makes for each lesson, kept until the problem or the tool changes.

use crate::paths::folder_of;
use crate::tool::Tool;
use crate::trees::{self, Trees};
use anyhow::Result;
use indicatif::{ProgressBar, ProgressStyle};
use serde::{Deserialize, Serialize};
use std::hash::{Hash, Hasher};
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::{fs, thread};
use study::internal::Problem;
use walkdir::WalkDir;

#[derive(Default, Deserialize, Serialize)]
pub struct Exhibits {
    /// A hash of all that they were made from.
    stamp: u64,
    pub pastes: Vec<Paste>,
    pub trees: Trees,
}

#[derive(Deserialize, Serialize)]
pub struct Paste {
    pub approach: String,
    /// Such as "LeetCode 46".
    pub judge: String,
    pub code: String,
}

impl Exhibits {
    /// One for each judge.
    pub fn pastes_of(&self, approach: &str) -> impl Iterator<Item = &Paste> {
        self.pastes.iter().filter(move |paste| paste.approach == approach)
    }
}

/// Those of each problem, in order, made on every core.
pub fn gather(tool: &Tool, problems: &[Problem]) -> Result<Vec<Exhibits>> {
    let style = ProgressStyle::with_template("Drawing trees {bar:30} {pos}/{len} {msg}")?;
    let progress = ProgressBar::new(problems.len() as u64).with_style(style);
    let mut all: Vec<Exhibits> = problems.iter().map(|_| Exhibits::default()).collect();
    let jobs = Mutex::new(problems.iter().zip(&mut all));
    let next_job = || jobs.lock().expect("no thread panics with the lock").next();
    let work = || -> Result<()> {
        while let Some((problem, exhibits)) = next_job() {
            *exhibits = kept_or_made(tool, problem, &progress)?;
            progress.inc(1);
        }
        Ok(())
    };
    thread::scope(|scope| {
        let cores = thread::available_parallelism()?.get();
        let workers: Vec<_> = (0..cores).map(|_| scope.spawn(work)).collect();
        workers.into_iter().try_for_each(|worker| worker.join().expect("a worker panicked"))
    })?;
    progress.finish_and_clear();
    Ok(all)
}

fn kept_or_made(tool: &Tool, problem: &Problem, progress: &ProgressBar) -> Result<Exhibits> {
    let cache = tool.cache();
    let file = cache.join(format!("{}.json", problem.name));
    let stamp = stamp_of(tool, problem)?;
    let kept = fs::read(&file).ok().and_then(|json| serde_json::from_slice::<Exhibits>(&json).ok());
    if let Some(kept) = kept.filter(|kept| kept.stamp == stamp) {
        return Ok(kept);
    }

    progress.set_message(problem.name.clone());
    if progress.is_hidden() {
        eprintln!("Drawing {}.", problem.name);
    }
    let mut faults = Vec::new();
    let pastes = pastes_of(tool, problem, &mut faults);
    let exhibits = Exhibits { stamp, pastes, trees: trees::draw(tool, problem, &mut faults) };
    // A problem that is still being written should not hold up the book, nor be forgotten.
    match faults.first() {
        Some(fault) => progress.suspend(|| {
            eprintln!("warning: {} lacks a paste or a tree: {fault:#}", problem.name);
        }),
        None => {
            fs::create_dir_all(cache)?;
            fs::write(file, serde_json::to_vec(&exhibits)?)?;
        }
    }
    Ok(exhibits)
}

fn pastes_of(tool: &Tool, problem: &Problem, faults: &mut Vec<anyhow::Error>) -> Vec<Paste> {
    let mut pastes = Vec::new();
    for approach in &problem.approaches {
        for form in problem.forms.iter().filter(|form| problem.serves(approach, form.judge)) {
            let judge = form.judge.to_string();
            match tool.run(&["paste", &problem.name, "--judge", &judge, "--approach", approach]) {
                Ok(code) => {
                    pastes.push(Paste { approach: approach.clone(), judge: form.title(), code });
                }
                Err(fault) => faults.push(fault),
            }
        }
    }
    pastes
}

fn stamp_of(tool: &Tool, problem: &Problem) -> Result<u64> {
    let mut hasher = tool.hasher()?;
    let folders = [folder_of(problem), "shared/backtrack/src".into()];
    for file in folders.iter().flat_map(|folder| code_in(&tool.workspace.join(folder))) {
        fs::read(&file)?.hash(&mut hasher);
    }
    Ok(hasher.finish())
}

fn code_in(folder: &Path) -> Vec<PathBuf> {
    let entries = WalkDir::new(folder).sort_by_file_name().into_iter().flatten();
    let is_code = |file: &PathBuf| file.extension().is_some_and(|end| end == "rs" || end == "toml");
    entries.map(|entry| entry.into_path()).filter(is_code).collect()
}

//! The blocks of a guide. They run in order, in one copy of the course, as a reader would run them.

use crate::course::{Problem, Workspace};
use crate::files::write_scratch;
use crate::run::builds_folder;
use crate::wording::excerpt;
use anyhow::{Context, Result, ensure};
use cases::internal::read_text;
use regex_lite::Regex;
use std::path::{Component, Path};
use std::process::{Command, Stdio};
use tempfile::{NamedTempFile, TempDir};
use walkdir::WalkDir;

/// What differs from run to run, and what stands for it.
const VARYING: [(&str, &str); 5] = [
    (r"  +[0-9.]+ m?s\b", "     … ms"), // in a column
    (r"[0-9.]+ m?s\b", "… ms"),
    (r"rustc 1\.[0-9]+\.[0-9]+", "rustc …"),
    (r"seed [0-9]+", "seed …"),
    (r"[0-9,]+ (generated|different) inputs", "… $1 inputs"),
];
/// Of a longer output, only the start and the end are shown.
const MOST_LINES: usize = 50;

pub struct Rehearsal {
    folder: TempDir,
}

impl Rehearsal {
    /// The copy has no `practice/` and none of the learner's own problems.
    pub fn new(workspace: &Workspace, problems: &[Problem]) -> Result<Rehearsal> {
        let copy = TempDir::new()?;
        let course = problems.iter().filter(|problem| problem.course.is_some());
        let parts = ["Cargo.toml", "shared/backtrack", "shared/cases"];
        let parts = parts.map(|part| workspace.root.join(part));
        for part in course.map(|problem| &problem.folder).chain(&parts) {
            for entry in WalkDir::new(part) {
                let from = entry?.into_path();
                let to = copy.path().join(from.strip_prefix(&workspace.root)?);
                match from.is_dir() {
                    true => std::fs::create_dir_all(to)?,
                    false => drop(std::fs::copy(from, to)?),
                }
            }
        }
        Ok(Rehearsal { folder: copy })
    }

    /// Shows a file that the reader is to write, and saves it as `to`.
    pub fn save(&self, file: &Path, to: &str) -> Result<String> {
        let is_inside = Path::new(to).components().all(|part| matches!(part, Component::Normal(_)));
        ensure!(is_inside, "save it inside the workspace, as in `practice/subsets.rs`");
        let text = read_text(file)?;
        write_scratch(&self.folder.path().join(to), &text)?;
        let language = if to.ends_with(".rs") { "rust" } else { "text" };
        Ok(format!("```{language}\n{}\n```", text.trim_end()))
    }

    /// Shows `cargo study ARGS`, and what it prints.
    pub fn run(&self, args: &str) -> Result<String> {
        let screen = NamedTempFile::new()?;
        let status = Command::new(std::env::current_exe()?)
            .args(shlex::split(args).context("close its quotes")?)
            .current_dir(&self.folder)
            .envs(builds_folder()?.map(|folder| ("STUDY_CACHE", folder)))
            .env("NO_COLOR", "1")
            .stdin(Stdio::null())
            .stdout(screen.as_file().try_clone()?)
            .stderr(screen.as_file().try_clone()?)
            .status()?;
        let mut printed = read_text(screen.path())?;
        ensure!(matches!(status.code(), Some(0 | 1)), "it failed:\n{printed}");
        for (pattern, stand_in) in VARYING {
            printed = Regex::new(pattern)?.replace_all(&printed, stand_in).into_owned();
        }
        if printed.lines().count() > MOST_LINES {
            printed = excerpt(&printed);
        }
        Ok(format!("```console\n$ cargo study {args}\n{}\n```", printed.trim_end()))
    }
}

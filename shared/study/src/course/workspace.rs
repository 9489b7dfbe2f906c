//! Finding the workspace, and the problems in it.

use super::naming;
use super::problem::Problem;
use super::site::Judge;
use super::spelling::{near_matches, normalize};
use anyhow::{Context, Result, bail, ensure};
use cases::internal::Mistake;
use std::path::{Path, PathBuf};

const ENGINE: &str = "shared/backtrack/src/lib.rs";

pub struct Workspace {
    /// Empty when it is the current folder, which keeps the paths in messages short.
    pub root: PathBuf,
}

/// The error for a word that names no problem at all.
#[derive(Debug)]
pub struct UnknownProblem(String);

impl std::fmt::Display for UnknownProblem {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for UnknownProblem {}

impl Workspace {
    /// The workspace that holds `folder`, or else the current folder.
    pub fn find(folder: Option<&Path>) -> Result<Workspace> {
        let current = std::env::current_dir().context("cannot read the current folder")?;
        let start = folder.map_or(current.clone(), |folder| current.join(folder));
        let root = start.ancestors().find(|dir| is_root(dir)).filter(|_| start.is_dir());
        let root = root.with_context(|| not_found(&start))?;
        Ok(Workspace { root: root.strip_prefix(&current).unwrap_or(root).into() })
    }

    /// For drawing a file where there is no workspace. It has a cache, and nothing else.
    pub fn stand_in() -> Option<Workspace> {
        Some(Workspace { root: std::env::home_dir()?.join(".cache").join("backtrack-study") })
    }

    pub fn is_real(&self) -> bool {
        is_root(&self.root)
    }

    pub fn engine(&self) -> PathBuf {
        self.root.join(ENGINE)
    }

    pub fn problems_folder(&self) -> PathBuf {
        self.root.join("problems")
    }

    /// Where the tool keeps what can be made again.
    pub fn cache(&self) -> PathBuf {
        self.root.join("target").join("study")
    }

    /// Where a page is written for the browser. A Snap's browser cannot open a hidden folder.
    pub fn pages_folder(&self) -> PathBuf {
        let home = std::env::home_dir().filter(|_| !self.is_real());
        home.map_or(self.cache(), |home| home.join("backtrack-study-pages"))
    }

    pub fn names(&self) -> Result<Vec<String>> {
        ensure!(self.is_real(), not_found(&std::env::current_dir()?));
        let mut names = Vec::new();
        for entry in std::fs::read_dir(self.problems_folder())? {
            let entry = entry?;
            let name = entry.file_name().to_string_lossy().into_owned();
            if entry.path().is_dir() && !name.starts_with('.') {
                names.push(name);
            }
        }
        names.sort();
        Ok(names)
    }

    /// The problems in course order, then users' own; and what is wrong with the unreadable ones.
    pub fn problems(&self) -> Result<(Vec<Problem>, Vec<Mistake>)> {
        let (mut problems, mut mistakes) = (Vec::new(), Vec::new());
        for name in self.names()? {
            match Problem::read(&self.problems_folder(), &name) {
                Ok(problem) => problems.push(problem),
                Err(mistake) => mistakes.push(mistake),
            }
        }
        problems.sort_by_key(|problem| problem.course.as_ref().map_or(u32::MAX, |c| c.position));
        Ok((problems, mistakes))
    }

    /// The problem with this name, title, judge's number or address. The last two imply a judge.
    pub fn problem(&self, typed: &str) -> Result<(Problem, Option<Judge>)> {
        let (wanted, names) = (normalize(typed), self.names()?);
        if let Some(name) = names.iter().find(|name| normalize(name) == wanted) {
            return Ok((Problem::read(&self.problems_folder(), name)?, None));
        }
        let (problems, mistakes) = self.problems()?;
        let mut found: Vec<(Problem, Option<Judge>)> = Vec::new();
        for problem in problems {
            let judge = naming::judge_meant(&problem, typed);
            if judge.is_some() || normalize(&problem.title) == wanted {
                found.push((problem, judge));
            }
        }
        if found.len() > 1 {
            let names: Vec<&str> = found.iter().map(|(problem, _)| problem.name.as_str()).collect();
            bail!("`{typed}` could be {}: give the name", names.join(" or "));
        }
        let unknown = || {
            let near = near_matches(typed, &names);
            let unread: String = mistakes.iter().map(|m| format!("\nNot searched: {m}")).collect();
            UnknownProblem(format!(
                "no problem is called `{typed}`.{near} `cargo study list` shows them all.{unread}"
            ))
        };
        Ok(found.pop().ok_or_else(unknown)?)
    }
}

fn is_root(folder: &Path) -> bool {
    folder.join(ENGINE).is_file() && folder.join("problems").is_dir()
}

fn not_found(start: &Path) -> String {
    format!(
        "{} is not in a workspace of the backtracking course.\n\
         Get one with `git clone` of the repository that `study` came from. Then run this inside \
         the clone, or point to it with `study --workspace DIR`.",
        start.display()
    )
}

//! Finding the workspace, and its folders.

use anyhow::{Context, Result, ensure};
use std::path::{Path, PathBuf};

const ENGINE: &str = "shared/backtrack/src/lib.rs";

#[derive(Clone, Default)]
pub struct Workspace {
    /// Empty when it is the current folder, which keeps the paths in messages short.
    pub root: PathBuf,
}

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

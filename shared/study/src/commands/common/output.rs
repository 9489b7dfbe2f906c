//! Writing a command's result, without ever losing a file of the user's.

use crate::course::Workspace;
use crate::files::{Snapshot, write_scratch};
use crate::trace::model::Tree;
use anyhow::{Context, Result, ensure};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::{ErrorKind, Write};
use std::path::{Path, PathBuf};

#[derive(clap::Args)]
pub struct Destination {
    /// Write to this file instead of standard output
    #[arg(short, long = "output", value_name = "FILE")]
    pub output: Option<PathBuf>,
    /// Replace that file even if it holds something that this tool did not write
    #[arg(long, requires = "output")]
    force: bool,
}

impl Destination {
    /// For what the tool can make again at any time.
    pub fn write(&self, workspace: &Workspace, text: &str) -> Result<()> {
        self.write_copy_of(workspace, &std::env::current_exe()?, text)
    }

    /// For a copy of the work in `source`. The tool replaces it only while that file is there too.
    pub fn write_copy_of(&self, workspace: &Workspace, source: &Path, text: &str) -> Result<()> {
        let Some(file) = &self.output else { return print(text) };
        let snapshot = Snapshot::take(file)?;
        if let Some(old) = &snapshot.bytes {
            if old == text.as_bytes() {
                // It gets no receipt: someone else may have written it.
                anstream::eprintln!("{} holds this already.", file.display());
                return Ok(());
            }
            ensure!(
                self.force || old.is_empty() || is_spare(workspace, file, old),
                "{} holds something else: choose another name, or add --force to replace it",
                file.display()
            );
        }
        snapshot.replace(text)?;
        // Without a receipt, the next write merely asks for --force.
        let source = std::path::absolute(source)?.display().to_string();
        let _ = write_scratch(&receipt(workspace, file, text.as_bytes()), &source);
        anstream::eprintln!("Wrote {}.", file.display());
        Ok(())
    }
}

/// Whether the tool wrote this content, from another file that is still there.
fn is_spare(workspace: &Workspace, file: &Path, content: &[u8]) -> bool {
    let source = std::fs::read_to_string(receipt(workspace, file, content));
    let source = source.and_then(std::fs::canonicalize).ok();
    source.is_some() && source != file.canonicalize().ok()
}

/// A mark that the tool wrote exactly this to this file. It holds the path of the source.
fn receipt(workspace: &Workspace, file: &Path, content: &[u8]) -> PathBuf {
    let mut hasher = DefaultHasher::new();
    (file.canonicalize().ok(), content).hash(&mut hasher);
    workspace.cache().join("written").join(hasher.finish().to_string())
}

/// Prints text byte for byte. A reader that leaves early, as `head` does, is no error.
pub fn print(text: &str) -> Result<()> {
    let mut stdout = std::io::stdout();
    match stdout.write_all(text.as_bytes()).and_then(|()| stdout.flush()) {
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
        result => result.context("cannot write the output"),
    }
}

/// A search's counts as three cells of a table.
pub fn cells(tree: Option<&Tree>) -> [String; 3] {
    let Some(tree) = tree.filter(|tree| tree.has_recursion) else {
        return ["-"; 3].map(String::from);
    };
    let solutions =
        if tree.knows_solutions { tree.totals.solutions.to_string() } else { "-".into() };
    [tree.totals.nodes.to_string(), tree.totals.pruned.to_string(), solutions]
}

//! Writing a command's result, without ever losing a file of the user's.

use crate::workspace::Workspace;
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
    pub fn write(&self, workspace: &Workspace, text: &str) -> Result<()> {
        let Some(file) = &self.output else { return print(text) };
        if file.is_file() && !self.force {
            let old =
                std::fs::read(file).with_context(|| format!("cannot read {}", file.display()))?;
            ensure!(
                old.is_empty() || old == text.as_bytes() || receipt(workspace, file, &old).exists(),
                "{} holds something else: choose another name, or add --force to replace it",
                file.display()
            );
        }
        write_file(file, text)?;
        // Without a receipt, the next write merely asks for --force.
        let _ = write_with_folders(&receipt(workspace, file, text.as_bytes()), "");
        anstream::eprintln!("Wrote {}.", file.display());
        Ok(())
    }
}

/// A mark that the tool wrote exactly this to this file, so that replacing it loses no one's work.
fn receipt(workspace: &Workspace, file: &Path, content: &[u8]) -> PathBuf {
    let mut hasher = DefaultHasher::new();
    (file.canonicalize().ok(), content).hash(&mut hasher);
    workspace.cache().join("written").join(hasher.finish().to_string())
}

/// Prints text byte for byte. A reader that leaves early, as `head` does, is no error.
pub fn print(text: &str) -> Result<()> {
    match std::io::stdout().write_all(text.as_bytes()) {
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
        result => Ok(result?),
    }
}

pub fn write_file(file: &Path, text: &str) -> Result<()> {
    std::fs::write(file, text).with_context(|| format!("cannot write {}", file.display()))
}

pub fn write_with_folders(file: &Path, text: &str) -> Result<()> {
    create_folder_of(file)?;
    write_file(file, text)
}

/// Writes a file unless there is one already, and says whether it did.
pub fn create(file: &Path, text: &str) -> Result<bool> {
    create_folder_of(file)?;
    match std::fs::File::create_new(file).and_then(|mut new| new.write_all(text.as_bytes())) {
        Err(error) if error.kind() == ErrorKind::AlreadyExists => Ok(false),
        result => result.map(|()| true).with_context(|| format!("cannot write {}", file.display())),
    }
}

fn create_folder_of(file: &Path) -> Result<()> {
    let folder = file.with_file_name("");
    std::fs::create_dir_all(&folder).with_context(|| format!("cannot create {}", folder.display()))
}

/// Rows as columns of even width. Columns in `numeric` are aligned right.
pub fn columns(rows: &[Vec<String>], numeric: std::ops::Range<usize>) -> String {
    let width = |col: usize| rows.iter().map(|row| row[col].chars().count()).max().unwrap_or(0);
    let line = |row: &Vec<String>| {
        let cells = row.iter().enumerate().map(|(col, cell)| match numeric.contains(&col) {
            true => format!("{cell:>0$}  ", width(col)),
            false => format!("{cell:0$}  ", width(col)),
        });
        format!("{}\n", cells.collect::<String>().trim_end())
    };
    rows.iter().map(line).collect()
}

pub fn duration(seconds: f64) -> String {
    match seconds {
        ..0.01 => format!("{:.2} ms", seconds * 1e3),
        ..1.0 => format!("{:.0} ms", seconds * 1e3),
        _ => format!("{seconds:.2} s"),
    }
}

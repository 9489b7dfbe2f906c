//! What is kept of a learner's earlier work: accepted versions, and attempts put aside.

use super::practice;
use crate::bundle::Attempt;
use crate::course::{Form, Problem, Workspace};
use crate::files::{Snapshot, create};
use anyhow::{Context, Result};
use cases::internal::read_text;
use std::collections::BTreeSet;
use std::path::{MAIN_SEPARATOR, Path, PathBuf};

#[derive(Clone, Copy, Eq, Ord, PartialEq, PartialOrd)]
pub enum Standing {
    Unsolved,
    /// Accepted once, but the file now holds other code.
    Changed,
    Accepted,
}

/// An attempt as it was when judging began.
pub struct Submission<'a> {
    pub problem: &'a Problem,
    pub form: &'a Form,
    pub attempt: &'a Attempt,
}

impl Submission<'_> {
    /// Keeps this version, once, and says where.
    pub fn accept(&self) -> Result<PathBuf> {
        let Submission { problem, form, attempt } = *self;
        let text = attempt.code.text();
        let is_same = |kept: &PathBuf| read_text(kept).is_ok_and(|kept| kept == text);
        let new = || free_name(&shelf("accepted", problem), form, text.as_bytes());
        let kept = versions(problem, form).into_iter().find(is_same).unwrap_or_else(new);
        create(&kept, text)?;
        self.set_listed(true).map(|()| kept)
    }

    /// Code that was accepted once, and is rejected now, no longer earns the ✓.
    pub fn reject(&self) -> Result<()> {
        let Submission { problem, form, attempt } = *self;
        if is_kept(problem, form, attempt) { self.set_listed(false) } else { Ok(()) }
    }

    fn set_listed(&self, is_listed: bool) -> Result<()> {
        let Submission { problem, form, attempt } = *self;
        let (marker, this) = (marker(problem, form), portable(&problem.workspace, &attempt.file)?);
        create(&marker, "")?;
        let (snapshot, listed) = (Snapshot::take(&marker)?, read_text(&marker)?);
        let others = listed.lines().filter(|line| *line != this && !line.is_empty());
        let files: BTreeSet<&str> = others.chain(is_listed.then_some(this.as_str())).collect();
        snapshot.replace(Vec::from_iter(files).join("\n") + "\n")
    }
}

pub fn standing(problem: &Problem) -> Standing {
    let for_form = |form: &Form| {
        let Ok(listed) = read_text(&marker(problem, form)) else {
            return Standing::Unsolved;
        };
        // A file that is gone was not overwritten, and its accepted version is kept.
        let stands = |file: &str| {
            let attempt = Attempt::read(problem, form, &problem.workspace.root.join(file)).ok();
            attempt.is_none_or(|attempt| is_kept(problem, form, &attempt))
        };
        if listed.trim().lines().any(stands) { Standing::Accepted } else { Standing::Changed }
    };
    problem.forms.iter().map(for_form).max().unwrap_or(Standing::Unsolved)
}

/// Whether an accepted version has this code, apart from its layout and comments.
fn is_kept(problem: &Problem, form: &Form, attempt: &Attempt) -> bool {
    let (versions, code) = (versions(problem, form), &attempt.code);
    let has_code = |file: &PathBuf| {
        Attempt::read(problem, form, file)
            .is_ok_and(|kept| kept.code.without_layout() == code.without_layout())
    };
    // Comparing the texts is far quicker, and mostly enough.
    versions.iter().any(|file| read_text(file).is_ok_and(|kept| kept == code.text()))
        || versions.iter().any(has_code)
}

/// The first judge that has accepted it.
pub fn solved_form(problem: &Problem) -> &Form {
    let solved = problem.forms.iter().find(|form| marker(problem, form).exists());
    solved.unwrap_or(&problem.forms[0])
}

/// Moves the practice file out of the way, and says where to, if there is one.
pub fn put_aside(problem: &Problem, form: &Form) -> Result<Option<PathBuf>> {
    let (file, shelf) = (practice::file(problem, form), shelf("aside", problem));
    let bytes = Snapshot::take(&file)?.bytes;
    let aside = bytes.as_ref().map(|bytes| free_name(&shelf, form, bytes));
    if let (Some(aside), Some(bytes)) = (&aside, bytes) {
        // A link would lead nowhere from the shelf, so what it leads to is copied.
        let shelve = || match file.is_symlink() {
            true => create(aside, bytes).map(drop),
            false => {
                Ok(std::fs::create_dir_all(&shelf).and_then(|()| std::fs::rename(&file, aside))?)
            }
        };
        shelve()
            .with_context(|| format!("cannot move {} to {}", file.display(), aside.display()))?;
    }
    if file.is_symlink() {
        std::fs::remove_file(&file).with_context(|| format!("cannot remove {}", file.display()))?;
    }
    Ok(aside)
}

/// Lists the files that were accepted, one to a line.
pub(super) fn marker(problem: &Problem, form: &Form) -> PathBuf {
    let name = format!("{}.{}", problem.name, form.judge);
    practice::folder(&problem.workspace).join(".accepted").join(name)
}

/// The path from the workspace, so that the workspace can be moved; outside it, the whole path.
fn portable(workspace: &Workspace, file: &Path) -> Result<String> {
    let root = workspace.root.join(".").canonicalize()?;
    let file = file.canonicalize().with_context(|| format!("cannot find {}", file.display()))?;
    Ok(file.strip_prefix(root).unwrap_or(&file).display().to_string().replace(MAIN_SEPARATOR, "/"))
}

fn shelf(kind: &str, problem: &Problem) -> PathBuf {
    practice::folder(&problem.workspace).join(kind).join(&problem.name)
}

pub(super) fn versions(problem: &Problem, form: &Form) -> Vec<PathBuf> {
    numbered(&shelf("accepted", problem), form).into_iter().map(|(_, file)| file).collect()
}

/// The files `JUDGE_N….rs` on a shelf, each with its number.
fn numbered(shelf: &Path, form: &Form) -> Vec<(u64, PathBuf)> {
    let with_number = |file: PathBuf| {
        let rest = file.file_stem()?.to_str()?.strip_prefix(&format!("{}_", form.judge))?;
        Some((rest.split('_').next()?.parse::<u32>().ok()?.into(), file))
    };
    let entries = std::fs::read_dir(shelf).into_iter().flatten().flatten();
    entries.filter_map(|entry| with_number(entry.path())).collect()
}

/// Two machines may take the same number. The text's checksum keeps their files apart.
fn free_name(shelf: &Path, form: &Form, text: &[u8]) -> PathBuf {
    let last = numbered(shelf, form).into_iter().map(|(number, _)| number).max().unwrap_or(0);
    let checksum = text.iter().fold(0, |sum, &byte| (sum * 257 + u64::from(byte)) % 0xff_fffd);
    shelf.join(format!("{}_{}_{checksum:06x}.rs", form.judge, last + 1))
}

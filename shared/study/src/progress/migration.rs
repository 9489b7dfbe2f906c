//! Bringing a `practice/` of an earlier release up to date, once. No other file knows those layouts.
//!
//! Each step is whole or absent, and does nothing if it has been done. So after a kill, the next
//! command goes on from there.

use super::history::{Submission, marker, versions};
use super::record::Record;
use super::schedule::Activity;
use super::{editor, practice};
use crate::bundle::Attempt;
use crate::course::{Form, Problem, Workspace};
use crate::files::{Snapshot, create};
use crate::source::Code;
use anyhow::Result;
use cases::internal::read_text;
use std::path::Path;
use std::time::SystemTime;

const CAVEAT: &str =
    "// Copied when practice/ was upgraded. It may have changed after it was accepted.";

pub fn bring_up_to_date(workspace: &Workspace) -> Result<()> {
    let stamp = practice::stamp(workspace);
    if stamp.exists() || !practice::folder(workspace).exists() {
        return Ok(());
    }
    let (mut record, (problems, mistakes)) = (Record::lock(workspace), workspace.problems()?);
    if stamp.exists() {
        return Ok(());
    }
    for problem in &problems {
        // First, as the later steps change the marks' times.
        let markers = problem.forms.iter().map(|form| marker(problem, form));
        let solved = markers.filter_map(|marker| marker.metadata().ok()?.modified().ok()).max();
        if let Some(time) = solved.filter(|_| record.progress(problem).solves.is_empty()) {
            let time = time.clamp(SystemTime::UNIX_EPOCH, SystemTime::now());
            record.add_at(time, &problem.name, Activity::SolvedEarlier)?;
        }
        name_by_judge(problem)?;
        problem.forms.iter().try_for_each(|form| keep_whole(problem, form))?;
    }
    if stamp.with_file_name("lib.rs").exists() {
        editor::list_attempts(workspace)?;
    }
    // A problem that cannot be read now is brought up to date when it can.
    mistakes.is_empty().then(|| create(&stamp, "")).transpose().map(drop)
}

/// `PROBLEM.rs` went to the judge that it was written for, and the first judge then got a longer name.
fn name_by_judge(problem: &Problem) -> Result<()> {
    let first = &problem.forms[0];
    let plain = practice::file(problem, first);
    let long = plain.with_file_name(format!("{}_{}.rs", problem.name, first.judge));
    let owner = practice::form_of(problem, Some(&plain), None).unwrap_or(first);
    for (form, old) in [(owner, &plain), (first, &long)] {
        let new = practice::file(problem, form);
        if !old.is_file() || new.symlink_metadata().is_ok() {
            continue;
        }
        let marker = marker(problem, form);
        if let (snapshot, Ok(listed)) = (Snapshot::take(&marker)?, read_text(&marker)) {
            let name = |file: &Path| file.file_name().unwrap_or_default().display().to_string();
            snapshot.replace(listed.replace(&name(old), &name(&new)))?;
        }
        if old.with_extension("").is_dir() {
            std::fs::rename(old.with_extension(""), new.with_extension(""))?;
        }
        std::fs::rename(old, &new)?;
        anstream::eprintln!("{} is now {}.", old.display(), new.display());
    }
    Ok(())
}

/// A mark listed no file and had no kept copy. Later, a kept copy lacked the attempt's modules.
fn keep_whole(problem: &Problem, form: &Form) -> Result<()> {
    let marker = marker(problem, form);
    let (snapshot, Ok(listed)) = (Snapshot::take(&marker)?, read_text(&marker)) else {
        return Ok(());
    };
    let accept = |attempt: &Attempt| Submission { problem, form, attempt }.accept();
    if listed.is_empty() {
        let file = practice::file(problem, form);
        match Attempt::read(problem, form, &file) {
            Ok(it) => {
                drop(accept(&Attempt { code: Code::from(CAVEAT).then(it.code.clone()), ..it })?)
            }
            Err(_) => snapshot.replace(format!(
                "practice/{}\n",
                file.file_name().unwrap_or_default().display()
            ))?,
        }
    }
    let bare = |file: &Path| Code::read(file).ok().map(|code| code.without_layout());
    let kept: Vec<_> = versions(problem, form).iter().map(|file| bare(file)).collect();
    for file in listed.trim().lines().map(|line| problem.workspace.root.join(line)) {
        if let Ok(attempt) = Attempt::read(problem, form, &file)
            && kept.contains(&bare(&file))
            && !kept.contains(&Some(attempt.code.without_layout()))
        {
            accept(&attempt)?;
        }
    }
    Ok(())
}

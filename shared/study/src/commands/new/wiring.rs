//! The edits that make cargo and the tool see one more approach.

use crate::bundle::{self};
use crate::course::{Form, Problem};
use crate::files::Snapshot;
use crate::source::Code;
use crate::source::items;
use anyhow::{Context, Result};
use serde::Deserialize;
use std::collections::BTreeMap;
use std::path::PathBuf;
use toml::Spanned;

/// They are all worked out first, and then written.
#[derive(Default)]
pub struct Wiring(BTreeMap<PathBuf, (Snapshot, String)>);

impl Wiring {
    pub fn to_add(problem: &Problem, form: &Form, name: &str, code: &Code) -> Result<Wiring> {
        let mut changes = Wiring::default();
        changes.edit(problem.folder.join("Cargo.toml"), |text| with_helper_crate(text, code))?;
        // The tests need every approach, and one that was listed by hand may never have been built.
        for known in &problem.approaches {
            changes.declare(problem, known, &Code::read(&problem.source_file(known))?)?;
        }
        changes.declare(problem, name, code)?;
        changes
            .edit(problem.folder.join("problem.toml"), |text| listed(text, problem, form, name))?;
        Ok(changes)
    }

    /// Each file keeps its line ends.
    pub fn write(self) -> Result<()> {
        for (old, text) in self.0.into_values() {
            let has_crlf = old.bytes.iter().flatten().any(|&byte| byte == b'\r');
            old.replace(if has_crlf { text.replace('\n', "\r\n") } else { text })?;
        }
        Ok(())
    }

    /// Makes cargo build an approach, unless it does: a program as a binary, and else as a module.
    fn declare(&mut self, problem: &Problem, name: &str, code: &Code) -> Result<()> {
        let library = problem.source_file("lib");
        let has = |code: &Code, name| code.parse().is_ok() && items::find(code, name).is_some();
        match () {
            () if library.is_file() && has(&Code::read(&library)?, name) => Ok(()),
            () if has(code, "main") => self.edit(problem.folder.join("Cargo.toml"), |text| {
                Ok(with_binary(text, &problem.name, name))
            }),
            () => self.edit(library, |text| Ok(with_module(&text, name))),
        }
    }

    fn edit(&mut self, file: PathBuf, edit: impl FnOnce(String) -> Result<String>) -> Result<()> {
        let (old, text) = match self.0.remove(&file) {
            Some(edited) => edited,
            None => {
                let old = Snapshot::take(&file)?;
                let text = String::from_utf8(old.bytes.clone().unwrap_or_default())?;
                (old, text.lines().map(|line| format!("{line}\n")).collect())
            }
        };
        let text = edit(text).with_context(|| file.display().to_string())?;
        self.0.insert(file, (old, text));
        Ok(())
    }
}

/// The line goes where rustfmt would sort it.
fn with_module(library: &str, name: &str) -> String {
    let line = format!("pub mod {name};\n");
    let mut lines = Vec::from_iter(library.split_inclusive('\n'));
    let is_module = |known: &&str| known.starts_with("pub mod ");
    let earlier = lines.iter().rposition(|known| is_module(known) && **known < *line);
    let place = earlier.map(|at| at + 1).or(lines.iter().position(is_module));
    lines.insert(place.unwrap_or(lines.len()), &line);
    lines.concat()
}

pub fn with_binary(manifest: String, package: &str, name: &str) -> String {
    let path = format!("path = \"src/{name}.rs\"");
    if manifest.contains(&path) {
        return manifest;
    }
    // With two binaries, `cargo run` must be told which is meant.
    let own_name = format!("name = \"{package}\"\n");
    let manifest = match manifest.matches(&own_name).count() {
        2.. if !manifest.contains("default-run") => {
            manifest.replacen(&own_name, &format!("{own_name}default-run = \"{package}\"\n"), 1)
        }
        _ => manifest,
    };
    format!("{manifest}\n[[bin]]\nname = \"{package}-{name}\"\n{path}\ntest = false\n")
}

fn with_helper_crate(manifest: String, code: &Code) -> Result<String> {
    let declared: toml::Table = manifest.parse()?;
    let has_it = declared.get("dependencies").is_some_and(|all| all.get("backtrack").is_some());
    let is_needed = !has_it && bundle::uses_helpers(code);
    Ok(manifest + if is_needed { "\n[dependencies.backtrack]\nworkspace = true\n" } else { "" })
}

/// `problem.toml` with the approach. A course's tests ask more than the judge does, and a second
/// judge asks for other functions, so there it is marked as an attempt for one judge.
fn listed(mut text: String, problem: &Problem, form: &Form, name: &str) -> Result<String> {
    #[derive(Deserialize)]
    struct Approaches {
        approaches: Vec<Spanned<String>>,
    }
    let last = toml::from_str::<Approaches>(&text)?.approaches.pop();
    text.insert_str(last.context("it lists no approach")?.span().end, &format!(", \"{name}\""));
    if problem.course.is_some() || problem.forms.len() > 1 {
        text += &format!("\n[[attempts]]\napproach = \"{name}\"\njudge = \"{}\"\n", form.judge);
    }
    Ok(text)
}

//! Calling rustc on a bundle, in a scratch folder.

use super::messages::{BUNDLE, relocate};
use super::process::{self, Ending, Limits, Run};
use crate::bundle::Code;
use crate::problem::Judge;
use anyhow::{Context, Result};
use proc_macro2::LineColumn;
use serde::Deserialize;
use std::ffi::OsString;
use std::ops::Range;
use std::path::PathBuf;
use std::process::Command;
use tempfile::TempDir;

#[derive(Clone, clap::Args)]
pub struct Compiler {
    /// The compiler to use, such as the judge's older one
    #[arg(long, value_name = "PATH", default_value = "rustc")]
    rustc: PathBuf,
    /// [default: 2024 on LeetCode; elsewhere 2021, or the first other that compiles]
    #[arg(long, value_parser = ["2015", "2018", "2021", "2024"])]
    edition: Option<String>,
    #[arg(skip)]
    judge: Judge,
}

#[derive(Clone, Copy)]
pub enum Purpose {
    /// To learn that it compiles, or to run it on an input too small to repay optimising.
    Check,
    /// To run code whose time is not judged.
    Helper,
    /// To run as a judge would, but with overflow checks.
    Solution,
}

/// rustc's errors, pointing at the user's own files.
#[derive(Debug)]
pub struct CompileError(pub String);

impl std::fmt::Display for CompileError {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(f, "it does not compile:\n{}", self.0.trim_end())
    }
}

impl std::error::Error for CompileError {}

/// An executable in a scratch folder, which is deleted on drop.
pub struct Program {
    folder: TempDir,
    code: Code,
    diagnostics: Vec<Diagnostic>,
}

#[derive(Deserialize)]
struct Diagnostic {
    level: String,
    code: Option<Lint>,
    spans: Vec<Place>,
    rendered: Option<String>,
}

#[derive(Deserialize)]
struct Lint {
    code: String,
}

#[derive(Deserialize)]
struct Place {
    is_primary: bool,
    line_start: usize,
    column_start: usize,
    line_end: usize,
    column_end: usize,
}

impl Default for Compiler {
    fn default() -> Compiler {
        Compiler { rustc: "rustc".into(), edition: None, judge: Judge::Leetcode }
    }
}

impl Compiler {
    pub fn for_judge(&self, judge: Judge) -> Compiler {
        Compiler { judge, ..self.clone() }
    }

    pub fn build(&self, code: &Code, purpose: Purpose) -> Result<Program> {
        let flags: &[&str] = match purpose {
            Purpose::Check => &["-Coverflow-checks=on"],
            Purpose::Helper => &["-Copt-level=1", "-Clto=off", "-Coverflow-checks=on"],
            Purpose::Solution => &["-Copt-level=2", "-Ccodegen-units=1", "-Coverflow-checks=on"],
        };
        self.compile(code, flags)
    }

    /// The names of the items and imports that nothing uses.
    pub fn find_unused(&self, code: &Code) -> Result<Vec<Range<LineColumn>>> {
        let is_unused =
            |lint: &Lint| matches!(&*lint.code, "dead_code" | "unused_imports" | "unused_macros");
        let range = |place: &Place| {
            let start = LineColumn { line: place.line_start, column: place.column_start - 1 };
            start..LineColumn { line: place.line_end, column: place.column_end - 1 }
        };
        let diagnostics = self.compile(code, &["--emit=metadata"])?.diagnostics;
        let lints = diagnostics.iter().filter(|d| d.code.as_ref().is_some_and(is_unused));
        Ok(lints.flat_map(|lint| &lint.spans).filter(|place| place.is_primary).map(range).collect())
    }

    fn compile(&self, code: &Code, flags: &[&str]) -> Result<Program> {
        let editions: &[&str] = match (&self.edition, self.judge) {
            (Some(edition), _) => &[edition],
            (None, Judge::Leetcode) => &["2024"],
            (None, _) => &["2021", "2024", "2018", "2015"],
        };
        let folder = process::scratch_folder()?;
        std::fs::write(folder.path().join(BUNDLE), code.text())?;
        let mut program = Program { folder, code: code.clone(), diagnostics: Vec::new() };
        let mut first_errors = None;
        for edition in editions {
            let run = self.call_rustc(&program, edition, flags)?;
            let lines = run.stderr.lines();
            program.diagnostics =
                lines.filter_map(|line| serde_json::from_str(line).ok()).collect();
            match run.ending {
                Ending::Exit(status) if status.success() => return Ok(program),
                Ending::Exit(_) if !program.diagnostics.is_empty() => {
                    first_errors.get_or_insert(program.rendered("error"));
                }
                Ending::Exit(_) => anyhow::bail!("rustc failed: {}", run.stderr.trim_end()),
                _ => return Err(CompileError("rustc ran out of time or memory".into()).into()),
            }
        }
        Err(CompileError(first_errors.unwrap_or_default()).into())
    }

    fn call_rustc(&self, program: &Program, edition: &str, flags: &[&str]) -> Result<Run> {
        let folder = program.folder.path();
        let mut hide_folder = OsString::from(folder);
        hide_folder.push("=");
        let mut rustc = Command::new(&self.rustc);
        rustc.arg(folder.join(BUNDLE)).arg("--out-dir").arg(folder).env("TMPDIR", folder);
        rustc.arg("--remap-path-prefix").arg(hide_folder);
        rustc.args(["--error-format=json", "--edition", edition]).args(flags);
        process::run(&mut rustc, folder, "", Limits::GENEROUS)
            .with_context(|| format!("cannot run `{}`: is Rust installed?", self.rustc.display()))
    }
}

impl Program {
    pub fn warnings(&self) -> String {
        self.rendered("warning")
    }

    /// Where the program runs, and leaves its files.
    pub fn file(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn run(&self, stdin: &str, env: &[(&str, String)], limits: Limits) -> Result<Run> {
        let executable = self.file(BUNDLE).with_extension(std::env::consts::EXE_EXTENSION);
        let mut command = Command::new(executable);
        command.current_dir(self.folder.path()).env("RUST_BACKTRACE", "0").envs(env.to_vec());
        let mut run = process::run(&mut command, self.folder.path(), stdin, limits)?;
        // A flood of output is not worth reading line by line.
        if matches!(run.ending, Ending::Exit(_)) {
            let kept = run.stderr.lines().filter(|line| !line.contains("`RUST_BACKTRACE=1`"));
            run.stderr = relocate(&kept.collect::<Vec<&str>>().join("\n"), &self.code);
        }
        Ok(run)
    }

    fn rendered(&self, level: &str) -> String {
        let of_level = self.diagnostics.iter().filter(|diagnostic| diagnostic.level == level);
        relocate(&of_level.filter_map(|d| d.rendered.as_deref()).collect::<String>(), &self.code)
    }
}

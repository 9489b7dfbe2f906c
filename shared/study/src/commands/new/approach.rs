//! `new PROBLEM --approach NAME`: one more approach in a problem that is here already.

use super::blanks;
use super::name;
use super::solution::Solution;
use super::wiring::Wiring;
use crate::bundle::{self, Attempt, Source};
use crate::course::{Form, Interface, Judge, Problem, normalize};
use crate::files::create;
use crate::progress::practice;
use crate::run::{Compiler, declare_crates};
use crate::source::paths::has_in_a_path;
use crate::source::{Code, items};
use anyhow::{Context, Result, bail, ensure};
use std::path::Path;
use walkdir::WalkDir;

/// Files of a crate that are no approach, and names that its tests or a judge's code may come to use.
const RESERVED: &str = "approach bin boj cses itertools leetcode paste rand regex views";

/// Nothing is written until the name and the code are known to fit. It gives a summary.
pub fn add(
    problem: &Problem,
    judge: Option<Judge>,
    name: &str,
    file: Option<&Path>,
) -> Result<String> {
    let form = practice::form_of(problem, file, judge)?;
    let text = match file {
        Some(file) => fitted(problem, form, file)?,
        None => blanks::starter(&form.interface),
    };
    let code = Code::from(text.as_str());
    ensure_free(problem, name, &code)?;

    let changes = Wiring::to_add(problem, form, name, &code)?;
    let has_tests = rust_files(&problem.folder.join("tests"))?
        .iter()
        .any(|tests| tests.text().contains("each_approach"));
    ensure!(
        has_tests || problem.forms.len() == 1,
        "its tests must first be written with `cases::each_approach`: see shared/cases/README.md"
    );

    // A download may fail, so the crates are tried on a manifest that is thrown away.
    let trial = tempfile::NamedTempFile::new()?;
    declare_crates(&code, form.judge, trial.path())?;

    let source = problem.source_file(name);
    ensure!(create(&source, &text)?, "{} is taken", source.display());
    changes.write()?;
    declare_crates(&code, form.judge, &problem.folder.join("Cargo.toml"))?;
    let mut summary = format!("Added {}, for {}.\n", source.display(), form.title());
    let tests = problem.folder.join("tests").join("approaches.rs");
    if !has_tests && create(&tests, blanks::tests(form))? {
        summary += &format!("Added {}, which tests every approach.\n", tests.display());
    }
    let start = if file.is_some() { "Next" } else { "Solve it there. Then" };
    Ok(summary + &format!("{start}: cargo test -p {} {name}\n", problem.name))
}

/// The file's code as a module or a binary of the crate, once it has compiled for the judge.
fn fitted(problem: &Problem, form: &Form, file: &Path) -> Result<String> {
    let does_not_fit = || format!("{} does not fit {}", file.display(), form.title());
    let attempt = Attempt::read(problem, form, file)?;
    let source = Source::Attempt(&attempt);
    let whole = bundle::program(problem, form, source).with_context(does_not_fit)?;
    let compiler = Compiler::default().for_judge(form.judge).in_edition(&edition(problem)?);
    compiler.check(&whole).with_context(does_not_fit)?;

    let code = bundle::load(problem, source)?;
    let text = match &form.interface {
        Interface::Program => format!("{}\n", code.text().trim()),
        Interface::Method(signature) => {
            ensure!(
                !has_in_a_path(&code, "crate"),
                "an approach is a module, so write `self::` or `super::` for `crate::` in {}",
                file.display()
            );
            Solution::of_method(code, &signature.method)?.code.unwrap_or_default()
        }
    };
    // The course's crates deny what a judge allows.
    let is_unsafe = items::words(&Code::from(text.as_str()).tokens()).contains(&"unsafe".into());
    let allowance = (is_unsafe && problem.course.is_some()).then_some("#![allow(unsafe_code)]\n\n");
    Ok(format!("{}{text}", allowance.unwrap_or_default()))
}

fn edition(problem: &Problem) -> Result<String> {
    let manifest: toml::Table =
        cases::internal::read_text(&problem.folder.join("Cargo.toml"))?.parse()?;
    let own = manifest.get("package").and_then(|package| package.get("edition")?.as_str());
    Ok(own.unwrap_or("2024").into())
}

/// A paste takes any path that starts with an approach's name for that approach. So the name must
/// not be `iter` where some code says `iter::once`.
fn ensure_free(problem: &Problem, name: &str, code: &Code) -> Result<()> {
    name::ensure_valid(name)?;
    if let Some(taken) = problem.approaches.iter().find(|it| normalize(it) == normalize(name)) {
        bail!("{} has an approach `{taken}` already: choose another name", problem.name);
    }
    let is_used = |code: &Code| {
        let declares = |item: &syn::Item| matches!(item, syn::Item::Mod(it) if it.ident == name);
        has_in_a_path(code, name) || code.parse().is_ok_and(|it| it.items.iter().any(declares))
    };
    let is_taken = name == problem.name
        || RESERVED.split(' ').any(|word| word == name)
        || problem.source_file(name).exists()
        || rust_files(&problem.folder)?.iter().chain([code]).any(is_used);
    ensure!(!is_taken, "`{name}` means something else in {}: choose another name", problem.name);
    Ok(())
}

fn rust_files(folder: &Path) -> Result<Vec<Code>> {
    let files = WalkDir::new(folder).into_iter().flatten().map(|entry| entry.into_path());
    files.filter(|file| file.extension() == Some("rs".as_ref())).map(|it| Code::read(&it)).collect()
}

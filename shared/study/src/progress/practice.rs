//! The learner's `practice/` folder: which file is the attempt, and for which judge.

use crate::bundle::Attempt;
use crate::course::{Form, Interface, Judge, Problem, Workspace};
use crate::files::create;
use crate::run::declare_crates;
use crate::source::items;
use anyhow::{Result, ensure};
use cases::internal::read_text;
use proc_macro2::TokenStream;
use std::fs::File;
use std::path::{Path, PathBuf};

pub(super) fn folder(workspace: &Workspace) -> PathBuf {
    workspace.root.join("practice")
}

/// It is in a `practice/` that has today's layout.
pub(super) fn stamp(workspace: &Workspace) -> PathBuf {
    folder(workspace).join(".layout-4")
}

/// Whoever changes `practice/` holds this, and others wait for it. Some network drives have no locks.
pub fn lock(workspace: &Workspace) -> Option<File> {
    if !folder(workspace).exists() {
        let _ = create(&stamp(workspace), "");
    }
    File::create(folder(workspace).join(".lock")).ok().filter(|lock| lock.lock().is_ok())
}

/// Where the attempt for one judge is, or will be. The first judge has `PROBLEM.rs`, and the others
/// `PROBLEM_JUDGE.rs`.
pub fn file(problem: &Problem, form: &Form) -> PathBuf {
    let judge = problem.unless_first(form).map(|judge| format!("_{judge}")).unwrap_or_default();
    folder(&problem.workspace).join(format!("{}{judge}.rs", problem.name))
}

/// The file that every command takes for the learner's. In a problem of their own, that is the
/// default approach, until they begin a practice file.
pub fn learners_file(problem: &Problem, form: &Form) -> PathBuf {
    match file(problem, form) {
        file if file.is_file() || problem.course.is_some() => file,
        _ => problem.source_file(&problem.default),
    }
}

/// The first judge for which there is an attempt.
pub fn begun(problem: &Problem) -> Option<&Form> {
    problem.forms.iter().find(|form| file(problem, form).is_file())
}

/// The form for this judge, or else the first that has an attempt, or else the first.
pub fn form_begun(problem: &Problem, judge: Option<Judge>) -> Result<&Form> {
    problem.form(judge.or(begun(problem).map(|form| form.judge)))
}

/// The problem and the judge whose attempt this file is, if it is one.
pub fn owner(workspace: &Workspace, attempt: &Path) -> Result<Option<(Problem, Option<Judge>)>> {
    let real = attempt.canonicalize()?;
    Ok(workspace.problems()?.0.into_iter().find_map(|problem| {
        let is_it = |form: &&Form| {
            learners_file(&problem, form).canonicalize().is_ok_and(|file| file == real)
        };
        let judge = problem.unless_first(problem.forms.iter().find(is_it)?);
        Some((problem, judge))
    }))
}

/// Reads an attempt. The crates that it names are added to its manifest, if it has one.
pub fn read(problem: &Problem, form: &Form, file: &Path) -> Result<Attempt> {
    let (attempt, practice) = (Attempt::read(problem, form, file)?, folder(&problem.workspace));
    let is_practice = file.with_file_name(".").canonicalize().ok() == practice.canonicalize().ok();
    let home = if attempt.approach.is_some() { &problem.folder } else { &practice };
    if (is_practice || attempt.approach.is_some()) && home.join("Cargo.toml").is_file() {
        declare_crates(&attempt.code, form.judge, &home.join("Cargo.toml"))?;
    }
    Ok(attempt)
}

/// The given file, or else the learner's, with the form that it is for.
pub fn attempt(
    problem: &Problem,
    given: Option<PathBuf>,
    judge: Option<Judge>,
) -> Result<(Attempt, &Form)> {
    let form = form_begun(problem, judge)?;
    let is_given = given.is_some();
    let attempt = given.unwrap_or_else(|| learners_file(problem, form));
    ensure!(
        attempt.is_file(),
        "there is no file {}: name your attempt, or begin one with `cargo study start {}`",
        attempt.display(),
        problem.target(form)
    );
    let is_first = form.judge == problem.forms[0].judge;
    let form = if is_given || is_first { form_of(problem, Some(&attempt), judge)? } else { form };
    Ok((read(problem, form, &attempt)?, form))
}

/// The form for this judge, or else the one that the file is written for, or else the first. A `main`
/// beside LeetCode's method is taken for a local test, unless it reads standard input.
pub fn form_of<'a>(
    problem: &'a Problem,
    file: Option<&Path>,
    judge: Option<Judge>,
) -> Result<&'a Form> {
    if let (Some(file), None, [first, program, ..]) = (file, judge, &problem.forms[..])
        && let Interface::Method(signature) = &first.interface
    {
        let words = code_words(&read_text(file)?);
        let has = |phrase: &str| words.contains(&format!(" {phrase} "));
        let has_method = has(&format!("fn {}", signature.method.trim_start_matches("r#")))
            && has("impl Solution");
        if has("fn main") && (!has_method || has("stdin")) {
            return Ok(program);
        }
    }
    problem.form(judge)
}

/// The names and keywords of some Rust, between spaces. Comments and strings do not count. It needs
/// no syntax, so that a file with an error still goes to its own judge.
fn code_words(text: &str) -> String {
    // With a bracket left open there are no tokens, but each line without its brackets has some.
    let by_line = |line: &str| line.replace(['(', ')', '[', ']', '{', '}'], " ").parse();
    let pieces: Vec<TokenStream> = match text.parse() {
        Ok(whole) => vec![whole],
        Err(_) => text.lines().flat_map(by_line).collect(),
    };
    let words = Vec::from_iter(pieces.iter().flat_map(items::words));
    format!(" {} ", words.join(" ").replace("r#", ""))
}

#[cfg(test)]
mod tests {
    #[test]
    fn comments_and_strings_are_no_code_even_in_a_broken_file() {
        for end in ["}", ""] {
            let text = format!("/// stdin\nfn main() {{ /* stdin */ f(\"stdin\"); // stdin\n{end}");
            assert_eq!(super::code_words(&text).replace("doc ", ""), " fn main f ");
        }
    }
}

//! The learner's `practice/` folder: which file is the attempt, and for which judge.

use crate::bundle::Attempt;
use crate::course::{Form, Interface, Judge, Problem, Workspace};
use crate::run::declare_crates;
use anyhow::{Result, ensure};
use cases::internal::read_text;
use proc_macro2::{TokenStream, TokenTree};
use std::path::{Path, PathBuf};

pub(super) fn folder(workspace: &Workspace) -> PathBuf {
    workspace.root.join("practice")
}

/// It is in a `practice/` that has today's layout.
pub(super) fn stamp(workspace: &Workspace) -> PathBuf {
    folder(workspace).join(".layout-4")
}

/// Where the attempt for one judge is, or will be. The first judge has `PROBLEM.rs`, and the others
/// `PROBLEM_JUDGE.rs`.
pub fn file(workspace: &Workspace, problem: &Problem, form: &Form) -> PathBuf {
    let judge = if form.judge == problem.forms[0].judge { "" } else { &format!("_{}", form.judge) };
    folder(workspace).join(format!("{}{judge}.rs", problem.name))
}

/// The first judge for which there is an attempt.
pub fn begun<'a>(workspace: &Workspace, problem: &'a Problem) -> Option<&'a Form> {
    problem.forms.iter().find(|form| file(workspace, problem, form).is_file())
}

/// Reads an attempt. The crates that it names are added to its manifest, if it has one.
pub fn read(workspace: &Workspace, problem: &Problem, form: &Form, file: &Path) -> Result<Attempt> {
    let (attempt, practice) = (Attempt::read(problem, form, file)?, folder(workspace));
    let is_practice = file.with_file_name(".").canonicalize().ok() == practice.canonicalize().ok();
    let home = if attempt.approach.is_some() { &problem.folder } else { &practice };
    if (is_practice || attempt.approach.is_some()) && home.join("Cargo.toml").is_file() {
        declare_crates(&attempt.code, form.judge, &home.join("Cargo.toml"))?;
    }
    Ok(attempt)
}

/// The given file, or else the practice file, with the form that it is for. A problem of the user's
/// own needs neither, as its default approach is theirs.
pub fn attempt<'a>(
    workspace: &Workspace,
    problem: &'a Problem,
    given: Option<PathBuf>,
    judge: Option<Judge>,
) -> Result<(Attempt, &'a Form)> {
    let form = problem.form(judge.or(begun(workspace, problem).map(|form| form.judge)))?;
    let is_given = given.is_some();
    let mut attempt = given.unwrap_or_else(|| file(workspace, problem, form));
    if !is_given && !attempt.is_file() && problem.course.is_none() {
        attempt = problem.source_file(&problem.default);
    }
    ensure!(
        attempt.is_file(),
        "there is no file {}: name your attempt, or begin one with `cargo study start {}`",
        attempt.display(),
        problem.target(form)
    );
    let is_first = form.judge == problem.forms[0].judge;
    let form = if is_given || is_first { form_of(problem, &attempt, judge)? } else { form };
    Ok((read(workspace, problem, form, &attempt)?, form))
}

/// The form that an attempt is written for. A `main` beside LeetCode's method is taken for a
/// local test, unless it reads standard input.
pub fn form_of<'a>(problem: &'a Problem, attempt: &Path, judge: Option<Judge>) -> Result<&'a Form> {
    if let (None, [first, program, ..]) = (judge, &problem.forms[..])
        && let Interface::Method(signature) = &first.interface
    {
        let words = code_words(&read_text(attempt)?);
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
    fn names(tokens: TokenStream) -> String {
        let name = |token: TokenTree| match token {
            TokenTree::Group(group) => names(group.stream()),
            TokenTree::Ident(name) => format!("{} ", name.to_string().trim_start_matches("r#")),
            _ => String::new(),
        };
        tokens.into_iter().map(name).collect()
    }
    // With a bracket left open there are no tokens, but each line without its brackets has some.
    let by_line = |line: &str| line.replace(['(', ')', '[', ']', '{', '}'], " ").parse().map(names);
    let words = text.parse().map_or_else(|_| text.lines().flat_map(by_line).collect(), names);
    format!(" {words}")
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

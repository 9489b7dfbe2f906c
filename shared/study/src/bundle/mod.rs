//! Turning a solution into one file that plain rustc can compile.

mod attempt;
mod includes;
mod library;
pub mod loading;
mod merge;
mod named;
mod nodes;
mod shake;
mod unchecked;

use crate::course::{Form, Interface, Problem, Workspace};
use crate::run::{Compiler, Profile, Solver, paste_wrapper, with_harness, with_judges_stack};
use crate::source::Code;
use crate::source::{items, paths};
use anyhow::{Context, Result};
use std::fmt;
use std::path::Path;
use syn::Item;

pub use attempt::Attempt;
pub use library::{uses_helpers, with_helpers};
pub use shake::is_helpers;

use library::library;

pub const ENGINE: &str = "backtrack";

/// Whose solution to bundle.
#[derive(Clone, Copy)]
pub enum Source<'a> {
    Approach(&'a str),
    Attempt(&'a Attempt),
}

impl fmt::Display for Source<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Source::Approach(name) => f.write_str(name),
            Source::Attempt(attempt) => write!(f, "{}", attempt.file.display()),
        }
    }
}

/// The solution as its judge wants it, still without the helpers that it uses.
pub fn solution(problem: &Problem, form: &Form, source: Source) -> Result<Code> {
    let code = load(problem, source)?;
    Ok(match source {
        Source::Approach(_) => {
            nodes::without_nodes(merge::with_crate(problem, form, code, None)?, &form.interface)
        }
        Source::Attempt(_) if form.interface.is_program() => code,
        Source::Attempt(_) => as_method(code, &form.interface),
    })
}

/// As [`solution`], but an approach comes without its limit checks and its checked input.
fn unchecked_solution(problem: &Problem, form: &Form, source: Source) -> Result<Code> {
    let Source::Approach(_) = source else { return solution(problem, form, source) };
    let main = unchecked::paste_main(problem)?;
    let code = merge::with_crate(problem, form, load(problem, source)?, main)?;
    Ok(nodes::without_nodes(unchecked::without_limit_checks(code), &form.interface))
}

/// A solution with only what its judge needs.
pub fn pasted(problem: &Problem, form: &Form, source: Source, compiler: &Compiler) -> Result<Code> {
    let source = match source {
        Source::Attempt(Attempt { approach: Some(name), .. }) => Source::Approach(name),
        other => other,
    };
    if let Some(program) = beyond_our_parser(form, source) {
        return Ok(program);
    }
    let whole = with_helpers(&problem.workspace, unchecked_solution(problem, form, source)?)?;
    shake::shake(whole, source, &paste_wrapper(&form.interface), compiler)
        .with_context(|| source.to_string())
}

/// A paste less its copy of the helpers, for a reader.
pub fn without_helpers(paste: Code) -> Code {
    items::without(paste, ENGINE)
}

/// All that rustc is given: the solution, its helpers, and what the judge adds.
pub fn program(problem: &Problem, form: &Form, source: Source) -> Result<Code> {
    if let Some(program) = beyond_our_parser(form, source) {
        return Ok(program);
    }
    let whole = with_helpers(&problem.workspace, solution(problem, form, source)?)?;
    Ok(with_harness(&form.interface, whole))
}

/// A program that compiles as it stands, though only in an old edition: one that calls a variable
/// `async`, for example.
fn beyond_our_parser(form: &Form, source: Source) -> Option<Code> {
    let Source::Attempt(Attempt { code, .. }) = source else { return None };
    let is_unread = form.interface.is_program() && code.parse().is_err();
    (is_unread && Compiler::default().for_judge(form.judge).check(code).is_ok())
        .then(|| code.clone())
}

/// Bundles and compiles a solution.
pub fn build<'a>(
    problem: &Problem,
    form: &'a Form,
    source: Source,
    compiler: &Compiler,
) -> Result<Solver<'a>> {
    let program = with_judges_stack(program(problem, form, source)?, form);
    Solver::build(&form.interface, &program, &compiler.for_judge(form.judge), Profile::CHECKED)
}

/// An approach that is trusted to be right.
pub fn build_reference<'a>(
    problem: &Problem,
    form: &'a Form,
    approach: &str,
) -> Result<Solver<'a>> {
    let solver = build(problem, form, Source::Approach(approach), &Compiler::default());
    solver.with_context(|| format!("the approach {approach}"))
}

/// A problem's `rules.rs` as `mod rules`, then `server`, the dice, and any helpers that it uses.
pub fn rules(workspace: &Workspace, file: &Path, server: Code) -> Result<Code> {
    let rules = loading::load_root(file, &[])?.in_block("mod rules");
    let dice = workspace.root.join("shared/cases/src/dice.rs");
    let rules =
        paths::rewrite(rules, |path, _| (path[0] == "cases").then(|| (1, "crate::cases".into())));
    Ok(with_helpers(workspace, rules)?.then(server).then(library(&dice, "cases")?))
}

/// Whether a module of `file` has a function of this name.
pub fn has_function(file: &Path, module: &str, name: &str) -> Result<bool> {
    let Some(Item::Mod(module)) = items::find(&loading::load_root(file, &[])?, module) else {
        return Ok(false);
    };
    let mut members = module.content.iter().flat_map(|(_, items)| items);
    Ok(members.any(|item| items::name(item).is_some_and(|found| found == name)))
}

pub fn load(problem: &Problem, source: Source) -> Result<Code> {
    match source {
        Source::Approach(name) => loading::load_module(&problem.source_file(name)),
        Source::Attempt(attempt) => loading::load_again(&attempt.file, &attempt.code),
    }
}

/// A learner's file, less what LeetCode's wrapper has. That also puts lines above the solution.
pub fn as_method(code: Code, interface: &Interface) -> Code {
    let code = loading::without_inner_attributes(loading::with_allowances_on_items(code));
    nodes::without_nodes(items::without(items::without(code, "Solution"), "main"), interface)
}

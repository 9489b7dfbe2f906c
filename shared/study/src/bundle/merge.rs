//! Merging a problem's approach, `lib.rs` and `main.rs` into one top level.

use super::loading::{load_root, without_inner_attributes};
use crate::course::{Form, Problem};
use crate::source::items::{self, Import};
use crate::source::paths;
use crate::source::{Code, Edit, bytes};
use anyhow::Result;
use std::collections::{BTreeMap, BTreeSet};
use syn::Item;

/// The files stand side by side, the approach first. One whose names clash gets its own module.
/// A program starts at `main` if that is given, and else in `main.rs`.
pub fn with_crate(
    problem: &Problem,
    form: &Form,
    approach: Code,
    main: Option<Code>,
) -> Result<Code> {
    let is_method = !form.interface.is_program();
    // An approach with a `main` is a whole program, and its crate may have no other file.
    if !is_method && items::find(&approach, "main").is_some() {
        return Ok(approach);
    }
    let library = load_root(&problem.source_file("lib"), &problem.approaches)?;
    let crate_docs: Vec<Edit> = library.syntax().attrs.iter().map(Edit::remove).collect();
    let library = moved_to_top(problem, library.edited(crate_docs));

    let mut approach = moved_to_top(problem, approach);
    if is_method {
        approach = items::without(approach, "Solution");
    }
    if clash(&approach, &library) {
        let solution = Code::from(if is_method { "use crate::Solution;" } else { "" });
        approach = solution.then(approach).in_block("mod approach").then("use approach::*;".into());
    }
    let mut code = approach.then(library);

    if !is_method {
        let mut main = moved_to_top(
            problem,
            main.map_or_else(|| load_root(&problem.source_file("main"), &[]), Ok)?,
        );
        if clash(&main, &code) {
            let make_public = items::find(&main, "main").map(|item| public(&item));
            main =
                main.edited(make_public).in_block("mod program").then("use program::main;".into());
        }
        code = code.then(main);
    }
    let mut seen = BTreeSet::new();
    Ok(items::without_imports(code, |import| {
        import.is_from_top_level() || !seen.insert((import.path.clone(), import.alias.clone()))
    }))
}

/// Points every path into the crate, or into an approach, at the top level.
fn moved_to_top(problem: &Problem, code: Code) -> Code {
    let is_approach = |name: &str| problem.approaches.iter().any(|approach| approach == name);
    paths::rewrite(without_inner_attributes(code), |path, is_nested| {
        let is_root = path[0] == "crate"
            || path[0] == problem.name
            || (!is_nested && matches!(path[0], "self" | "super"));
        let count = match path {
            [_, second, ..] if is_root && is_approach(second) => 2,
            [first, ..] if is_root || is_approach(first) => 1,
            _ => return None,
        };
        Some((count, "crate".into()))
    })
}

fn public(function: &Item) -> Edit {
    let Item::Fn(function) = function else { return Edit::insert_before(function, "pub ") };
    let is_public = !bytes(&function.vis).is_empty();
    Edit::insert_before(&function.sig, if is_public { "" } else { "pub " })
}

/// Whether a name means one thing in `a` and another in `b`.
fn clash(a: &Code, b: &Code) -> bool {
    let (a, b) = (meanings(a), meanings(b));
    a.iter().any(|(name, path)| b.get(name).is_some_and(|other| path.is_none() || path != other))
}

/// Each top-level name, with its path if it is imported.
fn meanings(code: &Code) -> BTreeMap<String, Option<Vec<String>>> {
    let mut meanings = BTreeMap::new();
    for item in code.syntax().items {
        meanings.extend(items::name(&item).map(|name| (name.to_string(), None)));
        if let Item::Use(item) = item {
            let is_new = |i: &Import| !i.is_from_top_level() && !matches!(i.name(), "*" | "_");
            let imports = items::imports(&item).into_iter().filter(is_new);
            meanings.extend(imports.map(|import| (import.name().to_string(), Some(import.path))));
        }
    }
    meanings
}

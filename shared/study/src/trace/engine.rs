//! Tracing a search on the engine: bundling with a stand-in `backtrack` that records it.

use super::sites::{Function, Plan, Role, Site};
use crate::bundle::{ENGINE, Source, arrange, library, load, loading, uses_library, with_library};
use crate::course::{Form, Problem, Workspace};
use crate::source::items;
use crate::source::paths::has_in_a_path;
use crate::source::{Code, Edit, bytes};
use anyhow::{Context, Result, bail};
use quote::ToTokens;
use syn::visit::{self, Visit};
use syn::{Expr, Ident, Item, ItemImpl};

const RECORDER: &str = concat!(
    include_str!("../../runtime/recorder.rs"),
    include_str!("../../runtime/recorder_states.rs")
);

/// The function that is the engine's loop.
const LOOP: &str = "explore";
/// The calls in it that are sites, in the order of the recorder's numbers after the function's own.
const CALLS: [&str; 7] =
    ["is_solution", "visit", "is_promising", "choose", LOOP, "unchoose", "choices"];

/// Whether the solution runs on the engine, rather than by plain recursion.
pub fn is_used_by(solution: &Code) -> bool {
    let is_ready_made =
        ["Closures", "ExactCover"].iter().any(|state| has_in_a_path(solution, state));
    uses_library(solution, ENGINE)
        && (is_ready_made || !implementations(solution, "Backtrack").is_empty())
}

/// The solution, with its module of `src/views.rs` if it has one.
pub fn solution_with_views(problem: &Problem, form: &Form, source: Source) -> Result<Code> {
    let mut code = load(problem, source)?;
    if let Source::Approach(name) = source {
        code = code.then(views(problem, name)?);
    }
    arrange(problem, form, source, code)
}

pub fn with_recorder(workspace: &Workspace, solution: Code) -> Result<Code> {
    with_library(solution, ENGINE, || {
        let recorder = Code::from(RECORDER).in_block(&format!("mod {ENGINE}"));
        Ok(recorder.then(library(&workspace.engine(), "study_engine")?))
    })
}

pub fn plan(workspace: &Workspace) -> Result<Plan> {
    let file = workspace.engine();
    let sites = sites(&Code::read(&file)?).with_context(|| file.display().to_string())?;
    Ok(Plan { sites, is_engine: true, ..Plan::default() })
}

fn sites(engine: &Code) -> Result<Vec<Site>> {
    struct Calls(Vec<Ident>);
    impl Visit<'_> for Calls {
        fn visit_expr(&mut self, expr: &Expr) {
            match expr {
                Expr::MethodCall(call) => self.0.push(call.method.clone()),
                Expr::Path(name) => self.0.extend(name.path.get_ident().cloned()),
                _ => {}
            }
            visit::visit_expr(self, expr);
        }
    }
    let Some(Item::Fn(function)) = items::find(engine, LOOP) else {
        bail!("a search on the engine is drawn by its `fn {LOOP}`, which is missing");
    };
    let site = |name: &Ident, role: Role| Site {
        origin: engine.origin(name.span().start().line).cloned(),
        role,
        recursion: 0,
    };
    let search = Role::Function(Function { makes_choices: true, ..Function::default() });
    let (mut sites, mut calls) =
        (vec![Site::default(), site(&function.sig.ident, search)], Calls(vec![]));
    calls.visit_block(&function.block);
    for name in CALLS {
        let call = calls.0.iter().find(|&call| call == name);
        let missing = || format!("`fn {LOOP}` no longer calls `{name}`, so it cannot be drawn");
        sites.push(site(call.with_context(missing)?, Role::Place));
    }
    Ok(sites)
}

/// `src/views.rs` cut down to one approach. It is to stand inside that approach, so the copy that
/// it `include!`s gives way to the original.
fn views(problem: &Problem, approach: &str) -> Result<Code> {
    let file = problem.source_file("views");
    if !file.is_file() {
        return Ok(Code::from(""));
    }
    let mut code = loading::load_module(&file)?;
    for other in problem.approaches.iter().filter(|&other| other != approach) {
        code = items::without(code, other);
    }
    let Some(Item::Mod(module)) = items::find(&code, approach) else { return Ok(Code::from("")) };
    let is_include =
        |item: &&Item| matches!(item, Item::Macro(m) if m.mac.path.is_ident("include"));
    let include = module.content.iter().flat_map(|(_, items)| items).find(is_include);
    let edit = include.map(|item| Edit::replace(bytes(item), "use super::super::*;"));
    Ok(code.edited(edit).in_block("mod views"))
}

/// Gives each search without a `View` one that labels its choices by `Debug`.
pub fn with_plain_labels(code: Code) -> Code {
    let type_name = |block: &ItemImpl| {
        let tokens = block.self_ty.to_token_stream().into_iter().map(|token| token.to_string());
        tokens.take_while(|token| token != "<").last()
    };
    let viewed: Vec<Option<String>> =
        implementations(&code, "View").iter().map(type_name).collect();
    let plain_view = |search: &ItemImpl| {
        let (generics, _, bounds) = search.generics.split_for_impl();
        let ty = &search.self_ty;
        let view = quote::quote! {
            impl #generics crate::backtrack::view::View for #ty #bounds {
                fn label(&self, choice: Self::Choice) -> String {
                    use crate::backtrack::WithoutDebug;
                    crate::backtrack::Unlabelled(choice).label()
                }
            }
        };
        Edit::insert_before(search, &view.to_string())
    };
    let mut searches = implementations(&code, "Backtrack");
    searches.retain(|search| !viewed.contains(&type_name(search)));
    code.edited(searches.iter().map(plain_view))
}

fn implementations(code: &Code, trait_name: &str) -> Vec<ItemImpl> {
    struct Impls(Vec<ItemImpl>);
    impl Visit<'_> for Impls {
        fn visit_item_impl(&mut self, block: &ItemImpl) {
            self.0.push(block.clone());
            visit::visit_item_impl(self, block);
        }
    }
    let mut all = Impls(Vec::new());
    all.visit_file(&code.syntax());
    all.0.retain(|block| {
        let last = block.trait_.as_ref().and_then(|(path, _)| path.segments.last());
        last.is_some_and(|last| last.ident == trait_name)
    });
    all.0
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_site_that_the_engine_has_lost_is_an_error() {
        let engine = include_str!("../../../backtrack/src/lib.rs");
        let cause = |text: &str| sites(&text.into()).err().map(|error| error.to_string());
        assert_eq!(cause(engine), None);
        assert!(cause(&engine.replace(".unchoose(", ".undo(")).unwrap().contains("`unchoose`"));
        assert!(cause(&engine.replace("explore", "walk")).unwrap().contains("`fn explore`"));
    }
}

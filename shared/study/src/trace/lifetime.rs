//! Telling the log when a traced program starts, and when it exits.

use crate::run::with_main_on_thread;
use crate::source::{Code, Edit, bytes};
use quote::ToTokens;
use std::ops::Range;
use syn::visit::{self, Visit};
use syn::{Expr, ExprCall, UsePath};

/// Probes make each call's frame larger, which must not be what overflows the stack.
const STACK_BYTES: u64 = 1 << 30;

/// The whole program, ready for a `study_trace`.
pub fn with_log(program: Code) -> Code {
    let mut exits = Exits::default();
    // Probes that break the syntax are for rustc to refuse.
    if let Ok(file) = program.parse() {
        exits.visit_file(&file);
    }
    // Without the import, `exit(0)` is a function or a closure of the learner's.
    let imported = exits.bare.into_iter().filter(|_| exits.is_imported);
    // `process::exit` runs no destructor, so the log is told just before.
    let edits = exits.by_path.into_iter().chain(imported).flat_map(|code| {
        [Edit::insert(code.start, "crate::study_trace::exiting("), Edit::insert(code.end, ")")]
    });
    with_main_on_thread(program.edited(edits), STACK_BYTES, "let _log = study_trace::start();")
}

/// The arguments of `process::exit(..)`, and of a bare `exit(..)`.
#[derive(Default)]
struct Exits {
    by_path: Vec<Range<usize>>,
    bare: Vec<Range<usize>>,
    is_imported: bool,
}

impl Visit<'_> for Exits {
    fn visit_use_path(&mut self, path: &UsePath) {
        let names = path.tree.to_token_stream().to_string();
        self.is_imported |=
            path.ident == "process" && (names.contains("exit") || names.contains('*'));
        visit::visit_use_path(self, path);
    }

    fn visit_expr_call(&mut self, call: &ExprCall) {
        if let (Expr::Path(function), Some(code)) = (&*call.func, call.args.first()) {
            match Vec::from_iter(function.path.segments.iter().map(|part| &part.ident))[..] {
                [.., from, name] if from == "process" && name == "exit" => {
                    self.by_path.push(bytes(code))
                }
                [name] if name == "exit" => self.bare.push(bytes(code)),
                _ => {}
            }
        }
        visit::visit_expr_call(self, call);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_exit_of_the_process_is_wrapped() {
        let is_wrapped = |source: &str| with_log(source.into()).text().contains("exiting(0)");
        assert!(is_wrapped("fn f() { std::process::exit(0) }"));
        assert!(is_wrapped("fn f() { exit(0) } use std::{io, process::{exit, id}};"));
        assert!(!is_wrapped("fn f() { let exit = |side: usize| side; exit(0); }"));
    }
}

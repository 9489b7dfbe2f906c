//! Telling the log when a traced program starts, and when it exits.

use crate::run::with_main_on_thread;
use crate::source::{Code, Edit, bytes};
use quote::ToTokens;
use syn::visit::{self, Visit};
use syn::{Expr, ExprCall};

/// Probes make each call's frame larger, which must not be what overflows the stack.
const STACK_BYTES: u64 = 1 << 30;

/// The whole program, ready for a `study_trace`.
pub fn with_log(program: Code) -> Code {
    let mut ends = Ends { edits: Vec::new(), imports_exit: false };
    // Probes that break the syntax are for rustc to refuse.
    if let Ok(file) = program.parse() {
        ends.imports_exit = imports_exit(&file);
        ends.visit_file(&file);
    }
    with_main_on_thread(program.edited(ends.edits), STACK_BYTES, "let _log = study_trace::start();")
}

/// Without that, `exit(0)` is a function or a closure of the learner's.
fn imports_exit(file: &syn::File) -> bool {
    struct ExitImport(bool);
    impl Visit<'_> for ExitImport {
        fn visit_use_path(&mut self, path: &syn::UsePath) {
            let names = path.tree.to_token_stream().to_string();
            self.0 |= path.ident == "process" && (names.contains("exit") || names.contains('*'));
            visit::visit_use_path(self, path);
        }
    }
    let mut import = ExitImport(false);
    import.visit_file(file);
    import.0
}

struct Ends {
    edits: Vec<Edit>,
    imports_exit: bool,
}

impl Visit<'_> for Ends {
    /// `process::exit` runs no destructor, so the log is told just before.
    fn visit_expr_call(&mut self, call: &ExprCall) {
        if let (Expr::Path(function), Some(code)) = (&*call.func, call.args.first()) {
            let names: Vec<String> =
                function.path.segments.iter().map(|part| part.ident.to_string()).collect();
            if names.ends_with(&["process".into(), "exit".into()])
                || names == ["exit"] && self.imports_exit
            {
                self.edits.push(Edit::insert(bytes(code).start, "crate::study_trace::exiting("));
                self.edits.push(Edit::insert(bytes(code).end, ")"));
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

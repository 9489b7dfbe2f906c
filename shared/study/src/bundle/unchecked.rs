//! What a paste leaves out: a judge sends only legal input, so the crate's checks stay behind.

use super::loading::load_root;
use crate::course::Problem;
use crate::source::items;
use crate::source::{Code, Edit};
use anyhow::Result;
use syn::spanned::Spanned;
use syn::visit::{self, Visit};
use syn::{Expr, Stmt};

/// The code of `src/paste.rs`, if the problem has that file and a `main` in it.
pub fn paste_main(problem: &Problem) -> Result<Option<Code>> {
    let file = problem.source_file("paste");
    let code = file.is_file().then(|| load_root(&file, &[])).transpose()?;
    Ok(code.filter(|code| items::find(code, "main").is_some()))
}

/// Drops each check that is marked `// limit`. What only they called is then unused, and is shaken out.
pub fn without_limit_checks(code: Code) -> Code {
    struct Checks<'a>(&'a Code, Vec<Edit>);
    impl Visit<'_> for Checks<'_> {
        fn visit_stmt(&mut self, statement: &Stmt) {
            if is_limit_line(statement, self.0) {
                self.1.push(Edit::remove(statement));
            } else {
                visit::visit_stmt(self, statement);
            }
        }
    }
    let mut checks = Checks(&code, Vec::new());
    checks.visit_file(&code.syntax());
    let edits = checks.1;
    code.edited(edits)
}

fn is_limit_line(statement: &Stmt, code: &Code) -> bool {
    let line = match statement {
        Stmt::Macro(check) => check.span().start().line,
        Stmt::Expr(Expr::Call(check), Some(_semicolon)) => check.span().start().line,
        _ => return false,
    };
    code.origin(line).is_some_and(|origin| origin.is_limit_line)
}

//! Small questions about a learner's syntax.

use super::methods;
use crate::source::bytes;
pub use crate::source::items::words;
use std::ops::Range;
use syn::punctuated::Punctuated;
use syn::spanned::Spanned;
use syn::visit::{self, Visit};
use syn::{Block, Expr, Item, Lit, LocalInit, Macro, Pat, PatIdent, Stmt, Token, UnOp};

/// Code as its author wrote it, on one line.
pub fn written(node: &impl Spanned) -> String {
    let text = node.span().source_text().unwrap_or_default();
    let words: Vec<&str> = text.split_whitespace().collect();
    words.join(" ").replace(" .", ".").replace("( ", "(").replace(", )", ")")
}

pub fn without_parentheses(expr: &Expr) -> &Expr {
    match expr {
        Expr::Paren(inner) => without_parentheses(&inner.expr),
        _ => expr,
    }
}

/// The variable that `expr` is as a whole: `x` for `*x` or `&mut x`, and `self.x` for that field.
pub fn variable(expr: &Expr) -> Option<String> {
    match expr {
        Expr::Path(path) => path.path.get_ident().map(ToString::to_string),
        Expr::Field(field) => {
            Some(format!("{}.{}", variable(&field.base)?, written(&field.member)))
        }
        Expr::Paren(inner) => variable(&inner.expr),
        Expr::Reference(inner) => variable(&inner.expr),
        Expr::Unary(inner) if matches!(inner.op, UnOp::Deref(_)) => variable(&inner.expr),
        Expr::MethodCall(call)
            if call.args.is_empty() && is_one_of(&call.method, methods::UNWRAP) =>
        {
            variable(&call.receiver)
        }
        _ => None,
    }
}

/// The variable that `expr` is, or is an element of.
pub fn container(expr: &Expr) -> Option<String> {
    match expr {
        Expr::Index(element) => container(&element.expr),
        Expr::Reference(inner) => container(&inner.expr),
        _ => variable(expr),
    }
}

pub fn is_one_of(name: &impl ToString, names: &[&str]) -> bool {
    names.contains(&name.to_string().as_str())
}

pub fn last_name(path: &syn::Path) -> String {
    path.segments.last().map(|last| last.ident.to_string()).unwrap_or_default()
}

pub fn called_path(expr: &Expr) -> Option<&syn::Path> {
    let Expr::Call(call) = expr else { return None };
    let Expr::Path(function) = &*call.func else { return None };
    Some(&function.path)
}

/// Whether `expr` calls a function of one of these names, such as `min` or `once`.
pub fn calls_one_of(expr: &Expr, names: &[&str]) -> bool {
    called_path(expr).is_some_and(|path| is_one_of(&last_name(path), names))
}

pub fn literal(expr: &Expr) -> Option<&Lit> {
    let Expr::Lit(literal) = expr else { return None };
    Some(&literal.lit)
}

/// A macro's arguments, if they are expressions between commas.
pub fn arguments(mac: &Macro) -> Vec<Expr> {
    let parsed = mac.parse_body_with(Punctuated::<Expr, Token![,]>::parse_terminated);
    parsed.map(Vec::from_iter).unwrap_or_default()
}

/// A capital letter marks a constant or a variant, and `_` a name that is of no interest.
fn is_variable_name(name: &str) -> bool {
    !name.starts_with(|first: char| first.is_uppercase() || first == '_')
}

/// The variables that a pattern binds.
pub fn bindings(pattern: &Pat) -> Vec<String> {
    let mut names = Bound(Vec::new());
    names.visit_pat(pattern);
    names.0
}

/// The variables that any pattern in a block binds.
pub fn bindings_in(block: &Block) -> Vec<String> {
    let mut names = Bound(Vec::new());
    names.visit_block(block);
    names.0
}

struct Bound(Vec<String>);

impl Visit<'_> for Bound {
    fn visit_pat_ident(&mut self, binding: &PatIdent) {
        let name = binding.ident.to_string();
        if is_variable_name(&name) && !self.0.contains(&name) {
            self.0.push(name);
        }
        visit::visit_pat_ident(self, binding);
    }
}

/// Every statement in a block, outer ones first. Nested functions are left out.
pub fn statements(block: &Block) -> Vec<&Stmt> {
    struct All<'a>(Vec<&'a Stmt>);
    impl<'a> Visit<'a> for All<'a> {
        fn visit_stmt(&mut self, statement: &'a Stmt) {
            if !matches!(statement, Stmt::Item(_)) {
                self.0.push(statement);
                visit::visit_stmt(self, statement);
            }
        }
    }
    let mut all = All(Vec::new());
    all.visit_block(block);
    all.0
}

/// The pattern and the value of each `let` in a block.
pub fn locals(block: &Block) -> impl Iterator<Item = (&Pat, &LocalInit)> {
    statements(block).into_iter().filter_map(|statement| match statement {
        Stmt::Local(local) => Some((&local.pat, local.init.as_ref()?)),
        _ => None,
    })
}

pub fn is_in(ranges: &[Range<usize>], place: &Range<usize>) -> bool {
    ranges.iter().any(|range| range.contains(&place.start))
}

/// Where a block's first statement goes, which is after any `#![…]`.
pub fn inside_start(block: &Block) -> usize {
    block.stmts.first().map_or(bytes(block).end - 1, |first| bytes(first).start)
}

/// Whether a block ends by `return`, `break` or `continue`, and that expression.
pub fn closing_jump(block: &Block) -> Option<&Expr> {
    match block.stmts.last()? {
        Stmt::Expr(jump @ (Expr::Return(_) | Expr::Break(_) | Expr::Continue(_)), _) => Some(jump),
        _ => None,
    }
}

/// A piece of a function's body.
pub trait Piece: Spanned {
    fn accept(&self, visitor: &mut Explorer);

    /// Shows `look` each expression, outer ones first, and goes inside it if `look` says so. Nested
    /// functions are left out, and the arguments of macros are included.
    fn explore(&self, mut look: impl FnMut(&Expr) -> bool) {
        self.accept(&mut Explorer(&mut look));
    }

    /// All that `find` gives for each of those expressions.
    fn gather<T: IntoIterator>(&self, mut find: impl FnMut(&Expr) -> T) -> Vec<T::Item> {
        let mut all = Vec::new();
        self.explore(|expr| {
            all.extend(find(expr));
            true
        });
        all
    }

    fn has(&self, is_wanted: impl Fn(&Expr) -> bool) -> bool {
        let mut is_found = false;
        self.explore(|expr| {
            is_found |= is_wanted(expr);
            !is_found
        });
        is_found
    }
}

pub struct Explorer<'a>(&'a mut dyn FnMut(&Expr) -> bool);

impl Visit<'_> for Explorer<'_> {
    fn visit_expr(&mut self, expr: &Expr) {
        if self.0(expr) {
            visit::visit_expr(self, expr);
        }
    }

    fn visit_stmt_macro(&mut self, statement: &syn::StmtMacro) {
        self.visit_expr(&Expr::Macro(syn::ExprMacro { attrs: vec![], mac: statement.mac.clone() }));
    }

    fn visit_macro(&mut self, mac: &Macro) {
        arguments(mac).iter().for_each(|argument| self.visit_expr(argument));
    }

    fn visit_item(&mut self, _: &Item) {}
}

impl Piece for Expr {
    fn accept(&self, visitor: &mut Explorer) {
        visitor.visit_expr(self);
    }
}

impl Piece for Stmt {
    fn accept(&self, visitor: &mut Explorer) {
        visitor.visit_stmt(self);
    }
}

impl Piece for Block {
    fn accept(&self, visitor: &mut Explorer) {
        visitor.visit_block(self);
    }
}

//! Walking through a solution, to list the small changes that could be made in it.

use super::change::{Change, ChangeKind};
use super::offers::Lister;
use super::vocabulary::{self, Use};
use crate::source::bytes;
use std::collections::BTreeSet;
use syn::punctuated::Punctuated;
use syn::visit::{self, Visit};
use syn::{Block, Expr, Pat, Signature, Stmt, Token, UnOp};

/// Some will not compile.
pub fn list(source: &str, file: &syn::File) -> Vec<Change> {
    let terms = &vocabulary::terms(source, file);
    let mut lister = Lister { source, terms, scope: Vec::new(), changes: Vec::new() };
    lister.visit_file(file);
    let mut seen = BTreeSet::new();
    lister.changes.retain(|it| seen.insert((it.part.start, it.part.end, it.text.clone())));
    lister.changes
}

impl Lister<'_> {
    fn function(&mut self, signature: &Signature, body: &Block) {
        let outer = std::mem::take(&mut self.scope);
        self.scope.extend(signature.receiver().map(|_| "self".into()));
        if signature.constness.is_none() {
            self.visit_signature(signature);
            self.visit_block(body);
        }
        self.scope = outer;
    }
}

impl Visit<'_> for Lister<'_> {
    fn visit_item_fn(&mut self, function: &syn::ItemFn) {
        self.function(&function.sig, &function.block);
    }

    fn visit_impl_item_fn(&mut self, function: &syn::ImplItemFn) {
        self.function(&function.sig, &function.block);
    }

    fn visit_block(&mut self, block: &Block) {
        let outer = self.scope.len();
        for statement in &block.stmts {
            match statement {
                Stmt::Local(local) => {
                    local.init.iter().for_each(|init| self.visit_local_init(init));
                    self.visit_pat(&local.pat);
                    continue;
                }
                Stmt::Expr(expr, Some(_semicolon)) => {
                    self.replace(ChangeKind::Omission, expr, expr, "")
                }
                _ => {}
            }
            self.visit_stmt(statement);
        }
        self.scope.truncate(outer);
    }

    fn visit_expr(&mut self, expr: &Expr) {
        let outer = self.scope.len();
        if self.is_used(&Use::Number, expr) {
            self.number(expr);
        }
        match expr {
            Expr::Binary(_) if !self.text(expr).contains("let ") => {
                return self.operators(expr, expr);
            }
            Expr::Assign(assignment) => {
                self.swap_word(expr, &assignment.eq_token);
                self.place(expr, &assignment.left, Use::Number);
                return self.visit_expr(&assignment.right);
            }
            Expr::MethodCall(call) => {
                self.swap_word(expr, &call.method);
                self.place(expr, &call.receiver, Use::Receiver(call.method.to_string()));
                return call.args.iter().for_each(|argument| self.visit_expr(argument));
            }
            Expr::Index(_) => return self.inside(expr, expr),
            Expr::Reference(to)
                if to.mutability.is_some() || matches!(*to.expr, Expr::Index(_)) =>
            {
                return self.inside(expr, &to.expr);
            }
            Expr::Field(_) => return,
            Expr::Call(call) => {
                for (a, b) in call.args.iter().zip(call.args.iter().skip(1)) {
                    let part = bytes(a).start..bytes(b).end;
                    let text = format!("{}, {}", self.text(b), self.text(a));
                    if self.is_used(&Use::Number, a) == self.is_used(&Use::Number, b) {
                        self.replace_bytes(ChangeKind::Name, expr, part, &text);
                    }
                }
            }
            Expr::Path(name) => {
                name.path.segments.iter().skip(1).for_each(|it| self.swap_word(expr, &it.ident))
            }
            Expr::Break(_) | Expr::Continue(_) => self.swap_word(expr, expr),
            Expr::Return(_) => ["continue", "break"]
                .into_iter()
                .for_each(|it| self.replace(ChangeKind::Boundary, expr, expr, it)),
            Expr::Unary(unary) if matches!(unary.op, UnOp::Deref(_)) => return,
            Expr::Unary(unary) => self.replace(ChangeKind::Word, expr, &unary.op, ""),
            Expr::Lit(literal) => self.literal(expr, &literal.lit),
            Expr::If(choice) => self.condition(&choice.cond),
            Expr::While(repeat) => self.negate(&repeat.cond),
            Expr::ForLoop(repeat) => {
                self.visit_expr(&repeat.expr);
                self.visit_pat(&repeat.pat);
                self.visit_block(&repeat.body);
                return self.scope.truncate(outer);
            }
            // The two kinds of range have different types, so the end moves instead.
            Expr::Range(syn::ExprRange { end: Some(end), limits, .. }) => {
                let (other, by) =
                    if self.text(limits) == ".." { ("..=", "+") } else { ("..", "-") };
                self.changes.push(Change {
                    kind: ChangeKind::Boundary,
                    part: bytes(limits),
                    text: other.into(),
                    whole: bytes(end),
                    stand_in: format!("({}) {by} 1", self.text(end)),
                });
            }
            // The length of an array must be a constant.
            Expr::Repeat(array) => return self.visit_expr(&array.expr),
            _ => {}
        }
        visit::visit_expr(self, expr);
        if !matches!(expr, Expr::Let(_)) {
            self.scope.truncate(outer);
        }
    }

    /// These macros are known to hold expressions, after any format.
    fn visit_macro(&mut self, call: &syn::Macro) {
        let (items, name) = (&call.tokens, self.text(&call.path));
        if let (Ok(Expr::Repeat(list)), "vec") = (syn::parse2(quote::quote!([#items])), name) {
            return self.visit_expr_repeat(&list);
        }
        let skipped = match name.trim_end_matches("ln") {
            "vec" => 0,
            "format" | "print" => 1,
            "write" => 2,
            _ => return,
        };
        let items = call.parse_body_with(Punctuated::<Expr, Token![,]>::parse_terminated);
        items.iter().flatten().skip(skipped).for_each(|item| self.visit_expr(item));
    }

    fn visit_pat(&mut self, pattern: &Pat) {
        match pattern {
            Pat::Ident(binding) => self.scope.push(binding.ident.to_string()),
            Pat::Guard(guarded) => self.condition(&guarded.guard),
            Pat::Lit(_) | Pat::Range(_) => return,
            _ => {}
        }
        visit::visit_pat(self, pattern);
    }

    /// No switch can stand in the short form, `Node { value }`.
    fn visit_field_value(&mut self, field: &syn::FieldValue) {
        field.colon_token.iter().for_each(|_| self.visit_expr(&field.expr));
    }

    // These are settled when the program is compiled, so no switch can stand in them.
    fn visit_item_const(&mut self, _: &syn::ItemConst) {}
    fn visit_item_static(&mut self, _: &syn::ItemStatic) {}
    fn visit_impl_item_const(&mut self, _: &syn::ImplItemConst) {}
    fn visit_item_enum(&mut self, _: &syn::ItemEnum) {}
    fn visit_attribute(&mut self, _: &syn::Attribute) {}
    fn visit_type(&mut self, _: &syn::Type) {}
}

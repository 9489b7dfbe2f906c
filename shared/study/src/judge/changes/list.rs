//! Listing the small changes that could be made in a solution.

use super::vocabulary::{self, Term, Use, others_like};
use crate::source::bytes;
use std::collections::BTreeSet;
use std::ops::Range;
use syn::punctuated::Punctuated;
use syn::spanned::Spanned;
use syn::visit::{self, Visit};
use syn::{Block, Expr, Lit, Pat, Signature, Stmt, Token, UnOp};

/// Of the changes that mend a program, the first kind says best what was wrong.
#[derive(Clone, Copy, Eq, Ord, PartialEq, PartialOrd)]
pub enum ChangeKind {
    /// A bound moves by one, or a jump goes elsewhere.
    Boundary,
    /// A statement, a test or a part of one is left out.
    Omission,
    Word,
    /// A number gains or loses 1, or becomes another.
    Number,
    /// A list or the like becomes another.
    Name,
}

/// `text` stands in place of `part`.
pub struct Change {
    pub kind: ChangeKind,
    pub part: Range<usize>,
    pub text: String,
    /// An expression that can stand in a `match`, and code that has the change's effect in its place.
    pub whole: Range<usize>,
    pub stand_in: String,
}

impl Change {
    /// A piece of the source that holds `part`, with the change made.
    pub fn applied_to(&self, source: &str, piece: &Range<usize>) -> String {
        [&source[piece.start..self.part.start], &self.text, &source[self.part.end..piece.end]]
            .concat()
    }
}

/// Some will not compile.
pub fn list(source: &str, file: &syn::File) -> Vec<Change> {
    let terms = &vocabulary::terms(source, file);
    let mut lister = Lister { source, terms, scope: Vec::new(), changes: Vec::new() };
    lister.visit_file(file);
    let mut seen = BTreeSet::new();
    lister.changes.retain(|it| seen.insert((it.part.start, it.part.end, it.text.clone())));
    lister.changes
}

struct Lister<'a> {
    source: &'a str,
    terms: &'a BTreeSet<Term>,
    /// The variables that can be seen here.
    scope: Vec<String>,
    changes: Vec<Change>,
}

impl<'a> Lister<'a> {
    fn text(&self, node: &impl Spanned) -> &'a str {
        &self.source[bytes(node)]
    }

    fn replace(&mut self, kind: ChangeKind, whole: &Expr, part: &impl Spanned, text: &str) {
        self.replace_bytes(kind, whole, bytes(part), text);
    }

    fn replace_bytes(&mut self, kind: ChangeKind, whole: &Expr, part: Range<usize>, text: &str) {
        let mut change =
            Change { kind, part, text: text.into(), whole: bytes(whole), stand_in: String::new() };
        let changed = change.applied_to(self.source, &change.whole);
        // A number of another type must not change the types that rustc infers for the rest.
        change.stand_in = match (kind, text) {
            (ChangeKind::Number, "0" | "1") => {
                format!("crate::study_cast({} * 0 + {text})", self.text(whole))
            }
            (ChangeKind::Number, _) => format!("crate::study_cast({changed})"),
            _ => changed,
        };
        // rustc reports only one error in syntax at a time.
        if !matches!(whole, Expr::Binary(_))
            || text.is_empty()
            || syn::parse_str::<Expr>(&change.stand_in).is_ok()
        {
            self.changes.push(change);
        }
    }

    fn swap_word(&mut self, whole: &Expr, part: &impl Spanned) {
        let word = self.text(part);
        for other in others_like(word) {
            let is_boundary = word.starts_with(['<', '>']) && word[..1] == other[..1]
                || matches!(whole, Expr::Break(_) | Expr::Continue(_) | Expr::Return(_));
            let kind = if is_boundary { ChangeKind::Boundary } else { ChangeKind::Word };
            self.replace(kind, whole, part, other);
        }
    }

    fn is_used(&self, how: &Use, expr: &Expr) -> bool {
        self.terms.iter().any(|term| term.how == *how && term.text == self.text(expr))
    }

    /// Puts in each other term that is used in this way, and can be seen here.
    fn swap_term(&mut self, kind: ChangeKind, how: &Use, whole: &Expr, part: &Expr) {
        for Term { text, needs, .. } in self.terms.iter().filter(|term| term.how == *how) {
            let is_seen =
                |name: &String| self.scope.contains(name) || name.starts_with(char::is_uppercase);
            if text != self.text(part) && needs.iter().all(is_seen) {
                self.replace(kind, whole, part, text);
            }
        }
    }

    /// An operator can change how its neighbours bind, so `whole` is the whole row of operators.
    fn operators(&mut self, whole: &Expr, expr: &Expr) {
        let Expr::Binary(pair) = expr else { return self.visit_expr(expr) };
        let operator = self.text(&pair.op);
        self.swap_word(whole, &pair.op);
        if others_like("=").any(|assigns| assigns == operator) {
            self.place(whole, &pair.left, Use::Number);
            return self.operators(whole, &pair.right);
        }
        for (kept, lost) in [(&pair.left, &pair.right), (&pair.right, &pair.left)] {
            let kind =
                if self.text(lost) == "1" { ChangeKind::Boundary } else { ChangeKind::Omission };
            // What is left must have the type of the whole, or rustc infers other types for the rest.
            let is_shift_width = matches!(operator, "<<" | ">>") && std::ptr::eq(kept, &pair.right);
            if !is_shift_width && !others_like("!=").chain(["!="]).any(|it| it == operator) {
                self.replace(kind, whole, expr, self.text(kept));
            }
            if matches!(operator, "&&" | "||") {
                self.negate(kept);
            }
            self.operators(whole, kept);
        }
    }

    fn negate(&mut self, test: &Expr) {
        if !matches!(test, Expr::Binary(_) | Expr::Unary(_) | Expr::Lit(_) | Expr::Let(_)) {
            self.replace(ChangeKind::Word, test, test, &format!("!{}", self.text(test)));
        }
    }

    fn condition(&mut self, test: &Expr) {
        if !self.text(test).contains("let ") {
            self.replace(ChangeKind::Omission, test, test, "false");
            self.replace(ChangeKind::Omission, test, test, "true");
            self.negate(test);
        }
    }

    /// What is assigned to, borrowed or indexed would be moved by a `match`, so that goes round `whole`.
    fn place(&mut self, whole: &Expr, expr: &Expr, how: Use) {
        if self.is_used(&how, expr) {
            self.swap_term(ChangeKind::Name, &how, whole, expr);
        }
        self.inside(whole, expr);
    }

    fn inside(&mut self, whole: &Expr, expr: &Expr) {
        match expr {
            Expr::Index(element) => {
                self.place(whole, &element.expr, Use::Indexed);
                self.visit_expr(&element.index);
            }
            Expr::Path(_) | Expr::Field(_) | Expr::Unary(_) => {}
            _ => self.visit_expr(expr),
        }
    }

    fn number(&mut self, expr: &Expr) {
        let text = self.text(expr);
        let before = self.source[..bytes(expr).start].trim_end();
        let after = self.source[bytes(expr).end..].trim_start();
        let binds_tighter = before.ends_with(['-', '*', '/', '%', '!', '&'])
            && !before.ends_with("&&")
            || after.starts_with(['*', '/', '%'])
            || after.starts_with("as ");
        for moved in [format!("{text} + 1"), format!("{text} - 1")] {
            let moved = if binds_tighter { format!("({moved})") } else { moved };
            self.replace(ChangeKind::Number, expr, expr, &moved);
        }
        ["0", "1"]
            .into_iter()
            .for_each(|start| self.replace(ChangeKind::Number, expr, expr, start));
        self.swap_term(ChangeKind::Number, &Use::Number, expr, expr);
    }

    fn literal(&mut self, expr: &Expr, literal: &Lit) {
        let near =
            |value: u32| [value.saturating_sub(1), value + 1].into_iter().flat_map(char::from_u32);
        let others: Vec<String> = match literal {
            Lit::Int(int) => {
                self.swap_term(ChangeKind::Number, &Use::Number, expr, expr);
                let value: i128 = int.base10_parse().unwrap_or_default();
                let others = [value - 1, value + 1, 0, 1].into_iter().filter(|&it| it != value);
                others.map(|other| format!("{other}{}", int.suffix())).collect()
            }
            Lit::Char(letter) => near(letter.value().into()).map(|it| format!("{it:?}")).collect(),
            Lit::Byte(letter) => near(letter.value().into()).map(|it| format!("b{it:?}")).collect(),
            _ => return self.swap_word(expr, expr),
        };
        others.iter().for_each(|other| self.replace(ChangeKind::Word, expr, expr, other));
        if !matches!(literal, Lit::Int(_)) {
            self.swap_term(ChangeKind::Word, &Use::Letter, expr, expr);
        }
    }

    fn function(&mut self, signature: &Signature, body: &Block) {
        let outer = std::mem::replace(
            &mut self.scope,
            Vec::from_iter(signature.receiver().map(|_| "self".into())),
        );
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
                    let (part, text) = (
                        bytes(a).start..bytes(b).end,
                        format!("{}, {}", self.text(b), self.text(a)),
                    );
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
                let (part, whole, stand_in) =
                    (bytes(limits), bytes(end), format!("({}) {by} 1", self.text(end)));
                self.changes.push(Change {
                    kind: ChangeKind::Boundary,
                    part,
                    text: other.into(),
                    whole,
                    stand_in,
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

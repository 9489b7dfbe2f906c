//! What may stand in place of an operator, a test, a number or a name.

use super::change::{Change, ChangeKind};
use super::vocabulary::{Term, Use, others_like};
use crate::source::bytes;
use std::collections::BTreeSet;
use std::ops::Range;
use syn::spanned::Spanned;
use syn::visit::Visit;
use syn::{Expr, Lit};

pub struct Lister<'a> {
    pub source: &'a str,
    pub terms: &'a BTreeSet<Term>,
    /// The variables that can be seen here.
    pub scope: Vec<String>,
    pub changes: Vec<Change>,
}

impl<'a> Lister<'a> {
    pub fn text(&self, node: &impl Spanned) -> &'a str {
        &self.source[bytes(node)]
    }

    pub fn replace(&mut self, kind: ChangeKind, whole: &Expr, part: &impl Spanned, text: &str) {
        self.replace_bytes(kind, whole, bytes(part), text);
    }

    pub fn replace_bytes(
        &mut self,
        kind: ChangeKind,
        whole: &Expr,
        part: Range<usize>,
        text: &str,
    ) {
        let mut change =
            Change { kind, part, text: text.into(), whole: bytes(whole), stand_in: String::new() };
        let changed = change.applied_to(self.source, &change.whole);
        // A number of another type must not change the types that rustc infers for the rest.
        change.stand_in = match (kind, text) {
            (ChangeKind::Number, "0" | "1") => {
                format!("crate::study_cast({} * 0 + {text})", self.text(whole))
            }
            (ChangeKind::Number, _) => {
                let loosely_indexed = changed.replace('[', "[(").replace(']', ") as usize]");
                format!("crate::study_cast({loosely_indexed})")
            }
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

    pub fn swap_word(&mut self, whole: &Expr, part: &impl Spanned) {
        let word = self.text(part);
        for other in others_like(word) {
            let is_boundary = word.starts_with(['<', '>']) && word[..1] == other[..1]
                || matches!(whole, Expr::Break(_) | Expr::Continue(_));
            let kind = if is_boundary { ChangeKind::Boundary } else { ChangeKind::Word };
            self.replace(kind, whole, part, other);
        }
    }

    pub fn is_used(&self, how: &Use, expr: &Expr) -> bool {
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
    pub fn operators(&mut self, whole: &Expr, expr: &Expr) {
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

    pub fn negate(&mut self, test: &Expr) {
        if !matches!(test, Expr::Binary(_) | Expr::Unary(_) | Expr::Lit(_) | Expr::Let(_)) {
            self.replace(ChangeKind::Word, test, test, &format!("!{}", self.text(test)));
        }
    }

    pub fn condition(&mut self, test: &Expr) {
        if !self.text(test).contains("let ") {
            self.replace(ChangeKind::Omission, test, test, "false");
            self.replace(ChangeKind::Omission, test, test, "true");
            self.negate(test);
        }
    }

    /// What is assigned to, borrowed or indexed would be moved by a `match`, so that goes round `whole`.
    pub fn place(&mut self, whole: &Expr, expr: &Expr, how: Use) {
        if self.is_used(&how, expr) {
            self.swap_term(ChangeKind::Name, &how, whole, expr);
        }
        self.inside(whole, expr);
    }

    pub fn inside(&mut self, whole: &Expr, expr: &Expr) {
        match expr {
            Expr::Index(element) => {
                self.place(whole, &element.expr, Use::Indexed);
                self.visit_expr(&element.index);
            }
            Expr::Path(_) | Expr::Field(_) | Expr::Unary(_) => {}
            _ => self.visit_expr(expr),
        }
    }

    pub fn number(&mut self, expr: &Expr) {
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

    pub fn literal(&mut self, expr: &Expr, literal: &Lit) {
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
}

//! What may have been meant in place of an operator, a word or a name.

use crate::source::{bytes, items::words};
use std::collections::BTreeSet;
use syn::visit::{self, Visit};
use syn::{Expr, Lit, Pat, UnOp};

/// Each may be written for any other of its family.
const FAMILIES: [&[&str]; 16] = [
    &["<", "<=", ">", ">=", "==", "!="],
    &["&&", "||"],
    &["+", "-", "*", "/", "%"],
    &["&", "|", "^"],
    &["<<", ">>"],
    &["=", "+=", "-=", "*=", "/=", "|=", "&=", "^="],
    &["true", "false"],
    &["continue", "break", "return"],
    &["min", "max"],
    &["MIN", "MAX"],
    &["all", "any"],
    &["is_some", "is_none"],
    &["first", "last"],
    &["skip", "take"],
    &["starts_with", "ends_with", "contains"],
    &["push_back", "push_front"],
];

const NUMBER_TYPES: &str = "i8 i16 i32 i64 i128 isize u8 u16 u32 u64 u128 usize f32 f64 char";

pub fn others_like(word: &str) -> impl Iterator<Item = &'static str> {
    let family = FAMILIES.iter().find(|family| family.contains(&word));
    family.into_iter().flat_map(|family| family.iter().copied()).filter(move |other| *other != word)
}

/// How a name is used. There are no types here, so only names that are used alike are swapped.
#[derive(Clone, Eq, Ord, PartialEq, PartialOrd)]
pub enum Use {
    /// It need not be a name: `nums[i]` and `nums.len()` are numbers too.
    Number,
    Indexed,
    Receiver(String),
    Letter,
}

/// A piece of a file, as it is written.
#[derive(Eq, Ord, PartialEq, PartialOrd)]
pub struct Term {
    pub how: Use,
    pub text: String,
    /// The variables that it needs.
    pub needs: Vec<String>,
}

pub fn terms(source: &str, file: &syn::File) -> BTreeSet<Term> {
    let mut collector = TermCollector { source, terms: BTreeSet::new() };
    collector.visit_file(file);
    collector.terms
}

struct TermCollector<'a> {
    source: &'a str,
    terms: BTreeSet<Term>,
}

/// The variables in a name, or in a field, an element or the length of one. `None` for other code.
fn variables(expr: &Expr) -> Option<Vec<String>> {
    match expr {
        Expr::Path(name) => Some(vec![name.path.get_ident()?.to_string()]),
        Expr::Field(field) => variables(&field.base),
        Expr::Unary(inner) if matches!(inner.op, UnOp::Deref(_)) => variables(&inner.expr),
        Expr::MethodCall(call) if call.method == "len" => variables(&call.receiver),
        Expr::Index(element) => {
            let index =
                if let Expr::Lit(_) = *element.index { vec![] } else { variables(&element.index)? };
            Some([variables(&element.expr)?, index].concat())
        }
        _ => None,
    }
}

impl TermCollector<'_> {
    fn add(&mut self, how: Use, expr: &Expr) {
        let text = self.source[bytes(expr)].to_string();
        self.terms.extend(variables(expr).map(|needs| Term { how, text, needs }));
    }

    /// A grid's height is often written where its width was meant, which then stands nowhere.
    fn add_width(&mut self, grid: &Expr) {
        let text = format!("{}[0].len()", &self.source[bytes(grid)]);
        self.terms.extend(variables(grid).map(|needs| Term { how: Use::Number, text, needs }));
    }

    fn add_numbers(&mut self, pattern: &Pat) {
        for name in words(pattern).into_iter().filter(|word| word != "mut") {
            self.terms.insert(Term { how: Use::Number, needs: vec![name.clone()], text: name });
        }
    }
}

impl Visit<'_> for TermCollector<'_> {
    fn visit_expr(&mut self, expr: &Expr) {
        match expr {
            Expr::Binary(pair) => {
                [&pair.left, &pair.right].into_iter().for_each(|it| self.add(Use::Number, it))
            }
            Expr::Range(range) => {
                range.start.iter().chain(&range.end).for_each(|it| self.add(Use::Number, it))
            }
            Expr::Cast(cast) => self.add(Use::Number, &cast.expr),
            Expr::Index(element) => {
                self.add(Use::Indexed, &element.expr);
                self.add(Use::Number, &element.index);
                if let Expr::Index(row) = &*element.expr {
                    self.add_width(&row.expr);
                }
            }
            Expr::MethodCall(call) => {
                self.add(Use::Receiver(call.method.to_string()), &call.receiver);
                self.add(Use::Number, expr);
                let elements = call.args.iter().filter(|it| matches!(it, Expr::Index(_)));
                elements.for_each(|it| self.add(Use::Number, it));
            }
            Expr::ForLoop(repeat) => self.add_numbers(&repeat.pat),
            Expr::Lit(it) if matches!(it.lit, Lit::Char(_) | Lit::Byte(_)) => {
                let text = self.source[bytes(expr)].into();
                self.terms.insert(Term { how: Use::Letter, text, needs: Vec::new() });
            }
            _ => {}
        }
        visit::visit_expr(self, expr);
    }

    fn visit_pat_type(&mut self, typed: &syn::PatType) {
        if NUMBER_TYPES.split(' ').any(|ty| ty == &self.source[bytes(&typed.ty)]) {
            self.add_numbers(&typed.pat);
        }
    }

    fn visit_local(&mut self, local: &syn::Local) {
        let is_number = local.init.as_ref().is_some_and(|init| match &*init.expr {
            Expr::MethodCall(call) => call.method == "len",
            Expr::Lit(_) | Expr::Binary(_) | Expr::Cast(_) | Expr::Index(_) => true,
            _ => false,
        });
        if is_number {
            let pattern = if let Pat::Type(typed) = &local.pat { &typed.pat } else { &local.pat };
            self.add_numbers(pattern);
        }
        visit::visit_local(self, local);
    }
}

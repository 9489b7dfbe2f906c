//! Listing the small mistakes that could be made in a solution.

use crate::source::bytes;
use std::ops::Range;
use syn::spanned::Spanned;
use syn::visit::{self, Visit};
use syn::{Block, Expr, Lit, Pat, Signature, Stmt, UnOp};

/// A word or an operator, and what may be written for it by mistake.
const SWAPS: [(&str, &[&str]); 32] = [
    ("==", &["!="]),
    ("!=", &["=="]),
    ("<", &["<=", "==", ">"]),
    (">", &[">=", "==", "<"]),
    ("<=", &["<", ">"]),
    (">=", &[">", "<"]),
    ("&&", &["||"]),
    ("||", &["&&"]),
    ("+", &["-", "*"]),
    ("-", &["+", "/"]),
    ("*", &["+", "/"]),
    ("/", &["%", "*"]),
    ("%", &["/", "+"]),
    ("<<", &[">>"]),
    (">>", &["<<"]),
    ("&", &["|", "^"]),
    ("|", &["&", "^"]),
    ("^", &["&", "|"]),
    ("true", &["false"]),
    ("false", &["true"]),
    ("continue", &["break"]),
    ("break", &["continue"]),
    ("min", &["max"]),
    ("max", &["min"]),
    ("all", &["any"]),
    ("any", &["all"]),
    ("is_some", &["is_none"]),
    ("is_none", &["is_some"]),
    ("first", &["last"]),
    ("last", &["first"]),
    ("starts_with", &["ends_with"]),
    ("ends_with", &["starts_with"]),
];

/// One mutant: `text` stands in place of `part`.
pub struct Change {
    /// The expression or the statements that hold `part`.
    pub whole: Range<usize>,
    pub part: Range<usize>,
    pub text: String,
}

impl Change {
    /// A piece of the source that holds `part`, as the mutant has it.
    pub fn applied_to(&self, source: &str, piece: &Range<usize>) -> String {
        [&source[piece.start..self.part.start], &self.text, &source[self.part.end..piece.end]]
            .concat()
    }
}

/// A change comes before those inside its `whole`. Some will not compile.
pub fn list(source: &str, file: &syn::File) -> Vec<Change> {
    let mut lister = Lister { source, changes: Vec::new() };
    lister.visit_file(file);
    lister.changes
}

struct Lister<'a> {
    source: &'a str,
    changes: Vec<Change>,
}

impl Lister<'_> {
    fn replace(&mut self, whole: &Expr, part: &impl Spanned, text: &str) {
        self.changes.push(Change { whole: bytes(whole), part: bytes(part), text: text.into() });
    }

    /// Swaps one word of `whole`. An operator such as `+=` keeps its `=`.
    fn swap(&mut self, whole: &Expr, part: &impl Spanned) {
        let word = &self.source[bytes(part)];
        let find = |word: &str| SWAPS.iter().find(|swap| swap.0 == word);
        if let Some((old, others)) = find(word).or(find(word.trim_end_matches('='))) {
            others.iter().for_each(|new| self.replace(whole, part, &word.replacen(old, new, 1)));
        }
    }

    fn function(&mut self, signature: &Signature, body: &Block) {
        if signature.constness.is_some() {
            return;
        }
        let inside = bytes(body).start + 1..bytes(body).end - 1;
        for result in ["Default::default()", "true", "1"] {
            let (whole, part) = (inside.clone(), inside.clone());
            self.changes.push(Change { whole, part, text: result.into() });
        }
        self.visit_block(body);
    }
}

impl Visit<'_> for Lister<'_> {
    fn visit_item_fn(&mut self, function: &syn::ItemFn) {
        self.function(&function.sig, &function.block);
    }

    fn visit_impl_item_fn(&mut self, function: &syn::ImplItemFn) {
        self.function(&function.sig, &function.block);
    }

    fn visit_stmt(&mut self, statement: &Stmt) {
        if let Stmt::Expr(expr, Some(_semicolon)) = statement {
            self.replace(expr, expr, "");
        }
        visit::visit_stmt(self, statement);
    }

    fn visit_expr(&mut self, expr: &Expr) {
        match expr {
            Expr::Binary(binary) => self.swap(expr, &binary.op),
            Expr::MethodCall(call) => self.swap(expr, &call.method),
            Expr::Break(_) | Expr::Continue(_) => self.swap(expr, expr),
            Expr::Unary(unary) if !matches!(unary.op, UnOp::Deref(_)) => {
                self.replace(expr, &unary.op, "");
            }
            Expr::Lit(literal) => match &literal.lit {
                Lit::Int(int) => {
                    let value: i128 = int.base10_parse().unwrap_or_default();
                    for near in [value - 1, value + 1].into_iter().filter(|&near| near >= 0) {
                        self.replace(expr, expr, &format!("{near}{}", int.suffix()));
                    }
                }
                _ => self.swap(expr, expr),
            },
            Expr::Range(range) => {
                for (bound, inwards) in [(&range.start, "+"), (&range.end, "-")] {
                    // A number is changed by the rule above.
                    if let Some(bound) = bound.as_deref().filter(|it| !matches!(it, Expr::Lit(_))) {
                        let moved = format!("{} {inwards} 1", &self.source[bytes(bound)]);
                        self.replace(expr, bound, &moved);
                    }
                }
            }
            // Without a `_` arm, rustc refuses these.
            Expr::Match(choice) => choice.arms.iter().for_each(|arm| self.replace(expr, arm, "")),
            // The length of an array must be a constant.
            Expr::Repeat(array) => return self.visit_expr(&array.expr),
            _ => {}
        }
        visit::visit_expr(self, expr);
    }

    /// Of the macros, only `vec!` is known to hold expressions and nothing else.
    fn visit_macro(&mut self, call: &syn::Macro) {
        let items = &call.tokens;
        match syn::parse2(quote::quote!([#items])) {
            _ if !call.path.is_ident("vec") => {}
            Ok(Expr::Array(list)) => self.visit_expr_array(&list),
            Ok(Expr::Repeat(list)) => self.visit_expr_repeat(&list),
            _ => {}
        }
    }

    fn visit_pat(&mut self, pattern: &Pat) {
        if let Pat::Guard(guarded) = pattern {
            let guard = &guarded.guard;
            ["true", "false"].into_iter().for_each(|always| self.replace(guard, guard, always));
            self.visit_expr(guard);
        }
    }

    // These are settled when the program is compiled, so no switch can stand in them.
    fn visit_item_const(&mut self, _: &syn::ItemConst) {}
    fn visit_item_static(&mut self, _: &syn::ItemStatic) {}
    fn visit_impl_item_const(&mut self, _: &syn::ImplItemConst) {}
    fn visit_item_enum(&mut self, _: &syn::ItemEnum) {}
    fn visit_attribute(&mut self, _: &syn::Attribute) {}
    fn visit_type(&mut self, _: &syn::Type) {}
}

#[cfg(test)]
mod tests {
    fn changes(body: &str) -> Vec<String> {
        let source = format!("const N: usize = 1 + 1; fn f() {{ {body} }}");
        let changes = super::list(&source, &syn::parse_str(&source).unwrap());
        changes
            .into_iter()
            .skip(3)
            .map(|change| change.applied_to(&source, &change.whole))
            .collect()
    }

    #[test]
    fn operators_numbers_bounds_statements_and_arms_are_changed() {
        assert_eq!(changes("a += 1;"), ["", "a -= 1", "a *= 1", "0", "2"]);
        assert_eq!(changes("!a.all(b) || c"), ["!a.all(b) && c", "a.all(b)", "a.any(b)"]);
        assert_eq!(changes("f(vec![a; 1], dbg!(1))"), ["0", "2"]);
        assert_eq!(changes("a..=b"), ["a + 1..=b", "a..=b - 1"]);
        assert_eq!(changes("match a { _ => [b; 2] }"), ["match a {  }"]);
    }
}

//! The probes that report a line, with its variables.

use super::insertions::Optional;
use super::probes::{Prober, TRACE, Within};
use super::scope::Variable;
use super::syntax::Piece;
use crate::source::bytes;
use crate::trace::sites::{Choice, Line, Role};
use proc_macro2::Span;
use syn::Expr;
use syn::spanned::Spanned;

impl Prober<'_> {
    /// Whether the lines here are those of the call itself, rather than inner ones.
    pub fn is_stepped(&self) -> bool {
        !matches!(self.context.within, Within::PlainLoop | Within::Aside)
    }

    /// Adds a statement that reports the line of `span` and the variables.
    pub fn line(&mut self, at: usize, span: Span, starts: Option<Choice>) -> usize {
        let seen: Vec<Variable> = self.context.scope.0.clone();
        let names = |is_wanted: fn(&&Variable) -> bool| {
            seen.iter().filter(is_wanted).map(|variable| variable.name.clone()).collect()
        };
        let is_helper = !self.findings.calls.search.contains(&self.function);
        let text = &self.findings.code.text()[span.byte_range()];
        let word = text.split(|letter: char| !letter.is_alphanumeric() && letter != '_').next();
        let line = Line {
            variables: names(|_| true),
            bytes: names(|variable| variable.is_bytes),
            lines_below: span.end().line - span.start().line,
            helper: is_helper.then(|| self.definition().signature.ident.to_string()),
            starts,
            is_loop_head: matches!(text, "while" | "loop"),
            jump: ["break", "return"].into_iter().find(|&jump| word == Some(jump)),
            ..Line::default()
        };
        let site = self.site(span, Role::Line(line));
        let show = if self.is_stepped() { "show" } else { "show_inner" };
        // The first line of a call is where its fixed variables are reported.
        let is_first = self.latest_line.replace(span.start().line).is_none();
        let (fixed, others) = seen.into_iter().partition(|it| it.is_fixed && !is_first);
        self.insertions.add(at, format!("if {TRACE}::at({site}) {{ {TRACE}::{show}({site}, "));
        self.list(at, fixed, Some(site));
        self.insertions.add(at, ", ");
        self.list(at, others, Some(site));
        self.insertions.add(at, "); } ");
        site
    }

    /// Adds a statement that reports some variables again, in the middle of a line. It stands or
    /// falls with the probe `optional`.
    pub fn refresh(&mut self, optional: usize, at: usize, is_wanted: impl Fn(&Variable) -> bool) {
        let mut wanted = self.context.scope.0.clone();
        wanted.retain(is_wanted);
        if !wanted.is_empty() {
            self.insertions.within(Some(optional));
            self.insertions.add(at, format!("if {TRACE}::is_stepping() {{ {TRACE}::refresh("));
            self.list(at, wanted, None);
            self.insertions.add(at, "); } ");
            self.insertions.within(None);
        }
    }

    fn list(&mut self, at: usize, variables: Vec<Variable>, site: Option<usize>) {
        self.insertions.add(at, "&[");
        for variable in variables {
            let entry = format!("({:?}, {}), ", variable.name, variable.look());
            let optional = match site {
                Some(site) => {
                    Optional::Variable { function: self.function, name: variable.name, site }
                }
                None => Optional::Other,
            };
            self.insertions.add_optional(optional, at, entry);
        }
        self.insertions.add(at, "]");
    }

    /// Runs `walk`, and reports the line of `expr` first if its statement began on an earlier one.
    pub fn on_its_line(&mut self, expr: &Expr, walk: impl FnOnce(&mut Self)) {
        match self.latest_line < Some(expr.span().start().line) {
            true => self.with_line(expr, expr.span(), walk),
            false => walk(self),
        }
    }

    /// A tuple, unlike a block, leaves the expression's temporaries as they were.
    pub fn with_line(&mut self, expr: &Expr, line: Span, walk: impl FnOnce(&mut Self)) {
        if expr.has(|inner| matches!(inner, Expr::Let(_))) {
            return walk(self);
        }
        let place = bytes(expr);
        self.insertions.add(place.start, "(");
        self.line(place.start, line, None);
        self.insertions.add(place.start, ", ");
        walk(self);
        self.insertions.add(place.end, ").1");
    }
}

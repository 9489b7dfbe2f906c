//! The probes for loops and closures. Each turn of a loop that recurses is a choice, whether the loop
//! is a `for` or an iterator.

use super::call_graph::{loop_body, loop_closure};
use super::conditions;
use super::insertions::Optional;
use super::probes::{Prober, TRACE, Within};
use super::syntax::{Piece, bindings, inside_start, words};
use crate::source::bytes;
use crate::trace::sites::{Choice, Reason};
use proc_macro2::Span;
use syn::spanned::Spanned;
use syn::visit::Visit;
use syn::{Block, Expr, ExprClosure, ExprMethodCall, ExprWhile, Stmt};

impl Prober<'_> {
    fn begin_turn(&mut self, at: usize, header: Span, choice: Choice) {
        self.context.within = Within::Turn;
        let site = self.line(at, header, Some(choice));
        self.insertions.add(at, format!("let _study_turn = {TRACE}::turn({site}); "));
    }

    fn enter_loop(&mut self, body: &impl Piece) {
        self.context.within = match self.context.within {
            Within::Aside => Within::Aside,
            _ if self.recurses(body) => Within::OuterLoop,
            _ => Within::PlainLoop,
        };
        self.context.open_choices.iter_mut().for_each(|choice| choice.is_in_its_loop = false);
    }

    fn is_turn(&self, body: &impl Piece) -> bool {
        self.findings.calls.is_turn(self.function, body)
    }

    /// For a statement that runs a loop which recurses: what to say if no choice comes of it.
    pub fn loop_of_calls(&self, statement: &Stmt) -> Option<Option<Reason>> {
        let mut found = None;
        statement.explore(|expr| {
            if loop_body(expr).is_some() && self.recurses(expr) {
                let items = match (expr, loop_closure(expr)) {
                    (Expr::ForLoop(it), _) => Some(&it.expr),
                    (Expr::While(it), _) => Some(&it.cond),
                    (Expr::MethodCall(it), Some(each)) if self.is_turn(&*each.body) => {
                        Some(&it.receiver)
                    }
                    _ => None,
                };
                found = Some(items.map(|it| conditions::reason("the loop had no turn".into(), it)));
            }
            found.is_none() && !matches!(expr, Expr::If(_) | Expr::Match(_) | Expr::Block(_))
        });
        found
    }

    pub fn probe_while(&mut self, repeat: &ExprWhile) {
        let (condition, header) = (&*repeat.cond, repeat.while_token.span);
        self.nested(|prober| {
            prober.enter_loop(&repeat.body);
            match prober.is_turn(&repeat.body) {
                true => prober.visit_expr(condition),
                false => prober.with_line(condition, header, |prober| prober.visit_expr(condition)),
            }
        });
        self.context.scope.bind_condition(condition);
        match condition {
            Expr::Lit(_) => self.probe_endless(header, &repeat.body),
            Expr::Let(it) => self.probe_loop(header, bindings(&it.pat), &repeat.body, 0),
            _ => self.probe_loop(header, vec![], &repeat.body, 0),
        }
    }

    /// In a `loop`, the first `break` is the loop's own condition, and no choice is made before it.
    pub fn probe_endless(&mut self, header: Span, body: &Block) {
        let leading = body.stmts.iter().take_while(|statement| !self.recurses(*statement));
        let exit =
            leading.enumerate().find(|(_, it)| it.has(|expr| matches!(expr, Expr::Break(_))));
        let choice = match exit {
            Some((_, Stmt::Local(next))) => bindings(&next.pat),
            _ => vec![],
        };
        self.probe_loop(header, choice, body, exit.map_or(0, |(index, _)| index + 1));
    }

    /// A turn begins at the statement with the index `first`.
    pub fn probe_loop(&mut self, header: Span, choice: Choice, body: &Block, first: usize) {
        self.enter_loop(body);
        let is_turn = self.is_turn(body);
        if !is_turn && header.source_text().is_some_and(|keyword| keyword == "loop") {
            self.line(inside_start(body), header, None);
        }
        let is_outer_loop = !is_turn && self.recurses(body);
        let opening = body.stmts.iter().position(|it| !matches!(it, Stmt::Item(_)));
        for (index, statement) in body.stmts.iter().enumerate() {
            if is_turn && index == first {
                self.begin_turn(bytes(statement).start, header, named_by(statement, &choice));
            }
            self.probe_statement(body, index, is_outer_loop && opening == Some(index));
        }
    }

    /// A method such as `any`, whose closure recurses.
    pub fn probe_iteration(&mut self, call: &ExprMethodCall, each: &ExprClosure) {
        self.probe_items(&call.receiver, self.is_turn(&*each.body));
        self.in_closure(each, |prober, at, choice| {
            prober.enter_loop(&*each.body);
            if !prober.is_turn(&*each.body) {
                return prober.visit_expr(&each.body);
            }
            prober.begin_turn(at, each.span(), choice);
            match call.method == "any" {
                true => prober.around_result_of_turn(&each.body, |it| it.visit_expr(&each.body)),
                false => prober.visit_expr(&each.body),
            }
        });
    }

    pub fn probe_closure(&mut self, closure: &ExprClosure) {
        self.in_closure(closure, |prober, at, _| {
            if !prober.recurses(&*closure.body) {
                prober.context.within = Within::Aside;
                if !matches!(*closure.body, Expr::Block(_)) {
                    prober.line(at, closure.body.span(), None);
                }
            }
            prober.visit_expr(&closure.body);
        });
    }

    /// Puts braces around a closure's body. `walk` gets the place inside them, and the parameters.
    fn in_closure(&mut self, closure: &ExprClosure, walk: impl FnOnce(&mut Self, usize, Choice)) {
        let body = bytes(&closure.body);
        self.nested(|prober| {
            // A probe makes a closure capture what it shows, so it shows only what is captured anyway.
            let mentioned = words(&closure.body);
            let is_mentioned =
                |name: &str| name.split('.').all(|part| mentioned.iter().any(|word| word == part));
            prober.context.scope.0.retain(|variable| is_mentioned(&variable.name));
            closure.inputs.iter().for_each(|pattern| prober.context.scope.bind(pattern));
            prober.context.open_choices.clear();

            prober.insertions.add(body.start, format!("{{ let _study_inner = {TRACE}::inner(); "));
            if prober.is_lazy() && prober.recurses(&*closure.body) {
                let optional = prober.insertions.new_optional(Optional::Risky);
                let keyword = if closure.capture.is_none() { "move " } else { "" };
                prober.insertions.add_part(optional, bytes(closure).start, keyword);
                let resume = format!("let _study_call = {TRACE}::resume(study_call_id); ");
                prober.insertions.add_part(optional, body.start, resume);
            }
            walk(prober, body.start, closure.inputs.iter().flat_map(bindings).collect());
            prober.insertions.add(body.end, " }");
        });
    }

    /// Whether the function returns an iterator, whose closures run after it has returned.
    pub fn is_lazy(&self) -> bool {
        words(&self.definition().signature.output).iter().any(|word| word == "Iterator")
    }

    /// Walks the items of a loop. A `filter` among them prunes, if the loop is over choices.
    pub fn probe_items(&mut self, items: &Expr, are_choices: bool) {
        let Expr::MethodCall(call) = items else { return self.visit_expr(items) };
        let filter = loop_closure(items)
            .filter(|test| call.method == "filter" && !self.recurses(&*test.body));
        if !are_choices || self.recurses(items) || self.context.within == Within::Aside {
            return self.visit_expr(items);
        }
        self.probe_items(&call.receiver, true);
        let Some(filter) = filter else {
            return call.args.iter().for_each(|argument| self.visit_expr(argument));
        };
        self.in_closure(filter, |prober, at, choice| {
            let site = prober.line(at, filter.span(), Some(choice));
            prober.insertions.add(at, format!("{TRACE}::guard({site}, "));
            prober.context.within = Within::Aside;
            prober.probe_condition(&filter.body, [true, false], prober.test_of(&filter.body));
            prober.insertions.add(bytes(&filter.body).end, ")");
        });
    }
}

/// A `while` loop names its choice in its first `let`, and so may a loop over indices.
fn named_by(first: &Stmt, choice: &Choice) -> Choice {
    let Stmt::Local(local) = first else { return choice.clone() };
    let is_element = local.init.as_ref().is_some_and(|init| matches!(*init.expr, Expr::Index(_)));
    if choice.is_empty() || is_element { bindings(&local.pat) } else { choice.clone() }
}

//! The walk over one function that adds its probes: here, those for the call itself. `lines.rs`,
//! `loops.rs`, `branches.rs`, `records.rs` and `undo.rs` add the others along the way.

use super::call_graph::{Calls, loop_closure};
use super::conditions::lookups;
use super::deeds::{Finder, Found};
use super::functions::Definition;
use super::insertions::{Insertions, Optional};
use super::options::Options;
use super::results::Results;
use super::scope::{Scope, Variable, look};
use super::showable::Types;
use super::syntax::{Piece, bindings, inside_start, words, written};
use crate::source::{Code, bytes};
use crate::trace::sites::{Act, Function, Role, Site};
use proc_macro2::Span;
use std::collections::HashSet;
use std::ops::Range;
use syn::spanned::Spanned;
use syn::visit::{self, Visit};
use syn::{BinOp, Block, Expr, ExprMacro, Item, ReturnType, Stmt};

pub const TRACE: &str = "crate::study_trace";

/// What is known about the whole source before any probe is added.
pub struct Findings<'a> {
    pub code: &'a Code,
    pub calls: &'a Calls,
    pub finder: Finder<'a>,
    pub deeds: Vec<Found>,
    pub types: Types,
    pub options: Options,
}

/// The innermost thing that the walk is in.
#[derive(Clone, Copy, PartialEq)]
pub enum Within {
    Call,
    /// A loop whose every turn is a choice.
    Turn,
    /// A loop that only leads to one, as when it looks for the next blank square.
    OuterLoop,
    /// A loop that does not recurse.
    PlainLoop,
    /// A helper, or a closure that does not recurse.
    Aside,
}

#[derive(Clone)]
pub struct Context {
    pub scope: Scope,
    pub within: Within,
    /// Whether no recursive call can follow in this branch.
    pub is_past_choosing: bool,
    pub open_choices: Vec<OpenChoice>,
}

/// A copied variable that is still to be compared.
#[derive(Clone)]
pub struct OpenChoice {
    pub variable: Variable,
    pub site: usize,
    pub optional: usize,
    /// The statement after which the choice is over, by the bytes where it starts.
    pub last_statement: usize,
    /// Whether a `continue` would leave the choice's block.
    pub is_in_its_loop: bool,
    /// Whether it is made inside an `if`, and undone after that.
    pub is_undone_outside: bool,
}

pub struct Prober<'a> {
    pub findings: &'a Findings<'a>,
    pub function: usize,
    pub insertions: &'a mut Insertions,
    sites: &'a mut Vec<Site>,
    pub context: Context,
    /// The number of the line that was last given a probe.
    pub latest_line: Option<usize>,
    /// The conditions that are its result, and have no probe yet. Each is known by its bytes.
    returned_tests: HashSet<Range<usize>>,
}

impl<'a> Prober<'a> {
    pub fn new(
        findings: &'a Findings<'a>,
        function: usize,
        insertions: &'a mut Insertions,
        sites: &'a mut Vec<Site>,
    ) -> Prober<'a> {
        let (calls, definition) = (findings.calls, &findings.calls.functions[function]);
        let is_searched = calls.search.contains(&function);
        let context = Context {
            scope: Scope::at_entry(definition, &findings.types),
            within: if is_searched { Within::Call } else { Within::Aside },
            is_past_choosing: false,
            open_choices: Vec::new(),
        };
        let tests = is_searched.then(|| Results::of(calls, function).tests());
        let returned_tests = tests.into_iter().flatten().collect();
        Prober { findings, function, insertions, sites, context, latest_line: None, returned_tests }
    }

    pub fn definition(&self) -> &'a Definition {
        &self.findings.calls.functions[self.function]
    }

    /// Adds the probe that counts the calls of a recursive function.
    pub fn probe_call(&mut self) {
        let Definition { signature, body, is_in_helper_crate, .. } = self.definition();
        let fixed = self.context.scope.0.iter().filter(|variable| variable.is_fixed);
        let role = Role::Function(Function {
            name: signature.ident.to_string(),
            parameters: self.definition().parameters(),
            fixed: fixed.map(|variable| variable.name.clone()).collect(),
            lookups: lookups(body),
            memos: self.findings.finder.usages[&self.function].memos.clone(),
            is_in_helper_crate: *is_in_helper_crate,
            makes_choices: self.findings.finder.makes_choices(self.function),
        });
        let site = self.site(signature.ident.span(), role);
        self.insertions
            .add(inside_start(body), format!("let _study_call = {TRACE}::call({site}); "));
    }

    pub fn probe_body(&mut self) {
        let Definition { signature, body, .. } = self.definition();
        let (start, end) = (inside_start(body), bytes(body).end - 1);
        self.insertions.add(start, format!("use {TRACE}::{{Restore, WithoutDebug}}; "));
        if self.context.within == Within::Aside {
            self.insertions.add(start, format!("let _study_inner = {TRACE}::inner(); "));
            return self.visit_block(body);
        }
        if self.is_lazy() {
            self.insertions.add(start, format!("let study_call_id = {TRACE}::running_call(); "));
        }
        self.line(start, signature.ident.span(), None);

        let ReturnType::Type(_, returns) = &signature.output else {
            self.visit_block(body);
            self.insertions.add(end, ";");
            self.line(end, body.brace_token.span.close(), None);
            return;
        };
        let is_nameable = !words(returns).iter().any(|word| word == "impl");
        let returns = if is_nameable { written(returns) } else { "_".into() };
        let wrapper = self.insertions.new_optional(Optional::Risky);
        let opening = format!("let study_result = {TRACE}::run(|| -> {returns} {{ ");
        self.insertions.add_part(wrapper, start, opening);
        self.visit_block(body);
        self.insertions.add_part(wrapper, end, " }); ");
        self.refresh(wrapper, end, |variable| variable.is_shared_with_caller);
        let result = look("study_result");
        if let Some(Found { site, .. }) = self.deed_where(|found| found.deed.act == Act::Decide) {
            self.insertions.add_part(wrapper, end, format!("{TRACE}::decided({site}, {result}); "));
        }
        self.insertions.add_part(
            wrapper,
            end,
            format!("{TRACE}::returned({result}); study_result"),
        );
    }

    pub fn site(&mut self, span: Span, role: Role) -> usize {
        let origin = self.findings.code.origin(span.start().line).cloned();
        let recursion = self.findings.calls.recursion_number(self.function);
        self.sites.push(Site { origin, role, recursion });
        self.sites.len() - 1
    }

    pub fn recurses(&self, piece: &impl Piece) -> bool {
        self.findings.calls.recurses(self.function, piece)
    }

    fn passed(&self, statement: &Stmt) -> Vec<Vec<String>> {
        let is_call = |expr: &Expr| self.findings.calls.is_recursive_call(self.function, expr);
        let mut calls = statement.gather(|expr| is_call(expr).then(|| lookups(expr)));
        calls.pop().filter(|_| calls.is_empty()).unwrap_or_default()
    }

    /// Walks something whose variables end with it.
    pub fn nested(&mut self, walk: impl FnOnce(&mut Self)) {
        let outer = self.context.clone();
        walk(self);
        self.context = outer;
    }

    /// `opens_outer_loop` if it is the first statement of a [`Within::OuterLoop`].
    pub fn probe_statement(&mut self, block: &Block, index: usize, opens_outer_loop: bool) {
        let statement = &block.stmts[index];
        if !matches!(statement, Stmt::Item(_)) {
            let site = self.line(bytes(statement).start, statement.span(), None);
            // Once a loop has had a turn, that it had none is no reason.
            let loop_of_calls = self.loop_of_calls(statement).or(opens_outer_loop.then_some(None));
            let passed = self.passed(statement);
            if let Role::Line(line) = &mut self.sites[site].role {
                (line.loop_of_calls, line.passed) = (loop_of_calls, passed);
            }
            self.note_if_reached(statement);
            self.before_statement(block, index);
        }
        self.visit_stmt(statement);
        self.after_statement(block, index);
    }

    fn probe_expr(&mut self, expr: &Expr) {
        let (calls, function) = (self.findings.calls, self.function);
        match (expr, loop_closure(expr)) {
            (Expr::ForLoop(repeat), _) => self.nested(|prober| {
                prober.probe_items(&repeat.expr, calls.is_turn(function, &repeat.body));
                prober.context.scope.bind(&repeat.pat);
                prober.probe_loop(repeat.for_token.span, bindings(&repeat.pat), &repeat.body, 0);
            }),
            (Expr::While(repeat), _) => self.nested(|prober| prober.probe_while(repeat)),
            (Expr::Loop(repeat), _) => {
                self.nested(|prober| prober.probe_endless(repeat.loop_token.span, &repeat.body));
            }
            (Expr::MethodCall(call), Some(each)) if self.recurses(&*each.body) => {
                self.probe_iteration(call, each)
            }
            (Expr::Closure(closure), _) => self.probe_closure(closure),
            (Expr::If(choice), _) => self.probe_if(choice),
            (Expr::Match(choice), _) => self.probe_match(choice),
            (Expr::Binary(pair), _) if self.is_guarded_call(pair) => self.probe_guarded_call(pair),
            (Expr::Binary(pair), _) if matches!(pair.op, BinOp::And(_) | BinOp::Or(_)) => {
                self.visit_expr(&pair.left);
                self.on_its_line(&pair.right, |prober| prober.visit_expr(&pair.right));
            }
            (Expr::Return(syn::ExprReturn { expr: Some(value), .. }), _)
                if self.context.within == Within::Turn && !self.recurses(&**value) =>
            {
                self.around_result_of_turn(value, |prober| prober.visit_expr(value))
            }
            (Expr::Return(_) | Expr::Continue(_), _) => self.probe_jump(expr),
            // No probe can run while the program is compiled.
            (Expr::Const(_), _) => {}
            (Expr::Repeat(list), _) => self.visit_expr(&list.expr),
            _ if calls.is_recursive_call(function, expr) => {
                self.on_its_line(expr, |prober| visit::visit_expr(prober, expr))
            }
            _ => visit::visit_expr(self, expr),
        }
    }
}

impl Visit<'_> for Prober<'_> {
    fn visit_block(&mut self, block: &Block) {
        self.nested(|prober| {
            (0..block.stmts.len()).for_each(|index| prober.probe_statement(block, index, false));
        });
    }

    fn visit_stmt(&mut self, statement: &Stmt) {
        match statement {
            Stmt::Local(local) => match &local.init {
                Some(init) => {
                    self.visit_expr(&init.expr);
                    self.probe_let_else(local, init);
                    self.context.scope.bind(&local.pat);
                }
                None => self.context.scope.hide(&local.pat),
            },
            Stmt::Macro(call) => {
                self.visit_expr(&Expr::Macro(ExprMacro { attrs: vec![], mac: call.mac.clone() }));
            }
            _ => visit::visit_stmt(self, statement),
        }
    }

    fn visit_expr(&mut self, expr: &Expr) {
        self.around_deed(expr, |prober| match prober.returned_tests.remove(&bytes(expr)) {
            true => prober.probe_condition(expr, [true, false], prober.test_of(expr)),
            false => prober.probe_expr(expr),
        });
    }

    fn visit_item(&mut self, _: &Item) {}

    fn visit_type(&mut self, _: &syn::Type) {}
}

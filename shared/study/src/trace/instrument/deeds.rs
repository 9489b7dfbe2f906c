//! Finding what a recursion pushes, prints, adds, sets and returns. The source only suggests that
//! these may be its solutions: `trace/marking.rs` holds them against the run's answer.

use super::call_graph::Calls;
use super::methods;
use super::results::{Results, Returns, is_amount};
use super::syntax::{self, Piece, arguments, is_in, is_one_of, last_name};
use super::syntax::{literal, variable, words, written};
use super::usage::{Usage, assigned, compares, extreme_of};
use crate::source::bytes;
use crate::trace::sites::{Act, Deed};
use std::collections::BTreeMap;
use std::ops::Range;
use syn::spanned::Spanned;
use syn::{BinOp, Expr, Lit};

/// What stands for standard output where a deed names its variable.
const PRINTED: &str = "standard output";

pub struct Found {
    /// 0 until all are found.
    pub site: usize,
    pub function: usize,
    /// The bytes of the code that does it.
    pub place: Range<usize>,
    pub line: usize,
    /// What it pushes, adds or sets. It may be the whole of `place`.
    pub value: Option<Expr>,
    pub deed: Deed,
}

pub struct Finder<'a> {
    pub calls: &'a Calls,
    /// For each recursive function.
    pub usages: BTreeMap<usize, Usage>,
    /// On LeetCode a print is only for debugging.
    prints_answers: bool,
}

impl Finder<'_> {
    pub fn new(calls: &Calls, prints_answers: bool) -> Finder<'_> {
        let usages = calls.search.iter().map(|&f| (f, Usage::of(calls, f))).collect();
        Finder { calls, usages, prints_answers }
    }

    pub fn find(&self) -> Vec<Found> {
        let mut all = Vec::new();
        for function in self.calls.probed() {
            let is_recursive = self.calls.search.contains(&function);
            let results = is_recursive.then(|| Results::of(self.calls, function));
            let body = &self.calls.functions[function].body;
            all.extend(body.gather(|expr| self.done_by(function, expr, results.as_ref())));
            all.extend(results.iter().flat_map(|results| self.returned(function, results)));
        }
        all
    }

    fn done_by(&self, function: usize, expr: &Expr, results: Option<&Results>) -> Option<Found> {
        let (act, name, value) = act(expr).filter(|_| !self.calls.recurses(function, expr))?;
        let is_kept = match act {
            _ if name == PRINTED => self.prints_answers,
            Act::CallBack => self.calls.functions[function].parameters().contains(&name),
            // `sum += x` changes only this call's copy of a parameter.
            _ if matches!(assigned(expr)[..], [Expr::Path(_)]) => {
                name.starts_with(char::is_uppercase)
            }
            _ => self.calls.functions[function].is_outlived_by(&name),
        };
        if act == Act::Push
            && !is_kept
            && results.is_some_and(|it| it.has_list(&name, &self.usages[&function].memos))
        {
            let mut found = self.found(function, expr, act, String::new(), value);
            found.deed.may_be_solution = self.makes_choices(function)
                || found.deed.may_be_solution && results.is_some_and(Results::is_nested_list);
            return Some(found);
        }
        let is_state =
            self.together(function).any(|it| it.state.contains(&name) || it.memos.contains(&name));
        let found = self.found(function, expr, act, name, value);
        let is_heard =
            results.is_some() || found.deed.is_in_leaf || matches!(act, Act::Print { .. });
        (is_kept && is_heard && !is_state).then_some(found)
    }

    fn returned(&self, function: usize, results: &Results) -> Vec<Found> {
        let found = |expr: &Expr, act: Act, value: &Expr| {
            self.found(function, expr, act, String::new(), Some(value.clone()))
        };
        let makes_choices = self.makes_choices(function);
        match results.returns() {
            // A function of one number, such as Fibonacci's, has no state to be a solution.
            Returns::Number if !makes_choices && self.is_of_one_value(function) => vec![],
            Returns::Number => {
                let (mut numbers, takes_best) = (results.numbers(), results.takes_best());
                let is_constant = |it: &Expr| is_amount(it) && literal(it).is_some();
                let counts = numbers.iter().any(if takes_best { is_constant } else { is_amount });
                // The largest element of a list is no solution, nor is what a memo holds.
                let is_value = |it: &Expr| {
                    let is_element = it.has(|expr| matches!(expr, Expr::Index(_)));
                    results.is_own_value(it)
                        && (makes_choices || !is_element)
                        && self.usages[&function].memos.is_empty()
                };
                numbers.retain(|it| if counts { is_amount(it) } else { is_value(it) });
                let mut all: Vec<Found> =
                    numbers.iter().map(|it| found(it, Act::Add, it)).collect();
                all.iter_mut().for_each(|found| found.deed.is_compared = takes_best && !counts);
                all
            }
            Returns::YesOrNo => {
                let name = &self.calls.functions[function].signature.ident;
                let mut found = self.found(function, name, Act::Decide, String::new(), None);
                found.deed.may_be_solution = self.together(function).any(Usage::has_choices)
                    || self.calls.is_tried_in_a_loop(function);
                vec![found]
            }
            Returns::Other if !makes_choices && !results.is_nested_list() => vec![],
            Returns::Other => {
                let items = results.only_items();
                items.iter().map(|(list, item)| found(list, Act::Push, item)).collect()
            }
        }
    }

    pub fn found(
        &self,
        function: usize,
        code: &impl Spanned,
        act: Act,
        variable: String,
        value: Option<Expr>,
    ) -> Found {
        let (place, usage) = (bytes(code), self.usages.get(&function));
        let is_in_leaf = usage
            .map_or_else(|| self.runs_only_in_leaves(function), |it| is_in(&it.leaves, &place));
        let is_in_turn = usage.is_some_and(|usage| usage.is_in_turn(&place));
        // What a traversal lists on the way up is a place, and not the state that it has built.
        let is_on_the_way_up = |usage: &Usage| {
            let is_state = |word: String| usage.state.iter().any(|state| state.ends_with(&word));
            matches!(act, Act::Push | Act::Print { .. })
                && !value.iter().flat_map(words).any(is_state)
                && !is_in_turn
                && usage.recursive_calls.iter().all(|call| call.end < place.end)
        };
        let may_be_solution = match is_in_leaf {
            true if self.together(function).any(|it| it.rearranges) => self.makes_choices(function),
            true => self.calls.branches(self.calls.recursion_of(function)),
            false => self.makes_choices(function) && !usage.is_some_and(is_on_the_way_up),
        };
        let mut bodies = self.calls.probed().map(|f| &self.calls.functions[f].body);
        let is_compared =
            act == Act::Set && bodies.any(|it| it.has(|expr| compares(expr, &variable)));
        let operands = value.iter().filter(|_| is_compared).filter_map(extreme_of).flatten();
        let (own, others): (Vec<&Expr>, Vec<&Expr>) =
            operands.partition(|it| syntax::variable(it).as_ref() == Some(&variable));
        let deed = Deed {
            candidate: own.first().and(others.first()).map(written),
            is_measured: act != Act::Push || self.calls.takes_a_length_afterwards(),
            act,
            variable,
            group: 0,
            is_in_leaf,
            is_in_turn,
            may_be_solution,
            is_by_hand: false,
            is_compared,
        };
        Found { site: 0, function, place, line: code.span().start().line, value, deed }
    }

    pub fn makes_choices(&self, function: usize) -> bool {
        self.together(function).any(|usage| usage.has_choices() && !usage.is_traversal)
    }

    /// Those of the functions that call each other.
    fn together(&self, function: usize) -> impl Iterator<Item = &Usage> {
        self.calls.recursion_of(function).iter().map(|member| &self.usages[member])
    }

    fn is_of_one_value(&self, function: usize) -> bool {
        let (parameters, memos) =
            (self.calls.functions[function].parameters(), &self.usages[&function].memos);
        parameters.iter().filter(|&name| !memos.contains(name)).count() == 1
    }

    /// Whether a helper is one such as `print_board`, which only base cases call.
    fn runs_only_in_leaves(&self, helper: usize) -> bool {
        let elsewhere = |(&caller, usage): (&usize, &Usage)| {
            self.calls.functions[caller].body.has(|expr| {
                let mut callees = self.calls.callees(caller, expr).into_iter();
                !is_in(&usage.leaves, &bytes(expr))
                    && callees.any(|f| f == helper || self.calls.helper_reaches(f, helper))
            })
        };
        !self.usages.iter().any(elsewhere)
    }
}

/// What `expr` does, to which variable, and with what value.
fn act(expr: &Expr) -> Option<(Act, String, Option<Expr>)> {
    let (act, target, value): (Act, &Expr, Option<&Expr>) = match expr {
        Expr::MethodCall(call) => {
            let act = match &call.method {
                name if is_one_of(name, methods::PUSH) && call.args.len() == 1 => Act::Push,
                // `marks.set(row, col, true)` is a method of the learner's, and not of a `Cell`.
                name if name == "set" && call.args.len() != 1 => return None,
                name if is_one_of(name, methods::SET) => Act::Set,
                name if is_one_of(name, methods::ADD) => Act::Add,
                _ => return None,
            };
            (act, &call.receiver, Some(call.args.first()?))
        }
        Expr::Macro(call) => {
            let name = last_name(&call.mac.path);
            let act = Act::Print { ends_line: name.ends_with("ln") };
            return match name.trim_end_matches("ln") {
                "print" => Some((act, PRINTED.into(), None)),
                "write" => {
                    let target = variable(arguments(&call.mac).first()?);
                    Some((act, target.unwrap_or(PRINTED.into()), None))
                }
                _ => None,
            };
        }
        Expr::Call(call) => (Act::CallBack, &call.func, call.args.first()),
        Expr::Assign(assignment) => (Act::Set, &assignment.left, Some(&assignment.right)),
        Expr::Binary(sum) if matches!(sum.op, BinOp::AddAssign(_)) => {
            let is_text = matches!(*sum.right, Expr::Reference(_))
                || matches!(literal(&sum.right), Some(Lit::Str(_)));
            (if is_text { Act::Push } else { Act::Add }, &sum.left, Some(&sum.right))
        }
        _ => return None,
    };
    Some((act, variable(target)?, value.cloned()))
}

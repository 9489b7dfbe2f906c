//! How a recursive function is built, and what it does with its variables.

use super::call_graph::{Calls, loop_body};
use super::methods;
use super::syntax::{Piece, bindings, calls_one_of, container, is_in, is_one_of, literal, locals};
use super::syntax::{variable, without_parentheses, written};
use crate::source::bytes;
use std::collections::BTreeSet;
use std::ops::Range;
use syn::{BinOp, Expr};

#[derive(Default)]
pub struct Usage {
    /// The branches that do not recurse: its base cases, and its refusals.
    pub leaves: Vec<Range<usize>>,
    /// The bodies of the loops that recurse.
    turns: Vec<Range<usize>>,
    pub recursive_calls: Vec<Range<usize>>,
    /// What it changes before a recursive call, and changes back afterwards.
    pub state: BTreeSet<String>,
    /// What it stores in only after it has recursed.
    pub memos: BTreeSet<String>,
    /// The variables that it has read out of those.
    lookups: BTreeSet<String>,
    /// Whether it makes one call only if another has failed.
    has_alternatives: bool,
    /// Whether it marks a place as visited and never takes the mark back, as a flood fill does.
    pub is_traversal: bool,
    /// Whether its parameters change places, as the pegs of the Towers of Hanoi do.
    pub rearranges: bool,
}

/// A statement that changes a variable, or an element of one.
struct Write {
    variable: String,
    /// The method, or else the whole statement.
    operation: String,
    place: Range<usize>,
    is_method: bool,
    /// Whether it stores under a key or an index.
    is_store: bool,
    is_constant: bool,
}

impl Usage {
    pub fn of(calls: &Calls, function: usize) -> Usage {
        let (mut usage, definition) = (Usage::default(), &calls.functions[function]);
        let body = &definition.body;
        let recurses = |expr: &Expr| calls.recurses(function, expr);
        body.explore(|expr| {
            usage.leaves.extend(leaves_of(expr, &recurses));
            usage.turns.extend(loop_body(expr));
            usage.has_alternatives |= is_alternative(expr, &recurses);
            if calls.is_recursive_call(function, expr) {
                usage.recursive_calls.push(bytes(expr));
                usage.rearranges |= rearranges(expr, &definition.parameters());
            }
            true
        });
        usage.turns.retain(|turn| usage.recursive_calls.iter().any(|c| turn.contains(&c.start)));
        let locals: Vec<_> = locals(body).filter(|(_, init)| !recurses(&init.expr)).collect();
        let let_elses = locals.iter().filter_map(|(_, init)| init.diverge.as_ref());
        usage.leaves.extend(let_elses.map(|(_, other)| bytes(other)));
        let mut changes = body.gather(changes_by);
        changes.retain(|change| definition.is_outlived_by(&change.variable));
        usage.sort_variables(&changes);
        for (pattern, init) in locals {
            if usage.asks_memo(&init.expr) {
                usage.lookups.extend(bindings(pattern));
            }
        }
        usage
    }

    fn sort_variables(&mut self, changes: &[Write]) {
        let is_in_leaf = |change: &Write| is_in(&self.leaves, &change.place);
        let undoes = |first: &Write, later: &Write| {
            let is_between = |call: &Range<usize>| {
                first.place.end <= call.start && call.end <= later.place.start
            };
            first.variable == later.variable
                && first.operation != later.operation
                && !is_in_leaf(later)
                && (later.is_method || !is_in_leaf(first))
                && self.recursive_calls.iter().any(is_between)
        };
        let undone = changes.iter().filter(|first| changes.iter().any(|it| undoes(first, it)));
        self.state = undone.map(|change| change.variable.clone()).collect();

        let first_call = self.recursive_calls.iter().map(|call| call.end).min().unwrap_or(0);
        let stores = changes.iter().filter(|change| change.is_store && !is_in_leaf(change));
        let (early, late): (Vec<&Write>, Vec<&Write>) = stores
            .filter(|change| !self.state.contains(&change.variable))
            .partition(|change| change.place.end < first_call);
        self.is_traversal = self.state.is_empty() && early.iter().any(|store| store.is_constant);
        self.memos = late.iter().map(|store| store.variable.clone()).collect();
        self.memos.retain(|memo| early.iter().all(|store| store.variable != *memo));
    }

    /// Whether a place is in a loop that recurses, and not by an inner loop.
    pub fn is_in_turn(&self, place: &Range<usize>) -> bool {
        let has_inner = |outer: &Range<usize>| {
            self.turns.iter().any(|it| it != outer && outer.contains(&it.start))
        };
        self.turns.iter().any(|turn| turn.contains(&place.start) && !has_inner(turn))
    }

    /// Whether it can try one thing and then another.
    pub fn has_choices(&self) -> bool {
        !self.state.is_empty() || !self.turns.is_empty() || self.has_alternatives
    }

    pub fn asks_memo(&self, condition: &Expr) -> bool {
        let is_memo = |list: &Expr| container(list).is_some_and(|name| self.memos.contains(&name));
        condition.has(|expr| match expr {
            Expr::Index(element) => is_memo(&element.expr),
            Expr::MethodCall(call) if is_one_of(&call.method, methods::LOOK_UP) => {
                is_memo(&call.receiver)
            }
            _ => variable(expr).is_some_and(|name| self.lookups.contains(&name)),
        })
    }
}

fn leaves_of(expr: &Expr, recurses: &impl Fn(&Expr) -> bool) -> Vec<Range<usize>> {
    match expr {
        Expr::If(choice) if !recurses(&choice.cond) => {
            let then = (!choice.then_branch.has(recurses)).then(|| bytes(&choice.then_branch));
            let other = choice.else_branch.iter().filter(|(_, other)| !recurses(other));
            other.map(|(_, other)| bytes(other)).chain(then).collect()
        }
        Expr::Match(choice) if !recurses(&choice.expr) => {
            let arms = choice.arms.iter().map(|arm| &*arm.body);
            arms.filter(|arm| !recurses(arm)).map(bytes).collect()
        }
        _ => vec![],
    }
}

/// `go(a) || go(b)`, `go(a).or_else(…)` or `if go(a) { … }`.
fn is_alternative(expr: &Expr, recurses: &impl Fn(&Expr) -> bool) -> bool {
    match expr {
        Expr::Binary(pair) if matches!(pair.op, BinOp::Or(_)) => {
            recurses(&pair.left) && recurses(&pair.right)
        }
        Expr::MethodCall(call) if call.method == "or_else" => recurses(&call.receiver),
        Expr::If(choice) => {
            let is_negated = matches!(without_parentheses(&choice.cond), Expr::Unary(_));
            !is_negated && recurses(&choice.cond)
        }
        _ => false,
    }
}

fn changes_by(expr: &Expr) -> Vec<Write> {
    let change = |target: &Expr, operation: String, is_store: bool, is_constant: bool| {
        let (place, is_method) = (bytes(expr), matches!(expr, Expr::MethodCall(_)));
        Some(Write {
            variable: container(target)?,
            operation,
            place,
            is_method,
            is_store,
            is_constant,
        })
    };
    if let Expr::MethodCall(call) = expr {
        let changers = [methods::PUSH, methods::SET, methods::CHANGE_OTHERWISE].concat();
        let is_insert = call.method == "insert";
        let is_mark = is_insert && call.args.len() == 1;
        let change = change(&call.receiver, call.method.to_string(), is_insert, is_mark);
        return Vec::from_iter(change.filter(|_| is_one_of(&call.method, &changers)));
    }
    let is_constant = matches!(expr, Expr::Assign(it) if literal(&it.right).is_some());
    let targets = assigned(expr).into_iter();
    let of = |to: &Expr| change(to, written(expr), matches!(to, Expr::Index(_)), is_constant);
    targets.filter_map(of).collect()
}

/// The variables or elements that `expr` assigns to, with `=`, `+=` or the like.
pub fn assigned(expr: &Expr) -> Vec<&Expr> {
    match expr {
        Expr::Assign(assignment) => match &*assignment.left {
            Expr::Tuple(places) => places.elems.iter().collect(),
            place => vec![place],
        },
        Expr::Binary(binary) => {
            let operator = written(&binary.op);
            let is_comparison = is_one_of(&operator, &["==", "!=", "<=", ">="]);
            Vec::from_iter((operator.ends_with('=') && !is_comparison).then_some(&*binary.left))
        }
        _ => vec![],
    }
}

/// Whether `expr` compares the variable `name` with something, by size.
pub fn compares(expr: &Expr, name: &str) -> bool {
    let operands: Vec<&Expr> = match expr {
        Expr::Binary(pair) if is_one_of(&written(&pair.op), &["<", "<=", ">", ">="]) => {
            vec![&pair.left, &pair.right]
        }
        _ => extreme_of(expr).unwrap_or_default(),
    };
    operands.into_iter().any(|operand| variable(operand).as_deref() == Some(name))
}

/// The operands of a `min` or a `max`.
pub fn extreme_of(expr: &Expr) -> Option<Vec<&Expr>> {
    match expr {
        Expr::MethodCall(call) if is_one_of(&call.method, &["min", "max"]) => {
            Some(call.args.iter().chain([&*call.receiver]).collect())
        }
        Expr::Call(call) if calls_one_of(expr, &["min", "max"]) => Some(call.args.iter().collect()),
        _ => None,
    }
}

/// Whether a call passes two of these parameters on in other places.
fn rearranges(call: &Expr, parameters: &[String]) -> bool {
    let arguments = match call {
        Expr::Call(call) => &call.args,
        Expr::MethodCall(call) => &call.args,
        _ => return false,
    };
    let is_moved = |(argument, parameter): &(&Expr, &String)| {
        variable(argument).is_some_and(|name| name != **parameter && parameters.contains(&name))
    };
    arguments.iter().rev().zip(parameters.iter().rev()).filter(is_moved).count() > 1
}

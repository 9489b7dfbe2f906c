//! The pieces that a recursive function's result is made of, other than what deeper calls return.

use super::call_graph::{Calls, loop_closure};
use super::functions::Definition;
use super::syntax::{Piece, arguments, bindings, calls_one_of, is_one_of, last_name, locals};
use super::syntax::{container, literal, variable, without_parentheses, words, written};
use super::usage::{compares, extreme_of};
use crate::source::bytes;
use std::collections::BTreeSet;
use std::ops::Range;
use syn::{BinOp, Block, Expr, Lit, ReturnType, Stmt};

const INTEGERS: &[&str] =
    &["i8", "i16", "i32", "i64", "i128", "isize", "u8", "u16", "u32", "u64", "u128", "usize"];

#[derive(PartialEq)]
pub enum Returns {
    Number,
    YesOrNo,
    Other,
}

pub struct Results<'a> {
    calls: &'a Calls,
    function: usize,
    definition: &'a Definition,
    /// What it may return, with sums taken apart.
    terms: Vec<Expr>,
}

impl Results<'_> {
    pub fn of(calls: &Calls, function: usize) -> Results<'_> {
        let definition = &calls.functions[function];
        let mut terms = tail_terms(&definition.body);
        terms.extend(definition.body.gather(|expr| match (expr, loop_closure(expr)) {
            (Expr::Return(exit), _) => exit.expr.as_deref().map_or(vec![], terms_of),
            (_, Some(each)) if calls.recurses(function, &*each.body) => terms_of(&each.body),
            _ => vec![],
        }));
        Results { calls, function, definition, terms }
    }

    fn recurses(&self, expr: &Expr) -> bool {
        self.calls.recurses(self.function, expr)
    }

    pub fn returns(&self) -> Returns {
        let ReturnType::Type(_, ty) = &self.definition.signature.output else {
            return Returns::Other;
        };
        let head = written(ty);
        match head.split('<').next().and_then(|path| path.rsplit("::").next()).unwrap_or_default() {
            "bool" | "Option" | "Result" | "ControlFlow" => Returns::YesOrNo,
            name if INTEGERS.contains(&name) => Returns::Number,
            _ => Returns::Other,
        }
    }

    /// Whether it returns this variable of its own.
    fn has_variable(&self, name: &str) -> bool {
        self.terms.iter().any(|term| variable(term).as_deref() == Some(name))
    }

    /// Whether a list of its own goes into what it returns, at once or by way of a memo.
    pub fn has_list(&self, name: &str, memos: &BTreeSet<String>) -> bool {
        let mentions = |expr: &Expr| words(expr).iter().any(|word| word == name);
        let is_stored = |expr: &Expr| matches!(expr, Expr::Assign(it) if mentions(&it.right) && container(&it.left).is_some_and(|memo| memos.contains(&memo)));
        self.definition.returns_a_value()
            && (!self.definition.parameters().iter().any(|it| it == name)
                || self.has_variable(name))
            && (self.terms.iter().any(mentions) || self.definition.body.has(is_stored))
    }

    /// The conditions that it returns, as they are or as a number.
    pub fn tests(&self) -> Vec<Range<usize>> {
        let output = &self.definition.signature.output;
        let test = |term: &Expr| {
            let inner = match term {
                Expr::Cast(cast) => without_parentheses(&cast.expr),
                Expr::Call(call) if is_amount(term) => call.args.first()?,
                _ => {
                    return (words(output) == ["bool"] && literal(term).is_none())
                        .then(|| bytes(term));
                }
            };
            let Expr::Binary(pair) = inner else { return None };
            is_one_of(&written(&pair.op), &["==", "!=", "<", "<=", ">", ">=", "&&", "||"])
                .then(|| bytes(inner))
        };
        let own = self.terms.iter().filter(|&it| !self.recurses(it));
        own.filter(|it| variable(it).is_none()).filter_map(test).collect()
    }

    /// Whether it returns the least or the greatest of several results.
    pub fn takes_best(&self) -> bool {
        self.definition.body.has(|expr| {
            extreme_of(expr).is_some() && self.recurses(expr)
                || self.terms.iter().filter_map(variable).any(|name| compares(expr, &name))
        })
    }

    /// Whether a term is this call's own number, and not a limit or what was found elsewhere.
    pub fn is_own_value(&self, term: &Expr) -> bool {
        match variable(term) {
            Some(name) => {
                self.definition.parameters().iter().any(|it| name.split('.').next() == Some(it))
                    && !self.definition.body.has(|expr| compares(expr, &name))
            }
            None => {
                words(term).iter().any(|word| word.starts_with(char::is_lowercase))
                    && !words(term).iter().any(|word| is_one_of(word, &["MAX", "MIN", "return"]))
            }
        }
    }

    /// What goes into the number that it returns, other than what deeper calls return.
    pub fn numbers(&self) -> Vec<Expr> {
        let (body, mut terms) = (&self.definition.body, self.terms.clone());
        for (pattern, init) in locals(body) {
            if bindings(pattern).iter().any(|name| self.has_variable(name)) {
                terms.extend(terms_of(&init.expr));
            }
        }
        let is_returned = |it: &Expr| variable(it).is_some_and(|name| self.has_variable(&name));
        terms.extend(body.gather(|expr| match expr {
            Expr::Assign(it) if is_returned(&it.left) => terms_of(&it.right),
            Expr::Binary(it) if matches!(it.op, BinOp::AddAssign(_)) && is_returned(&it.left) => {
                terms_of(&it.right)
            }
            _ => vec![],
        }));
        terms.retain(|term| !self.recurses(term));
        terms
    }

    /// The `x` of each `vec![x]` or `once(x)` that it returns, with the expression around it.
    pub fn only_items(&self) -> Vec<(Expr, Expr)> {
        let mut items = Vec::new();
        for term in self.terms.iter().filter(|&term| !self.recurses(term)) {
            term.explore(|expr| {
                let given: Vec<Expr> = match expr {
                    Expr::Macro(list) if last_name(&list.mac.path) == "vec" => arguments(&list.mac),
                    Expr::Call(call) if calls_one_of(expr, &["once"]) => {
                        call.args.iter().cloned().collect()
                    }
                    _ => return calls_one_of(expr, &["new"]),
                };
                if let [item] = &given[..] {
                    items.push((expr.clone(), item.clone()));
                }
                false
            });
        }
        items
    }

    /// Whether it returns a list of lists or of texts. A list of numbers is usually one answer.
    pub fn is_nested_list(&self) -> bool {
        let words = words(&self.definition.signature.output);
        words.iter().filter(|word| is_one_of(word, &["Vec", "String"])).count() > 1
    }
}

/// A `1` or a `(sum == target) as u32`, such as go into a count.
pub fn is_amount(term: &Expr) -> bool {
    match term {
        Expr::Lit(it) => matches!(&it.lit, Lit::Int(number) if number.base10_digits() != "0"),
        Expr::MethodCall(call) => call.method == "into",
        _ => matches!(term, Expr::Cast(_)) || calls_one_of(term, &["from"]),
    }
}

fn tail_terms(block: &Block) -> Vec<Expr> {
    match block.stmts.last() {
        Some(Stmt::Expr(tail, None)) => terms_of(tail),
        _ => vec![],
    }
}

fn terms_of(expr: &Expr) -> Vec<Expr> {
    match expr {
        Expr::Paren(inner) => terms_of(&inner.expr),
        Expr::Block(inner) => tail_terms(&inner.block),
        Expr::Unsafe(inner) => tail_terms(&inner.block),
        Expr::Match(choice) => choice.arms.iter().flat_map(|arm| terms_of(&arm.body)).collect(),
        Expr::If(choice) => {
            let other = choice.else_branch.iter().flat_map(|(_, other)| terms_of(other));
            tail_terms(&choice.then_branch).into_iter().chain(other).collect()
        }
        Expr::Binary(sum) if matches!(sum.op, BinOp::Add(_)) => {
            [terms_of(&sum.left), terms_of(&sum.right)].concat()
        }
        Expr::Binary(modulo) if matches!(modulo.op, BinOp::Rem(_)) => terms_of(&modulo.left),
        _ => match extreme_of(expr).as_deref() {
            Some([one, other]) => [terms_of(one), terms_of(other)].concat(),
            _ => vec![expr.clone()],
        },
    }
}

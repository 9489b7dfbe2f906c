//! The pieces that a recursive function's result is made of, other than what deeper calls return.

use super::call_graph::{Calls, loop_closure};
use super::syntax::{Piece, arguments, bindings, called, is_one_of, last_name, statements};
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
    /// What it may return, with sums taken apart.
    terms: Vec<Expr>,
}

impl Results<'_> {
    pub fn of(calls: &Calls, function: usize) -> Results<'_> {
        let (body, mut terms) = (&calls.functions[function].body, Vec::new());
        add_tail(body, &mut terms);
        body.explore(|expr| {
            match (expr, loop_closure(expr)) {
                (Expr::Return(exit), _) => {
                    exit.expr.iter().for_each(|it| add_terms(it, &mut terms))
                }
                (_, Some(each)) if calls.recurses(function, &*each.body) => {
                    add_terms(&each.body, &mut terms)
                }
                _ => {}
            }
            true
        });
        Results { calls, function, terms }
    }

    pub fn returns(&self) -> Returns {
        let ReturnType::Type(_, ty) = &self.calls.functions[self.function].signature.output else {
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
        let function = &self.calls.functions[self.function];
        let mentions = |expr: &Expr| words(expr).iter().any(|word| word == name);
        let is_stored = |expr: &Expr| matches!(expr, Expr::Assign(it) if mentions(&it.right) && container(&it.left).is_some_and(|memo| memos.contains(&memo)));
        function.returns_a_value()
            && (!function.parameters().iter().any(|it| it == name) || self.has_variable(name))
            && (self.terms.iter().any(mentions) || function.body.has(is_stored))
    }

    /// The conditions that it returns, as they are or as a number.
    pub fn tests(&self) -> Vec<Range<usize>> {
        let output = &self.calls.functions[self.function].signature.output;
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
        let own = self.terms.iter().filter(|&it| !self.calls.recurses(self.function, it));
        own.filter(|it| variable(it).is_none()).filter_map(test).collect()
    }

    /// Whether it returns the least or the greatest of several results.
    pub fn takes_best(&self) -> bool {
        self.calls.functions[self.function].body.has(|expr| {
            extreme_of(expr).is_some() && self.calls.recurses(self.function, expr)
                || self.terms.iter().filter_map(variable).any(|name| compares(expr, &name))
        })
    }

    /// Whether a term is this call's own number, and not a limit or what was found elsewhere.
    pub fn is_own_value(&self, term: &Expr) -> bool {
        let function = &self.calls.functions[self.function];
        match variable(term) {
            Some(name) => {
                function.parameters().iter().any(|it| name.split('.').next() == Some(it))
                    && !function.body.has(|expr| compares(expr, &name))
            }
            None => {
                words(term).iter().any(|word| word.starts_with(char::is_lowercase))
                    && !words(term).iter().any(|word| is_one_of(word, &["MAX", "MIN", "return"]))
            }
        }
    }

    /// What goes into the number that it returns, other than what deeper calls return.
    pub fn numbers(&self) -> Vec<Expr> {
        let (body, mut terms) = (&self.calls.functions[self.function].body, self.terms.clone());
        for statement in statements(body) {
            if let Stmt::Local(local) = statement
                && bindings(&local.pat).iter().any(|name| self.has_variable(name))
            {
                local.init.iter().for_each(|init| add_terms(&init.expr, &mut terms));
            }
        }
        body.explore(|expr| {
            let (target, value) = match expr {
                Expr::Assign(it) => (&it.left, &it.right),
                Expr::Binary(it) if matches!(it.op, BinOp::AddAssign(_)) => (&it.left, &it.right),
                _ => return true,
            };
            if variable(target).is_some_and(|name| self.has_variable(&name)) {
                add_terms(value, &mut terms);
            }
            true
        });
        terms.retain(|term| !self.calls.recurses(self.function, term));
        terms
    }

    /// The `x` of each `vec![x]` or `once(x)` that it returns, with the expression around it.
    pub fn only_items(&self) -> Vec<(Expr, Expr)> {
        let mut items = Vec::new();
        for term in self.terms.iter().filter(|&term| !self.calls.recurses(self.function, term)) {
            term.explore(|expr| {
                let given: Vec<Expr> = match expr {
                    Expr::Macro(list) if last_name(&list.mac.path) == "vec" => arguments(&list.mac),
                    Expr::Call(call) if called(expr).as_deref() == Some("once") => {
                        call.args.iter().cloned().collect()
                    }
                    _ => return called(expr).as_deref() == Some("new"),
                };
                items.extend(
                    given.first().filter(|_| given.len() == 1).map(|x| (expr.clone(), x.clone())),
                );
                false
            });
        }
        items
    }

    /// Whether it returns a list of lists or of texts. A list of numbers is usually one answer.
    pub fn is_nested_list(&self) -> bool {
        let words = words(&self.calls.functions[self.function].signature.output);
        words.iter().filter(|word| is_one_of(word, &["Vec", "String"])).count() > 1
    }
}

/// A `1` or a `(sum == target) as u32`, such as go into a count.
pub fn is_amount(term: &Expr) -> bool {
    match term {
        Expr::Lit(it) => matches!(&it.lit, Lit::Int(number) if number.base10_digits() != "0"),
        Expr::MethodCall(call) => call.method == "into",
        _ => matches!(term, Expr::Cast(_)) || called(term).as_deref() == Some("from"),
    }
}

fn add_tail(block: &Block, terms: &mut Vec<Expr>) {
    if let Some(Stmt::Expr(tail, None)) = block.stmts.last() {
        add_terms(tail, terms);
    }
}

fn add_terms(expr: &Expr, terms: &mut Vec<Expr>) {
    match expr {
        Expr::Paren(inner) => add_terms(&inner.expr, terms),
        Expr::Block(inner) => add_tail(&inner.block, terms),
        Expr::Unsafe(inner) => add_tail(&inner.block, terms),
        Expr::Match(choice) => choice.arms.iter().for_each(|arm| add_terms(&arm.body, terms)),
        Expr::If(choice) => {
            add_tail(&choice.then_branch, terms);
            choice.else_branch.iter().for_each(|(_, other)| add_terms(other, terms));
        }
        Expr::Binary(sum) if matches!(sum.op, BinOp::Add(_)) => {
            add_terms(&sum.left, terms);
            add_terms(&sum.right, terms);
        }
        Expr::Binary(modulo) if matches!(modulo.op, BinOp::Rem(_)) => {
            add_terms(&modulo.left, terms)
        }
        _ => match extreme_of(expr).filter(|operands| operands.len() == 2) {
            Some(operands) => operands.into_iter().for_each(|it| add_terms(it, terms)),
            None => terms.push(expr.clone()),
        },
    }
}

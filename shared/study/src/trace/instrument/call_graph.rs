//! Finding the search among a file's functions. There are no types here, so calls go by name.

use super::functions::{self, Definition};
use super::methods;
use super::syntax::{Piece, called_path, is_in, is_one_of, last_name, variable, words};
use crate::source::bytes;
use std::collections::BTreeSet;
use syn::{Expr, ExprClosure};

pub struct Calls {
    pub functions: Vec<Definition>,
    /// For each function, those that it calls, directly or not.
    reach: Vec<BTreeSet<usize>>,
    /// Each set of functions that call each other.
    cycles: BTreeSet<BTreeSet<usize>>,
    /// The recursive functions that are drawn, as indices into `functions`.
    pub search: BTreeSet<usize>,
    /// What those call, directly or not.
    pub helpers: BTreeSet<usize>,
}

impl Calls {
    /// With nothing to be drawn yet.
    pub fn of(file: &syn::File) -> Calls {
        let functions = functions::of(file);
        let (reach, cycles, search, helpers) = Default::default();
        let calls = Calls { functions, reach, cycles, search, helpers };
        let all = 0..calls.functions.len();
        let reach: Vec<BTreeSet<usize>> =
            all.clone().map(|from| calls.reached_from(from)).collect();
        let cycle = |of: usize| -> BTreeSet<usize> {
            reach[of].iter().copied().filter(|&f| reach[f].contains(&of)).collect()
        };
        let cycles = all.map(cycle).filter(|cycle| !cycle.is_empty()).collect();
        Calls { reach, cycles, ..calls }
    }

    /// A recursive `gcd` beside the search is not part of the tree.
    pub fn with_search(self) -> Calls {
        let any_branches = self.cycles.iter().any(|cycle| self.branches(cycle));
        let drawn = self.cycles.iter().filter(|cycle| !any_branches || self.branches(cycle));
        let drawn = drawn.flatten().copied().collect();
        self.drawing(drawn)
    }

    /// For a run in which the search was never called.
    pub fn with_other_search(self) -> Calls {
        let others = self.cycles.iter().flatten().copied().filter(|f| !self.search.contains(f));
        let others = others.collect();
        self.drawing(others)
    }

    /// For a search in stages, each of which is a recursion that ends by calling the next.
    pub fn with_branching_helpers(self) -> Calls {
        let with_stages = |cycle: &BTreeSet<usize>| -> BTreeSet<usize> {
            let is_called = |stage: &usize| cycle.iter().any(|&f| self.reach[f].contains(stage));
            self.branching_helpers().filter(is_called).chain(cycle.clone()).collect()
        };
        let drawn = self.cycles.iter().filter(|cycle| cycle.is_subset(&self.search));
        let cycles: BTreeSet<BTreeSet<usize>> = drawn.map(with_stages).collect();
        let search: BTreeSet<usize> = cycles.iter().flatten().copied().collect();
        Calls { helpers: &self.helpers - &search, cycles, search, ..self }
    }

    pub fn branching_helpers(&self) -> impl Iterator<Item = usize> {
        let cycles =
            self.cycles.iter().filter(|it| it.is_subset(&self.helpers) && self.branches(it));
        cycles.flatten().copied()
    }

    /// The search and its helpers.
    pub fn probed(&self) -> impl Iterator<Item = usize> {
        self.search.union(&self.helpers).copied()
    }

    pub fn has_other_search(&self) -> bool {
        self.cycles.iter().flatten().any(|function| !self.search.contains(function))
    }

    /// Of these recursive functions, one that another calls is only a helper, as a flood fill is.
    fn drawing(self, recursive: BTreeSet<usize>) -> Calls {
        let reach = &self.reach;
        let is_helper = |f: usize| {
            recursive.iter().any(|&other| reach[other].contains(&f) && !reach[f].contains(&other))
        };
        let search: BTreeSet<usize> =
            recursive.iter().copied().filter(|&f| !is_helper(f)).collect();
        let called = search.iter().flat_map(|&f| &reach[f]).copied();
        Calls { helpers: called.filter(|f| !search.contains(f)).collect(), search, ..self }
    }

    /// The drawn functions that call each other, and that are this one or call it.
    pub fn recursion_of(&self, function: usize) -> &BTreeSet<usize> {
        static NONE: BTreeSet<usize> = BTreeSet::new();
        let leads_here = |f: &usize| self.search.contains(f) && self.reach[*f].contains(&function);
        self.cycles.iter().find(|cycle| cycle.iter().any(leads_here)).unwrap_or(&NONE)
    }

    pub fn recursion_number(&self, function: usize) -> usize {
        self.recursion_of(function).first().copied().unwrap_or_default()
    }

    pub fn helper_reaches(&self, helper: usize, other: usize) -> bool {
        self.helpers.contains(&helper) && self.reach[helper].contains(&other)
    }

    /// The functions of this file that `expr`, written in `caller`, may call.
    pub fn callees(&self, caller: usize, expr: &Expr) -> Vec<usize> {
        let own_type = std::iter::successors(Some(caller), |&f| self.functions[f].parent)
            .find_map(|f| self.functions[f].owner.clone());
        let matching = |name: String, fits: &dyn Fn(&Definition) -> bool| -> Vec<usize> {
            let fits = |f: &Definition| f.signature.ident == name && fits(f);
            (0..self.functions.len()).filter(|&f| fits(&self.functions[f])).collect()
        };
        if let Expr::MethodCall(call) = expr {
            let is_on_self = variable(&call.receiver).is_some_and(|name| name == "self");
            return matching(call.method.to_string(), &|f| {
                let takes_these = f.signature.receiver().is_some()
                    && f.signature.inputs.len() == call.args.len() + 1;
                let is_standard = is_one_of(&call.method, methods::STANDARD);
                takes_these && if is_on_self { f.owner == own_type } else { !is_standard }
            });
        }
        let Some(path) = called_path(expr) else { return vec![] };
        let owner = match path.segments.iter().nth_back(1).map(|part| part.ident.to_string()) {
            Some(name) if name == "Self" => own_type,
            qualifier => qualifier.filter(|name| name.starts_with(char::is_uppercase)),
        };
        let named = matching(last_name(path), &|f| f.owner == owner);
        // The nearest function of that name hides the others.
        let scopes =
            std::iter::successors(Some(Some(caller)), |&f| Some(self.functions[f?].parent));
        let declared_in = |scope: Option<usize>| -> Vec<usize> {
            named.iter().copied().filter(|&f| self.functions[f].parent == scope).collect()
        };
        scopes.map(declared_in).find(|found| !found.is_empty()).unwrap_or(named.clone())
    }

    pub fn is_recursive_call(&self, caller: usize, expr: &Expr) -> bool {
        self.callees(caller, expr).iter().any(|callee| self.search.contains(callee))
    }

    pub fn recurses(&self, caller: usize, piece: &impl Piece) -> bool {
        piece.has(|expr| self.is_recursive_call(caller, expr))
    }

    /// Whether each run of a loop's `body` is one choice: it recurses, and not by an inner loop.
    pub fn is_turn(&self, caller: usize, body: &impl Piece) -> bool {
        let inner_loops = body.gather(loop_body);
        body.has(|expr| self.is_recursive_call(caller, expr) && !is_in(&inner_loops, &bytes(expr)))
    }

    /// The functions that start the search, or call one that does.
    fn starters(&self) -> impl Iterator<Item = (usize, &Definition)> {
        let starts =
            |f: &usize| !self.search.contains(f) && !self.reach[*f].is_disjoint(&self.search);
        (0..self.functions.len()).filter(starts).map(|f| (f, &self.functions[f]))
    }

    /// Whether a function that says yes or no makes the choices for this one, in a loop.
    pub fn is_tried_in_a_loop(&self, function: usize) -> bool {
        self.starters().any(|(caller, Definition { signature, body, .. })| {
            let calls_it = |expr: &Expr| self.callees(caller, expr).contains(&function);
            words(&signature.output) == ["bool"]
                && body.has(|expr| loop_body(expr).is_some() && expr.has(calls_it))
        })
    }

    pub fn takes_a_length_afterwards(&self) -> bool {
        self.starters().any(|(caller, function)| {
            let leads_on = |f: &usize| !self.reach[*f].is_disjoint(&self.search);
            let starts = |expr: &Expr| self.callees(caller, expr).iter().any(leads_on);
            let (mut has_started, mut takes_length) = (false, false);
            function.body.explore(|expr| {
                if let Expr::MethodCall(call) = expr {
                    takes_length |= call.method == "len" && has_started
                        || is_one_of(&call.method, &["len", "count"]) && expr.has(starts);
                }
                has_started |= starts(expr);
                !starts(expr)
            });
            takes_length
        })
    }

    fn reached_from(&self, from: usize) -> BTreeSet<usize> {
        let (mut reached, mut to_read) = (BTreeSet::new(), vec![from]);
        while let Some(caller) = to_read.pop() {
            let callees = self.functions[caller].body.gather(|expr| self.callees(caller, expr));
            to_read.extend(callees.into_iter().filter(|&f| reached.insert(f)));
        }
        reached
    }

    /// Whether a call can make several more, as a search does.
    pub fn branches(&self, cycle: &BTreeSet<usize>) -> bool {
        cycle.iter().any(|&caller| {
            let body = &self.functions[caller].body;
            let stays = |expr: &Expr| self.callees(caller, expr).iter().any(|f| cycle.contains(f));
            let calls = body.gather(|expr| stays(expr).then(|| bytes(expr)));
            calls.len() > 1 || calls.iter().any(|call| is_in(&body.gather(loop_body), call))
        })
    }
}

/// The closure that a method such as `any` or `for_each` runs for each item.
pub fn loop_closure(expr: &Expr) -> Option<&ExprClosure> {
    let Expr::MethodCall(call) = expr else { return None };
    let Some(Expr::Closure(closure)) = call.args.last() else { return None };
    is_one_of(&call.method, methods::LOOP).then_some(closure)
}

pub fn loop_body(expr: &Expr) -> Option<std::ops::Range<usize>> {
    match expr {
        Expr::ForLoop(repeat) => Some(bytes(&repeat.body)),
        Expr::While(repeat) => Some(bytes(&repeat.body)),
        Expr::Loop(repeat) => Some(bytes(&repeat.body)),
        _ => loop_closure(expr).map(|each| bytes(&each.body)),
    }
}

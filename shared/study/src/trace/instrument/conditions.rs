//! Putting the outcome of a condition into the learner's own words.

use super::syntax::{Piece, bindings, variable, without_parentheses, written};
use crate::trace::sites::Reason;
use syn::{BinOp, Expr, Pat, UnOp};

/// What to say when something is false, and when it is true. `None` where that refuses nothing.
pub type Refusals = [Option<Reason>; 2];

/// The parts of `condition` between its `&&`, `||` and `!`. Evaluation stops at the part that decides,
/// so each comes with what to say if it is the last one evaluated. `refuses` is by outcome.
pub fn parts(condition: &Expr, refuses: [bool; 2]) -> Vec<(&Expr, Refusals)> {
    split(condition, refuses, [None, None])
}

/// `known` holds the words for an outcome that takes all of some larger part to explain.
fn split(expr: &Expr, refuses: [bool; 2], mut known: Refusals) -> Vec<(&Expr, Refusals)> {
    let expr = without_parentheses(expr);
    let mut explain = |outcome: bool| {
        let index = usize::from(outcome);
        if refuses[index] && known[index].is_none() {
            known[index] = Some(reason(format!("`{}` is {outcome}", written(expr)), expr));
        }
    };
    match expr {
        Expr::Unary(not) if matches!(not.op, UnOp::Not(_)) => {
            known.reverse();
            split(&not.expr, [refuses[1], refuses[0]], known)
        }
        Expr::Binary(pair) if matches!(pair.op, BinOp::And(_) | BinOp::Or(_)) => {
            explain(matches!(pair.op, BinOp::And(_)));
            [split(&pair.left, refuses, known.clone()), split(&pair.right, refuses, known)].concat()
        }
        _ => {
            explain(false);
            explain(true);
            vec![(expr, known)]
        }
    }
}

/// For a condition that has a `let` in it, and so cannot be taken apart.
pub fn whole(condition: &Expr, refuses: [bool; 2]) -> Refusals {
    let [fails, holds] = match condition {
        Expr::Let(binding) => matching(&binding.expr, &binding.pat).map(Some),
        _ => ["fails", "holds"]
            .map(|verb| Some(reason(format!("`{}` {verb}", written(condition)), condition))),
    };
    [fails.filter(|_| refuses[0]), holds.filter(|_| refuses[1])]
}

pub fn matching(value: &Expr, pattern: &Pat) -> [Reason; 2] {
    ["does not match", "matches"]
        .map(|verb| reason(format!("`{}` {verb} `{}`", written(value), written(pattern)), value))
}

pub fn reason(text: String, about: &Expr) -> Reason {
    let (mut mentions, mut hidden) = (Vec::new(), Vec::new());
    about.explore(|expr| {
        if let Expr::Closure(closure) = expr {
            hidden.extend(closure.inputs.iter().flat_map(bindings));
        }
        let is_new = |mention: &Vec<String>| {
            !mentions.contains(mention) && mention.iter().all(|name| !hidden.contains(name))
        };
        // The value of the whole condition is in the text already.
        let found = mention(expr).filter(|found| is_new(found) && !std::ptr::eq(expr, about));
        mentions.extend(found);
        true
    });
    // An element says more than its whole list.
    let lists: Vec<Vec<String>> = mentions.iter().filter(|m| m.len() > 1).cloned().collect();
    let whole = mention(about).unwrap_or_default();
    mentions
        .retain(|m| !lists.iter().chain([&whole]).any(|l| l.len() > m.len() && l.starts_with(m)));
    Reason { text, mentions, is_lookup: false }
}

/// Each `list[index]` in `code`, as a name and then its indices.
pub fn lookups(code: &impl Piece) -> Vec<Vec<String>> {
    let mut all = Vec::new();
    code.explore(|expr| {
        all.extend(mention(expr).filter(|path| path.len() > 1 && !all.contains(path)));
        true
    });
    all
}

fn mention(expr: &Expr) -> Option<Vec<String>> {
    match expr {
        Expr::Index(element) => {
            let index = match &*element.index {
                Expr::Cast(cast) => &cast.expr,
                index => index,
            };
            let index = variable(index).unwrap_or_else(|| written(&element.index));
            Some([mention(&element.expr)?, vec![index]].concat())
        }
        _ => Some(vec![variable(expr)?]),
    }
}

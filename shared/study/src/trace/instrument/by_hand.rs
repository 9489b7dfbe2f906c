//! The comment `// solution`, with which a learner says which line finds one.

use super::deeds::{Finder, Found};
use super::syntax::statements;
use crate::source::{Code, bytes};
use crate::trace::sites::Act;
use syn::spanned::Spanned;
use syn::{Block, Expr, Stmt};

/// Marks the deeds of each such line. A line without any gets one: its being reached.
pub fn mark(code: &Code, finder: &Finder, deeds: &mut Vec<Found>) {
    for (text, line) in code.text().lines().zip(1..) {
        let Some((before, comment)) = text.rsplit_once("//") else { continue };
        if comment.trim().eq_ignore_ascii_case("solution") {
            let is_for_next = before.trim().is_empty() || before.trim_end().ends_with('{');
            mark_line(line, is_for_next, finder, deeds);
        }
    }
}

fn mark_line(line: usize, is_for_next: bool, finder: &Finder, deeds: &mut Vec<Found>) {
    let calls = finder.calls;
    let around = calls.probed().filter(|&function| {
        let body = calls.functions[function].body.span();
        (body.start().line..=body.end().line).contains(&line)
    });
    // Of nested functions, the innermost comes last.
    let Some(function) = around.last() else { return };
    let statement = meant(&calls.functions[function].body, line, is_for_next);
    let mut mark_where = |is_meant: &dyn Fn(&Found) -> bool| {
        let meant = deeds.iter_mut().filter(|it| it.deed.act != Act::Decide && is_meant(it));
        meant.map(|found| found.deed.is_by_hand = true).count() > 0
    };
    if !is_for_next && mark_where(&|found| found.line == line) {
        return;
    }
    let Some(statement) = statement else { return };
    if mark_where(&|found| bytes(statement).contains(&found.place.start)) {
        return;
    }
    let result = match statement {
        Stmt::Expr(Expr::Return(exit), _) => exit.expr.as_deref(),
        Stmt::Expr(tail, None)
            if calls.functions[function].returns_a_value() && !is_loop_or_if(tail) =>
        {
            Some(tail)
        }
        _ => None,
    };
    let mut found = match result {
        Some(value) => finder.found(function, value, Act::Add, String::new(), Some(value.clone())),
        None => finder.found(function, statement, Act::Reach, String::new(), None),
    };
    found.deed.is_by_hand = true;
    deeds.push(found);
}

fn meant(body: &Block, line: usize, is_for_next: bool) -> Option<&Stmt> {
    let all = statements(body);
    let mut all = all.iter().copied();
    match is_for_next {
        true => all.find(|statement| statement.span().start().line > line),
        false => all.rfind(|statement| statement.span().end().line == line),
    }
}

fn is_loop_or_if(expr: &Expr) -> bool {
    matches!(expr, Expr::If(_) | Expr::ForLoop(_) | Expr::While(_))
}

//! The probes that say why a choice was refused, and that a guarded call was not made.

use super::conditions::{self, Refusals};
use super::probes::{Prober, TRACE, Within};
use super::syntax::{Piece, closing_jump, inside_start, written};
use crate::source::bytes;
use crate::trace::sites::{Role, Test};
use proc_macro2::Span;
use syn::spanned::Spanned;
use syn::visit::Visit;
use syn::{BinOp, Block, Expr, ExprBinary, ExprIf, ExprMatch, Local, LocalInit, Stmt};

impl Prober<'_> {
    pub fn probe_if(&mut self, choice: &ExprIf) {
        let (condition, then) = (&*choice.cond, &choice.then_branch);
        let other = choice.else_branch.as_ref().map(|(_, other)| &**other);
        let (then_recurses, other_recurses) =
            (self.recurses(then), other.is_some_and(|o| self.recurses(o)));
        let other_leaves = matches!(other, Some(Expr::Block(other)) if self.leaves(&other.block));
        let is_choosing = self.is_choosing();
        let holds_back = other_leaves || is_choosing && (then_recurses || self.recurses(condition));
        let deed = self.deed_where(|found| bytes(then).contains(&found.place.start));
        let withholds = deed.map(|found| found.site).filter(|_| is_choosing && !holds_back);
        let refuses = [
            !other_recurses && (holds_back || withholds.is_some()),
            !then_recurses && (self.leaves(then) || is_choosing && other_recurses),
        ];
        let decides_turn = self.context.within == Within::Turn && then_recurses != other_recurses;
        let test = Test { withholds, decides_turn, ..self.test_of(condition) };

        let mut otherwise = String::new();
        if !refuses.contains(&true) {
            self.visit_expr(condition);
        } else if condition.has(|expr| matches!(expr, Expr::Let(_))) {
            let site = self.test_site(condition, conditions::whole(condition, refuses), test);
            self.visit_expr(condition);
            self.insertions.add(inside_start(then), format!("{TRACE}::test({site}, true); "));
            otherwise = format!("{TRACE}::test({site}, false); ");
        } else {
            self.probe_condition(condition, refuses, test);
        }
        if other.is_none() && self.is_guard(choice) {
            let skipped = then.stmts.iter().find(|s| !matches!(s, Stmt::Local(_))).map(written);
            let site = self.guard_site(condition.span(), skipped);
            otherwise += &format!("{TRACE}::prune({site}); ");
        }
        self.nested(|prober| {
            prober.context.scope.bind_condition(condition);
            prober.context.is_past_choosing |=
                !then_recurses && (other_recurses || closing_jump(then).is_some());
            prober.visit_block(then);
        });
        match other {
            Some(other) => {
                self.branch(other, then_recurses, otherwise, matches!(other, Expr::If(_)))
            }
            None if otherwise.is_empty() => {}
            None => self.insertions.add(bytes(then).end, format!(" else {{ {otherwise}}}")),
        }
    }

    pub fn probe_match(&mut self, choice: &ExprMatch) {
        self.visit_expr(&choice.expr);
        let some_recurse = choice.arms.iter().any(|arm| self.recurses(&*arm.body));
        for arm in &choice.arms {
            let leaves = match &*arm.body {
                Expr::Block(body) => self.leaves(&body.block),
                body => self.is_refusing_jump(body),
            };
            let refuses =
                !self.recurses(&*arm.body) && (some_recurse && self.is_choosing() || leaves);
            let mut probe = String::new();
            if refuses {
                let [_, matches] = conditions::matching(&choice.expr, &arm.pat);
                let site =
                    self.test_site(&choice.expr, [None, Some(matches)], self.test_of(&choice.expr));
                probe = format!("{TRACE}::test({site}, true); ");
            }
            self.nested(|prober| {
                prober.context.scope.bind(&arm.pat);
                prober.branch(&arm.body, some_recurse, probe, !matches!(*arm.body, Expr::Block(_)));
            });
        }
    }

    /// Walks an arm or an `else`, with braces around it to hold `probe`.
    fn branch(&mut self, body: &Expr, another_recurses: bool, probe: String, needs_line: bool) {
        self.nested(|prober| {
            prober.context.is_past_choosing |= another_recurses && !prober.recurses(body);
            prober.insertions.add(bytes(body).start, format!("{{ {probe}"));
            if needs_line {
                prober.line(bytes(body).start, body.span(), None);
            }
            prober.visit_expr(body);
            prober.insertions.add(bytes(body).end, " }");
        });
    }

    pub fn probe_let_else(&mut self, local: &Local, init: &LocalInit) {
        let Some(Expr::Block(other)) = init.diverge.as_ref().map(|(_, other)| &**other) else {
            return;
        };
        if self.leaves(&other.block) {
            let [fails, _] = conditions::matching(&init.expr, &local.pat);
            let site = self.test_site(&init.expr, [Some(fails), None], self.test_of(&init.expr));
            self.insertions
                .add(inside_start(&other.block), format!("{TRACE}::test({site}, false); "));
        }
        self.nested(|prober| {
            prober.context.is_past_choosing |= !prober.recurses(&other.block);
            prober.visit_block(&other.block);
        });
    }

    /// Whether this is `promising && explore()`.
    pub fn is_guarded_call(&self, pair: &ExprBinary) -> bool {
        matches!(pair.op, BinOp::And(_))
            && self.recurses(&*pair.right)
            && !self.recurses(&*pair.left)
            && !pair.left.has(|expr| matches!(expr, Expr::Let(_)))
    }

    pub fn probe_guarded_call(&mut self, pair: &ExprBinary) {
        // In a loop, the turn is what is pruned.
        let is_guard = self.context.within == Within::Call;
        if is_guard {
            let site = self.guard_site(pair.left.span(), Some(written(&pair.right)));
            self.insertions.add(bytes(&pair.left).start, format!("{TRACE}::guard({site}, "));
        }
        let decides_turn = self.context.within == Within::Turn;
        self.probe_condition(
            &pair.left,
            [true, false],
            Test { decides_turn, ..self.test_of(&pair.left) },
        );
        self.insertions.add(bytes(&pair.left).end, if is_guard { ")" } else { "" });
        self.on_its_line(&pair.right, |prober| prober.visit_expr(&pair.right));
    }

    pub fn probe_condition(&mut self, condition: &Expr, refuses: [bool; 2], test: Test) {
        if self.recurses(condition) {
            return self.visit_expr(condition);
        }
        for (part, refusals) in conditions::parts(condition, refuses) {
            self.on_its_line(part, |prober| {
                let site = prober.test_site(part, refusals, test.clone());
                prober.insertions.add(bytes(part).start, format!("{TRACE}::test({site}, "));
                prober.visit_expr(part);
                prober.insertions.add(bytes(part).end, ")");
            });
        }
    }

    /// What all parts of a condition have in common.
    pub fn test_of(&self, condition: &Expr) -> Test {
        let is_past_choosing = self.context.is_past_choosing;
        Test { condition: bytes(condition).start, is_past_choosing, ..Test::default() }
    }

    fn is_choosing(&self) -> bool {
        matches!(self.context.within, Within::Call | Within::Turn)
    }

    /// Whether an `if` holds back a recursive call that is a choice. One around a whole body, such as
    /// `if let Some(node) = root`, is a base case. One that asks a memo saves work and prunes nothing.
    fn is_guard(&self, choice: &ExprIf) -> bool {
        let statements = &self.definition().body.stmts;
        let is_whole_body =
            statements.len() == 1 && bytes(&statements[0]).start == bytes(choice).start;
        self.context.within == Within::Call
            && self.findings.calls.is_turn(self.function, &choice.then_branch)
            && !is_whole_body
            && !self.asks_memo(&choice.cond)
    }

    fn asks_memo(&self, condition: &Expr) -> bool {
        let usage = self.findings.finder.usages.get(&self.function);
        usage.is_some_and(|usage| usage.asks_memo(condition))
    }

    /// Whether a block ends by giving up the present turn or call.
    fn leaves(&self, block: &Block) -> bool {
        closing_jump(block).is_some_and(|jump| self.is_refusing_jump(jump))
    }

    fn is_refusing_jump(&self, expr: &Expr) -> bool {
        let label = match expr {
            Expr::Return(_) => return self.context.within != Within::Aside,
            Expr::Continue(jump) => &jump.label,
            Expr::Break(jump) => &jump.label,
            _ => return false,
        };
        match self.context.within {
            Within::Turn => true,
            Within::PlainLoop => label.is_some(),
            Within::Call | Within::OuterLoop | Within::Aside => false,
        }
    }

    fn test_site(&mut self, about: &Expr, mut refusals: Refusals, test: Test) -> usize {
        for reason in refusals.iter_mut().flatten() {
            reason.is_lookup = self.asks_memo(about);
            // The call's variables are not reported there, so the values would be old ones.
            if self.context.within == Within::PlainLoop {
                reason.mentions.clear();
            }
        }
        self.site(about.span(), Role::Test(Test { refusals, ..test }))
    }

    fn guard_site(&mut self, span: Span, skipped: Option<String>) -> usize {
        let skipped = skipped.unwrap_or_default().trim_end_matches(';').replace("Self::", "");
        self.site(span, Role::Guard { skipped })
    }
}

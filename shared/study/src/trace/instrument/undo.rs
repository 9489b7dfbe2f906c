//! The probes that catch a choice that is not put back. Each copies a variable before a statement
//! changes it, and compares after the recursive call. On request it also puts the copy back, so
//! that the judge can try whether that alone mends the answer.

use super::insertions::Optional;
use super::options::Detail;
use super::probes::{OpenChoice, Prober, TRACE};
use super::scope::{Variable, look};
use super::syntax::{closing_jump, container, written};
use super::usage::assigned;
use crate::source::bytes;
use crate::trace::sites::{Act, Role};
use syn::spanned::Spanned;
use syn::visit;
use syn::{Block, Expr, ReturnType, Stmt};

impl Prober<'_> {
    pub fn before_statement(&mut self, block: &Block, index: usize) {
        if self.findings.options.detail != Detail::Undoing || !self.is_stepped() {
            return;
        }
        let (statement, later) = (&block.stmts[index], &block.stmts[index + 1..]);
        for variable in later.first().map_or(vec![], |next| self.undone_outside(statement, next)) {
            self.open(variable, statement, &later[0], true);
        }
        let Some(call) = later.iter().position(|s| self.recurses(s)) else {
            return;
        };
        // A choice may cover just the next call, as in take or skip, or all that follow.
        let is_kept_for_last =
            closing_jump(block).is_some() || !self.can_be_followed(&later[later.len() - 1]);
        let last =
            later.len().checked_sub(1 + usize::from(is_kept_for_last)).filter(|&last| last >= call);
        let Some(last) = last else { return };
        for variable in self.changed_by(statement) {
            let changes_it = |s: &&Stmt| self.changed_by(s).iter().any(|v| v.name == variable.name);
            let next_change = later[call + 1..].iter().find(changes_it);
            let is_undone = next_change.is_some_and(|next| operation(next) != operation(statement));
            let is_last_call = !later[call + 1..].iter().any(|s| self.recurses(s));
            for end in
                [(!is_undone && !is_last_call).then_some(call), Some(last)].into_iter().flatten()
            {
                self.open(variable.clone(), statement, &later[end], false);
            }
        }
    }

    pub fn after_statement(&mut self, block: &Block, index: usize) {
        let place = bytes(&block.stmts[index]);
        let ends_here = |choice: &mut OpenChoice| choice.last_statement == place.start;
        let over: Vec<OpenChoice> = self.context.open_choices.extract_if(.., ends_here).collect();
        over.iter().for_each(|choice| self.compare(choice, place.end));
    }

    /// A bare `return` or a `continue` can skip the undoing. A returned value may mean "keep this".
    pub fn probe_jump(&mut self, jump: &Expr) {
        let mut skipped = self.context.open_choices.clone();
        skipped.retain(|choice| match jump {
            Expr::Return(exit) => exit.expr.is_none(),
            _ => choice.is_in_its_loop,
        });
        if skipped.is_empty() {
            return visit::visit_expr(self, jump);
        }
        self.insertions.add(bytes(jump).start, "{ ");
        skipped.iter().rev().for_each(|choice| self.compare(choice, bytes(jump).start));
        self.insertions.add(bytes(jump).end, " }");
    }

    /// What is chosen in `if fits { choose; explore } unchoose`, where `next` is the last of those.
    fn undone_outside(&self, statement: &Stmt, next: &Stmt) -> Vec<Variable> {
        let Stmt::Expr(Expr::If(test), _) = statement else { return vec![] };
        if !self.recurses(statement) {
            return vec![];
        }
        let mut undone = self.changed_by(next);
        undone.retain(|variable| {
            let changes_it = |s: &&Stmt| self.changed_by(s).iter().any(|v| v.name == variable.name);
            let changes: Vec<&Stmt> = test.then_branch.stmts.iter().filter(changes_it).collect();
            matches!(changes[..], [choice] if operation(choice) != operation(next))
                && self.can_be_followed(next)
        });
        undone
    }

    fn open(&mut self, variable: Variable, choice: &Stmt, last: &Stmt, is_undone_outside: bool) {
        let last_statement = bytes(last).start;
        let is_same = |open: &OpenChoice| {
            open.variable.name == variable.name
                && (open.is_undone_outside || open.last_statement == last_statement)
        };
        if self.context.open_choices.iter().any(is_same) {
            return;
        }
        let site = self.site(choice.span(), Role::Undo { variable: variable.name.clone() });
        let optional = self.insertions.new_optional(Optional::Other);
        let copy = format!("let study_copy_{site} = {}.study_copy(); ", variable.place());
        self.insertions.add_part(optional, bytes(choice).start, copy);
        // Where the undoing is outside the `if`, the mistake is to undo a choice that was not made.
        let has_chosen = match is_undone_outside {
            true => "true".into(),
            false => format!(
                "{TRACE}::differs({}, {})",
                look(&format!("study_copy_{site}")),
                variable.look()
            ),
        };
        let at = if is_undone_outside { bytes(choice).start } else { bytes(choice).end };
        self.insertions.add_part(optional, at, format!("let study_chose_{site} = {has_chosen}; "));
        self.context.open_choices.push(OpenChoice {
            variable,
            site,
            optional,
            last_statement,
            is_in_its_loop: true,
            is_undone_outside,
        });
    }

    fn compare(&mut self, OpenChoice { variable, site, optional, .. }: &OpenChoice, at: usize) {
        let (before, after) = (look(&format!("study_copy_{site}")), variable.look());
        let restore = format!("{}.study_restore(&study_copy_{site})", variable.place());
        let asks =
            format!("{TRACE}::should_restore({site}, study_chose_{site}, {before}, {after})");
        let probe = format!("; if {asks} {{ {restore}; }} ");
        self.insertions.add_part(*optional, at, probe);
    }

    /// Whether a statement gives no value, so that another may come after it.
    fn can_be_followed(&self, statement: &Stmt) -> bool {
        let returns = &self.definition().signature.output;
        match statement {
            Stmt::Expr(Expr::If(choice), None) if choice.else_branch.is_none() => true,
            Stmt::Expr(Expr::ForLoop(_) | Expr::While(_), None) => true,
            Stmt::Expr(_, None) => matches!(returns, ReturnType::Default),
            _ => true,
        }
    }

    /// The variables that a statement may change, other than a count or the best so far.
    fn changed_by(&self, statement: &Stmt) -> Vec<Variable> {
        let targets: Vec<&Expr> = match statement {
            Stmt::Expr(expr, _) if self.recurses(expr) => vec![],
            Stmt::Expr(Expr::MethodCall(call), _) => vec![&call.receiver],
            Stmt::Expr(Expr::Call(call), _) => call.args.iter().collect(),
            Stmt::Expr(expr, _) => assigned(expr),
            _ => vec![],
        };
        let names: Vec<String> = targets.into_iter().filter_map(container).collect();
        let is_tally = |name: &String| {
            let mut deeds = self.findings.deeds.iter().map(|found| &found.deed);
            deeds.any(|it| {
                it.is_in_leaf && matches!(it.act, Act::Add | Act::Set) && it.variable == *name
            })
        };
        let is_changed =
            |v: &&Variable| names.iter().any(|name| *name == v.name || name == v.root());
        self.context
            .scope
            .0
            .iter()
            .filter(is_changed)
            .filter(|v| !v.is_fixed && !is_tally(&v.name))
            .cloned()
            .collect()
    }
}

/// The method that a statement calls. A second `push` is another choice, and a `pop` is an undoing.
fn operation(statement: &Stmt) -> String {
    match statement {
        Stmt::Expr(Expr::MethodCall(call), _) => call.method.to_string(),
        _ => written(statement),
    }
}

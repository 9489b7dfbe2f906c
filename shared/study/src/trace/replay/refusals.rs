//! Following conditions, to say why a choice was pruned or a call went no further.

use super::frame::Refusal;
use super::{Drawn, Replay};
use crate::trace::labels;
use crate::trace::model::{Kind, Node, Step, StepKind};
use crate::trace::sites::{Reason, Role};
use crate::trace::variables::Variables;
use crate::wording::shorten;

impl<'a> Replay<'a> {
    pub(super) fn test(&mut self, site: usize, outcome: bool) {
        let Role::Test(test) = &self.plan.sites[site].role else { return };
        let settled_by = self.frame.turn.refusal.as_ref().and_then(|refusal| refusal.settled_by);
        if settled_by.is_some_and(|condition| condition != test.condition) {
            return;
        }
        // To skip a debug print is no reason for anything.
        let withheld = test.withholds.filter(|_| !outcome);
        let is_telling = withheld.is_none_or(|deed| self.marking.sites.contains(&deed));
        let reason = test.refusals[usize::from(outcome)].as_ref().filter(|_| is_telling);
        self.frame.turn.refusal = reason.map(|reason| Refusal {
            is_bound: withheld.is_none()
                && !test.is_past_choosing
                && reason.mentions.iter().any(|path| self.best.contains(&path[0])),
            settled_by: test.decides_turn.then_some(test.condition),
            ..self.refusal(site, reason)
        });
    }

    /// What a call has tested before its choices is not why it finds none.
    pub(super) fn meet_loop(&mut self, site: usize) {
        if let Some(reason) = self.plan.line(site).and_then(|line| line.loop_of_calls.as_ref()) {
            self.frame.turn.refusal = reason.as_ref().map(|reason| self.refusal(site, reason));
        }
    }

    fn refusal(&self, site: usize, reason: &'a Reason) -> Refusal<'a> {
        let known = if self.frame.is_stale { &Variables::default() } else { &self.frame.now };
        let with_values = labels::reason(reason, known);
        let (step, line) = (self.steps.len(), self.lines[site]);
        Refusal { reason, with_values, is_bound: false, settled_by: None, step, line }
    }

    /// Its step goes just after the condition that refused, where the variables are that one's.
    pub(super) fn prune(&mut self, site: usize) {
        let values = labels::values(self.frame.turn.choice, &self.frame.now);
        let label = match &self.plan.sites[site].role {
            Role::Guard { skipped } => shorten(skipped, labels::LONGEST_LABEL),
            _ if values.is_empty() => "a turn of the loop".into(),
            _ => values.join(", "),
        };
        let mut node = Node::new(label, Kind::Pruned);
        let (mut step, mut line) = (self.steps.len(), self.frame.line);
        if let Some(refusal) = self.frame.turn.refusal.take() {
            (node.reason, node.by_bound) = (Some(refusal.with_values), refusal.is_bound);
            (step, line) = (refusal.step, refusal.line);
            let rule = refusal.reason.text.as_str();
            self.rules.extend((!self.rules.contains(&rule)).then_some(rule));
        }
        let jump = self.frame.running.and_then(|line| line.jump);
        self.drawn().cut_short = jump.map(|jump| format!("`{jump}` skipped the rest of the loop"));
        if let (Some(reason), Some(jump)) = (&mut node.reason, jump) {
            *reason += &format!("; `{jump}` skips the rest");
        }
        let node = self.add_node(Drawn { node, ..Drawn::default() });
        self.insert_step(step, Step::new(StepKind::Prune, node, line));
        self.counted.pruned += 1;
    }
}

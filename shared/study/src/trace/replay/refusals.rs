//! Following conditions, to say why a choice was pruned or a call went no further.

use super::frame::Refusal;
use super::{Drawn, Replay};
use crate::trace::labels;
use crate::trace::model::{Kind, Node, Step, StepKind};
use crate::trace::sites::Role;
use crate::trace::variables::Variables;

impl Replay<'_> {
    pub(super) fn test(&mut self, site: usize, outcome: bool) {
        let Role::Test(test) = &self.plan.sites[site].role else { return };
        let frame = self.frames.last_mut().expect("the top frame stays");
        let settled_by = frame.turn.refusal.as_ref().and_then(|refusal| refusal.settled_by);
        if settled_by.is_some_and(|condition| condition != test.condition) {
            return;
        }
        // To skip a debug print is no reason for anything.
        let withheld = test.withholds.filter(|_| !outcome);
        let is_telling = withheld.is_none_or(|deed| self.marking.sites.contains(&deed));
        let reason = test.refusals[usize::from(outcome)].as_ref().filter(|_| is_telling);
        let unknown = Variables::default();
        frame.turn.refusal = reason.map(|reason| Refusal {
            with_values: labels::reason(reason, if frame.is_stale { &unknown } else { &frame.now }),
            is_bound: withheld.is_none()
                && !test.is_past_choosing
                && reason.mentions.iter().any(|path| self.best.contains(&path[0])),
            is_lookup: reason.is_lookup,
            text: reason.text.clone(),
            settled_by: test.decides_turn.then_some(test.condition),
            step: self.steps.len(),
            line: self.lines[site],
        });
    }

    /// What a call has tested before its choices is not why it finds none.
    pub(super) fn meet_loop(&mut self, site: usize) {
        let Role::Line(line) = &self.plan.sites[site].role else { return };
        let Some(reason) = &line.loop_of_calls else { return };
        let (step, line, frame) = (self.steps.len(), self.lines[site], self.frame());
        frame.turn.refusal = reason.as_ref().map(|reason| Refusal {
            with_values: labels::reason(reason, &frame.now),
            text: reason.text.clone(),
            step,
            line,
            ..Refusal::default()
        });
    }

    /// Its step goes just after the condition that refused, where the variables are that one's.
    pub(super) fn prune(&mut self, site: usize) {
        let (plan, frame) = (self.plan, self.frame());
        let label = match (&plan.sites[site].role, labels::values(frame.turn.choice, &frame.now)) {
            (Role::Guard { skipped }, _) => labels::skipped(skipped),
            (_, values) if values.is_empty() => "a turn of the loop".into(),
            (_, values) => values.join(", "),
        };
        let (parent, mut line, refusal) = (frame.node, frame.line, frame.turn.refusal.take());
        let jump = frame.running.and_then(|line| line.jump);
        let (mut node, mut step) = (Node::new(label, Kind::Pruned), self.steps.len());
        if let Some(refusal) = refusal {
            (node.reason, node.by_bound) = (Some(refusal.with_values), refusal.is_bound);
            (step, line) = (refusal.step, refusal.line);
            self.rules.extend((!self.rules.contains(&refusal.text)).then_some(refusal.text));
        }
        self.drawn().cut_short = jump.map(|jump| format!("`{jump}` skipped the rest of the loop"));
        if let (Some(reason), Some(jump)) = (&mut node.reason, jump) {
            *reason += &format!("; `{jump}` skips the rest");
        }
        self.insert_step(step, Step::new(StepKind::Prune, self.nodes.len(), line));
        let choice = self.frame().choice();
        self.nodes.push(Drawn { node, parent, choice, ..Drawn::default() });
        self.counted.pruned += 1;
    }
}

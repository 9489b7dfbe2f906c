//! The two runs that make a tree. The first only sketches: its answer says which deeds are solutions,
//! and its failure which line to look at. The second draws, knowing both.

use super::answer::Answer;
use super::assembly;
use super::events::{Event, Headway};
use super::instrument::{Options, Subject};
use super::marking::{self, Marking};
use super::model::{Counts, Halt, Tree};
use super::orders::{Caps, Orders};
use super::replay::Replay;
use super::tracer::{Recipe, TracedRun, Tracer};
use crate::course::Input;
use crate::run::Limits;
use crate::wording::shorten;
use anyhow::{Result, bail};

const LONGEST_ANSWER: usize = 2000;
/// Time enough to draw the beginning of a run that is known not to end.
const DRAWING_SECONDS: f64 = 1.0;
const WRAPPED: &str = "A number overflowed here, and wrapped round as it would on a judge.";

impl Tracer<'_> {
    pub fn record(&mut self, input: &Input, limits: Limits, caps: Caps) -> Result<Tree> {
        let mut first = self.first_run(input, limits)?;
        let (first_totals, mut marking) = (first.headway().totals, self.marking(&first));
        let caps = match first.is_endless() {
            true if first.cycle.is_some() || caps.max_nodes > Caps::SKETCH.max_nodes => None,
            _ => Some(caps),
        };
        let moment = self.stop_of(&mut first).and_then(|stop| stop.moment);
        let failing_line = moment.map_or(0, |moment| moment.line);
        let is_endless = first.outcome.is_out_of_time();
        let seconds = if is_endless { limits.seconds.min(DRAWING_SECONDS) } else { limits.seconds };
        let draw = |marking: &Marking| {
            let orders = Orders { caps, marking: Some(marking), failing_line, restored: &[] };
            self.run(input, Limits { seconds, ..limits }, &orders)
        };
        let mut second = draw(&marking)?;
        // A run that depends on chance, or on the order of a `HashSet`, may not repeat itself.
        if marking.is_known() && marking != self.marking(&second) {
            marking = marking.withdrawn();
            second = draw(&marking)?;
        }
        let mut at_least = Counts::default();
        if is_endless && second.outcome.is_out_of_time() && second.cycle.is_none() {
            (second.outcome, at_least) = (first.outcome, first_totals);
        }
        self.tree(input, second, &marking, at_least)
    }

    /// How many calls it makes, if it answers.
    pub fn count_calls(&mut self, input: &Input, limits: Limits) -> Result<Option<u64>> {
        let run = self.first_run(input, limits)?;
        Ok((run.outcome.answer.is_ok() && self.has_recursion()).then(|| run.headway().totals.nodes))
    }

    /// The source only suggests which functions are the search. The run may show that it is others.
    fn first_run(&mut self, input: &Input, limits: Limits) -> Result<TracedRun> {
        let run = self.run(input, limits, &Orders::default())?;
        let was_called = run.headway().totals.nodes > 0;
        let may_be_in_helper = self.plan.has_branching_helper && run.outcome.answer.is_ok();
        let subject = match was_called {
            false if self.plan.has_other_recursion => Subject::OtherRecursion,
            true if may_be_in_helper && !self.marking(&run).is_known() => {
                Subject::RecursionAndHelpers
            }
            _ => return Ok(run),
        };
        let options = Options { subject, ..self.recipe.options };
        let other = Recipe { options, ..self.recipe.clone() }.build()?;
        let other_run = other.run(input, limits, &Orders::default())?;
        if was_called && !other.marking(&other_run).is_known() {
            return Ok(run);
        }
        *self = other;
        Ok(other_run)
    }

    fn has_recursion(&self) -> bool {
        self.plan.functions().next().is_some()
    }

    fn marking(&self, run: &TracedRun) -> Marking {
        let tallies = run.events.iter().filter_map(|event| match *event {
            Event::Tally(site, tally) => Some((site, tally)),
            _ => None,
        });
        let answer = run.outcome.answer.as_ref().ok();
        let answer = answer.map(|answer| Answer::read(self.recipe.interface, answer));
        marking::choose(&self.plan, &tallies.collect(), answer.as_ref())
    }

    /// `at_least` is what a longer run has counted.
    fn tree(
        &self,
        input: &Input,
        mut run: TracedRun,
        marking: &Marking,
        at_least: Counts,
    ) -> Result<Tree> {
        let (interface, plan) = (self.recipe.interface, &self.plan);
        let Headway { mut totals, has_stopped, .. } = run.headway();
        // That run had no marks, so its other counts may be of something else.
        if at_least.nodes > totals.nodes && !marking.is_known() {
            totals.nodes = at_least.nodes;
            totals.pruned = if totals.pruned > 0 { totals.pruned.max(at_least.pruned) } else { 0 };
        }
        let (is_endless, stop) = (run.is_endless(), self.stop_of(&mut run));
        if let Some(stop) = stop.as_ref().filter(|stop| stop.is_refusal && totals.nodes == 0) {
            bail!("{}", stop.text);
        }
        let mut replay = Replay::new(plan, marking);
        run.events.into_iter().for_each(|event| replay.follow(event));
        let failure = stop.as_ref().map(|stop| {
            let text = match replay.caller_of(stop) {
                Some(caller) => format!("{}.\n{caller}", stop.text.trim_end_matches('.')),
                None => stop.text.clone(),
            };
            Halt { is_endless, repeats: run.cycle.is_some(), ..Halt::at(stop.origin, text) }
        });
        replay.finish(totals, stop);

        let tree = assembly::assemble(replay);
        // Of several searches that each find a solution, none has stopped the others.
        let found = tree.totals.solutions;
        let is_by_solution = found == 1 || found > 1 && tree.is_one_search();
        let answer = run.outcome.answer.ok().map(|answer| interface.show_answer(&answer));
        Ok(Tree {
            input: interface.write_input(input).trim_end().into(),
            stopped_early: has_stopped && is_by_solution && failure.is_none(),
            is_exact_cover: plan.is_exact_cover,
            has_recursion: self.has_recursion(),
            answer: answer.map(|answer| shorten(answer.trim_end(), LONGEST_ANSWER)),
            failure,
            overflow: self.overflow.get().map(|origin| Halt::at(origin.as_ref(), WRAPPED.into())),
            ..tree
        })
    }
}

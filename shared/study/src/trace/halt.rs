//! What cut a run short, where, and with which variables.

use super::cycles::Cycle;
use super::events::{Event, Moment, Texts};
use super::sites::Line;
use super::tracer::{TracedRun, Tracer};
use crate::run::Verdict;
use crate::source::Origin;
use crate::wording::shorten;

const LONGEST_MESSAGE: usize = 2000;
const TOO_LONG: &str =
    "The run was too long to draw. Try a smaller input, or a longer --time-limit.";

#[derive(Default)]
pub struct Stop<'a> {
    pub text: String,
    pub origin: Option<&'a Origin>,
    /// Not known after a time-out.
    pub moment: Option<Moment>,
    /// The failing line with its variables, if this run has shown them.
    pub line: Option<(&'a Line, Texts)>,
    /// Whether a limit check has refused the input.
    pub is_refusal: bool,
}

impl Tracer<'_> {
    /// The events after a panic, which only unwind, are dropped.
    pub fn stop_of(&self, run: &mut TracedRun) -> Option<Stop<'_>> {
        let last_site = run.headway().last_site;
        let TracedRun { outcome, events, cycle } = run;
        let failure = outcome.answer.as_ref().err()?;
        if let Some(Cycle { site, texts, sentence, .. }) = cycle {
            let text = format!("The run did not end. {sentence}");
            let origin = self.plan.sites[*site].origin.as_ref();
            let line = Some((self.plan.line(*site)?, texts.clone()));
            return Some(Stop { text, origin, line, ..Stop::default() });
        }
        let is_fatal = |event: &Event| matches!(event, Event::Panic(..) | Event::TooDeep(..));
        let fatal =
            events.iter().position(is_fatal).filter(|_| failure.verdict == Verdict::RuntimeError);
        let (text, origin, moment) = match fatal.and_then(|at| events.drain(at..).next()) {
            Some(Event::Panic(message, line, moment)) => {
                let text = format!("It panicked: {}", shorten(&message, LONGEST_MESSAGE));
                (text, self.program.origin(line), Some(moment))
            }
            Some(Event::TooDeep(depth, moment)) => {
                let text = format!(
                    "It was stopped {depth} calls deep: the recursion seems to have no end."
                );
                (text, None, Some(moment))
            }
            _ if failure.verdict == Verdict::TimeLimit => (TOO_LONG.into(), None, None),
            _ => (outcome.refusal()?, None, None),
        };
        if origin.is_some_and(|origin| origin.is_limit_line) {
            return Some(Stop { text: outcome.refusal()?, is_refusal: true, ..Stop::default() });
        }
        let site = moment.map_or(last_site, |moment| moment.site);
        let origin = origin.or(self.plan.sites[site].origin.as_ref());
        let line =
            moment.zip(origin).and_then(|(moment, at)| self.failing_line(moment, at, events));
        Some(Stop { text, origin, moment, line, is_refusal: false })
    }

    /// The last line that began is the failing one only if its statement reaches to the failure. It
    /// does not when the failure is in a function without probes.
    fn failing_line(
        &self,
        moment: Moment,
        at: &Origin,
        events: &[Event],
    ) -> Option<(&Line, Texts)> {
        let line = self.plan.line(moment.site)?;
        let start = self.plan.sites[moment.site].origin.as_ref()?;
        let is_inside = start.file == at.file
            && (start.line..=start.line + line.lines_below).contains(&at.line);
        events.iter().rev().find_map(|event| match event {
            Event::Failing(shown, texts) if is_inside && *shown == moment => {
                Some((line, texts.clone()))
            }
            _ => None,
        })
    }
}

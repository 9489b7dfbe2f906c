//! Following a run's events, to build its nodes and its steps. Here are calls and lines;
//! `replay/refusals.rs` follows conditions and prunes, and `replay/findings.rs` solutions and facts.

mod findings;
mod frame;
mod refusals;

use super::events::{Event, Texts};
use super::halt::Stop;
use super::listing::Listing;
use super::marking::Marking;
use super::model::{Counts, Kind, NameParts, Node, Step, StepKind};
use super::sites::{Function, Line, Plan, Role};
use super::value::Value;
use super::variables::{Reader, Variables};
pub use frame::Pick;
use frame::{Frame, Refusal, Turn};
use std::collections::BTreeSet;

/// A choice after which a variable was not as it had been.
pub struct Unrestored {
    pub site: usize,
    pub before: Value,
    pub after: Value,
    /// The step at which that can first be seen.
    pub step: usize,
}

pub struct Replay<'a> {
    pub plan: &'a Plan,
    pub marking: &'a Marking,
    listing: &'a Listing,
    /// For each site, its index in the listing.
    lines: Vec<Option<usize>>,
    best: BTreeSet<String>,
    reader: Reader,
    /// The running calls, after one that stands for whatever starts the searches.
    frames: Vec<Frame<'a>>,
    /// In the order met. The first stands above every search.
    pub nodes: Vec<Drawn<'a>>,
    /// Which of those are calls.
    calls: Vec<usize>,
    pub steps: Vec<Step>,
    /// What has been drawn, or put down as left out.
    pub counted: Counts,
    /// The conditions that pruned.
    pub rules: Vec<String>,
    /// The first for each site.
    pub unrestored: Vec<Unrestored>,
}

/// A node, and what is needed to finish it once the whole run is known.
#[derive(Default)]
pub struct Drawn<'a> {
    pub node: Node,
    pub parent: usize,
    /// With its site. A pruned choice has none.
    pub function: Option<(usize, &'a Function)>,
    /// The variables as the call began; `None` until its first line.
    pub entry: Option<Variables>,
    pub choice: Pick<'a>,
    /// One for each of its solutions.
    pub finds: Vec<Find<'a>>,
    pub has_returned: bool,
    /// The last condition that it met, if that refused.
    pub refusal: Option<Refusal>,
    /// If a pruned choice ended its loop: a sentence that says so.
    pub cut_short: Option<String>,
}

/// A solution, and what is needed to name it.
#[derive(Default)]
pub struct Find<'a> {
    pub solution: NameParts,
    /// The variables then. `None` if they are those with which its call began.
    pub seen: Option<Variables>,
    /// A last choice, for which no call was made.
    pub last: Option<Pick<'a>>,
}

impl<'a> Replay<'a> {
    pub fn new(plan: &'a Plan, marking: &'a Marking, listing: &'a Listing) -> Replay<'a> {
        Replay {
            plan,
            marking,
            listing,
            lines: plan.sites.iter().map(|site| listing.index(site.origin.as_ref())).collect(),
            best: marking.best(plan),
            reader: Reader::default(),
            frames: vec![Frame::default()],
            nodes: vec![Drawn {
                node: Node::new("start".into(), Kind::Branch),
                ..Drawn::default()
            }],
            calls: Vec::new(),
            steps: Vec::new(),
            counted: Counts::default(),
            rules: Vec::new(),
            unrestored: Vec::new(),
        }
    }

    pub fn follow(&mut self, event: Event) {
        match event {
            Event::Call(site) => self.call(site),
            Event::Resume(number) => {
                self.frames.push(Frame { node: self.calls[number - 1], ..Frame::default() })
            }
            Event::Line(site, changes) => self.line(site, changes),
            Event::Changed(changes) => self.update(changes),
            Event::Inner(site, texts) => {
                if let Role::Line(line) = &self.plan.sites[site].role {
                    self.step_aside(StepKind::Inner, self.lines[site], Some((line, texts)));
                }
            }
            Event::SteppedOver => self.steps.last_mut().expect("a call is drawn").steps_over = true,
            Event::Test(site, outcome) => self.test(site, outcome),
            Event::Prune(site) => self.prune(site),
            Event::Solution(site) => self.solution(site),
            Event::Did(site, value) => self.did(site, &value),
            // That only says that the search goes on.
            Event::Returned(text) if text == "Continue(())" => {}
            Event::Returned(text) => {
                self.drawn().node.returned = Some(Value::parse(&text).to_string())
            }
            Event::Return(totals) => self.finish_call(totals),
            Event::Unrestored(site, before, after) => {
                if self.unrestored.iter().all(|known| known.site != site) {
                    let [before, after] = [before, after].map(|text| Value::parse(&text));
                    self.unrestored.push(Unrestored {
                        site,
                        before,
                        after,
                        step: self.steps.len(),
                    });
                }
            }
            Event::TooLong => self.frames.iter_mut().for_each(|frame| frame.turn.refusal = None),
            Event::Progress(..) | Event::Tally(..) => {}
            Event::Panic(..) | Event::TooDeep(..) | Event::Failing(..) => {}
        }
    }

    /// Ends the replay where the run ended, which may be inside some calls.
    pub fn finish(&mut self, totals: Counts, stop: Option<Stop>) {
        self.leave_out(totals);
        let Some(Stop { origin, moment, line, .. }) = stop else { return };
        let depth = self.frames.len() - 1;
        let step = self.step_aside(StepKind::Failure, self.listing.index(origin), line);
        step.is_below = moment.is_some_and(|moment| moment.depth > depth);
        for frame in &self.frames[1..] {
            let node = &mut self.nodes[frame.node].node;
            if node.kind != Kind::Solution {
                node.kind = Kind::Unfinished;
            }
        }
    }

    /// A sentence on the line that called the helper in which the run has stopped.
    pub fn caller_of(&self, stop: &Stop) -> Option<String> {
        let helper = stop.line.as_ref()?.0.helper.as_ref()?;
        let is_drawn = stop.moment.is_none_or(|moment| moment.depth < self.frames.len());
        let line = &self.listing.lines[self.frames.last()?.line.filter(|_| is_drawn)?];
        Some(format!("That is in `{helper}`, which the search came to from line {}.", line.line))
    }

    fn frame(&mut self) -> &mut Frame<'a> {
        self.frames.last_mut().expect("the top frame stays")
    }

    fn drawn(&mut self) -> &mut Drawn<'a> {
        let index = self.frame().node;
        &mut self.nodes[index]
    }

    /// A step at the running line, with the variables that have changed.
    fn step(&mut self, kind: StepKind) -> &mut Step {
        let frame = self.frame();
        let step = Step { set: frame.show(), ..Step::new(kind, frame.node, frame.line) };
        self.steps.push(step);
        self.steps.last_mut().expect("just pushed")
    }

    /// A step that has variables of its own, or none.
    fn step_aside(
        &mut self,
        kind: StepKind,
        line: Option<usize>,
        seen: Option<(&Line, Texts)>,
    ) -> &mut Step {
        let mut step = Step::new(kind, self.frame().node, line);
        if let Some((line, texts)) = seen {
            let locals = self.reader.read(texts, &line.bytes).only(|_| true);
            (step.helper, step.locals) = (line.helper.clone(), Some(locals.0));
        }
        self.steps.push(step);
        self.steps.last_mut().expect("just pushed")
    }

    fn insert_step(&mut self, index: usize, step: Step) {
        self.steps.insert(index, step);
        self.unrestored.iter_mut().filter(|it| it.step >= index).for_each(|it| it.step += 1);
    }

    fn call(&mut self, site: usize) {
        let Role::Function(function) = &self.plan.sites[site].role else { return };
        let (node, first_step, line) = (self.nodes.len(), self.steps.len(), self.lines[site]);
        let caller = self.frame();
        let (parent, choice) = (caller.node, caller.choice());
        self.nodes.push(Drawn {
            parent,
            function: Some((site, function)),
            choice,
            ..Drawn::default()
        });
        self.steps.push(Step::new(StepKind::Call, node, line));
        let first_step = first_step - self.hand_down_solutions(node);
        let turn = &mut self.frame().turn;
        (turn.child, turn.refusal) = (Some((node, first_step)), None);
        self.frames.push(Frame { node, first_step: Some(first_step), line, ..Frame::default() });
        self.calls.push(node);
        self.counted.nodes += 1;
    }

    fn line(&mut self, site: usize, changes: Texts) {
        let running =
            if let Role::Line(line) = &self.plan.sites[site].role { Some(line) } else { None };
        let (line, frame) = (self.lines[site], self.frame());
        (frame.running, frame.line) = (running, line);
        if let Some(choice) = running.and_then(|line| line.starts.as_ref()) {
            frame.turn = Turn { choice, ..Turn::default() };
        }
        self.update(changes);
        self.meet_loop(site);
        match (self.frame().first_step, self.drawn().entry.is_none()) {
            (Some(first_step), true) => {
                self.drawn().entry = Some(self.frame().now.clone());
                self.steps[first_step].set = self.frame().show();
            }
            _ => _ = self.step(StepKind::Line),
        }
    }

    fn update(&mut self, changes: Texts) {
        let fixed = self.drawn().function.map_or(&[][..], |(_, function)| &function.fixed);
        let frame = self.frames.last_mut().expect("the top frame stays");
        let Some(Line { variables, bytes, .. }) = frame.running else { return };
        frame.reported.update(self.reader.read(changes, bytes));
        frame.now = frame.reported.only(|name| variables.contains(name) || fixed.contains(name));
        frame.is_stale = false;
    }

    fn finish_call(&mut self, totals: Counts) {
        self.leave_out(totals);
        if self.frame().first_step.is_some() {
            self.step(StepKind::Return);
            self.drawn().refusal = self.frame().turn.refusal.take();
            self.drawn().has_returned = true;
        }
        self.frames.pop();
        self.frame().is_stale = true;
    }

    /// Whatever has been counted but not reported lies below the running call.
    fn leave_out(&mut self, totals: Counts) {
        let (omitted, earlier) = (totals.beyond(self.counted), self.drawn().node.omitted);
        self.counted = self.counted + omitted;
        self.drawn().node.omitted = earlier + omitted;
        if earlier.is_zero() && !omitted.is_zero() {
            self.step_aside(StepKind::Omitted, None, None);
        }
    }
}

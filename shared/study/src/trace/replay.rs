//! Following a run's events, to build its nodes and its steps. Here are calls and lines;
//! `replay/refusals.rs` follows conditions and prunes, and `replay/findings.rs` solutions and facts.

mod findings;
mod frame;
mod refusals;

use super::events::{Event, Texts};
use super::halt::Stop;
use super::listing;
use super::marking::Marking;
use super::model::{Counts, Kind, Leftover, NameParts, Node, SourceLine, Step, StepKind};
use super::sites::{Function, Line, Plan, Role};
use super::value::Value;
use super::variables::{Reader, Variables};
pub use frame::Pick;
use frame::{Frame, Refusal, Turn};
use std::collections::BTreeSet;

pub struct Replay<'a> {
    pub plan: &'a Plan,
    pub marking: &'a Marking,
    pub listing: Vec<SourceLine>,
    /// For each site, its index in the listing.
    lines: Vec<Option<usize>>,
    pub best: BTreeSet<String>,
    reader: Reader,
    /// The running call, and those above it. The outermost stands for whatever starts the searches.
    frame: Frame<'a>,
    callers: Vec<Frame<'a>>,
    /// In the order met. The first stands above every search.
    pub nodes: Vec<Drawn<'a>>,
    /// Which of those are calls.
    calls: Vec<usize>,
    pub steps: Vec<Step>,
    /// What has been drawn, or put down as left out.
    pub counted: Counts,
    /// The conditions that pruned.
    pub rules: Vec<&'a str>,
    pub leftovers: Vec<Leftover>,
}

/// A node, and what is needed to finish it once the whole run is known.
#[derive(Default)]
pub struct Drawn<'a> {
    pub node: Node,
    pub parent: usize,
    pub children: Vec<usize>,
    /// With its site. A pruned choice has none.
    pub function: Option<(usize, &'a Function)>,
    /// The variables as the call began; `None` until its first line.
    pub entry: Option<Variables>,
    pub choice: Pick<'a>,
    /// One for each of its solutions.
    pub finds: Vec<Find<'a>>,
    pub has_returned: bool,
    /// The last condition that it met, if that refused.
    pub refusal: Option<Refusal<'a>>,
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
    pub fn new(plan: &'a Plan, marking: &'a Marking) -> Replay<'a> {
        let listing = listing::of(plan);
        let lines = plan.sites.iter().map(|site| listing::index(&listing, site.origin.as_ref()));
        let top = Drawn { node: Node::new("start".into(), Kind::Branch), ..Drawn::default() };
        Replay {
            plan,
            marking,
            lines: lines.collect(),
            listing,
            best: marking.best(plan),
            reader: Reader::default(),
            frame: Frame::default(),
            callers: Vec::new(),
            nodes: vec![top],
            calls: Vec::new(),
            steps: Vec::new(),
            counted: Counts::default(),
            rules: Vec::new(),
            leftovers: Vec::new(),
        }
    }

    pub fn follow(&mut self, event: Event) {
        match event {
            Event::Call(site) => self.call(site),
            Event::Resume(number) => {
                self.enter(Frame { node: self.calls[number - 1], ..Frame::default() })
            }
            Event::Line(site, changes) => self.line(site, changes),
            Event::Changed(changes) => self.update(changes),
            Event::Inner(site, texts) => {
                if let Some(line) = self.plan.line(site) {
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
            Event::Unrestored(site, before, after) => self.unrestored(site, &before, &after),
            Event::TooLong => {
                self.frame.turn.refusal = None;
                self.callers.iter_mut().for_each(|caller| caller.turn.refusal = None);
            }
            Event::Progress(..) | Event::Tally(..) => {}
            Event::Panic(..) | Event::TooDeep(..) | Event::Failing(..) => {}
        }
    }

    /// Ends the replay where the run ended, which may be inside some calls.
    pub fn finish(&mut self, totals: Counts, stop: Option<Stop>) {
        self.leave_out(totals);
        let Some(Stop { origin, moment, line, .. }) = stop else { return };
        let depth = self.callers.len();
        let step = self.step_aside(StepKind::Failure, listing::index(&self.listing, origin), line);
        step.is_below = moment.is_some_and(|moment| moment.depth > depth);
        for frame in self.callers.iter().chain([&self.frame]).skip(1) {
            let node = &mut self.nodes[frame.node].node;
            if node.kind != Kind::Solution {
                node.kind = Kind::Unfinished;
            }
        }
    }

    /// A sentence on the line that called the helper in which the run has stopped.
    pub fn caller_of(&self, stop: &Stop) -> Option<String> {
        let helper = stop.line.as_ref()?.0.helper.as_ref()?;
        let is_drawn = stop.moment.is_none_or(|moment| moment.depth <= self.callers.len());
        let line = &self.listing[self.frame.line.filter(|_| is_drawn)?];
        Some(format!("That is in `{helper}`, which the search came to from line {}.", line.line))
    }

    fn drawn(&mut self) -> &mut Drawn<'a> {
        &mut self.nodes[self.frame.node]
    }

    /// Hangs a node from the running call, as the choice that it has in hand.
    fn add_node(&mut self, drawn: Drawn<'a>) -> usize {
        let index = self.nodes.len();
        self.drawn().children.push(index);
        self.nodes.push(Drawn { parent: self.frame.node, choice: self.frame.choice(), ..drawn });
        index
    }

    fn enter(&mut self, frame: Frame<'a>) {
        self.callers.push(std::mem::replace(&mut self.frame, frame));
    }

    /// A step at the running line, with the variables that have changed.
    fn step(&mut self, kind: StepKind) -> &mut Step {
        let set = self.frame.show();
        self.steps.push(Step { set, ..Step::new(kind, self.frame.node, self.frame.line) });
        self.steps.last_mut().expect("just pushed")
    }

    /// A step that has variables of its own, or none.
    fn step_aside(
        &mut self,
        kind: StepKind,
        line: Option<usize>,
        seen: Option<(&Line, Texts)>,
    ) -> &mut Step {
        let mut step = Step::new(kind, self.frame.node, line);
        if let Some((line, texts)) = seen {
            let locals = self.reader.read(texts, &line.bytes).only(|_| true);
            (step.helper, step.locals) = (line.helper.clone(), Some(locals));
        }
        self.steps.push(step);
        self.steps.last_mut().expect("just pushed")
    }

    fn insert_step(&mut self, index: usize, step: Step) {
        self.steps.insert(index, step);
        self.leftovers.iter_mut().filter(|it| it.step >= index).for_each(|it| it.step += 1);
    }

    fn call(&mut self, site: usize) {
        let Role::Function(function) = &self.plan.sites[site].role else { return };
        let node = self.add_node(Drawn { function: Some((site, function)), ..Drawn::default() });
        let (first_step, line) = (self.steps.len(), self.lines[site]);
        self.steps.push(Step::new(StepKind::Call, node, line));
        let first_step = first_step - self.hand_down_solutions(node);
        (self.frame.turn.child, self.frame.turn.refusal) = (Some((node, first_step)), None);
        self.enter(Frame { node, first_step: Some(first_step), line, ..Frame::default() });
        self.calls.push(node);
        self.counted.nodes += 1;
    }

    fn line(&mut self, site: usize, changes: Texts) {
        (self.frame.running, self.frame.line) = (self.plan.line(site), self.lines[site]);
        if let Some(choice) = self.frame.running.and_then(|line| line.starts.as_ref()) {
            self.frame.turn = Turn { choice, ..Turn::default() };
        }
        self.update(changes);
        self.meet_loop(site);
        match (self.frame.first_step, self.drawn().entry.is_none()) {
            (Some(first_step), true) => {
                self.drawn().entry = Some(self.frame.now.clone());
                self.steps[first_step].set = self.frame.show();
            }
            _ => _ = self.step(StepKind::Line),
        }
    }

    fn update(&mut self, changes: Texts) {
        let fixed = self.drawn().function.map_or(&[][..], |(_, function)| &function.fixed);
        let frame = &mut self.frame;
        let Some(Line { variables, bytes, .. }) = frame.running else { return };
        frame.reported.update(self.reader.read(changes, bytes));
        frame.now = frame.reported.only(|name| variables.contains(name) || fixed.contains(name));
        frame.is_stale = false;
    }

    fn unrestored(&mut self, site: usize, before: &str, after: &str) {
        let Role::Undo { variable } = &self.plan.sites[site].role else { return };
        if self.leftovers.iter().all(|known| known.site != site) {
            let (variable, before, after) =
                Value::parse(before).first_difference(&Value::parse(after), variable);
            let (origin, step) = (self.plan.sites[site].origin.clone(), self.steps.len());
            self.leftovers.push(Leftover { site, origin, variable, before, after, step });
        }
    }

    fn finish_call(&mut self, totals: Counts) {
        self.leave_out(totals);
        if self.frame.first_step.is_some() {
            self.step(StepKind::Return);
            self.drawn().refusal = self.frame.turn.refusal.take();
            self.drawn().has_returned = true;
        }
        self.frame = self.callers.pop().expect("only a call returns");
        self.frame.is_stale = true;
    }

    /// Whatever has been counted but not reported lies below the running call.
    fn leave_out(&mut self, totals: Counts) {
        let (omitted, earlier) = (totals.beyond(self.counted), self.drawn().node.omitted);
        self.counted += omitted;
        self.drawn().node.omitted += omitted;
        if earlier.is_zero() && !omitted.is_zero() {
            self.step_aside(StepKind::Omitted, None, None);
        }
    }
}

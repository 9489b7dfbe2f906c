//! The stand-in for `backtrack` in a traced program. Each search wraps its state in a recorder and
//! calls the real engine, then adds what it saw to `trace.jsonl`.

pub use crate::study_engine::*;

use crate::study_engine::view::{Scene, View};
use crate::study_engine::{self as engine, grid::Square};
use crate::study_wire::json;
use std::cell::{Cell, RefCell};
use std::io::Write;
use std::ops::ControlFlow;
use std::sync::Mutex;

pub fn try_for_each<S: View, B>(
    state: &mut S,
    mut visit: impl FnMut(&S) -> ControlFlow<B>,
) -> ControlFlow<B> {
    record(state, |recorder| engine::try_for_each(recorder, |found| visit(found.state)))
}

pub fn for_each<S: View>(state: &mut S, mut visit: impl FnMut(&S)) {
    record(state, |recorder| engine::for_each(recorder, |found| visit(found.state)))
}

pub fn all<S: View, T>(state: &mut S, mut answer: impl FnMut(&S) -> T) -> Vec<T> {
    record(state, |recorder| engine::all(recorder, |found| answer(found.state)))
}

pub fn count<S: View>(state: &mut S) -> u64 {
    record(state, |recorder| engine::count(recorder))
}

pub fn first<S: View>(state: &mut S) -> Option<&S> {
    record(state, |recorder| engine::first(recorder).is_some()).then_some(state)
}

fn record<S: View, T>(state: &mut S, search: impl FnOnce(&mut Recorder<S>) -> T) -> T {
    static LOG: Mutex<Option<Log>> = Mutex::new(None);
    thread_local!(static IS_SEARCHING: Cell<bool> = const { Cell::new(false) });

    // A search that another search starts, say in its promising test, is not part of the tree.
    if IS_SEARCHING.with(|flag| flag.replace(true)) {
        return search(&mut Recorder::new(state, &mut Log::new(0, 0)));
    }
    let cap = |name: &str| std::env::var(name).map_or(0, |cap| cap.parse().unwrap_or(0));
    let mut log = LOG.lock().expect("no search has panicked");
    let log = log.get_or_insert_with(|| Log::new(cap("STUDY_MAX_NODES"), cap("STUDY_DEPTH")));
    let result = search(&mut Recorder::new(state, log));
    log.save(S::RULE);
    IS_SEARCHING.with(|flag| flag.set(false));
    result
}

struct Recorder<'a, S> {
    state: &'a mut S,
    log: RefCell<&'a mut Log>,
}

impl<'a, S: View> Recorder<'a, S> {
    fn new(state: &'a mut S, log: &'a mut Log) -> Self {
        let root = log.has_room().then(|| describe("start".to_string(), None));
        log.enter(root.map(|root| root + &scene(state)));
        Recorder { state, log: RefCell::new(log) }
    }

    fn describe_if_drawn(&self, choice: S::Choice) -> Option<String> {
        let is_drawn = self.log.borrow().has_room();
        is_drawn.then(|| describe(self.state.label(choice), self.state.square(choice)))
    }
}

impl<S: View> Backtrack for Recorder<'_, S> {
    type Choice = S::Choice;
    type Choices = S::Choices;

    fn is_solution(&self) -> bool {
        let is_solution = self.state.is_solution();
        if is_solution {
            self.log.borrow_mut().solution();
        }
        is_solution
    }

    fn choices(&self) -> S::Choices {
        self.state.choices()
    }

    fn is_promising(&self, choice: S::Choice) -> bool {
        let is_promising = self.state.is_promising(choice);
        if !is_promising {
            let drawing = self.describe_if_drawn(choice);
            self.log.borrow_mut().prune(drawing);
        }
        is_promising
    }

    fn choose(&mut self, choice: S::Choice) {
        let drawing = self.describe_if_drawn(choice);
        self.state.choose(choice);
        let drawing = drawing.map(|drawing| drawing + &scene(self.state));
        self.log.get_mut().enter(drawing);
    }

    fn unchoose(&mut self, choice: S::Choice) {
        self.state.unchoose(choice);
        self.log.get_mut().leave();
    }
}

// Indices into an array of counts.
const NODES: usize = 0;
const PRUNED: usize = 1;
const SOLUTIONS: usize = 2;

struct Drawn {
    depth: usize,
    kind: &'static str,
    /// JSON fields.
    drawing: String,
    omitted: [u64; 3],
}

/// Counts everything, and keeps the nodes that fit the caps.
struct Log {
    /// In the order met, after a placeholder that stands above the root of every search.
    drawn: Vec<Drawn>,
    /// The drawn part of the path, as indices into `drawn`.
    path: Vec<usize>,
    /// How much further the path goes.
    undrawn_depth: usize,
    nodes_left: usize,
    max_depth: usize,
    totals: [u64; 3],
}

impl Log {
    fn new(nodes_left: usize, max_depth: usize) -> Log {
        let top = Drawn { depth: 0, kind: "", drawing: String::new(), omitted: [0; 3] };
        Log {
            drawn: vec![top],
            path: vec![0],
            undrawn_depth: 0,
            nodes_left,
            max_depth,
            totals: [0; 3],
        }
    }

    fn has_room(&self) -> bool {
        self.undrawn_depth == 0 && self.nodes_left > 0 && self.path.len() - 1 <= self.max_depth
    }

    fn last_drawn_on_path(&mut self) -> &mut Drawn {
        &mut self.drawn[self.path[self.path.len() - 1]]
    }

    fn add(&mut self, counter: usize, kind: &'static str, drawing: Option<String>) {
        self.totals[counter] += 1;
        if let Some(drawing) = drawing {
            self.nodes_left -= 1;
            self.drawn.push(Drawn { depth: self.path.len() - 1, kind, drawing, omitted: [0; 3] });
        } else {
            self.last_drawn_on_path().omitted[counter] += 1;
        }
    }

    fn enter(&mut self, drawing: Option<String>) {
        self.last_drawn_on_path().kind = "branch";
        let is_drawn = drawing.is_some();
        self.add(NODES, "dead_end", drawing);
        if is_drawn { self.path.push(self.drawn.len() - 1) } else { self.undrawn_depth += 1 }
    }

    fn leave(&mut self) {
        if self.undrawn_depth > 0 {
            self.undrawn_depth -= 1;
        } else {
            self.path.pop();
        }
    }

    fn prune(&mut self, drawing: Option<String>) {
        self.add(PRUNED, "pruned", drawing);
    }

    fn solution(&mut self) {
        self.totals[SOLUTIONS] += 1;
        if self.undrawn_depth == 0 {
            self.last_drawn_on_path().kind = "solution";
        } else {
            self.last_drawn_on_path().omitted[SOLUTIONS] += 1;
        }
    }

    /// Writes one line for the search that has just ended, and gets ready for another.
    fn save(&mut self, rule: &str) {
        let node = |Drawn { depth, kind, drawing, omitted }: Drawn| {
            format!(r#"{{"depth":{depth},"kind":"{kind}","omitted":{omitted:?},{drawing}}}"#)
        };
        let nodes: Vec<String> = self.drawn.drain(1..).map(node).collect();
        let line = format!(
            r#"{{"rule":{},"stopped_early":{},"totals":{:?},"omitted":{:?},"nodes":[{}]}}"#,
            json(&rule.to_string()),
            self.path.len() + self.undrawn_depth > 2,
            self.totals,
            self.drawn[0].omitted,
            nodes.join(",")
        );
        let file = std::fs::File::options().create(true).append(true).open("trace.jsonl");
        file.and_then(|mut file| writeln!(file, "{line}")).expect("the scratch folder is writable");
        (self.path, self.undrawn_depth) = (vec![0], 0);
    }
}

fn describe(label: String, square: Option<Square>) -> String {
    format!(r#""label":{},"square":{}"#, json(&label), optional(square))
}

fn scene<S: View>(state: &S) -> String {
    let squares =
        |squares: Vec<Square>| json(&squares.iter().map(|s| vec![s.0, s.1]).collect::<Vec<_>>());
    let fields = match state.scene() {
        Some(Scene::Lists(lists)) => {
            let lists: Vec<String> = lists
                .iter()
                .map(|(title, items)| format!("[{},{}]", json(title), json(items)))
                .collect();
            format!(r#""lists","lists":[{}]"#, lists.join(","))
        }
        Some(Scene::Board { size, queens, blocked }) => {
            let (queens, blocked) = (squares(queens), squares(blocked));
            format!(r#""board","size":{size},"queens":{queens},"blocked":{blocked}"#)
        }
        Some(Scene::Grid { rows, box_size }) => {
            format!(r#""grid","rows":{},"box_size":{box_size}"#, json(&rows))
        }
        Some(Scene::Walk { rows, head }) => {
            format!(r#""walk","rows":{},"head":{}"#, json(&rows), optional(head))
        }
        _ => return String::new(),
    };
    format!(r#","scene":{{"type":{fields}}}"#)
}

fn optional(square: Option<Square>) -> String {
    square.map_or("null".to_string(), |(row, col)| format!("[{row},{col}]"))
}

/// A choice of a search that has no `View`. The inherent `label` wins wherever it applies.
pub struct Unlabelled<T>(pub T);

impl<T: std::fmt::Debug> Unlabelled<T> {
    pub fn label(&self) -> String {
        format!("choose {:?}", self.0)
    }
}

pub trait WithoutDebug {
    fn label(&self) -> String {
        "a choice (derive Debug to see it)".to_string()
    }
}

impl<T> WithoutDebug for Unlabelled<T> {}

//! A recorded state-space tree. Serialised, this is the output of `tree --format json`.

use super::variables::{Changes, Variables};
use crate::source::Origin;
use crate::wording::counted;
use serde::{Deserialize, Serialize};

#[derive(Default, Serialize)]
pub struct Tree {
    /// Empty for a program that belongs to no problem.
    pub problem: String,
    pub title: String,
    /// The approach's name, or the learner's file.
    pub approach: String,
    pub approaches: Vec<String>,
    pub input: String,
    /// A program's input with its parts named, if the problem says how.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub caption: Option<String>,
    /// One sentence saying which choices are promising; may be empty.
    pub rule: String,
    /// Exact, however little is drawn.
    #[serde(flatten)]
    pub totals: Counts,
    /// The part of the totals that `--depth` and `--max-nodes` left out.
    pub omitted: Counts,
    /// Whether the search ended at a solution, and tried nothing after it.
    pub stopped_early: bool,
    /// False if the answer confirms no place as finding solutions, so that none is counted.
    pub knows_solutions: bool,
    /// False for a recursion such as merge sort, which has calls, base cases and results.
    pub is_search: bool,
    #[serde(skip)]
    pub has_recursion: bool,
    #[serde(skip)]
    pub is_exact_cover: bool,
    /// What it returned or printed, cut short if long.
    pub answer: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub failure: Option<Halt>,
    /// Where a number first wrapped round.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub overflow: Option<Halt>,
    /// In the order seen, and only if the probes look for them.
    #[serde(skip)]
    pub leftovers: Vec<Leftover>,
    /// The variables that hold the best answer so far.
    pub best: Vec<String>,
    pub source: Vec<SourceLine>,
    pub steps: Vec<Step>,
    /// The step at which the page opens.
    pub first_step: usize,
    /// `None` if the solution answered without searching.
    #[serde(rename = "tree")]
    pub root: Option<Node>,
}

impl Tree {
    /// In the order in which the steps number them, each with its parent's number.
    pub fn nodes(&self) -> Vec<(&Node, Option<usize>)> {
        let (mut nodes, mut waiting) =
            (Vec::new(), Vec::from_iter(self.root.iter().map(|it| (it, None))));
        while let Some((node, parent)) = waiting.pop() {
            waiting.extend(node.children.iter().rev().map(|child| (child, Some(nodes.len()))));
            nodes.push((node, parent));
        }
        nodes
    }

    /// Calls `change` with each node and its number.
    pub fn change_nodes(&mut self, mut change: impl FnMut(usize, &mut Node)) {
        let (mut number, mut waiting) = (0, Vec::from_iter(&mut self.root));
        while let Some(node) = waiting.pop() {
            change(number, node);
            waiting.extend(node.children.iter_mut().rev());
            number += 1;
        }
    }

    /// False if several searches hang from a root that is no call.
    pub fn is_one_search(&self) -> bool {
        self.root.as_ref().is_some_and(|root| root.call.is_some())
    }

    pub fn why_empty(&self) -> &'static str {
        match self.has_recursion {
            true if self.failure.is_some() => {
                "It failed before any recursive call, so there is no tree."
            }
            true => "It answered without a search that can be drawn, so there is no tree.",
            false if self.is_exact_cover => {
                "An exact cover is not drawn: its choices are only numbers of options."
            }
            false => "No recursive search was found, so there is no tree.",
        }
    }

    /// The totals in words, without the solutions if the tool cannot tell them.
    pub fn summary(&self, counts: Counts) -> String {
        let Counts { nodes, pruned, solutions } = counts;
        if !self.is_search {
            return counted(nodes, "call");
        }
        let solutions =
            self.knows_solutions.then(|| format!(", {}", counted(solutions, "solution")));
        format!("{}, {pruned} pruned{}", counted(nodes, "node"), solutions.unwrap_or_default())
    }
}

/// A panic, an endless recursion, a time-out or an overflow.
#[derive(Serialize)]
pub struct Halt {
    pub text: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub file: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub line: Option<usize>,
    #[serde(skip)]
    pub is_endless: bool,
    /// Whether the text says which turn or call repeats.
    #[serde(skip)]
    pub repeats: bool,
}

impl Halt {
    pub(super) fn at(origin: Option<&Origin>, text: String) -> Halt {
        let file = origin.map(|origin| origin.file.display().to_string());
        let line = origin.map(|origin| origin.line);
        Halt { text, file, line, is_endless: false, repeats: false }
    }
}

impl std::fmt::Display for Halt {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        if let (Some(file), Some(line)) = (&self.file, self.line) {
            write!(f, "{file}:{line}: ")?;
        }
        f.write_str(&self.text)
    }
}

/// The first time that a variable was not, after a choice, as it had been. It may be no mistake.
pub struct Leftover {
    pub(super) site: usize,
    pub origin: Option<Origin>,
    pub variable: String,
    pub before: String,
    pub after: String,
    /// The step at which that can first be seen.
    pub step: usize,
}

#[derive(Serialize)]
pub struct SourceLine {
    pub file: String,
    pub line: usize,
    pub text: String,
}

/// One moment of the run. `page/recording.d.ts` says more of each field.
#[derive(Default, Serialize)]
pub struct Step {
    #[serde(rename = "type")]
    pub kind: StepKind,
    /// Counted in depth-first order.
    pub node: usize,
    /// An index into the source.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub line: Option<usize>,
    /// The running call's variables that have changed; `None` for one that is gone.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub set: Changes,
    /// A solution's name, or a fact.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub text: Option<String>,
    /// The step of an earlier solution that has the same values.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub same_as: Option<usize>,
    #[serde(skip)]
    pub solution: Option<Box<NameParts>>,
    /// For an inner line or a failure: the helper that it is in, and all its variables if known.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub helper: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub locals: Option<Variables>,
    /// Whether inner lines ran after this step that are not recorded.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub steps_over: bool,
    /// For a failure: whether it is in a call below `node` that is not drawn.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub is_below: bool,
}

impl Step {
    pub fn new(kind: StepKind, node: usize, line: Option<usize>) -> Step {
        Step { kind, node, line, ..Step::default() }
    }
}

/// What a solution's name is made of.
#[derive(Clone, Default)]
pub struct NameParts {
    /// What it pushed, printed or set. It may be empty.
    pub recorded: String,
    /// Whether that is the thing found, and not only a number that is worked out from it.
    pub is_answer: bool,
    /// What the choices from the root have made.
    pub built: Option<String>,
    /// The loop's variable at each of them, which tells apart two that have built the same.
    pub turns: Option<String>,
}

#[derive(Clone, Copy, Default, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum StepKind {
    Call,
    #[default]
    Line,
    /// A line of a helper, or of a loop or closure that does not recurse.
    Inner,
    Prune,
    Solution,
    Fact,
    Return,
    Omitted,
    Failure,
}

#[derive(Clone, Copy, Default, Deserialize, PartialEq, Serialize)]
pub struct Counts {
    /// States entered, the root included.
    pub nodes: u64,
    /// Choices that failed the promising test.
    pub pruned: u64,
    pub solutions: u64,
}

impl Counts {
    pub fn is_zero(&self) -> bool {
        *self == Counts::default()
    }

    /// How far these counts exceed `other`.
    pub fn beyond(self, other: Counts) -> Counts {
        Counts {
            nodes: self.nodes.saturating_sub(other.nodes),
            pruned: self.pruned.saturating_sub(other.pruned),
            solutions: self.solutions.saturating_sub(other.solutions),
        }
    }
}

impl std::ops::AddAssign for Counts {
    fn add_assign(&mut self, other: Counts) {
        self.nodes += other.nodes;
        self.pruned += other.pruned;
        self.solutions += other.solutions;
    }
}

#[derive(Default, Serialize)]
pub struct Node {
    /// The choice that leads here; "start" for the root.
    pub label: String,
    /// The parts of a label that says what changed.
    #[serde(skip)]
    pub changes: Vec<String>,
    /// Whether the label is in the problem's own words, such as "row 1, col 2".
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub is_named: bool,
    /// Such as `fib(6)`, with the arguments that differ between calls.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub call: Option<String>,
    /// The caller's loop variables, where the arguments do not show what it chose.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub choice: Vec<String>,
    /// The choices from the root, where no variable holds them.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub built: Option<String>,
    pub kind: Kind,
    /// Whether it took its result from a memo.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub memo: bool,
    /// Whether it made calls, and an earlier call had the same arguments and result.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub repeat: bool,
    /// Whether it made no call, and is not known to be a solution or a dead end.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub base_case: bool,
    /// Where that choice lands in the scene.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub square: Option<Square>,
    /// The state after the choice. A pruned choice has none.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub scene: Option<Scene>,
    /// The condition that pruned or ended it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reason: Option<String>,
    /// Whether that condition compares with the best answer so far.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub by_bound: bool,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub recorded: Vec<String>,
    /// The name of each of its solutions.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub found: Vec<String>,
    /// Whether one of them has the values of an earlier solution.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub again: bool,
    /// What it pushed, printed, added or set, where solutions are not known.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub facts: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub returned: Option<String>,
    /// The subtrees that follow the last of `children` but are not drawn.
    #[serde(skip_serializing_if = "Counts::is_zero")]
    pub omitted: Counts,
    /// In the order tried.
    pub children: Vec<Node>,
}

impl Node {
    pub fn new(label: String, kind: Kind) -> Node {
        Node { label, kind, ..Node::default() }
    }

    pub fn unnamed_call(&self) -> Option<&str> {
        self.call.as_deref().filter(|_| !self.is_named)
    }
}

#[derive(Clone, Copy, Default, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Kind {
    /// Entered, with at least one promising choice; or not known to be anything else.
    #[default]
    Branch,
    /// Entered, with no promising choice.
    DeadEnd,
    Solution,
    /// Not promising, so never entered.
    Pruned,
    /// Still running when a failure ended the program.
    Unfinished,
}

pub type Square = (usize, usize);

/// A picture of a state.
#[derive(Clone, Eq, Hash, PartialEq, Serialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Scene {
    Lists { lists: Vec<(String, Vec<String>)> },
    Board { size: usize, queens: Vec<Square>, blocked: Vec<Square> },
    Grid { rows: Vec<String>, box_size: usize },
    Walk { rows: Vec<String>, head: Option<Square> },
}

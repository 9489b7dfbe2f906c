//! What a replay knows of a call while it runs.

use crate::trace::sites::{Line, Reason};
use crate::trace::variables::{Changes, Reported, Variables};

#[derive(Default)]
pub struct Frame<'a> {
    pub node: usize,
    /// The step that began it. A call that a lazy iterator resumes has none.
    pub first_step: Option<usize>,
    pub reported: Reported,
    /// The line that is running, and its index in the listing.
    pub running: Option<&'a Line>,
    pub line: Option<usize>,
    /// The variables now, and as the steps so far show them.
    pub now: Variables,
    pub shown: Variables,
    /// Whether a call below may have changed `now`.
    pub is_stale: bool,
    pub turn: Turn<'a>,
    /// The node that has its latest solution.
    pub solution: Option<usize>,
    /// What it has printed of a line that is not ended yet.
    pub printed: String,
    pub has_just_printed: bool,
}

/// The present turn of the loop, or else the whole call.
#[derive(Default)]
pub struct Turn<'a> {
    pub choice: &'a [String],
    pub refusal: Option<Refusal<'a>>,
    /// The call that it has made, and the step that began that.
    pub child: Option<(usize, usize)>,
    /// How many solutions it has recorded for a call that it may still make.
    pub early_solutions: usize,
}

pub struct Refusal<'a> {
    pub reason: &'a Reason,
    /// Such as "`used[i]` is true, with i = 2".
    pub with_values: String,
    pub is_bound: bool,
    /// The condition, if no later one can change what it has decided.
    pub settled_by: Option<usize>,
    /// How many steps there were then, and the line.
    pub step: usize,
    pub line: Option<usize>,
}

/// What a caller had in hand when it made a call.
#[derive(Default)]
pub struct Pick<'a> {
    /// Its loop's variables.
    pub names: &'a [String],
    /// The elements among the call's arguments.
    pub passed: &'a [Vec<String>],
    pub seen: Variables,
}

impl<'a> Frame<'a> {
    pub fn choice(&self) -> Pick<'a> {
        let passed = self.running.map_or(&[][..], |line| &line.passed);
        Pick { names: self.turn.choice, passed, seen: self.now.clone() }
    }

    /// What has changed since its last step.
    pub fn show(&mut self) -> Changes {
        let changes = self.now.changes_from(&self.shown);
        self.shown = self.now.clone();
        changes
    }
}

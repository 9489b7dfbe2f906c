//! Saying why an attempt fails on the smallest input found, and how to see it happen.

mod call_counts;
mod command;
mod not_restored;
mod own_problem;
mod parting;
mod repeats;
mod solutions;

pub use call_counts::calls_beside_ours;
pub use command::input_words;
pub use solutions::grades;

use super::changes::Mend;
use super::notes::{Note, NoteKind};
use super::task::Task;
use super::trial::{Counterexample, Trial};
use crate::bundle::Source;
use crate::trace::model::Tree;

pub struct Explanation {
    pub notes: Vec<Note>,
    /// Where the attempt's tree first shows the mistake.
    pub step: Option<usize>,
    /// What is lost at that step.
    pub loss: Option<String>,
    tree: Option<Tree>,
}

impl Explanation {
    /// Opens that tree at that step, if one run shows the mistake.
    pub fn command(&self, task: &Task, failed: &Counterexample) -> Option<String> {
        failed.fails_alone.then(|| command::tree_command(task, &failed.input, self.step))
    }

    /// Whether the answer may be right after all, as the problem has several.
    pub fn is_undecided(&self) -> bool {
        self.notes.iter().any(|note| note.kind == NoteKind::SeveralAnswers)
    }

    /// Moves to the step at which the attempt parts from the mended one.
    pub fn follow(&mut self, mend: &Mend, trial: &Trial, failed: &Counterexample) {
        let Mend { mended, origin, .. } = mend;
        if self.notes.iter().any(|note| note.kind == NoteKind::Endless) {
            return;
        }
        let search = call_counts::search_of(trial.task, &failed.input);
        let (Some(own), Ok(right)) = (&self.tree, search.examine(Source::Attempt(mended))) else {
            return;
        };
        let missing = solutions::missing(&trial.grader, failed);
        if let Some((step, loss)) = parting::find(own, &right.tree, origin.as_ref(), missing) {
            (self.step, self.loss) = (Some(step), loss);
        }
    }
}

/// `judge` and `stress` send every failure here.
pub fn explain(trial: &Trial, smallest: &Counterexample) -> Explanation {
    let (Trial { task, grader, .. }, Counterexample { input, expected, actual, .. }) =
        (trial, smallest);
    if !smallest.fails_alone {
        let text = format!(
            "It answers differently when called again: {} is right in a fresh process, but not \
             after an earlier call. LeetCode is reported to run every case in one process, so \
             reset each `static` when the method starts.",
            task.quote(input)
        );
        let note = Note::new(NoteKind::StateBetweenCalls, text);
        let notes = Vec::from_iter(trial.attempt.keeps_state().then_some(note));
        return Explanation { notes, step: None, loss: None, tree: None };
    }
    let (interface, order) = (&task.form.interface, grader.comparison.order);
    let search = call_counts::search_of(task, input);
    // The verdict is known already, so what cannot be traced is merely not explained.
    let examination = search.examine(Source::Attempt(task.attempt)).ok();
    let tree = examination.as_ref().map(|examination| &examination.tree);

    let mut notes = Vec::new();
    if let Some(examination) = &examination {
        notes.extend(not_restored::not_restored(examination, grader, smallest).unwrap_or_default());
    }
    let repeats = actual.iter().flat_map(|it| repeats::repeats(interface, order, expected, it));
    notes.extend(repeats.map(|repeat| solutions::repeat_note(interface, &repeat, tree)));
    notes.extend(tree.and_then(|tree| solutions::recount_note(interface, smallest, tree)));
    let mut steps: Vec<usize> = notes.iter().filter_map(|note| note.step).collect();
    // With a validator, what is not in our answer may be right too.
    if grader.validator.is_none() {
        notes.extend(own_problem::doubts(task, grader.comparison, smallest));
        let grades = tree.iter().flat_map(|tree| grades(grader, smallest, tree));
        steps.extend(grades.filter(|(_, is_right)| !is_right).map(|(step, _)| step));
    }
    if let Some(tree) = tree {
        notes.extend(call_counts::what_repeats(tree, smallest));
        notes.extend(call_counts::too_many_calls(&search, tree, smallest).ok().flatten());
        let ends_in_sight = tree.failure.is_some() && tree.omitted.is_zero();
        steps.extend(tree.steps.len().checked_sub(1).filter(|_| ends_in_sight));
    }
    let (step, tree) = (steps.first().copied(), examination.map(|it| it.tree));
    Explanation { notes, step, loss: None, tree }
}

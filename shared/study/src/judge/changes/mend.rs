//! A change that mends an attempt, and what the learner is told of it.

use super::change::Change;
use crate::bundle::Attempt;
use crate::judge::notes::{Note, NoteKind};
use crate::judge::task::Task;
use crate::source::{Code, Edit, Origin};
use serde::{Deserialize, Serialize};

/// A change to the attempt's code that makes every input pass.
#[derive(Deserialize, Serialize)]
pub struct Mend {
    pub start: usize,
    end: usize,
    text: String,
}

impl Mend {
    pub fn of(change: &Change) -> Mend {
        Mend { start: change.part.start, end: change.part.end, text: change.text.clone() }
    }

    pub fn line_in(&self, code: &Code) -> usize {
        code.text()[..self.start].split('\n').count()
    }

    pub fn origin<'a>(&self, attempt: &'a Attempt) -> Option<&'a Origin> {
        attempt.code.origin(self.line_in(&attempt.code))
    }

    pub fn applied_to(&self, attempt: &Attempt) -> Attempt {
        let text = attempt.code.text();
        let is_statement = self.text.is_empty() && text[self.end..].starts_with(';');
        let replaced = self.start..self.end + usize::from(is_statement);
        Attempt {
            code: attempt.code.clone().edited([Edit::replace(replaced, &self.text)]),
            ..attempt.clone()
        }
    }

    /// It says where, and not what.
    pub fn note(&self, task: &Task, has_only_examples: bool) -> Note {
        let text = match has_only_examples {
            true => {
                "One change to this line makes every example pass. That proves little, as no other input could be tried."
            }
            false => "One change to this line makes every input pass.",
        };
        let changed = Some(self.applied_to(task.attempt).code.text().into());
        Note {
            changed,
            diff: Some(self.diff(task.attempt)),
            ..Note::new(NoteKind::OneChange, text.into()).at(self.origin(task.attempt))
        }
    }

    /// The lines as they are, and as they would be.
    fn diff(&self, attempt: &Attempt) -> String {
        let (old, new) = (attempt.code.text(), self.applied_to(attempt).code);
        let start = old[..self.start].rfind('\n').map_or(0, |at| at + 1);
        let kept = old[self.end..].find('\n').map_or(0, |at| old.len() - self.end - at);
        let marked = |mark: char, text: &str| -> String {
            let lines =
                text[start..text.len() - kept].lines().filter(|line| !line.trim().is_empty());
            lines.map(|line| format!("{mark} {}\n", line.trim())).collect()
        };
        marked('-', old) + &marked('+', new.text())
    }
}

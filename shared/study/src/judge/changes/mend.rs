//! A change that mends an attempt, and what the learner is told of it.

use super::change::Change;
use crate::bundle::Attempt;
use crate::judge::notes::{Note, NoteKind};
use crate::judge::trial::Trial;
use crate::source::{Edit, Origin};

/// A change to the attempt's code that makes every input pass.
pub struct Mend {
    pub mended: Attempt,
    pub origin: Option<Origin>,
    /// Its text says where, and not what.
    pub note: Note,
}

impl Mend {
    pub fn of(change: &Change, trial: &Trial) -> Mend {
        let (code, mended) = (&trial.task.attempt.code, with_change(trial.task.attempt, change));
        let origin = code.origin(change.line_in(code));
        let text = match trial.exam.oracle() {
            Ok(_) => "One change to this line makes every input pass.",
            Err(_) => {
                "One change to this line makes every example pass. That proves little, as no other input could be tried."
            }
        };
        let note = Note {
            changed: Some(mended.code.text().into()),
            diff: Some(diff(change, code.text(), mended.code.text())),
            ..Note::new(NoteKind::OneChange, text.into()).at(origin)
        };
        Mend { mended, origin: origin.cloned(), note }
    }
}

/// As the learner would write it, so a statement takes its semicolon along.
pub fn with_change(attempt: &Attempt, Change { part, text, .. }: &Change) -> Attempt {
    let is_statement = text.is_empty() && attempt.code.text()[part.end..].starts_with(';');
    let edit = Edit::replace(part.start..part.end + usize::from(is_statement), text);
    Attempt { code: attempt.code.clone().edited([edit]), ..attempt.clone() }
}

/// The lines as they are, and as they would be.
fn diff(change: &Change, old: &str, new: &str) -> String {
    let changed = change.lines_in(old);
    let kept = old.len() - changed.end;
    let marked = |mark: char, text: &str| -> String {
        let lines = text[changed.start..text.len() - kept].lines().map(str::trim);
        lines.filter(|line| !line.is_empty()).map(|line| format!("{mark} {line}\n")).collect()
    };
    marked('-', old) + &marked('+', new)
}

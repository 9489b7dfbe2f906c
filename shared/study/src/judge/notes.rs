//! What `judge` can tell a learner beside the verdict. A note is true, or it is not made.

use crate::run::{Compiler, Program};
use crate::source::Origin;
use serde::Serialize;

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum NoteKind {
    /// A choice is not put back, and putting it back mends the answer.
    NotRestored,
    /// One change to this line makes the judge accept it.
    OneChange,
    /// A turn of a loop, or a call, repeats without end.
    Endless,
    TooManyCalls,
    /// Most calls of a slow attempt repeat an earlier one.
    RepeatedCalls,
    /// An answer is another of the attempt's own, in another order.
    Reordered,
    Repeated,
    Overflow,
    StateBetweenCalls,
    /// It failed only on an input that the judge is not known to send.
    BeyondJudge,
    /// It passed a limit that is ours, since the judge publishes none.
    OverOurLimit,
    /// It compiles only in another edition than the usual one.
    Edition,
    /// A call is newer than the Rust that the judge is reported to run.
    TooNew,
    /// No generated input could be tried.
    TableOnly,
    /// The answer has the expected items, in an order that the table does not allow.
    OtherOrder,
    /// Its numbers are near the expected ones, and the table allows no error.
    OtherDigits,
    /// The judge takes several answers, and nothing here can tell whether this is one.
    SeveralAnswers,
}

#[derive(Clone, Serialize)]
pub struct Note {
    pub kind: NoteKind,
    /// Whole in itself: it names the line and the variable too.
    pub text: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub line: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub variable: Option<String>,
    /// The attempt's whole text after that one change.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub changed: Option<String>,
    /// The lines of that change, before and after.
    #[serde(skip)]
    pub diff: Option<String>,
    /// Where the attempt's tree shows it.
    #[serde(skip)]
    pub step: Option<usize>,
}

impl Note {
    pub fn new(kind: NoteKind, text: String) -> Note {
        Note { kind, text, line: None, variable: None, changed: None, diff: None, step: None }
    }

    /// Puts the place in front of the text.
    pub fn at(self, origin: Option<&Origin>) -> Note {
        let Some(origin) = origin else { return self };
        let text = format!("{}, line {}: {}", origin.file.display(), origin.line, self.text);
        Note { text, line: Some(origin.line), ..self }
    }
}

pub fn too_new(compiler: &Compiler, program: &Program) -> Vec<Note> {
    let note =
        |(origin, text): (Origin, String)| Note::new(NoteKind::TooNew, text).at(Some(&origin));
    compiler.too_new(program).into_iter().map(note).collect()
}

pub fn show_notes<'a>(notes: impl IntoIterator<Item = &'a Note>) -> String {
    notes.into_iter().map(|note| format!("Note: {}\n", note.text.replace('\n', "\n  "))).collect()
}

//! One small change to a program.

use crate::source::Code;
use serde::{Deserialize, Serialize};
use std::ops::Range;

/// Of the changes that mend a program, the first kind says best what was wrong.
#[derive(Clone, Copy, Deserialize, Eq, Ord, PartialEq, PartialOrd, Serialize)]
pub enum ChangeKind {
    /// A bound moves by one, or a jump goes elsewhere.
    Boundary,
    /// A statement, a test or a part of one is left out.
    Omission,
    Word,
    /// A number gains or loses 1, or becomes another.
    Number,
    /// A list or the like becomes another.
    Name,
}

/// `text` stands in place of `part`.
#[derive(Clone, Deserialize, Serialize)]
pub struct Change {
    pub kind: ChangeKind,
    pub part: Range<usize>,
    pub text: String,
    /// An expression that can stand in a `match`, and code that has the change's effect in its place.
    pub whole: Range<usize>,
    pub stand_in: String,
}

impl Change {
    /// Where `part` begins, counted from 1.
    pub fn line_in(&self, code: &Code) -> usize {
        code.text()[..self.part.start].split('\n').count()
    }

    /// The bytes of the whole lines that hold `part`.
    pub fn lines_in(&self, source: &str) -> Range<usize> {
        let Range { start, end } = self.part;
        let first = source[..start].rfind('\n').map_or(0, |at| at + 1);
        first..source[end..].find('\n').map_or(source.len(), |at| end + at)
    }

    /// A piece of the source that holds `part`, with the change made.
    pub fn applied_to(&self, source: &str, piece: &Range<usize>) -> String {
        [&source[piece.start..self.part.start], &self.text, &source[self.part.end..piece.end]]
            .concat()
    }
}

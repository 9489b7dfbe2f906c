//! The text that is added to a source. None of it has a line break, so lines stay the learner's.
//!
//! Whether a variable may be looked at is for the borrow checker to say. So such a probe is
//! *optional*: it stands between marks, and is left out once rustc has pointed between them.

use crate::errors::{Diagnostic, Span};
use crate::source::{Code, Edit};
use std::collections::BTreeSet;

const OPENING: &str = "/*study:";
const CLOSING: &str = "/*:study*/";
const USE_AFTER_MOVE: &str = "E0382";

#[derive(Default)]
pub struct Insertions {
    /// Those at one offset go in this order.
    pieces: Vec<Insertion>,
    optionals: Vec<Optional>,
    dropped: BTreeSet<usize>,
    enclosing: Option<usize>,
}

struct Insertion {
    at: usize,
    text: String,
    optional: Option<usize>,
    enclosing: Option<usize>,
}

pub enum Optional {
    /// A look at a variable of a function, from a site.
    Variable {
        function: usize,
        name: String,
        site: usize,
    },
    /// Something whose error rustc may report elsewhere, such as an extra bound.
    Risky,
    Other,
}

impl Insertions {
    pub fn add(&mut self, at: usize, text: impl Into<String>) {
        self.push(None, at, text.into());
    }

    /// Makes what is added from now on stand or fall with an optional probe. `None` ends that.
    pub fn within(&mut self, optional: Option<usize>) {
        self.enclosing = optional;
    }

    pub fn new_optional(&mut self, optional: Optional) -> usize {
        self.optionals.push(optional);
        self.optionals.len() - 1
    }

    pub fn add_part(&mut self, optional: usize, at: usize, text: impl Into<String>) {
        self.push(Some(optional), at, text.into());
    }

    pub fn add_optional(&mut self, optional: Optional, at: usize, text: impl Into<String>) {
        let optional = self.new_optional(optional);
        self.add_part(optional, at, text);
    }

    fn push(&mut self, optional: Option<usize>, at: usize, text: String) {
        self.pieces.push(Insertion { at, text, optional, enclosing: self.enclosing });
    }

    pub fn apply(&self, code: Code) -> Code {
        let edit = |piece: &Insertion| {
            let text = match piece.optional {
                _ if piece.enclosing.is_some_and(|it| self.dropped.contains(&it)) => return None,
                Some(number) if self.dropped.contains(&number) => return None,
                Some(number) => format!("{OPENING}{number}*/{}{CLOSING}", piece.text),
                None => piece.text.clone(),
            };
            Some(Edit::insert(piece.at, &text))
        };
        code.edited(self.pieces.iter().filter_map(edit))
    }

    /// The variables that are no longer shown, each with its site.
    pub fn hidden(&self) -> impl Iterator<Item = (usize, &str)> {
        self.dropped.iter().filter_map(|&number| match &self.optionals[number] {
            Optional::Variable { name, site, .. } => Some((*site, name.as_str())),
            _ => None,
        })
    }

    /// Leaves out what rustc objected to in `compiled`. False if there is nothing more to leave out.
    pub fn give_way(&mut self, compiled: &str, errors: &[Diagnostic]) -> bool {
        let before = self.dropped.len();
        for error in errors {
            let marked = |span: &Span| optional_at(compiled, span.bytes.start);
            let primary = error.spans.iter().filter(|span| span.is_primary).filter_map(marked);
            let secondary = error.spans.iter().filter(|span| !span.is_primary).filter_map(marked);
            let is_move = error.code.as_deref() == Some(USE_AFTER_MOVE);
            // A look that keeps a borrow alive, or comes after a move, is as bad at each later line.
            // rustc also points at where the borrow began, but that look is not to blame.
            match secondary.max() {
                None if !is_move => self.dropped.extend(primary),
                None => primary.for_each(|n| self.drop_from(n)),
                Some(later_use) => self.drop_from(later_use),
            }
        }
        let last_resorts: [fn(&Optional) -> bool; 2] = [|o| matches!(o, Optional::Risky), |_| true];
        for is_suspect in last_resorts {
            if self.dropped.len() == before {
                let all = self.optionals.iter().enumerate();
                self.dropped.extend(all.filter(|(_, o)| is_suspect(o)).map(|(number, _)| number));
            }
        }
        self.dropped.len() > before
    }

    fn drop_from(&mut self, first: usize) {
        let variable = |number: usize| match self.optionals.get(number)? {
            Optional::Variable { function, name, .. } => Some((function, name)),
            _ => None,
        };
        let is_same = |&number: &usize| {
            number == first || variable(first).is_some() && variable(number) == variable(first)
        };
        self.dropped.extend((first..self.optionals.len()).filter(is_same));
    }
}

fn optional_at(compiled: &str, at: usize) -> Option<usize> {
    let (_, inside) = compiled.get(..at)?.rsplit_once(OPENING)?;
    inside.split_once("*/").filter(|_| !inside.contains(CLOSING))?.0.parse().ok()
}

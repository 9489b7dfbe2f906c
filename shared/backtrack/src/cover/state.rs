//! An exact cover as a state of the engine.

use super::masks::{Choices, Masks};
use super::{Backtrack, ExactCover};
use std::panic::{RefUnwindSafe, UnwindSafe};

/// A search is behind a pointer, so that a paste holds only the one that it uses.
pub trait Search: std::fmt::Debug + Send + Sync + UnwindSafe + RefUnwindSafe {
    /// 1 at a solution. A search that only counts may also give all those below a state.
    fn found(&self) -> u64;
    fn choices(&self) -> Choices;
    fn option(&self, choice: usize) -> Option<usize>;
    /// It may start `masks`, which then search everything below the new state.
    fn choose(&mut self, cover: &ExactCover, choice: usize, masks: &mut Masks);
    /// Returns whether the choice was an option.
    fn unchoose(&mut self, cover: &ExactCover, choice: usize) -> bool;
    fn boxed(&self) -> Box<dyn Search>;
}

/// An exact cover with some options chosen. [`ExactCover::state`] makes one.
///
/// Its choices stand for the options left for one item: the required item that has the fewest. A
/// choice means something only in its own state. [`option`](Covering::option) says which option it is.
#[derive(Debug)]
pub struct Covering<'a> {
    pub(super) cover: &'a ExactCover,
    pub(super) chosen: Vec<usize>,
    pub(super) search: Box<dyn Search>,
    /// Takes over when `search` starts it.
    pub(super) masks: Masks,
}

/// What [`Covering::option`] gives for the choice "none of these options".
///
/// Only a problem with [`set_times`](ExactCover::set_times) has that choice.
pub const NO_OPTION: usize = usize::MAX;

impl<'a> Covering<'a> {
    /// The problem that this is a state of.
    pub fn cover(&self) -> &'a ExactCover {
        self.cover
    }

    /// The options so far, in the order in which they were chosen.
    pub fn chosen(&self) -> &[usize] {
        &self.chosen
    }

    /// The option that a choice of this state stands for, or [`NO_OPTION`].
    pub fn option(&self, choice: usize) -> usize {
        if self.masks.is_on() {
            return self.masks.option(choice);
        }
        self.search.option(choice).unwrap_or(NO_OPTION)
    }
}

impl Clone for Covering<'_> {
    fn clone(&self) -> Self {
        let (chosen, masks) = (self.chosen.clone(), self.masks.clone());
        Covering { cover: self.cover, chosen, search: self.search.boxed(), masks }
    }
}

impl Backtrack for Covering<'_> {
    type Choice = usize;
    type Choices = Choices;

    #[inline]
    fn is_solution(&self) -> bool {
        if self.masks.is_on() { self.masks.is_solution() } else { self.search.found() > 0 }
    }

    #[inline]
    fn choices(&self) -> Choices {
        if self.masks.is_on() { self.masks.choices() } else { self.search.choices() }
    }

    #[inline]
    fn choose(&mut self, choice: usize) {
        if self.masks.is_on() {
            return self.chosen.push(self.masks.choose(choice));
        }
        self.chosen.extend(self.search.option(choice));
        self.search.choose(self.cover, choice, &mut self.masks);
    }

    /// The masks' first level is a state of `search`, so leaving it undoes a choice there too.
    #[inline]
    fn unchoose(&mut self, choice: usize) {
        self.masks.unchoose();
        if self.masks.is_on() || self.search.unchoose(self.cover, choice) {
            self.chosen.pop();
        }
    }
}

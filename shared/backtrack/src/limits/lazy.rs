//! The search as an iterator that ends at a limit.

use super::super::walk::Untried;
use super::super::{Backtrack, Solutions};
use super::Outcome;
use super::meter::Meter;
use std::fmt;

/// A paused search, made by [`Limits::solutions`](super::Limits::solutions).
#[must_use = "nothing is searched until a solution is asked for"]
pub struct LimitedSolutions<'a, S: Backtrack, F> {
    pub(super) search: Solutions<S, F>,
    pub(super) meter: Meter<'a>,
    pub(super) has_ended: bool,
}

impl<S: Backtrack, F> LimitedSolutions<'_, S, F> {
    /// The search so far. It has finished once the iterator has ended without meeting a limit.
    pub fn outcome(&self) -> Outcome<()> {
        let outcome = self.meter.outcome(());
        Outcome { finished: outcome.finished && self.has_ended, ..outcome }
    }
}

impl<S: Backtrack, T, F: FnMut(&S) -> T> Iterator for LimitedSolutions<'_, S, F> {
    type Item = T;

    fn next(&mut self) -> Option<T> {
        let Solutions { state, answer, walk } = &mut self.search;
        self.has_ended = !self.meter.next_leaf(walk, state, S::is_solution);
        (!self.has_ended).then(|| answer(state))
    }
}

impl<S: Backtrack + Clone, F: Clone> Clone for LimitedSolutions<'_, S, F>
where
    Untried<S>: Clone,
{
    fn clone(&self) -> Self {
        LimitedSolutions { search: self.search.clone(), meter: self.meter.clone(), ..*self }
    }
}

impl<S: Backtrack + fmt::Debug, F> fmt::Debug for LimitedSolutions<'_, S, F> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_tuple("LimitedSolutions").field(&self.search).field(&self.outcome()).finish()
    }
}

//! The search as an iterator.

use super::Backtrack;
use super::walk::{Untried, Walk};
use std::fmt;

/// The `answer` of each solution, in the order of [`all`](super::all), found only when asked for.
///
/// Take some with `by_ref().take(10)`, and the same iterator goes on from there later.
pub fn solutions<S: Backtrack, T, F: FnMut(&S) -> T>(state: S, answer: F) -> Solutions<S, F> {
    Solutions { state, answer, walk: Walk::new() }
}

/// A paused search, made by [`solutions`].
#[must_use = "nothing is searched until a solution is asked for"]
pub struct Solutions<S: Backtrack, F> {
    pub(super) state: S,
    pub(super) answer: F,
    pub(super) walk: Walk<S>,
}

impl<S: Backtrack, T, F: FnMut(&S) -> T> Iterator for Solutions<S, F> {
    type Item = T;

    fn next(&mut self) -> Option<T> {
        self.walk.next_leaf(&mut self.state, Some, S::is_solution)?;
        Some((self.answer)(&self.state))
    }
}

impl<S: Backtrack + Clone, F: Clone> Clone for Solutions<S, F>
where
    Untried<S>: Clone,
{
    fn clone(&self) -> Self {
        let walk = Walk { path: self.walk.path.clone(), ..self.walk };
        Solutions { state: self.state.clone(), answer: self.answer.clone(), walk }
    }
}

impl<S: Backtrack + fmt::Debug, F> fmt::Debug for Solutions<S, F> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Solutions").field("state", &self.state).finish_non_exhaustive()
    }
}

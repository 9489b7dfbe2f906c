//! The engine's loop with a `Vec` in place of the call stack. It can pause, and go to any depth.

use super::Backtrack;

pub type Untried<S> = <<S as Backtrack>::Choices as IntoIterator>::IntoIter;

pub struct Walk<S: Backtrack> {
    /// Each choice that was made, and those that come after it in its state.
    pub path: Vec<(S::Choice, Untried<S>)>,
    /// Whether the state needs no more search, as at a leaf. The walk then goes on from its parent.
    pub is_done_here: bool,
}

impl<S: Backtrack> Walk<S> {
    pub fn new() -> Self {
        Walk { path: Vec::new(), is_done_here: false }
    }

    /// Moves `state` to the next leaf in depth-first order, if there is one.
    ///
    /// `enters` hears whether each choice is promising, and ends the walk with `None`.
    #[inline]
    pub fn next_leaf(
        &mut self,
        state: &mut S,
        mut enters: impl FnMut(bool) -> Option<bool>,
        mut is_leaf: impl FnMut(&S) -> bool,
    ) -> Option<()> {
        let mut choices = if std::mem::replace(&mut self.is_done_here, true) {
            self.back(state)?
        } else if is_leaf(state) {
            return Some(());
        } else {
            state.choices().into_iter()
        };
        loop {
            let Some(choice) = choices.next() else {
                choices = self.back(state)?;
                continue;
            };
            if enters(state.is_promising(choice))? {
                state.choose(choice);
                self.path.push((choice, choices));
                if is_leaf(state) {
                    return Some(());
                }
                choices = state.choices().into_iter();
            }
        }
    }

    /// Takes back the last choice, if there is one, and returns the choices after it.
    #[inline]
    pub fn back(&mut self, state: &mut S) -> Option<Untried<S>> {
        let (choice, untried) = self.path.pop()?;
        state.unchoose(choice);
        Some(untried)
    }
}

#![doc = include_str!("../README.md")]
#![cfg_attr(doctest, doc = include_str!("../LESSON_ZERO.md"))]
#![cfg_attr(doctest, doc = include_str!("../HELPERS.md"))]
#![forbid(unsafe_code)]
#![warn(missing_docs)]

pub mod bits;
pub mod cover;
pub mod grid;
pub mod nodes;
mod own_nodes;
pub mod stdin;
pub mod stdout;

mod branch_and_bound;
mod closures;
mod lazy;
mod limits;
mod parallel;
mod random_descents;
mod walk;

pub use branch_and_bound::best;
pub use closures::Closures;
pub use lazy::{Solutions, solutions};
pub use limits::{LimitedSolutions, Limits, Outcome};
pub use parallel::count_parallel;
pub use random_descents::{Estimate, estimate};

use std::ops::ControlFlow;

/// A partial answer that can be extended by one choice, and put back.
///
/// # Laws
///
/// 1. `unchoose` undoes `choose` exactly.
/// 2. `choices` is a snapshot: it is taken once per state and does not borrow it.
/// 3. Solutions are leaves: the search does not go on below one.
/// 4. `is_promising` is false only for choices that lead to no wanted solution.
/// 5. A state that is complete but not a solution offers no promising choice.
pub trait Backtrack {
    /// One step, such as a column for the next queen.
    ///
    /// It must be `Copy`, so it cannot be a `String` or a `Vec`. Keep such values in a list, and use
    /// an index. Or borrow them from outside the state, as `&str` or `&[T]`.
    type Choice: Copy;
    /// What `choices` returns. A range or an array is fastest, and a `Vec` takes any filter.
    type Choices: IntoIterator<Item = Self::Choice>;

    /// Whether the state is a whole answer.
    fn is_solution(&self) -> bool;
    /// The choices of this state, in the order in which to try them.
    fn choices(&self) -> Self::Choices;
    /// False prunes the choice. If you leave this method out, nothing is pruned.
    fn is_promising(&self, _choice: Self::Choice) -> bool {
        true
    }
    /// Extends the state by a choice.
    fn choose(&mut self, choice: Self::Choice);
    /// Takes back the last choice, which is `choice`.
    fn unchoose(&mut self, choice: Self::Choice);
}

/// Walks the state-space tree depth first, pruning each choice that is not promising.
fn explore<S: Backtrack, B>(
    state: &mut S,
    visit: &mut impl FnMut(&S) -> ControlFlow<B>,
) -> ControlFlow<B> {
    if state.is_solution() {
        return visit(state); // solution
    }
    for choice in state.choices() {
        if state.is_promising(choice) {
            state.choose(choice);
            explore(state, visit)?;
            state.unchoose(choice);
        }
    }
    ControlFlow::Continue(())
}

/// Visits solutions until `visit` breaks, which leaves `state` at that solution.
pub fn try_for_each<S: Backtrack, B>(
    state: &mut S,
    mut visit: impl FnMut(&S) -> ControlFlow<B>,
) -> ControlFlow<B> {
    explore(state, &mut visit)
}

/// Visits every solution.
pub fn for_each<S: Backtrack>(state: &mut S, mut visit: impl FnMut(&S)) {
    let _: ControlFlow<()> = explore(state, &mut |solution| {
        visit(solution);
        ControlFlow::Continue(())
    });
}

/// Collects the `answer` of every solution, in the order found.
pub fn all<S: Backtrack, T>(state: &mut S, mut answer: impl FnMut(&S) -> T) -> Vec<T> {
    let mut answers = Vec::new();
    for_each(state, |solution| answers.push(answer(solution)));
    answers
}

/// Counts the solutions without storing them.
pub fn count<S: Backtrack>(state: &mut S) -> u64 {
    let mut solutions = 0;
    for_each(state, |_| solutions += 1);
    solutions
}

/// Stops at the first solution and leaves `state` there. If there is none, `state` is unchanged.
pub fn first<S: Backtrack>(state: &mut S) -> Option<&S> {
    let found = explore(state, &mut |_| ControlFlow::Break(())).is_break();
    found.then_some(state)
}

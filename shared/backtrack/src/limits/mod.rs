//! Searches that stop in time, and say how much they did.

mod deadline;
mod lazy;
mod meter;

pub use lazy::LimitedSolutions;

use super::walk::Walk;
use super::{Backtrack, parallel, solutions};
use meter::Meter;
use std::ops::ControlFlow;
use std::sync::atomic::AtomicBool;
use std::time::Instant;

/// When a search must stop: at a deadline, after some nodes, or when a flag is set.
///
/// Each search of this crate is also a method here, with the same arguments. The method returns the
/// same value inside an [`Outcome`]. A search that a limit stops returns what it has so far, and
/// puts the state back as it was.
///
/// ```
/// use backtrack::{Closures, Limits};
///
/// // The 2⁶⁰ strings of 60 bits are too many to count.
/// let mut bits = Closures::new(0, |&len| len == 60, |_| 0..2, |len, _| *len += 1, |len, _| *len -= 1);
/// let outcome = Limits::new().max_nodes(62).count(&mut bits);
/// assert_eq!((outcome.value, outcome.finished, outcome.nodes), (2, false, 62));
/// ```
#[derive(Clone, Copy, Debug, Default)]
#[must_use = "limits apply only to the searches that are called on them"]
pub struct Limits<'a> {
    deadline: Option<Instant>,
    max_nodes: Option<u64>,
    stop_flag: Option<&'a AtomicBool>,
}

/// What a search under [`Limits`] found, and how much it did.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[must_use = "the search may not have finished"]
#[non_exhaustive]
pub struct Outcome<T> {
    /// What the search found. If it did not finish, this is what it had found so far.
    pub value: T,
    /// False if a limit stopped the search. There may then be more solutions, or better ones.
    pub finished: bool,
    /// The states entered, the root among them.
    pub nodes: u64,
    /// The choices that were not promising, and the states that a bound cut off.
    pub prunes: u64,
}

impl<'a> Limits<'a> {
    /// No limits yet. A search under these runs to its end, and counts its nodes and prunes.
    pub fn new() -> Self {
        Limits::default()
    }

    /// Stops at this time. Several searches can share one deadline.
    ///
    /// The search looks at the deadline before each choice. A slow method of the state is not
    /// interrupted. A long search starts one thread, which sleeps until the deadline.
    pub fn deadline(self, deadline: Instant) -> Self {
        Limits { deadline: Some(deadline), ..self }
    }

    /// Enters at most this many states in each search. The result is the same on every run.
    pub fn max_nodes(self, nodes: u64) -> Self {
        Limits { max_nodes: Some(nodes), ..self }
    }

    /// Stops when the flag is true. Another thread can set it, or a closure of the search itself.
    pub fn stop_flag(self, flag: &'a AtomicBool) -> Self {
        Limits { stop_flag: Some(flag), ..self }
    }

    /// Visits solutions until `visit` breaks, which leaves `state` at that solution.
    pub fn try_for_each<S: Backtrack, B>(
        self,
        state: &mut S,
        mut visit: impl FnMut(&S) -> ControlFlow<B>,
    ) -> Outcome<ControlFlow<B>> {
        let (mut meter, mut walk) = (Meter::new(self), Walk::new());
        let mut flow = ControlFlow::Continue(());
        while flow.is_continue() && meter.next_leaf(&mut walk, state, S::is_solution) {
            flow = visit(state);
        }
        meter.outcome(flow)
    }

    /// Visits every solution.
    pub fn for_each<S: Backtrack>(self, state: &mut S, mut visit: impl FnMut(&S)) -> Outcome<()> {
        let (mut meter, mut walk) = (Meter::new(self), Walk::new());
        while meter.next_leaf(&mut walk, state, S::is_solution) {
            visit(state);
        }
        meter.outcome(())
    }

    /// Collects the `answer` of every solution, in the order found.
    pub fn all<S: Backtrack, T>(
        self,
        state: &mut S,
        mut answer: impl FnMut(&S) -> T,
    ) -> Outcome<Vec<T>> {
        let mut answers = Vec::new();
        self.for_each(state, |solution| answers.push(answer(solution))).with(answers)
    }

    /// Counts the solutions without storing them.
    pub fn count<S: Backtrack>(self, state: &mut S) -> Outcome<u64> {
        let mut solutions = 0;
        self.for_each(state, |_| solutions += 1).with(solutions)
    }

    /// Stops at the first solution and leaves `state` there.
    ///
    /// A value of `None` proves that there is no solution only if the search finished.
    pub fn first<S: Backtrack>(self, state: &mut S) -> Outcome<Option<&S>> {
        let outcome = self.try_for_each(state, |_| ControlFlow::Break(()));
        outcome.with(outcome.value.is_break().then_some(state))
    }

    /// The `answer` of each solution, found only when asked for. The iterator ends at a limit.
    pub fn solutions<S: Backtrack, T, F: FnMut(&S) -> T>(
        self,
        state: S,
        answer: F,
    ) -> LimitedSolutions<'a, S, F> {
        LimitedSolutions {
            search: solutions(state, answer),
            meter: Meter::new(self),
            has_ended: false,
        }
    }

    /// The least `cost` found, and a copy of the first solution that has it.
    ///
    /// [`best`](super::best) says what `bound` must be. The cost is proved to be the least of all
    /// only if the search finished.
    ///
    /// # Panics
    ///
    /// If a cost is NaN.
    pub fn best<S: Backtrack + Clone, C: PartialOrd>(
        self,
        state: &mut S,
        cost: impl FnMut(&S) -> C,
        bound: impl FnMut(&S) -> C,
    ) -> Outcome<Option<(C, S)>> {
        self.improve(state, cost, bound, None, |_, _| ())
    }

    /// As `best`, but it starts from a `known` answer, and calls `report` with each better one.
    ///
    /// `known` is a cost and a solution, such as the value of an earlier search. It prunes from the
    /// start, and it is returned if nothing better is found.
    ///
    /// # Panics
    ///
    /// If a cost is NaN.
    pub fn improve<S: Backtrack + Clone, C: PartialOrd>(
        self,
        state: &mut S,
        mut cost: impl FnMut(&S) -> C,
        mut bound: impl FnMut(&S) -> C,
        known: Option<(C, S)>,
        mut report: impl FnMut(&C, &S),
    ) -> Outcome<Option<(C, S)>> {
        let checked = |cost: C| {
            assert!(cost.partial_cmp(&cost).is_some(), "a cost must not be NaN");
            cost
        };
        let is_beaten =
            |value: &C, best: &Option<(C, S)>| matches!(best, Some((least, _)) if value >= least);
        let mut best = known.map(|(cost, solution)| (checked(cost), solution));
        let (mut meter, mut walk) = (Meter::new(self), Walk::new());
        let mut is_cut_off = false;
        while meter.next_leaf(&mut walk, state, |state| {
            let is_solution = state.is_solution();
            is_cut_off = !is_solution && is_beaten(&bound(state), &best);
            is_solution || is_cut_off
        }) {
            if is_cut_off {
                meter.prunes += 1;
                continue;
            }
            let cost = checked(cost(state));
            if !is_beaten(&cost, &best) {
                report(&cost, state);
                best = Some((cost, state.clone()));
            }
        }
        meter.outcome(best)
    }

    /// The same number as `count`, found on every core.
    ///
    /// With `max_nodes` it uses one core, so that the result is the same on every run.
    pub fn count_parallel<S: Backtrack + Clone + Send>(self, state: &S) -> Outcome<u64> {
        if self.max_nodes.is_some() {
            return self.count(&mut state.clone());
        }
        let mut total = Meter::new(self).outcome(0);
        for (found, meter) in parallel::count_with(state, Meter::new(self), Meter::enters) {
            let part = meter.outcome(found);
            total.value += part.value;
            total.finished &= part.finished;
            total.nodes += part.nodes;
            total.prunes += part.prunes;
        }
        total
    }
}

impl<T> Outcome<T> {
    fn with<U>(&self, value: U) -> Outcome<U> {
        Outcome { value, finished: self.finished, nodes: self.nodes, prunes: self.prunes }
    }
}

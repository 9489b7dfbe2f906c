//! The best solution, without visiting those that cannot beat the best so far.

use super::Backtrack;

/// The least `cost` of a solution, and a copy of the first solution that has it.
///
/// `bound` is asked about each state that is not a solution, and must be at most the cost of every
/// solution below it. The closer it comes, the more is pruned. For the greatest of something, wrap
/// both in [`std::cmp::Reverse`].
///
/// This runs until it has proved its answer. [`Limits::best`](super::Limits::best) can stop sooner.
///
/// # Panics
///
/// If a cost is NaN, which is neither better nor worse than another.
pub fn best<S: Backtrack + Clone, C: PartialOrd>(
    state: &mut S,
    mut cost: impl FnMut(&S) -> C,
    mut bound: impl FnMut(&S) -> C,
) -> Option<(C, S)> {
    let mut best = None;
    improve(state, &mut cost, &mut bound, &mut best);
    best
}

fn improve<S: Backtrack + Clone, C: PartialOrd>(
    state: &mut S,
    cost: &mut impl FnMut(&S) -> C,
    bound: &mut impl FnMut(&S) -> C,
    best: &mut Option<(C, S)>,
) {
    let is_beaten = |value: &C| best.as_ref().is_some_and(|(least, _)| value >= least);
    if state.is_solution() {
        let cost = cost(state); // solution
        assert!(cost.partial_cmp(&cost).is_some(), "a cost must not be NaN");
        if !is_beaten(&cost) {
            *best = Some((cost, state.clone()));
        }
        return;
    }
    if is_beaten(&bound(state)) {
        return;
    }
    for choice in state.choices() {
        if state.is_promising(choice) {
            state.choose(choice);
            improve(state, cost, bound, best);
            state.unchoose(choice);
        }
    }
}

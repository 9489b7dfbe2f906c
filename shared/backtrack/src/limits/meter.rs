//! Counting nodes and prunes, and noticing that a limit is reached.

use super::super::Backtrack;
use super::super::walk::Walk;
use super::deadline::Deadline;
use super::{Limits, Outcome};
use std::sync::atomic::Ordering;

#[derive(Clone, Debug)]
pub struct Meter<'a> {
    limits: Limits<'a>,
    deadline: Option<Deadline>,
    nodes: u64,
    pub prunes: u64,
    is_stopped: bool,
}

impl<'a> Meter<'a> {
    pub fn new(limits: Limits<'a>) -> Self {
        let deadline = limits.deadline.map(Deadline::new);
        Meter { limits, deadline, nodes: 0, prunes: 0, is_stopped: false }
    }

    /// Moves `state` to the next leaf. At the end or at a limit, moves it back to the root.
    pub fn next_leaf<S: Backtrack>(
        &mut self,
        walk: &mut Walk<S>,
        state: &mut S,
        is_leaf: impl FnMut(&S) -> bool,
    ) -> bool {
        // The root counts as a node, although no choice leads to it.
        if !walk.is_done_here && self.enters(true).is_none() {
            walk.is_done_here = true;
        }
        let leaf = walk.next_leaf(state, |is_promising| self.enters(is_promising), is_leaf);
        while leaf.is_none() && walk.back(state).is_some() {}
        leaf.is_some()
    }

    /// Counts a choice, and says whether the search enters it. `None` means that it must stop.
    #[inline]
    pub fn enters(&mut self, is_promising: bool) -> Option<bool> {
        if self.deadline.as_mut().is_some_and(Deadline::has_passed)
            || self.limits.stop_flag.is_some_and(|flag| flag.load(Ordering::Relaxed))
            || (is_promising && self.limits.max_nodes == Some(self.nodes))
        {
            self.is_stopped = true;
            return None;
        }
        self.nodes += u64::from(is_promising);
        self.prunes += u64::from(!is_promising);
        Some(is_promising)
    }

    pub fn outcome<T>(&self, value: T) -> Outcome<T> {
        Outcome { value, finished: !self.is_stopped, nodes: self.nodes, prunes: self.prunes }
    }
}

//! Where a thread is in the search: which call is running, and which choice.

use super::log;
use std::cell::Cell;

thread_local! {
    pub(super) static RUNNING: Cell<CallId> = const { Cell::new(CallId { depth: 0, number: 0 }) };
    /// Whether a call that the running one made has returned yes.
    pub(super) static HAS_HEARD_YES: Cell<bool> = const { Cell::new(false) };
    pub(super) static CHOICE: Cell<Choice> = const { Cell::new(Choice::numbered(0)) };
    static CHOICES_BEGUN: Cell<u64> = const { Cell::new(0) };
}

#[derive(Clone, Copy, PartialEq)]
pub struct CallId {
    /// 1 for the first call.
    pub(super) depth: usize,
    /// Among the calls that are drawn, from 1. It is 0 for any other.
    pub(super) number: usize,
}

/// The present turn of the loop, or else the present call.
#[derive(Clone, Copy)]
pub(super) struct Choice {
    pub number: u64,
    /// Whether it has recursed, or given something back.
    pub is_taken: bool,
    pub is_solution: bool,
}

impl Choice {
    const fn numbered(number: u64) -> Choice {
        Choice { number, is_taken: false, is_solution: false }
    }

    /// Gives the one that was present until now.
    pub fn begin() -> Choice {
        CHOICES_BEGUN.set(CHOICES_BEGUN.get() + 1);
        CHOICE.replace(Choice::numbered(CHOICES_BEGUN.get()))
    }
}

#[inline]
pub(super) fn is_drawn() -> bool {
    RUNNING.get().number > 0
}

/// Whether the running call is drawn, and there is still room for its steps.
#[inline]
pub fn is_stepping() -> bool {
    is_drawn() && !log::is_full()
}

//! The shape of a search: its calls, the turns of its loop, and what it prunes. Every one is
//! counted, and those within the caps are also written to the log.

use super::log::{self, NODES, PRUNED};
use super::position::{CHOICE, CallId, Choice, HAS_HEARD_YES, RUNNING, is_drawn, is_stepping};
use super::steps::{self, Inner};
use super::values::{json, text};
use super::wishes::{NEVER_PRUNE, order};
use std::fmt::Debug;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicUsize};
use std::{process, thread};

/// A recursion that goes deeper is taken to be endless.
const DEEPEST: usize = 100_000;

/// One thread draws at a time. Any others only count.
static IS_DRAWING: AtomicBool = AtomicBool::new(false);
static CALLS_DRAWN: AtomicUsize = AtomicUsize::new(0);

/// A running call, which ends when this is dropped.
pub struct Call {
    caller: CallId,
    caller_choice: Choice,
    caller_has_heard_yes: bool,
    _caller_line: Inner,
}

pub fn call(site: usize) -> Call {
    let depth = RUNNING.get().depth;
    if depth == DEEPEST {
        log::write(format_args!(r#"{{"too_deep":[{DEEPEST},{}]}}"#, steps::moment()));
        log::report_progress();
        process::exit(1)
    }
    if depth == 0 {
        super::tallies::note_first_call(site);
    }
    let may_draw = if depth == 0 { !IS_DRAWING.swap(true, Relaxed) } else { is_drawn() };
    let mut number = 0;
    if may_draw && log::take_room(depth) {
        number = CALLS_DRAWN.fetch_add(1, Relaxed) + 1;
        log::write_last_word(format_args!(r#"{{"call":{site}}}"#));
    }
    NODES.fetch_add(1, Relaxed);
    enter(CallId { depth: depth + 1, number })
}

pub fn running_call() -> CallId {
    RUNNING.get()
}

/// Begins a closure of a lazy iterator, which may run after the call that made it has returned.
pub fn resume(owner: CallId) -> Option<Call> {
    (owner != RUNNING.get()).then(|| {
        if owner.number > 0 {
            log::write(format_args!(r#"{{"resume":{}}}"#, owner.number));
        }
        enter(owner)
    })
}

fn enter(id: CallId) -> Call {
    if id.number > 0 {
        steps::begin_call();
    }
    Call {
        caller: RUNNING.replace(id),
        caller_choice: Choice::begin(),
        caller_has_heard_yes: HAS_HEARD_YES.replace(false),
        _caller_line: steps::inner(),
    }
}

impl Drop for Call {
    fn drop(&mut self) {
        let ended = RUNNING.replace(self.caller);
        if ended.number > 0 {
            steps::end_call();
            log::write(format_args!(r#"{{"return":{:?}}}"#, log::totals()));
            if ended.depth == 1 {
                IS_DRAWING.store(false, Relaxed);
            }
        }
        CHOICE.set(Choice { is_taken: true, ..self.caller_choice });
        HAS_HEARD_YES.set(HAS_HEARD_YES.get() || self.caller_has_heard_yes);
    }
}

/// One turn of the loop that holds the recursive call. It is pruned if it ends with nothing done.
pub struct Turn {
    site: usize,
    outer: Choice,
}

pub fn turn(site: usize) -> Turn {
    Turn { site, outer: Choice::begin() }
}

impl Drop for Turn {
    fn drop(&mut self) {
        let (turn, outer) = (CHOICE.get(), self.outer);
        if !turn.is_taken && !turn.is_solution && !thread::panicking() {
            prune(self.site);
        }
        CHOICE.set(Choice {
            is_taken: outer.is_taken || turn.is_taken,
            is_solution: outer.is_solution || turn.is_solution,
            ..outer
        });
    }
}

pub fn prune(site: usize) {
    if order(site) == NEVER_PRUNE {
        return;
    }
    if is_drawn() && log::take_room(RUNNING.get().depth) {
        log::write(format_args!(r#"{{"prune":{site}}}"#));
    }
    PRUNED.fetch_add(1, Relaxed);
}

/// Wraps a condition without which the recursive call is not made.
pub fn guard(site: usize, passes: bool) -> bool {
    if !passes {
        prune(site);
    }
    passes
}

/// Wraps one part of a condition, so that the tool can say which part decided.
pub fn test<B: std::borrow::Borrow<bool>>(site: usize, outcome: B) -> B {
    tested(site, *outcome.borrow());
    outcome
}

#[inline]
fn tested(site: usize, outcome: bool) {
    if is_stepping() {
        log::write(format_args!(r#"{{"test":[{site},{outcome}]}}"#));
    }
}

/// Runs a function's body as a closure, so that every `return` and `?` comes out at one place.
#[inline]
pub fn run<T>(body: impl FnOnce() -> T) -> T {
    body()
}

pub fn returned(value: &dyn Debug) {
    if is_drawn() {
        log::write(format_args!(r#"{{"returned":{}}}"#, json(&text(value))));
    }
}

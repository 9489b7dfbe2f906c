//! The lines that run, and their variables.
//!
//! An *inner* line is in a helper, or in a loop or closure that does not recurse. There are a great
//! many, so only some are written. But every line is counted, and so a second run can show the
//! variables of the very line at which the first one failed.

use super::log::{self, SITE};
use super::position::{RUNNING, is_stepping};
use super::values::{json, text};
use super::wishes::{FAILING_LINE, ORDERS, RESTORE, order};
use std::cell::{Cell, RefCell};
use std::fmt::Debug;
use std::sync::atomic::Ordering::Relaxed;

const INNER_LINES_IN_A_ROW: usize = 60;
const INNER_BYTES: usize = 1 << 20;

type Variables<'a> = &'a [(&'static str, &'a dyn Debug)];
type Texts = Vec<(&'static str, String)>;

thread_local! {
    static LINES_RUN: Cell<u64> = const { Cell::new(0) };
    /// Which of those the running function is at.
    static LINE: Cell<u64> = const { Cell::new(0) };
    /// Since the last line that was not an inner one.
    static INNER_LINES: Cell<usize> = const { Cell::new(0) };
    static INNER_BYTES_LEFT: Cell<usize> = const { Cell::new(INNER_BYTES) };
    /// For each drawn call, its variables as last written, so that only changes are.
    static WRITTEN: RefCell<Vec<Texts>> = const { RefCell::new(Vec::new()) };
}

/// A running function or closure. When this is dropped, the run is back at the line that called it.
pub struct Inner {
    site: usize,
    line: u64,
}

#[inline]
pub fn inner() -> Inner {
    Inner { site: SITE.load(Relaxed), line: LINE.get() }
}

impl Drop for Inner {
    #[inline]
    fn drop(&mut self) {
        SITE.store(self.site, Relaxed);
        LINE.set(self.line);
    }
}

/// Where the run is, as JSON.
pub(super) fn moment() -> String {
    format!("[{},{},{}]", SITE.load(Relaxed), LINE.get(), RUNNING.get().depth)
}

pub(super) fn begin_call() {
    WRITTEN.with_borrow_mut(|calls| calls.push(Vec::new()));
}

pub(super) fn end_call() {
    WRITTEN.with_borrow_mut(Vec::pop);
}

/// Notes that a line is about to run, and says whether to [`show`] its variables.
#[inline]
pub fn at(site: usize) -> bool {
    SITE.store(site, Relaxed);
    LINES_RUN.set(LINES_RUN.get() + 1);
    LINE.set(LINES_RUN.get());
    is_stepping() || is_failing()
}

#[inline]
fn is_failing() -> bool {
    LINE.get() == FAILING_LINE.load(Relaxed)
}

/// The `fixed` variables were shown as the call began, and cannot have changed.
pub fn show(site: usize, fixed: Variables, others: Variables) {
    show_if_failing(fixed, others);
    if is_stepping() {
        INNER_LINES.set(0);
        log::write(format_args!(r#"{{"line":[{site},{}]}}"#, changes(others)));
    }
}

pub fn show_inner(site: usize, fixed: Variables, others: Variables) {
    show_if_failing(fixed, others);
    let in_a_row = INNER_LINES.get();
    if !is_stepping() || in_a_row > INNER_LINES_IN_A_ROW {
        return;
    }
    if in_a_row == INNER_LINES_IN_A_ROW || INNER_BYTES_LEFT.get() == 0 {
        INNER_LINES.set(usize::MAX);
        return log::write(format_args!(r#""stepped_over""#));
    }
    let variables = list(texts(fixed).chain(texts(others)));
    INNER_LINES.set(in_a_row + 1);
    INNER_BYTES_LEFT.set(INNER_BYTES_LEFT.get().saturating_sub(variables.len() + 50));
    log::write(format_args!(r#"{{"inner":[{site},{variables}]}}"#));
}

fn show_if_failing(fixed: Variables, others: Variables) {
    if is_failing() {
        let variables = list(fixed.iter().chain(others).map(|&(name, value)| (name, text(value))));
        log::write(format_args!(r#"{{"failing":[{},{variables}]}}"#, moment()));
    }
}

/// Shows variables that the running line has changed, for a step that comes before the next line.
pub fn refresh(variables: Variables) {
    if is_stepping() {
        log::write(format_args!(r#"{{"changed":{}}}"#, changes(variables)));
    }
}

fn changes(variables: Variables) -> String {
    WRITTEN.with_borrow_mut(|calls| {
        let written = calls.last_mut().expect("a drawn call is running");
        let changed: Texts = texts(variables).filter(|now| !written.contains(now)).collect();
        written.retain(|old| changed.iter().all(|now| now.0 != old.0));
        written.extend(changed.iter().cloned());
        list(changed.into_iter())
    })
}

fn texts(variables: Variables) -> impl Iterator<Item = (&'static str, String)> {
    let is_shown = |name: &str| ORDERS.hidden.split(',').all(|hidden| hidden != name);
    let shown = variables.iter().filter(move |(name, _)| is_shown(name));
    shown.map(|&(name, value)| (name, text(value)))
}

fn list(texts: impl Iterator<Item = (&'static str, String)>) -> String {
    let pairs: Vec<String> =
        texts.map(|(name, text)| format!("[{},{}]", json(name), json(&text))).collect();
    format!("[{}]", pairs.join(","))
}

/// Whether a choice has changed a variable, where that can matter to the drawing.
pub fn differs(before: &dyn Debug, after: &dyn Debug) -> bool {
    is_stepping() && text(before) != text(after)
}

/// Compares a variable after a choice with its copy from before, and says whether the tool has
/// asked to see what happens when it is put back. A choice that changed nothing left nothing behind.
pub fn should_restore(
    site: usize,
    has_chosen: bool,
    before: &dyn Debug,
    after: &dyn Debug,
) -> bool {
    if has_chosen && differs(before, after) {
        let (before, after) = (json(&text(before)), json(&text(after)));
        log::write(format_args!(r#"{{"unrestored":[{site},{before},{after}]}}"#));
    }
    order(site) == RESTORE
}

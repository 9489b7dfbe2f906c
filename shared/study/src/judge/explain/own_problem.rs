//! What a verdict cannot know in a problem of the user's own, and which setting would tell it.

use crate::course::{Interface, Type};
use crate::judge::notes::{Note, NoteKind};
use crate::judge::task::Task;
use crate::judge::trial::Counterexample;
use cases::internal::{Comparison, Order};

/// Digits that differ by less than this may differ only by rounding.
const ROUNDING: f64 = 1e-4;

/// Why an answer that is not the expected one may be right, where `rules.rs` has no `check`.
pub fn doubts(task: &Task, comparison: Comparison, failed: &Counterexample) -> Vec<Note> {
    let Task { problem, form, .. } = *task;
    let Some(actual) = failed.actual.as_ref().filter(|_| problem.course.is_none()) else {
        return Vec::new();
    };
    let is_same = |looser: Comparison| looser.is_same(&failed.expected, actual);
    let (noun, table, mut notes) = (form.interface.item_noun(), form.table.display(), Vec::new());
    // Where several answers are right, their order may be what makes them so, as in a Gray code.
    let orders = if form.several_answers { &[] } else { free_orders(&form.interface) };
    if let Some((_, order)) =
        orders.iter().find(|it| is_same(Comparison { order: it.0, ..comparison }))
    {
        let setting = match form.interface {
            Interface::Method(_) => format!("set `order = \"{order}\"` in {table}."),
            Interface::Program => ask_for_check(task),
        };
        let text = format!(
            "Your answer has the same {noun}s in another order.\nIf the judge allows that, {setting}"
        );
        notes.push(Note::new(NoteKind::OtherOrder, text));
    }
    if comparison.tolerance.is_none()
        && is_same(Comparison { tolerance: Some(ROUNDING), ..comparison })
    {
        let text = format!(
            "Your numbers differ from the expected ones only in their last digits.\n\
             If the judge allows an error, put it at the top of {table}, as in `tolerance = 1e-9`."
        );
        notes.push(Note::new(NoteKind::OtherDigits, text));
    }
    if form.several_answers {
        let text = format!(
            "Several answers are right, by `several_answers` in problem.toml. Yours was compared \
             with one only, so it may be right too.\nTo accept any right answer, {}",
            ask_for_check(task)
        );
        notes.push(Note::new(NoteKind::SeveralAnswers, text));
    }
    notes
}

/// The orders that a table could allow, the stricter first. In a tree or a list, order always counts.
fn free_orders(interface: &Interface) -> &'static [(Order, &'static str)] {
    let both = &[(Order::Outer, "outer"), (Order::Both, "both")];
    let Interface::Method(signature) = interface else { return &both[..1] };
    match signature.answer().innermost() {
        (depth, Type::Linked(_)) => &both[..depth.min(2)],
        _ => both,
    }
}

fn ask_for_check(task: &Task) -> String {
    let (input, answer) = match &task.form.interface {
        Interface::Method(signature) => ("args: Args", signature.answer().as_written()),
        Interface::Program => ("input: &str", "&str".into()),
    };
    format!(
        "write this beside `generate` in {}:\n  \
         pub fn check({input}, right: {answer}, given: {answer}) -> Result<(), String>",
        task.problem.rules_file().display()
    )
}

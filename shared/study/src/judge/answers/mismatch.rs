//! Showing how a wrong answer differs from the right one, briefly.

use crate::course::Form;
use crate::wording::{columns, counted, titled_excerpt};
use cases::internal::{Comparison, Order, difference};
use serde_json::Value;

const ITEMS_SHOWN: usize = 4;

/// The items in which two unequal lists differ. Other answers are best shown whole.
pub fn mismatch(
    form: &Form,
    comparison: Comparison,
    expected: &Value,
    actual: &Value,
) -> Option<String> {
    let (wanted, given, order) = (expected.as_array()?, actual.as_array()?, comparison.order);
    let is_one_line = form.interface.is_program() && wanted.len() == 1;
    if is_one_line || form.interface.answers_with_one_thing() || comparison.tolerance.is_some() {
        return None;
    }
    let noun = form.interface.item_noun();
    let [sorted_wanted, sorted_given] = [expected, actual].map(|all| order.normalize(all.clone()));
    let [missing, extra] = difference(sorted_wanted.as_array()?, sorted_given.as_array()?);
    if missing.is_empty() && extra.is_empty() {
        let at = wanted.iter().zip(given).take_while(|(a, b)| a == b).count();
        let (number, wanted, given) =
            (at + 1, form.interface.show_item(&wanted[at]), form.interface.show_item(&given[at]));
        return Some(
            format!("The {noun}s are right, but out of order from {noun} {number}.\n")
                + &titled_excerpt("Expected there", &wanted)
                + &titled_excerpt("Yours", &given),
        );
    }
    let amounts = match wanted.len() == given.len() {
        true => format!("The number of {noun}s is right, but not the {noun}s themselves.\n"),
        false => format!("Expected {}, got {}.\n", counted(wanted.len() as u64, noun), given.len()),
    };
    Some(
        amounts
            + &some_of(form, "Missing", &as_written(&missing, order, wanted, given))
            + &some_of(form, "Extra, or repeated", &as_written(&extra, order, given, wanted)),
    )
}

/// Comparing sorts what is inside each item, which hides how it came about. This gives those that
/// will be shown as `own` has them, preferring a form that `other` lacks.
fn as_written<'a>(
    sorted: &[&'a Value],
    order: Order,
    own: &'a [Value],
    other: &[Value],
) -> Vec<&'a Value> {
    let mut written = sorted.to_vec();
    if order != Order::Both || sorted.is_empty() {
        return written;
    }
    let shown = &sorted[..sorted.len().min(ITEMS_SHOWN)];
    let mut copies: Vec<(Value, &Value)> =
        own.iter().map(|item| (Order::Outer.normalize(item.clone()), item)).collect();
    copies.retain(|(item, _)| shown.contains(&item));
    copies.sort_by_cached_key(|(_, item)| !other.contains(item));
    for item in &mut written[..shown.len()] {
        if let Some(last) = copies.iter().rposition(|(copy, _)| copy == *item) {
            *item = copies.remove(last).1;
        }
    }
    written
}

pub fn both_answers(form: &Form, title: &str, expected: &Value, actual: &Value) -> String {
    titled_excerpt(title, &form.interface.show_answer(expected))
        + &titled_excerpt("Yours", &form.interface.show_answer(actual))
}

fn some_of(form: &Form, title: &str, items: &[&Value]) -> String {
    if items.is_empty() {
        return String::new();
    }
    let shown: Vec<String> =
        items.iter().take(ITEMS_SHOWN).map(|value| form.interface.show_item(value)).collect();
    let is_drawn = shown.iter().any(|item| item.contains('\n'));
    let mut text = if is_drawn { side_by_side(&shown) } else { shown.join("\n") };
    if items.len() > shown.len() {
        text += &format!("\n… and {} more", items.len() - shown.len());
    }
    titled_excerpt(&format!("{title} ({})", items.len()), &text)
}

fn side_by_side(pictures: &[String]) -> String {
    let height = pictures.iter().map(|picture| picture.lines().count()).max().unwrap_or(0);
    let cell = |picture: &str, row: usize| format!("{}  ", picture.lines().nth(row).unwrap_or(""));
    let row = |row: usize| pictures.iter().map(|picture| cell(picture, row)).collect();
    let rows: Vec<Vec<String>> = (0..height).map(row).collect();
    columns(&rows, 0..0).trim_end().into()
}

#[cfg(test)]
mod tests {
    use super::*;
    use serde_json::json;

    #[test]
    fn an_extra_answer_is_shown_as_it_was_given() {
        let form = "statement = ''\nsignature = 'fn f() -> Vec<Vec<i32>>'";
        let (form, expected) = (toml::from_str(form).unwrap(), json!([[2, 2, 3], [7, 1]]));
        let text = mismatch(
            &form,
            Comparison { order: Order::Both, tolerance: None },
            &expected,
            &json!([[2, 3, 2], [2, 2, 3]]),
        )
        .unwrap();
        assert!(text.ends_with("(1):\n  [7,1]\nExtra, or repeated (1):\n  [2,3,2]\n"), "{text}");
    }
}

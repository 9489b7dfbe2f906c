//! Showing inputs and answers to a learner, briefly.

use crate::form::{Form, Input};
use crate::run::Failure;
use crate::types::Type;
use crate::wording::shorten;
use cases::internal::difference;
use serde_json::Value;

const ITEMS_SHOWN: usize = 4;
const LINES_SHOWN: usize = 20;
const LINE_WIDTH: usize = 600;

/// The input, the reason, and what else the attempt printed.
pub fn failure(form: &Form, input: &Input, failure: &Failure, printed: &str) -> String {
    let mut text = titled("Input", &form.write_input(input)) + failure.reason.trim_end() + "\n";
    if !printed.trim().is_empty() {
        text += &titled("It printed", printed.trim_start_matches('\n'));
    }
    text
}

/// How two unequal answers differ.
pub fn mismatch(form: &Form, expected: &Value, actual: &Value) -> String {
    let (Value::Array(wanted), Value::Array(given)) = (expected, actual) else {
        return both_answers(form, "Expected", expected, actual);
    };
    let is_one_line = form.signature.is_none() && wanted.len() == 1;
    if is_one_line || answers_with_grid(form) {
        return both_answers(form, "Expected", expected, actual);
    }
    let noun = if form.signature.is_some() { "item" } else { "line" };
    let [missing, extra] = difference(wanted, given);
    if missing.is_empty() && extra.is_empty() {
        let at = wanted.iter().zip(given).take_while(|(a, b)| a == b).count();
        let (number, wanted, given) = (at + 1, item(form, &wanted[at]), item(form, &given[at]));
        return format!("The {noun}s are right, but out of order from {noun} {number}.\n")
            + &titled("Expected there", &wanted)
            + &titled("Yours", &given);
    }
    format!("Expected {} {noun}(s), got {}.\n", wanted.len(), given.len())
        + &some_of(form, "Missing", &missing)
        + &some_of(form, "Extra, or repeated", &extra)
}

pub fn both_answers(form: &Form, title: &str, expected: &Value, actual: &Value) -> String {
    titled(title, &answer(form, expected)) + &titled("Yours", &answer(form, actual))
}

/// A program's lines as the text that it printed.
pub fn as_text(lines: &Value) -> String {
    let lines = lines.as_array().into_iter().flatten().filter_map(Value::as_str);
    lines.map(|line| format!("{line}\n")).collect()
}

/// The start and the end of a long text.
pub fn excerpt(text: &str) -> String {
    let (count, half) = (text.lines().count(), LINES_SHOWN / 2);
    let short = |line: &str| shorten(line, LINE_WIDTH);
    let mut lines: Vec<String> = text.lines().take(half).map(short).collect();
    if count > LINES_SHOWN {
        lines.push(format!("… {} more lines …", count - LINES_SHOWN));
    }
    lines.extend(text.lines().skip(half.max(count.saturating_sub(half))).map(short));
    lines.join("\n")
}

fn titled(title: &str, text: &str) -> String {
    let lines: String = excerpt(text).lines().map(|line| format!("  {line}\n")).collect();
    format!("{title}:\n{}", if lines.is_empty() { "  (nothing)\n" } else { &lines })
}

fn some_of(form: &Form, title: &str, items: &[&Value]) -> String {
    if items.is_empty() {
        return String::new();
    }
    let shown: Vec<String> =
        items.iter().take(ITEMS_SHOWN).map(|value| item(form, value)).collect();
    let is_drawn = shown.iter().any(|item| item.contains('\n'));
    let mut text = if is_drawn { side_by_side(&shown) } else { shown.join("\n") };
    if items.len() > shown.len() {
        text += &format!("\n… and {} more", items.len() - shown.len());
    }
    titled(&format!("{title} ({})", items.len()), &text)
}

fn side_by_side(pictures: &[String]) -> String {
    let height = pictures.iter().map(|picture| picture.lines().count()).max().unwrap_or(0);
    let row =
        |row: usize| pictures.iter().map(|p| p.lines().nth(row).unwrap_or("").into()).collect();
    let rows: Vec<Vec<String>> = (0..height).map(row).collect();
    let spaced = rows.iter().map(|row| row.iter().map(|cell| format!("{cell}  ")).collect());
    crate::output::columns(&spaced.collect::<Vec<Vec<String>>>(), 0..0).trim_end().into()
}

fn answers_with_grid(form: &Form) -> bool {
    let grid = Type::Vec(Box::new(Type::Vec(Box::new(Type::Char))));
    form.signature.as_ref().is_some_and(|signature| *signature.answer() == grid)
}

fn answer(form: &Form, value: &Value) -> String {
    match value {
        _ if form.signature.is_none() => as_text(value),
        Value::Array(rows) if answers_with_grid(form) => rows
            .iter()
            .map(|row| as_text(row).replace('\n', " ").trim_end().to_string() + "\n")
            .collect(),
        _ => value.to_string(),
    }
}

/// One item of an answer. A square of strings with `.` for empty squares is drawn as a board.
fn item(form: &Form, value: &Value) -> String {
    let rows: Vec<&str> =
        value.as_array().into_iter().flatten().filter_map(Value::as_str).collect();
    let is_square = rows.iter().all(|row| row.chars().count() == rows.len());
    match value {
        Value::String(line) if form.signature.is_none() => line.clone(),
        _ if is_square && rows.iter().any(|row| row.contains('.')) => {
            let spaced =
                |row: &&str| row.chars().map(String::from).collect::<Vec<String>>().join(" ");
            rows.iter().map(spaced).collect::<Vec<String>>().join("\n")
        }
        _ => value.to_string(),
    }
}

//! Two unequal answers as text for a diff: boards drawn, and long ones cut down to where they differ.

use serde_json::Value;

/// As many as a Sudoku has, and a few more.
const MOST_LINES: usize = 12;
const MOST_ITEMS: usize = 4;
const LONGEST_LINE: usize = 100;
/// What is shown before the first difference, in lines and in characters.
const LINES_BEFORE: usize = 2;
const CHARACTERS_BEFORE: usize = 20;

/// An answer's lines. A program's are shown as it printed them.
pub fn lines_of(answer: &Value, is_printed: bool) -> Vec<String> {
    let is_long_item = |item: &Value| item.is_array() || item.is_string();
    match (answer, board(answer)) {
        (Value::Array(lines), _) if is_printed => {
            lines.iter().map(|line| line.as_str().unwrap_or_default().into()).collect()
        }
        (_, Some(rows)) => rows,
        (Value::Array(items), _) if items.iter().any(is_long_item) => {
            let item = |item: &Value| match board(item) {
                Some(rows) => [rows, vec![String::new()]].concat(),
                None => vec![item.to_string()],
            };
            items.iter().flat_map(item).collect()
        }
        _ => vec![answer.to_string()],
    }
}

/// For answers whose order counts: the same stretch of each, round the first line that differs.
pub fn by_position(own: &[String], other: &[String]) -> Vec<String> {
    let at = own.iter().zip(other).take_while(|(a, b)| a == b).count();
    let same_start = own
        .get(at)
        .zip(other.get(at))
        .map_or(0, |(a, b)| a.chars().zip(b.chars()).take_while(|(a, b)| a == b).count());
    let skipped = if same_start < LONGEST_LINE { 0 } else { same_start - CHARACTERS_BEFORE };
    let clipped = |index: usize| clip(&own[index], if index == at { skipped } else { 0 });
    if own.len().max(other.len()) <= MOST_LINES {
        return (0..own.len()).map(clipped).collect();
    }
    let shown = at.saturating_sub(LINES_BEFORE)..own.len().min(at + MOST_ITEMS);
    let more = (shown.end < own.len()).then(|| "…".to_string());
    shown.map(|index| format!("line {}: {}", index + 1, clipped(index))).chain(more).collect()
}

/// For lists whose order is free: the items that only one of them has. Each line begins with `label`, so
/// that the diff cannot pair a row of one board with a row of another.
pub fn unmatched(items: &[&Value], label: &str) -> Vec<String> {
    let shown = &items[..items.len().min(MOST_ITEMS)];
    let mut lines = match shown.iter().map(|item| board(item)).collect::<Option<Vec<_>>>() {
        Some(boards) => side_by_side(&boards),
        None => shown.iter().map(|item| item.to_string()).collect(),
    };
    if items.len() > shown.len() {
        lines.push(format!("… and {} more", items.len() - shown.len()));
    }
    lines.iter().map(|line| format!("  {label}  {}", clip(line, 0))).collect()
}

/// A square of strings with `.` for its empty places, or rows of single characters.
fn board(value: &Value) -> Option<Vec<String>> {
    let rows = value.as_array().filter(|rows| rows.len() > 1)?;
    let squares = |row: &Value| -> Option<Vec<String>> {
        let letter = |it: &Value| Some(it.as_str().filter(|it| it.chars().count() == 1)?.into());
        match row {
            Value::String(row) => Some(row.chars().map(String::from).collect()),
            _ => row.as_array()?.iter().map(letter).collect(),
        }
    };
    let board: Vec<Vec<String>> = rows.iter().map(squares).collect::<Option<_>>()?;
    let is_drawn = match rows[0] {
        Value::String(_) => board[0].len() == rows.len() && board.concat().contains(&".".into()),
        _ => !board[0].is_empty(),
    };
    let is_even = board.iter().all(|row| row.len() == board[0].len());
    (is_drawn && is_even).then(|| board.iter().map(|row| row.join(" ")).collect())
}

fn side_by_side(boards: &[Vec<String>]) -> Vec<String> {
    let line = |row: usize| {
        let part = |board: &Vec<String>| {
            let width = board[0].chars().count();
            format!("{:width$}    ", board.get(row).map_or("", String::as_str))
        };
        String::from_iter(boards.iter().map(part)).trim_end().into()
    };
    (0..boards.iter().map(Vec::len).max().unwrap_or(0)).map(line).collect()
}

/// The start of a text, for one that may be very long.
pub fn start_of(text: &str) -> Vec<String> {
    let mut lines = Vec::from_iter(text.lines().take(2 * MOST_LINES).map(|line| clip(line, 0)));
    lines.extend(text.lines().nth(lines.len()).map(|_| "…".into()));
    lines
}

fn clip(line: &str, skipped: usize) -> String {
    let mut rest = line.chars().skip(skipped);
    let shown = String::from_iter(rest.by_ref().take(LONGEST_LINE));
    let mark = |is_cut: bool| if is_cut { "…" } else { "" };
    format!("{}{shown}{}", mark(skipped > 0), mark(rest.next().is_some()))
}

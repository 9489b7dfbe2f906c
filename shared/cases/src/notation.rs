//! Inputs and answers as the judges write them, and as they arrive when copied from a page.

use serde_json::{Deserializer, Value};
use std::str::FromStr;

/// Each opening quote, with those that may close it.
const QUOTES: [(char, &str); 6] =
    [('"', "\""), ('\'', "'"), ('“', "”“\""), ('”', "”\""), ('‘', "’‘'"), ('’', "’'")];

/// Reads LeetCode arguments: values between commas or line breaks, each with an optional `name =`
/// in front, as in `candidates = [2,3], target = 7`. In a whole example, it reads the `Input:`.
pub fn parse_args(text: &str) -> Result<Vec<(Option<String>, Value)>, String> {
    let is_gap = |c: char| c.is_whitespace() || c == ',';
    let json = as_json(without_label(&plain_spaces(text), "input:"));
    let mut args = Vec::new();
    let mut rest = json.trim_start_matches(is_gap);
    while !rest.is_empty() && after_label(rest, "output:").is_none() {
        let (name, unnamed) = split_name(rest);
        let (value, after) = first_value(unnamed).ok_or_else(|| not_notation(rest))?;
        args.push((name.map(String::from), value));
        rest = after.trim_start_matches(is_gap);
    }
    Ok(args)
}

/// Reads a LeetCode answer, with or without an `Explanation:` after it.
pub fn parse_answer(text: &str) -> Result<Value, String> {
    let json = as_json(text);
    let is_end = |rest: &str| rest.trim().is_empty() || after_label(rest, "explanation:").is_some();
    let answer = first_value(&json).filter(|(_, rest)| is_end(rest));
    answer.map(|(value, _)| value).ok_or_else(|| not_notation(&json))
}

/// Standard input as a judge would send it: every line ends in `\n`, and no blank lines come before
/// or after. White space at the ends of a line is taken for stray, unless it `keeps_spaces`. Of a
/// whole example, it is the `Input:`.
pub fn clean_stdin(text: &str, keeps_spaces: bool) -> String {
    let text = plain_spaces(text);
    let lines = without_label(&text, "input:").lines();
    let lines = lines.map(|line| if keeps_spaces { line } else { line.trim() });
    let lines: Vec<&str> = lines.take_while(|line| !line.eq_ignore_ascii_case("output:")).collect();
    lines.join("\n").trim_matches('\n').lines().map(|line| format!("{line}\n")).collect()
}

/// Every word of a program's input, as a number.
///
/// ```
/// assert_eq!(cases::numbers::<i32>("2 5\n-1 6\n"), [2, 5, -1, 6]);
/// ```
///
/// # Panics
///
/// If a word is not a number of this type.
pub fn numbers<T: FromStr>(input: &str) -> Vec<T> {
    let number = |word: &str| word.parse().unwrap_or_else(|_| panic!("{word:?} is not a number"));
    input.split_whitespace().map(number).collect()
}

/// Pages hold no-break and zero-width spaces, which nobody can see in order to remove them.
pub fn plain_spaces(text: &str) -> String {
    if text.is_ascii() {
        return text.into();
    }
    let plain = |c: char| match c {
        '\u{200b}' | '\u{2060}' | '\u{feff}' => None,
        _ if c.is_whitespace() && !c.is_ascii() => Some(' '),
        _ => Some(c),
    };
    text.chars().filter_map(plain).collect()
}

pub fn without_label<'a>(text: &'a str, label: &str) -> &'a str {
    after_label(text, label).map_or(text, |rest| rest.trim_start_matches(' '))
}

fn after_label<'a>(text: &'a str, label: &str) -> Option<&'a str> {
    let (start, rest) = text.trim_start().split_at_checked(label.len())?;
    start.eq_ignore_ascii_case(label).then_some(rest)
}

/// Gives every string straight double quotes, and mends typeset minus signs and `True`.
fn as_json(text: &str) -> String {
    let (mut json, mut rest) = (String::new(), text);
    loop {
        let opening = rest.char_indices().find_map(|(at, c)| {
            QUOTES.iter().find(|(opening, _)| c == *opening).map(|(_, closing)| (at, c, *closing))
        });
        let Some((at, opening, closing)) = opening else { return json + &plain_words(rest) };
        json += &plain_words(&rest[..at]);
        json.push('"');
        let mut chars = rest[at + opening.len_utf8()..].chars();
        while let Some(c) = chars.next() {
            match c {
                '\\' => match chars.next() {
                    Some('\'') => json.push('\''),
                    escaped => json.extend([c].into_iter().chain(escaped)),
                },
                _ if closing.contains(c) => {
                    json.push('"');
                    break;
                }
                '"' => json += "\\\"",
                _ => json.push(c),
            }
        }
        rest = chars.as_str();
    }
}

fn plain_words(text: &str) -> String {
    if text.bytes().all(|byte| byte.is_ascii() && !byte.is_ascii_uppercase()) {
        return text.into();
    }
    let plain = |piece: &str| {
        let word = piece.trim_end_matches(|c: char| !c.is_alphanumeric()).to_lowercase();
        let is_constant = matches!(word.as_str(), "true" | "false" | "null");
        if is_constant { piece.to_lowercase() } else { piece.replace(['−', '–'], "-") }
    };
    text.split_inclusive(|c: char| !c.is_alphanumeric()).map(plain).collect()
}

fn first_value(json: &str) -> Option<(Value, &str)> {
    let mut values = Deserializer::from_str(json).into_iter::<Value>();
    Some((values.next()?.ok()?, &json[values.byte_offset()..]))
}

fn split_name(text: &str) -> (Option<&str>, &str) {
    let is_name = |name: &str| name.trim().chars().all(|c| c.is_alphanumeric() || c == '_');
    match text.trim_start_matches("r#").split_once('=') {
        Some((name, value)) if is_name(name) => (Some(name.trim()), value),
        _ => (None, text),
    }
}

fn not_notation(text: &str) -> String {
    format!("`{:.60}` is not in LeetCode's notation, such as 4, [1,2] or \"text\"", text.trim())
}

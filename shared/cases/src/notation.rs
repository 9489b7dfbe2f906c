//! Inputs as the judges write them.

use serde_json::{Deserializer, Value};

/// Reads LeetCode arguments: JSON values between commas or line breaks, each with an optional
/// `name =` in front, as in `candidates = [2,3], target = 7`.
pub fn parse_args(text: &str) -> Result<Vec<(Option<&str>, Value)>, String> {
    let is_gap = |c: char| c.is_whitespace() || c == ',' || c == '\u{feff}';
    let mut args = Vec::new();
    let mut rest = text.trim_start_matches(is_gap);
    while !rest.is_empty() {
        let (name, unnamed) = split_name(rest);
        let mut values = Deserializer::from_str(unnamed).into_iter::<Value>();
        let Some(Ok(value)) = values.next() else {
            return Err(format!(
                "`{:.60}` is not in LeetCode's notation, such as 4, [1,2] or \"text\"",
                rest.trim_end()
            ));
        };
        args.push((name, value));
        rest = unnamed[values.byte_offset()..].trim_start_matches(is_gap);
    }
    Ok(args)
}

fn split_name(text: &str) -> (Option<&str>, &str) {
    let is_name = |name: &str| name.trim().chars().all(|c| c.is_alphanumeric() || c == '_');
    match text.split_once('=') {
        Some((name, value)) if is_name(name) => (Some(name.trim()), value),
        _ => (None, text),
    }
}

/// Standard input as a judge would send it: every line ends in `\n`, with no stray white space at
/// its ends, and no blank lines come before or after.
pub fn clean_stdin(text: &str) -> String {
    let lines = text.trim_start_matches('\u{feff}').trim().lines();
    lines.map(|line| format!("{}\n", line.trim())).collect()
}

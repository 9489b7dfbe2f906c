//! A program's input as a list of lines, each a list of words, so that it can be changed as a
//! method's arguments are.

use serde_json::Value;

pub fn as_words(text: &str) -> Value {
    let word = |word: &str| match word.parse::<i64>() {
        Ok(number) if number.to_string() == word => Value::from(number),
        _ => Value::from(word),
    };
    text.lines().map(|line| line.split_whitespace().map(word).collect::<Value>()).collect()
}

pub fn as_text(lines: &Value) -> String {
    let word = |word: &Value| word.as_str().map_or(word.to_string(), String::from);
    let line =
        |line: &Value| items(line).iter().map(word).collect::<Vec<String>>().join(" ") + "\n";
    items(lines).iter().map(line).collect()
}

pub fn items(list: &Value) -> &[Value] {
    list.as_array().map_or(&[], Vec::as_slice)
}

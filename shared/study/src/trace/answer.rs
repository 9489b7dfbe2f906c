//! The ways in which a run's answer can be read. A program's has several, as it is only text.

use super::digest::{Digest, is_nothing};
use super::events::Bag;
use super::value;
use crate::course::Interface;
use serde_json::Value;

/// A best and a worst may be printed together.
const MOST_LINES_OF_VALUES: usize = 3;

#[derive(Clone)]
pub struct Answer {
    pub lists: Vec<Bag>,
    pub counts: Vec<u64>,
    pub values: Vec<Digest>,
    /// All the lines of a program.
    pub printed: Option<Bag>,
    /// Whether it says no, or that there are none.
    pub is_nothing: bool,
}

impl Answer {
    pub fn read(interface: &Interface, answer: &Value) -> Answer {
        let items = answer.as_array().into_iter().flatten();
        if interface.is_program() {
            return Answer::of_lines(&items.filter_map(Value::as_str).collect::<Vec<&str>>());
        }
        let list = answer.is_array().then(|| bag(items.map(Value::to_string)));
        let text = if list.is_some() { String::new() } else { answer.to_string() };
        let whole = |list: Bag| Digest { letters: list.letters, number: None };
        Answer {
            lists: Vec::from_iter(list.filter(|_| !interface.answers_with_one_thing())),
            counts: Vec::from_iter(answer.as_u64()),
            values: vec![list.map_or_else(|| Digest::of(&text), whole)],
            printed: None,
            is_nothing: list.map_or(is_nothing(&text) || text == "\"\"", |list| list.count == 0),
        }
    }

    /// Debug prints come before the answer, and a count may come before its list.
    fn of_lines(lines: &[&str]) -> Answer {
        let last = lines.last().map_or("", |line| line.trim());
        let mut words = last.split(|letter: char| !letter.is_alphanumeric() && letter != '-');
        let is_list = last.starts_with('[');
        let in_last: Option<i64> = words.find_map(|word| word.parse().ok()).filter(|_| !is_list);
        let first: Option<i64> = lines.first().and_then(|line| line.trim().parse().ok());

        let mut lists = vec![bag(lines)];
        lists.extend(
            first.map(|_| bag(&lines[1..])).filter(|rest| Some(rest.count as i64) == first),
        );
        if is_list {
            lists.push(bag(value::Value::parse(last).items().iter().map(ToString::to_string)));
        } else if lines.len() == 1 && last.contains(' ') {
            lists.push(bag(last.split_whitespace()));
        }
        let numbers = || in_last.into_iter().chain(first);
        let mut values = vec![Digest::of(&lines.join(" ")), Digest::of(last)];
        values.extend(numbers().map(|number| Digest::of(&number.to_string())));
        if lines.len() <= MOST_LINES_OF_VALUES {
            values.extend(lines.iter().map(|line| Digest::of(line.trim())));
        }
        Answer {
            lists,
            counts: numbers().filter_map(|number| number.try_into().ok()).collect(),
            values,
            printed: Some(bag(lines)),
            is_nothing: is_nothing(last)
                || ["", "no", "false", "impossible", "no solution"]
                    .contains(&&*last.to_lowercase()),
        }
    }
}

fn bag(items: impl IntoIterator<Item = impl AsRef<str>>) -> Bag {
    items.into_iter().map(|item| Bag { count: 1, letters: Digest::of(item.as_ref()).letters }).sum()
}

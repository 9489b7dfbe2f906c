//! The inputs that are one step simpler than a given one, boldest steps first. They need not be
//! legal: the problem's rules sift them.

use super::trees::simpler_trees;
use crate::course::{Form, Input, Interface, NodeType, Type};
use crate::judge::inputs::{as_text, as_words, items};
use serde_json::Value;

/// Below this, every number nearer zero is tried; above it, ever shorter jumps.
const SMALL: i128 = 64;
/// The steps from one argument may fill about so many bytes. From a large input, then, only the
/// boldest are taken.
const BYTES_OF_STEPS: usize = 1 << 20;
const FEWEST_STEPS: usize = 6;
/// Up to this many bytes, an input has every step tried.
const SHORT: usize = 600;

pub fn simpler_inputs(form: &Form, input: &Input) -> Vec<Input> {
    let text = form.write_input(input);
    let most = match text.len() {
        ..=SHORT => usize::MAX,
        size => FEWEST_STEPS.max(BYTES_OF_STEPS / size),
    };
    match &form.interface {
        Interface::Method(signature) => {
            let steps =
                |at: usize, arg: &Value| simpler_of_type(&signature.params[at].ty, arg, most);
            with_one_replaced(input, steps).collect()
        }
        Interface::Program => {
            simpler_texts(&text, most).into_iter().map(|t| vec![t.into()]).collect()
        }
    }
}

/// Standard input is shrunk as a list of lines, each a list of words.
fn simpler_texts(text: &str, most: usize) -> Vec<String> {
    let mut texts = Vec::new();
    for mut lines in simpler(&as_words(text), most) {
        texts.push(as_text(&lines));
        // A first number often counts what follows, and must go down when something is dropped.
        if let Some(first) = lines.pointer_mut("/0/0")
            && let Some(count @ 1..) = first.as_i64()
        {
            *first = (count - 1).into();
            texts.push(as_text(&lines));
        }
    }
    texts
}

/// A tree is written as a list, but would change shape if it were shrunk as one.
fn simpler_of_type(ty: &Type, value: &Value, most: usize) -> Vec<Value> {
    match ty {
        Type::Linked(NodeType::Tree) => simpler_trees(items(value), |value| simpler(value, most))
            .into_iter()
            .take(most)
            .collect(),
        Type::Vec(item) if *item.innermost().1 == Type::Linked(NodeType::Tree) => {
            let changed =
                with_one_replaced(items(value), |_, tree| simpler_of_type(item, tree, most));
            shorter(items(value)).chain(changed).take(most).map(Value::Array).collect()
        }
        _ => simpler(value, most),
    }
}

fn simpler(value: &Value, most: usize) -> Vec<Value> {
    match value {
        Value::Array(items) => {
            let changed = with_one_replaced(items, |_, item| simpler(item, most));
            let lists = shorter(items).chain(narrower(items)).chain(changed);
            lists.take(most).map(Value::Array).collect()
        }
        Value::String(text) => {
            let chars: Vec<char> = text.chars().collect();
            let texts = shorter(&chars).chain(with_one_replaced(&chars, |_, &c| plainer(c)));
            texts.take(most).map(|chars| String::from_iter(chars).into()).collect()
        }
        Value::Number(number) => match (number.as_i128(), number.as_f64()) {
            (Some(integer), _) => nearer_zero(integer).map(|n| serde_json::json!(n)).collect(),
            (None, float) => {
                let float = float.unwrap_or_default();
                let floats =
                    [0.0, (float / 2.0).trunc(), float.trunc(), float.trunc() - float.signum()];
                floats.into_iter().filter(|f| f.abs() < float.abs()).map(Value::from).collect()
            }
        },
        Value::Bool(true) => vec![false.into()],
        _ => vec![],
    }
}

/// Without each half, then each quarter, and so on down to each item.
fn shorter<T: Clone>(items: &[T]) -> impl Iterator<Item = Vec<T>> {
    let sizes = std::iter::successors(Some(items.len().div_ceil(2)), |size| Some(size / 2));
    let without = |start: usize, size: usize| {
        [&items[..start], &items[(start + size).min(items.len())..]].concat()
    };
    let cuts =
        move |size: usize| (0..items.len()).step_by(size).map(move |start| without(start, size));
    sizes.take_while(|&size| size > 0).flat_map(cuts)
}

/// A grid without each of its columns.
fn narrower(rows: &[Value]) -> impl Iterator<Item = Vec<Value>> {
    let width = rows.iter().map(|row| items(row).len()).min().unwrap_or(0);
    let without =
        |row: &Value, col: usize| [&items(row)[..col], &items(row)[col + 1..]].concat().into();
    (0..width).map(move |col| rows.iter().map(|row| without(row, col)).collect())
}

fn with_one_replaced<T: Clone>(
    items: &[T],
    options: impl Fn(usize, &T) -> Vec<T>,
) -> impl Iterator<Item = Vec<T>> {
    let replaced = |at: usize, item: T| [&items[..at], &[item], &items[at + 1..]].concat();
    let at_each =
        move |at: usize| options(at, &items[at]).into_iter().map(move |item| replaced(at, item));
    (0..items.len()).flat_map(at_each)
}

fn nearer_zero(number: i128) -> impl Iterator<Item = i128> {
    let size = number.abs();
    let jumps = std::iter::successors(Some(size / 2), |jump| Some(jump / 2)).take_while(|&j| j > 0);
    let large = jumps.map(move |jump| size - jump).filter(|&smaller| smaller >= SMALL);
    (0..size.min(SMALL)).chain(large).map(move |smaller| smaller * number.signum())
}

/// `.` and `?`, which stand for a blank, and then the earlier characters of the same kind.
fn plainer(c: char) -> Vec<char> {
    let first = match c {
        '.' | '?' => return vec![],
        '0'..='9' => '0',
        'a'..='z' => 'a',
        'A'..='Z' => 'A',
        _ => c,
    };
    ['.', '?'].into_iter().chain(first..c).collect()
}

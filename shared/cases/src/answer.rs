//! Comparing answers the way a judge does.

use crate::excerpt::{by_position, lines_of, unmatched};
use serde::Serialize;
use serde_json::Value;
use std::cmp::Ordering;
use std::fmt;
use std::sync::Mutex;

/// LeetCode's usual allowance for floats, absolute below 1 and relative above.
pub const FLOAT_TOLERANCE: f64 = 1e-5;

/// Which lists of an answer may come in any order.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Order {
    /// None.
    #[default]
    Exact,
    /// The answer itself.
    Outer,
    /// The answer, and each list in it.
    Both,
}

impl Order {
    /// Sorts the lists whose order is free, so that equal multisets become equal lists.
    pub fn normalize(self, mut answer: Value) -> Value {
        if let Value::Array(items) = &mut answer {
            if self == Order::Both {
                let lists = items.iter_mut().filter_map(Value::as_array_mut);
                lists.for_each(|list| list.sort_by(by_content));
            }
            if self != Order::Exact {
                items.sort_by(by_content);
            }
        }
        answer
    }
}

/// How a table's answers are compared.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Comparison {
    /// Which orders are free.
    pub order: Order,
    /// How far a number with a fraction may be off. Without it, printed digits must be the same.
    pub tolerance: Option<f64>,
}

impl Comparison {
    /// Whether two answers count as one.
    pub fn is_same(self, a: &Value, b: &Value) -> bool {
        let normal = |answer: &Value| self.order.normalize(answer.clone());
        a == b || same(&normal(a), &normal(b), self.tolerance)
    }
}

/// An answer in the form in which it is compared.
///
/// Its `Debug` is made for a diff. It says whose answer it is. After a comparison that failed, it
/// shows only the part that differs from the other answer.
pub struct Answer {
    value: Value,
    comparison: Comparison,
    /// "expected", "returned" or "printed".
    side: &'static str,
    is_printed: bool,
    /// Whether the value only describes a list's size.
    is_size: bool,
    /// What the problem's `check` finds wrong with it.
    objection: Option<String>,
    /// `Debug` cannot see the other answer, so a comparison leaves the text here.
    excerpt: Mutex<Option<String>>,
}

impl Answer {
    pub(crate) fn new(value: Value, comparison: Comparison, is_printed: bool) -> Answer {
        let (value, excerpt) = (comparison.order.normalize(value), Mutex::default());
        let (side, is_size) = ("expected", false);
        Answer { value, comparison, side, is_printed, is_size, objection: None, excerpt }
    }

    pub(crate) fn json(value: impl Serialize) -> Value {
        serde_json::to_value(value).expect("LeetCode's types are all JSON")
    }

    /// The same answer, as the solution's own.
    pub(crate) fn given(self, objection: Option<String>) -> Answer {
        Answer { side: if self.is_printed { "printed" } else { "returned" }, objection, ..self }
    }

    /// A list's size, in a form that also tells when some of its items repeat.
    pub(crate) fn size(self) -> Answer {
        let Value::Array(mut items) = self.value else { return self };
        let total = items.len();
        items.sort_by(by_content);
        items.dedup();
        Answer::of_size(total, items.len(), self.is_printed)
    }

    pub(crate) fn of_size(total: usize, different: usize, is_printed: bool) -> Answer {
        let size = format!("{}, {different} of them different", counted(total, is_printed));
        Answer { is_size: true, ..Answer::new(size.into(), Comparison::default(), is_printed) }
    }

    fn beside(&self, other: &Value) -> String {
        let size = self.value.as_array().map(|items| counted(items.len(), self.is_printed));
        let lines = match (&self.value, other) {
            (Value::Array(own), Value::Array(other)) if self.comparison.order != Order::Exact => {
                let label = if self.side == "expected" { "missing" } else { "extra" };
                unmatched(&difference(own, other)[0], label)
            }
            (Value::String(size), _) if self.is_size => vec![size.clone()],
            (own, other) => {
                by_position(&lines_of(own, self.is_printed), &lines_of(other, self.is_printed))
            }
        };
        let objection = self.objection.iter().map(|it| format!("\n`check` in rules.rs says: {it}"));
        let text = size.into_iter().chain(lines).collect::<Vec<String>>().join("\n");
        format!("{}: {text}{}", self.side, String::from_iter(objection))
    }
}

fn counted(count: usize, is_printed: bool) -> String {
    let noun = if is_printed { "line" } else { "item" };
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

impl PartialEq for Answer {
    fn eq(&self, other: &Answer) -> bool {
        let is_same = self.objection == other.objection
            && same(&self.value, &other.value, self.comparison.tolerance);
        for (own, other) in [(self, other), (other, self)] {
            let excerpt = (!is_same).then(|| own.beside(&other.value));
            *own.excerpt.lock().expect("nothing panics with the lock") = excerpt;
        }
        is_same
    }
}

impl fmt::Debug for Answer {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let excerpt = self.excerpt.lock().expect("nothing panics with the lock").clone();
        f.write_str(&excerpt.unwrap_or_else(|| self.beside(&Value::Null)))
    }
}

/// A program's output as a list of lines. Judges ignore trailing white space, but not leading.
pub fn lines(output: &str) -> Value {
    output.trim_end().lines().map(str::trim_end).collect()
}

/// The items only in `expected` and those only in `actual`, counting repeats.
pub fn difference<'a>(expected: &'a [Value], actual: &'a [Value]) -> [Vec<&'a Value>; 2] {
    let [mut expected, mut actual] = [expected, actual].map(|items| {
        let mut sorted: Vec<&Value> = items.iter().collect();
        sorted.sort_by(|a, b| by_content(a, b));
        sorted.into_iter().peekable()
    });
    let (mut missing, mut extra) = (Vec::new(), Vec::new());
    while let (Some(wanted), Some(given)) = (expected.peek(), actual.peek()) {
        if same(wanted, given, None) {
            expected.next();
            actual.next();
        } else if by_content(wanted, given).is_lt() {
            missing.extend(expected.next());
        } else {
            extra.extend(actual.next());
        }
    }
    missing.extend(expected);
    extra.extend(actual);
    [missing, extra]
}

fn same(a: &Value, b: &Value, tolerance: Option<f64>) -> bool {
    let is_near = |x: f64, y: f64| {
        let allowed = tolerance.unwrap_or(FLOAT_TOLERANCE) * x.abs().max(y.abs()).max(1.0);
        (x - y).is_finite() && (x - y).abs() <= allowed
    };
    match (a, b) {
        (Value::Array(a), Value::Array(b)) => {
            a.len() == b.len() && a.iter().zip(b).all(|(a, b)| same(a, b, tolerance))
        }
        (Value::String(a), Value::String(b)) if tolerance.is_some() => {
            let same_word = |(a, b): (&str, &str)| match (a.parse(), b.parse()) {
                (Ok(x), Ok(y)) if a.contains('.') || b.contains('.') => is_near(x, y),
                _ => a == b,
            };
            a.split(' ').count() == b.split(' ').count()
                && a.split(' ').zip(b.split(' ')).all(same_word)
        }
        _ => match (a.as_f64(), b.as_f64()) {
            (Some(x), Some(y)) if a.is_f64() || b.is_f64() => is_near(x, y),
            _ => a == b,
        },
    }
}

fn by_content(a: &Value, b: &Value) -> Ordering {
    match (a, b) {
        (Value::Array(a), Value::Array(b)) => {
            let unequal = a.iter().zip(b).map(|(a, b)| by_content(a, b)).find(|o| o.is_ne());
            unequal.unwrap_or(a.len().cmp(&b.len()))
        }
        (Value::String(a), Value::String(b)) => a.cmp(b),
        (Value::Number(a), Value::Number(b)) => match (a.as_i128(), b.as_i128()) {
            (Some(a), Some(b)) => a.cmp(&b),
            _ => a.as_f64().partial_cmp(&b.as_f64()).unwrap_or(Ordering::Equal),
        },
        _ => a.to_string().cmp(&b.to_string()),
    }
}

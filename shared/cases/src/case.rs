//! One row of a table, as a test uses it.

use crate::answer::{Answer, Comparison, lines};
use crate::notation::parse_args;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

/// One input, and what a right answer to it looks like.
#[derive(Clone)]
#[non_exhaustive]
pub struct Case {
    /// What a failure calls the case.
    pub name: String,
    /// LeetCode's arguments, or a program's standard input.
    pub input: String,
    /// The answer as the table writes it; empty where the table gives only a count.
    pub output: String,
    #[doc(hidden)]
    pub expected: Expected,
    #[doc(hidden)]
    pub comparison: Comparison,
    #[doc(hidden)]
    pub keeps_spaces: bool,
    /// The answers that other rows give for the same input.
    #[doc(hidden)]
    pub also_right: Vec<Value>,
    #[doc(hidden)]
    pub line: usize,
    #[doc(hidden)]
    pub beyond_judge: Option<Beyond>,
}

/// How a row asks more than the judge does.
#[derive(Clone, Copy, PartialEq)]
pub enum Beyond {
    /// Legal, but harder than the judge is known to test.
    Harder,
    /// Outside the judge's constraints.
    Illegal,
}

/// What a row says about its answer.
#[derive(Clone)]
pub enum Expected {
    /// The whole answer.
    Value(Value),
    /// The number of items or lines in an answer too long to write down.
    Count(usize),
}

impl Case {
    /// LeetCode's arguments as a tuple, such as `(Vec<i32>, i32)` or `(i32,)`.
    ///
    /// # Panics
    ///
    /// If the input does not fit the tuple. The message names the line of `cases.toml`.
    pub fn args<T: DeserializeOwned>(&self) -> T {
        let values =
            parse_args(&self.input).map(|args| args.into_iter().map(|arg| arg.1).collect());
        let args = values.and_then(|all| serde_json::from_value(all).map_err(|e| e.to_string()));
        args.unwrap_or_else(|cause| panic!("cases.toml:{}: wrong input: {cause}", self.line))
    }

    /// The right answer, ready to compare with [`Case::returned`] or [`Case::printed`].
    pub fn expected(&self) -> Answer {
        match &self.expected {
            Expected::Value(value) => Answer::new(value.clone(), self.comparison),
            Expected::Count(count) => Answer::of_size(*count, *count),
        }
    }

    /// What a method returned, ready to compare with [`Case::expected`].
    pub fn returned(&self, answer: impl Serialize) -> Answer {
        self.comparable(Answer::of(answer, self.comparison))
    }

    /// What a program printed, ready to compare with [`Case::expected`].
    pub fn printed(&self, output: &str) -> Answer {
        self.comparable(Answer::new(lines(output), self.comparison))
    }

    fn comparable(&self, answer: Answer) -> Answer {
        let is_given = |other: &Value| Answer::new(other.clone(), self.comparison) == answer;
        match self.expected {
            Expected::Value(_) if self.also_right.iter().any(is_given) => self.expected(),
            Expected::Value(_) => answer,
            Expected::Count(_) => answer.size(),
        }
    }
}

//! One row of a table, as a test uses it.

use crate::answer::{Answer, Comparison, lines};
use crate::excerpt::start_of;
use crate::notation::parse_args;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};

/// A longer answer is given by its count, in a row to paste.
const LONGEST_OUTPUT: usize = 1000;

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
    /// 0 for a generated case.
    #[doc(hidden)]
    pub line: usize,
    #[doc(hidden)]
    pub beyond_judge: Option<Beyond>,
    pub(crate) judge: String,
    /// For an input past a limit, a part of the message that refuses it.
    pub(crate) refused: Option<String>,
    pub(crate) check: Option<Check>,
}

/// A problem's `check`. It is given the case, one right answer, and the solution's.
pub type Check = fn((&Case, &Value, &Value)) -> Result<(), String>;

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
            Expected::Value(value) => self.answer(value.clone()),
            Expected::Count(count) => Answer::of_size(*count, *count, self.is_program()),
        }
    }

    /// What a method returned, ready to compare with [`Case::expected`].
    pub fn returned(&self, answer: impl Serialize) -> Answer {
        self.comparable(Answer::json(answer))
    }

    /// What a program printed, ready to compare with [`Case::expected`].
    pub fn printed(&self, output: &str) -> Answer {
        self.comparable(lines(output))
    }

    /// Another right answer becomes the expected one. The steps are those of `cargo study judge`.
    fn comparable(&self, given: Value) -> Answer {
        assert!(self.refused.is_none(), "an answer, and no panic");
        let Expected::Value(right) = &self.expected else {
            return self.answer(given).size().given(None);
        };
        let is_listed = self.also_right.iter().any(|other| self.comparison.is_same(other, &given));
        let check = self.check.filter(|_| !is_listed && given != *right);
        match check.map(|check| check((self, right, &given))) {
            Some(Err(objection)) => self.answer(given).given(Some(objection)),
            None if !is_listed => self.answer(given).given(None),
            _ => self.expected().given(None),
        }
    }

    fn answer(&self, value: Value) -> Answer {
        Answer::new(value, self.comparison, self.is_program())
    }

    fn is_program(&self) -> bool {
        self.judge != "leetcode"
    }
}

impl Case {
    /// A case that is on no line of the table.
    pub(crate) fn new(judge: &str, input: String, output: String, expected: Expected) -> Case {
        Case {
            name: "found by the brute force".into(),
            input,
            output,
            expected,
            comparison: Comparison::default(),
            keeps_spaces: false,
            also_right: Vec::new(),
            line: 0,
            beyond_judge: None,
            judge: judge.into(),
            refused: None,
            check: None,
        }
    }

    /// Runs a test of this case. Whether it fails in an assertion or in the solution, the input is
    /// printed below the panic.
    pub(crate) fn explain_failure(&self, test: &dyn Fn()) {
        let Err(panic) = catch_unwind(AssertUnwindSafe(test)) else { return };
        let input = start_of(&self.input).join("\n  ");
        match self.line {
            0 => eprintln!("\nInput, generated:\n  {input}\n\n{}", self.as_row()),
            line => eprintln!("\nInput, of \"{}\" at cases.toml:{line}:\n  {input}", self.name),
        }
        resume_unwind(panic);
    }

    fn as_row(&self) -> String {
        let answer = match &self.expected {
            Expected::Value(Value::Array(items)) if self.output.len() > LONGEST_OUTPUT => {
                format!("count = {}", items.len())
            }
            _ => format!("output = {}", toml_string(&self.output)),
        };
        let (Case { judge, name, .. }, input) = (self, toml_string(&self.input));
        format!(
            "The expected answer is the brute force's. As a row for cases.toml:\n\n\
             [[{judge}]]\nname = \"{name}\"\ninput = {input}\n{answer}"
        )
    }
}

fn toml_string(text: &str) -> String {
    match text {
        _ if text.contains(|c: char| c == '\'' || (c.is_control() && c != '\n')) => {
            Value::from(text).to_string()
        }
        _ if text.contains('\n') => format!("'''\n{text}'''"),
        _ => format!("'{text}'"),
    }
}

/// Calls the `check` of LeetCode's rules.
pub fn ask_method_check<Args: DeserializeOwned, T: DeserializeOwned>(
    check: fn(Args, T, T) -> Result<(), String>,
    (case, right, given): (&Case, &Value, &Value),
) -> Result<(), String> {
    let typed = |answer: &Value| T::deserialize(answer).map_err(|error| error.to_string());
    check(case.args(), typed(right)?, typed(given)?)
}

/// Calls the `check` of a stdin judge's rules.
pub fn ask_program_check(
    check: fn(&str, &str, &str) -> Result<(), String>,
    (case, right, given): (&Case, &Value, &Value),
) -> Result<(), String> {
    let text = |answer: &Value| {
        let lines = answer.as_array().into_iter().flatten().filter_map(Value::as_str);
        String::from_iter(lines.map(|line| format!("{line}\n")))
    };
    check(&case.input, &text(right), &text(given))
}

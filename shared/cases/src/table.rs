//! `cases.toml`: the one table that the tests and the tool both run.

use crate::answer::{Answer, Order, lines};
use crate::file::{Mistake, TomlFile};
use crate::notation::{clean_stdin, parse_args};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use std::path::Path;
use toml::Spanned;

/// One judge's cases from the `cases.toml` of the crate under test.
///
/// # Panics
///
/// If the table has a mistake, or no case for this judge.
pub fn load(judge: &str) -> Vec<Case> {
    let cases = Table::read(Path::new("cases.toml")).and_then(|table| table.cases(judge));
    cases.unwrap_or_else(|mistake| panic!("{mistake}"))
}

/// One input, and what a right answer to it looks like.
#[derive(Clone)]
#[non_exhaustive]
pub struct Case {
    pub name: String,
    /// LeetCode's arguments, or a program's standard input.
    pub input: String,
    /// The answer as the table writes it; empty where the table gives only a count.
    pub output: String,
    #[doc(hidden)]
    pub expected: Expected,
    #[doc(hidden)]
    pub order: Order,
    #[doc(hidden)]
    pub line: usize,
}

#[derive(Clone)]
pub enum Expected {
    Value(Value),
    /// The number of items or lines in an answer too long to write down.
    Count(usize),
}

impl Case {
    /// LeetCode's arguments as a tuple, such as `(Vec<i32>, i32)` or `(i32,)`.
    pub fn args<T: DeserializeOwned>(&self) -> T {
        let values =
            parse_args(&self.input).map(|args| args.into_iter().map(|arg| arg.1).collect());
        let args = values.and_then(|all| serde_json::from_value(all).map_err(|e| e.to_string()));
        args.unwrap_or_else(|cause| panic!("cases.toml:{}: wrong input: {cause}", self.line))
    }

    pub fn expected(&self) -> Answer {
        match &self.expected {
            Expected::Value(value) => Answer::new(value.clone(), self.order),
            Expected::Count(count) => Answer::of_size(*count, *count),
        }
    }

    /// What a method returned, ready to compare with [`Case::expected`].
    pub fn returned(&self, answer: impl Serialize) -> Answer {
        self.comparable(serde_json::to_value(answer).expect("LeetCode's types are all JSON"))
    }

    /// What a program printed, ready to compare with [`Case::expected`].
    pub fn printed(&self, output: &str) -> Answer {
        self.comparable(lines(output))
    }

    fn comparable(&self, value: Value) -> Answer {
        let answer = Answer::new(value, self.order);
        match self.expected {
            Expected::Value(_) => answer,
            Expected::Count(_) => answer.size(),
        }
    }
}

pub struct Table {
    file: TomlFile,
    content: Content,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Content {
    #[serde(rename = "version")]
    _version: i64,
    #[serde(default)]
    order: Order,
    #[serde(default)]
    leetcode: Vec<Row>,
    #[serde(default)]
    boj: Vec<Row>,
    #[serde(default)]
    cses: Vec<Row>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Row {
    name: String,
    input: Spanned<String>,
    output: Option<Spanned<String>>,
    count: Option<usize>,
}

impl Table {
    pub fn read(path: &Path) -> Result<Table, Mistake> {
        let file = TomlFile::open(path)?;
        Ok(Table { content: file.parse()?, file })
    }

    pub fn cases(&self, judge: &str) -> Result<Vec<Case>, Mistake> {
        let rows: &[Row] = match judge {
            "leetcode" => &self.content.leetcode,
            "boj" => &self.content.boj,
            "cses" => &self.content.cses,
            _ => &[],
        };
        if rows.is_empty() {
            return Err(self
                .file
                .mistake(0, format!("no cases for {judge}: add a [[{judge}]] row")));
        }
        rows.iter().map(|row| self.case(row, judge == "leetcode")).collect()
    }

    fn case(&self, row: &Row, is_method: bool) -> Result<Case, Mistake> {
        let mistake = |at: &Spanned<String>, cause: String| {
            self.file.mistake(at.span().start, format!("case \"{}\": {cause}", row.name))
        };
        let expected = match (&row.output, row.count) {
            (Some(output), None) if is_method => {
                Expected::Value(serde_json::from_str(output.get_ref()).map_err(|error| {
                    mistake(output, format!("the output is not in LeetCode's notation: {error}"))
                })?)
            }
            (Some(output), None) => {
                Expected::Value(lines(output.get_ref().trim_start_matches('\n')))
            }
            (None, Some(count)) => Expected::Count(count),
            _ => return Err(mistake(&row.input, "give either `output` or `count`".into())),
        };
        let input = row.input.get_ref();
        if is_method {
            parse_args(input).map_err(|cause| mistake(&row.input, cause))?;
        }
        Ok(Case {
            name: row.name.clone(),
            input: if is_method { input.trim().into() } else { clean_stdin(input) },
            output: row.output.clone().map(Spanned::into_inner).unwrap_or_default(),
            expected,
            order: if is_method { self.content.order } else { Order::Exact },
            line: self.file.line_at(row.input.span().start),
        })
    }
}

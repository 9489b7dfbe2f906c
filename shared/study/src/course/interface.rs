//! Method or program: how a judge hands a solution its input, and takes its answer.

use super::node::NodeType;
use super::signature::Signature;
use super::types::Type;
use anyhow::Result;
use cases::internal::clean_stdin;
use serde::Deserialize;
use serde_json::Value;

/// A method's arguments, or a program's standard input as one string.
pub type Input = Vec<Value>;

#[derive(Default, Deserialize)]
#[serde(from = "Signature")]
pub enum Interface {
    /// A method of `Solution`, as on LeetCode. Its answer is a value.
    Method(Signature),
    /// A program that reads standard input. Its answer is the list of lines that it prints.
    #[default]
    Program,
}

impl From<Signature> for Interface {
    fn from(signature: Signature) -> Interface {
        Interface::Method(signature)
    }
}

/// The judge's notation.
impl Interface {
    pub fn is_program(&self) -> bool {
        matches!(self, Interface::Program)
    }

    pub fn signature(&self) -> Option<&Signature> {
        if let Interface::Method(signature) = self { Some(signature) } else { None }
    }

    /// The type of a method's answer.
    pub fn answer(&self) -> Option<&Type> {
        self.signature().map(Signature::answer)
    }

    pub fn read_input(&self, text: &str) -> Result<Input> {
        match self {
            Interface::Method(signature) => signature.read_args(text),
            Interface::Program => Ok(vec![clean_stdin(text, false).into()]),
        }
    }

    pub fn write_input(&self, input: &Input) -> String {
        match self {
            Interface::Method(signature) => signature.write_args(input),
            Interface::Program => input[0].as_str().unwrap_or_default().into(),
        }
    }

    pub fn write_answer(&self, answer: &Value) -> String {
        match self {
            Interface::Method(_) => answer.to_string(),
            Interface::Program => strings(answer).iter().map(|line| format!("{line}\n")).collect(),
        }
    }
}

/// What compiled code is sent.
impl Interface {
    /// The types that the judge declares for this solution.
    pub fn nodes(&self) -> Vec<NodeType> {
        self.signature().map(Signature::nodes).unwrap_or_default()
    }

    /// Whether the input is of the right types.
    pub fn fits(&self, input: &Input) -> bool {
        let Interface::Method(signature) = self else { return true };
        signature.params.iter().zip(input).all(|(param, arg)| param.ty.check(arg).is_ok())
    }
}

/// An input as one line of JSON. Many inputs are kept and sent in this form, and are never parsed.
pub fn to_line(input: &Input) -> String {
    Value::from(input.clone()).to_string()
}

pub fn from_line(line: &str) -> Input {
    match line.parse() {
        Ok(Value::Array(input)) => input,
        _ => unreachable!("an input is written as a list"),
    }
}

/// What a learner is shown.
impl Interface {
    /// What a list answer is made of.
    pub fn item_noun(&self) -> &'static str {
        match self {
            Interface::Method(_) => "item",
            Interface::Program => "line",
        }
    }

    fn answers_with_grid(&self) -> bool {
        let grid = Type::Vec(Box::new(Type::Vec(Box::new(Type::Char))));
        self.answer() == Some(&grid)
    }

    /// Whether the answer is a picture of one thing, rather than a collection of items.
    pub fn answers_with_one_thing(&self) -> bool {
        self.answers_with_grid() || matches!(self.answer(), Some(Type::Linked(_)))
    }

    pub fn show_answer(&self, answer: &Value) -> String {
        match answer {
            Value::Array(rows) if self.answers_with_grid() => {
                rows.iter().map(|row| strings(row).join(" ") + "\n").collect()
            }
            _ => self.write_answer(answer),
        }
    }

    /// One item of an answer. A square of strings with `.` for empty squares is drawn as a board.
    pub fn show_item(&self, item: &Value) -> String {
        let rows = strings(item);
        let is_square = rows.iter().all(|row| row.chars().count() == rows.len());
        match item {
            Value::String(line) if self.is_program() => line.clone(),
            _ if is_square && rows.iter().any(|row| row.contains('.')) => {
                let spaced =
                    |row: &&str| row.chars().map(String::from).collect::<Vec<String>>().join(" ");
                rows.iter().map(spaced).collect::<Vec<String>>().join("\n")
            }
            _ => item.to_string(),
        }
    }
}

fn strings(list: &Value) -> Vec<&str> {
    list.as_array().into_iter().flatten().filter_map(Value::as_str).collect()
}

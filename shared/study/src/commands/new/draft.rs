//! All that is known of a new problem, before any file is written.

use super::page::{AnyOrder, Example, Page, Phrases};
use super::rows::{self, Row};
use super::solution::Solution;
use crate::course::Type;
use anyhow::Result;
use cases::internal::{Comparison, FLOAT_TOLERANCE, Order, parse_answer};
use serde_json::{Deserializer, Value};

pub struct Draft {
    pub name: String,
    pub page: Page,
    pub solution: Solution,
    /// Never empty. Without a page, it is one row for the user to replace.
    pub rows: Vec<Row>,
    /// What was on the page and is not in the rows, in sentences.
    pub left_out: Vec<String>,
}

impl Draft {
    pub fn new(name: String, page: Page, solution: Solution) -> Result<Draft> {
        let (rows, left_out) = rows::from_examples(&page.examples, &solution.interface)?;
        Ok(Draft { name, page, solution, rows, left_out })
    }

    pub fn has_page(&self) -> bool {
        !self.page.examples.is_empty()
    }

    pub fn answers_with_a_list(&self) -> bool {
        matches!(self.answer(), Some(Type::Vec(_)))
    }

    /// Whether the table can let the answer's items come in any order.
    pub fn has_free_order(&self) -> bool {
        let Some(Type::Vec(item)) = self.answer() else { return false };
        match self.page.any_order {
            AnyOrder::OfItsNumbers => !matches!(**item, Type::Vec(_)),
            said => said.is_allowed(),
        }
    }

    /// Whether a right answer may differ from the table's in a way that `order` does not cover.
    pub fn has_several_answers(&self) -> bool {
        // Beside one number, "another solution" is only another way to it.
        let is_one_value =
            matches!(self.answer(), Some(Type::Integer(..) | Type::Float(_) | Type::Bool));
        let has_sign = (self.page.any_order.is_allowed() && !self.has_free_order())
            || self.page.examples.iter().any(|example| self.shows_another_answer(example));
        self.page.allows_several_answers || (has_sign && !is_one_value)
    }

    fn shows_another_answer(&self, example: &Example) -> bool {
        let outer = Comparison { order: Order::Outer, tolerance: None };
        let output = parse_answer(&example.output.to_lowercase()).unwrap_or_default();
        let only_reorders = |sentence: &str| {
            let lists = lists_in(sentence);
            !lists.is_empty() && lists.iter().all(|list| outer.is_same(list, &output))
        };
        let is_covered = |sentence: &str| self.has_free_order() && only_reorders(sentence);
        Phrases::of(&example.explanation).other_answers().any(|sentence| !is_covered(sentence))
    }

    /// LeetCode's examples have five decimals, so they cannot bear less than the usual tolerance.
    pub fn tolerance(&self) -> Option<f64> {
        self.page.tolerance.filter(|&stated| match self.answer() {
            Some(ty) => matches!(ty.innermost().1, Type::Float(_)) && stated > FLOAT_TOLERANCE,
            None => true,
        })
    }

    /// Whether an input has a space at the edge of a line. Among numbers, that is only a stray one.
    pub fn keeps_spaces(&self) -> bool {
        let is_number = |word: &str| word.parse::<f64>().is_ok();
        let has_spaces =
            |line: &str| line != line.trim() && !line.split_whitespace().all(is_number);
        self.rows.iter().flat_map(|row| row.input.lines()).any(has_spaces)
    }

    fn answer(&self) -> Option<&Type> {
        self.solution.interface.answer()
    }
}

/// The outermost lists that a sentence writes out. One that cannot be read is null.
fn lists_in(mut sentence: &str) -> Vec<Value> {
    let mut lists = Vec::new();
    while let Some(start) = sentence.find('[') {
        let mut values = Deserializer::from_str(&sentence[start..]).into_iter();
        lists.push(values.next().and_then(Result::ok).unwrap_or_default());
        sentence = &sentence[start + values.byte_offset().max(1)..];
    }
    lists
}

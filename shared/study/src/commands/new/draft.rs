//! All that is known of a new problem, before any file is written.

use super::page::Page;
use super::rows::{self, Row};
use super::solution::Solution;
use crate::course::{Interface, Type};
use anyhow::Result;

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
        matches!(&self.solution.interface, Interface::Method(signature)
            if matches!(signature.answer(), Type::Vec(_)))
    }

    /// Whether the table can let the answer's items come in any order.
    pub fn has_free_order(&self) -> bool {
        self.page.allows_any_order && self.answers_with_a_list()
    }

    /// Whether a right answer may differ from the table's in a way that `order` does not cover.
    pub fn has_several_answers(&self) -> bool {
        let is_one_value = matches!(&self.solution.interface, Interface::Method(signature)
            if matches!(signature.answer(), Type::Integer(..) | Type::Float(_) | Type::Bool));
        let has_sign = self.page.allows_any_order || self.page.shows_another_answer;
        self.page.allows_several_answers || (has_sign && !self.has_free_order() && !is_one_value)
    }
}

//! A problem as one judge sets it: a method to write, or a program that reads standard input.

use super::interface::{Input, Interface};
use super::site::Judge;
use super::types::Type;
use crate::wording::one_line;
use anyhow::{Context, Result, bail, ensure};
use cases::Case;
use cases::internal::{Comparison, Expected, Mistake, Order, clean_stdin, read_table_with};
use serde::Deserialize;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Form {
    #[serde(skip)]
    pub judge: Judge,
    pub number: Option<u32>,
    /// What the judge calls it, where neither the problem's title nor the address says so.
    pub known_as: Option<String>,
    pub url: Option<String>,
    pub statement: String,
    /// A method exactly when the judge is LeetCode.
    #[serde(default, rename = "signature")]
    pub interface: Interface,
    pub seconds: Option<f64>,
    pub megabytes: Option<u64>,
    /// Whether the judge takes other answers than the table's. Only `check` in `rules.rs` can tell.
    #[serde(default)]
    pub several_answers: bool,
    pub teaching_input: Option<String>,
    /// How a picture names the words of a program's input, such as `N = {1}, M = {2}`.
    pub caption: Option<String>,
    /// What the book's live tree offers.
    #[serde(default)]
    pub inputs: Vec<NamedInput>,
    /// The problem's `cases.toml`.
    #[serde(skip)]
    pub table: PathBuf,
    #[serde(skip)]
    cases: OnceLock<Result<Vec<(Case, Input)>, Mistake>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct NamedInput {
    pub name: String,
    pub input: String,
}

impl Form {
    pub fn validate(&self) -> Result<()> {
        let is_leetcode = self.judge == Judge::Leetcode;
        ensure!(self.interface.is_program() != is_leetcode, "give a `signature` for leetcode only");
        ensure!(
            self.seconds.is_none_or(|s| s > 0.0 && s <= 86400.0),
            "give `seconds` from 0 to 86400"
        );
        ensure!(self.megabytes != Some(0), "give `megabytes` above 0");
        if let Some(text) = &self.teaching_input {
            self.interface.read_input(text).context("`teaching_input`")?;
        }
        for NamedInput { name, input } in &self.inputs {
            self.interface.read_input(input).with_context(|| format!("the input \"{name}\""))?;
        }
        Ok(())
    }

    /// Such as "LeetCode 51".
    pub fn title(&self) -> String {
        let number = self.number.map(|number| format!(" {number}")).unwrap_or_default();
        format!("{}{number}", self.judge.title())
    }

    pub fn read_input(&self, text: &str) -> Result<Input> {
        let keeps_spaces = || self.cases().is_ok_and(|cases| cases[0].0.keeps_spaces);
        match self.interface.is_program() && keeps_spaces() {
            true => Ok(vec![clean_stdin(text, true).into()]),
            false => self.interface.read_input(text),
        }
    }

    /// The input in the judge's notation.
    pub fn write_input(&self, input: &Input) -> String {
        self.interface.write_input(input)
    }

    /// The input on one line, with its parts named.
    pub fn caption(&self, input: &Input) -> Option<String> {
        Some(fill(self.caption.as_ref()?, &self.write_input(input)))
    }

    /// The teaching input, or else the table's first.
    pub fn example(&self) -> Result<String> {
        match &self.teaching_input {
            Some(text) => Ok(text.clone()),
            None => Ok(self.cases()?[0].0.input.clone()),
        }
    }

    /// How this judge's answers are compared, as the table says.
    pub fn comparison(&self) -> Result<Comparison, Mistake> {
        Ok(self.cases()?[0].0.comparison)
    }

    /// This judge's rows of the problem's table. There is at least one.
    pub fn cases(&self) -> Result<&[(Case, Input)], Mistake> {
        let read = self.cases.get_or_init(|| self.cases_in(&self.table, Comparison::default()));
        read.as_deref().map_err(Mistake::clone)
    }

    /// This judge's rows of a table, checked against the signature. `usual` holds where it is silent.
    pub fn cases_in(&self, table: &Path, usual: Comparison) -> Result<Vec<(Case, Input)>, Mistake> {
        let with_input = |case: Case| {
            let mistake = |cause: anyhow::Error| Mistake {
                path: table.into(),
                line: Some(case.line),
                cause: format!("case \"{}\": {cause:#}", case.name),
            };
            let Interface::Method(signature) = &self.interface else {
                let input = vec![case.input.as_str().into()];
                return Ok((case, input));
            };
            let input = signature.read_args(&case.input).map_err(mistake)?;
            if let Expected::Value(output) = &case.expected {
                signature.answer().check(output).context("its output").map_err(mistake)?;
            }
            check_linked_answer(signature.answer(), &case).map_err(mistake)?;
            Ok((case, input))
        };
        read_table_with(table, &self.judge.to_string(), usual)?
            .into_iter()
            .map(with_input)
            .collect()
    }
}

/// Puts the input's second word for `{2}`, and all from there on for `{2..}`.
fn fill(caption: &str, input: &str) -> String {
    let (mut filled, mut rest) = (caption.to_string(), input.trim());
    for number in 1..10 {
        let (word, after) = rest.split_once(char::is_whitespace).unwrap_or((rest, ""));
        filled = filled.replace(&format!("{{{number}}}"), word);
        filled = filled.replace(&format!("{{{number}..}}"), &one_line(rest));
        let from_end = input.split_whitespace().nth_back(number - 1).unwrap_or_default();
        filled = filled.replace(&format!("{{-{number}}}"), from_end);
        rest = after.trim_start();
    }
    filled
}

/// Trees and lists are compared as they are written, so a table must neither pad nor sort them.
fn check_linked_answer(answer: &Type, case: &Case) -> Result<()> {
    let (depth, Type::Linked(node)) = answer.innermost() else { return Ok(()) };
    let fitting = match depth {
        0 if case.comparison.order != Order::Exact => Some("exact"),
        1 if case.comparison.order == Order::Both => Some("outer"),
        _ => None,
    };
    if let Some(order) = fitting {
        bail!("the order inside a {} counts: give `order = \"{order}\"`", node.name());
    }
    let is_padded =
        matches!(&case.expected, Expected::Value(value) if value.to_string().contains("null]"));
    ensure!(!is_padded, "its output: leave out each `null` at the end of a tree, as LeetCode does");
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_caption_names_words_and_keeps_lines_apart() {
        assert_eq!(fill("N = {1}, M = {2}", "3  2\n"), "N = 3, M = 2");
        assert_eq!(fill("fares {2..}", "2\n0 5\n7 0\n"), "fares 0 5 / 7 0");
    }
}

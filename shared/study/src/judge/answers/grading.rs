//! Deciding whether an outcome is right.

use super::mismatch::{both_answers, mismatch};
use super::rules::Rules;
use crate::course::{Form, Input, Interface, Type, from_line};
use crate::run::{Failure, Outcome, Verdict};
use anyhow::Result;
use cases::internal::{Comparison, Order};
use serde_json::Value;

/// An input and a right answer, in the form in which thousands are kept: each a line of JSON, and
/// the answer only its digest where [`Grader::digest`] allows.
pub struct Sample {
    pub input: String,
    pub answer: String,
}

/// Why an outcome is not right.
pub struct Fault {
    pub verdict: Verdict,
    pub reason: String,
    /// The two answers, where the reason does not show how they differ.
    pub answers: Option<String>,
}

#[derive(Clone, Copy)]
pub struct Grader<'a> {
    pub form: &'a Form,
    pub comparison: Comparison,
    /// The rules, if several answers are right, so that their `check` decides.
    pub validator: Option<&'a Rules<'a>>,
}

impl<'a> Grader<'a> {
    pub fn new(form: &'a Form, rules: Option<&'a Rules<'a>>) -> Result<Grader<'a>> {
        let validator = rules.filter(|rules| rules.has_validator);
        Ok(Grader { form, comparison: form.comparison()?, validator })
    }

    /// The order for digests, if every right answer has the same one.
    pub fn digest(&self) -> Option<Order> {
        let has_floats = matches!(&self.form.interface, Interface::Method(signature)
            if matches!(signature.answer().innermost().1, Type::Float(_)));
        let is_exact =
            self.validator.is_none() && self.comparison.tolerance.is_none() && !has_floats;
        is_exact.then_some(self.comparison.order)
    }

    /// How many of the answers are right before the first that is not.
    pub fn right_in_a_row(&self, samples: &[Sample], answers: &[String]) -> Result<usize> {
        let mut differing = (0..answers.len()).filter(|&at| answers[at] != samples[at].answer);
        let parsed = |at: usize| {
            [&samples[at].answer, &answers[at]].map(|it| it.parse().unwrap_or_default())
        };
        let first_wrong = match self.validator {
            _ if self.digest().is_some() => differing.next(),
            None => differing.find(|&at| {
                let [expected, actual] = parsed(at);
                !self.comparison.is_same(&expected, &actual)
            }),
            Some(rules) => {
                let asked = differing.clone().map(|at| (from_line(&samples[at].input), parsed(at)));
                let objections = rules.objections(&asked.collect::<Vec<_>>())?;
                differing.zip(objections).find_map(|(at, objection)| objection.map(|_| at))
            }
        };
        Ok(first_wrong.unwrap_or(answers.len()))
    }

    /// Why the outcome is not a right answer, given one that is.
    pub fn fault(
        &self,
        input: &Input,
        expected: &Value,
        outcome: &Outcome,
    ) -> Result<Option<Fault>> {
        let Grader { form, comparison, validator } = *self;
        let actual = match &outcome.answer {
            Ok(actual) if actual == expected || self.table_allows(input, actual)? => {
                return Ok(None);
            }
            Ok(actual) => actual,
            Err(Failure { verdict: Verdict::TimeLimit, .. }) if is_flood(outcome, expected) => {
                let reason = "It was still printing when its time ran out.".into();
                return Ok(Some(Fault { verdict: Verdict::OutputLimit, reason, answers: None }));
            }
            &Err(Failure { verdict, ref reason }) => {
                return Ok(Some(Fault { verdict, reason: reason.clone(), answers: None }));
            }
        };
        let both = |title: &str| Some(both_answers(form, title, expected, actual));
        let (reason, answers) = if let Some(rules) = validator {
            let asked = [(input.clone(), [expected.clone(), actual.clone()])];
            let Some(objection) = rules.objections(&asked)?.remove(0) else { return Ok(None) };
            (objection + "\n", both("One right answer"))
        } else if comparison.is_same(expected, actual) {
            return Ok(None);
        } else {
            let listed = mismatch(form, comparison, expected, actual);
            listed.map_or_else(|| (String::new(), both("Expected")), |listed| (listed, None))
        };
        Ok(Some(Fault { verdict: Verdict::WrongAnswer, reason, answers }))
    }

    /// A table may give one input twice, with two right answers.
    fn table_allows(&self, input: &Input, actual: &Value) -> Result<bool> {
        let rows = self.form.cases()?.iter().filter(|(_, row)| row == input);
        let mut others = rows.flat_map(|(case, _)| &case.also_right);
        Ok(others.any(|other| self.comparison.is_same(other, actual)))
    }
}

/// Printing line by line is slow, so an endless print can run out of time before it reaches the
/// output limit. It gives itself away by still printing, far past the answer's size.
fn is_flood(outcome: &Outcome, expected: &Value) -> bool {
    let usage = outcome.run.usage;
    usage.last_print > 0.9 * usage.cpu_seconds
        && usage.output_bytes > 2 * expected.to_string().len() as u64 + (128 << 10)
}

//! Deciding whether an outcome is right.

use crate::form::{Form, Input};
use crate::report;
use crate::run::{Failure, Limits, Outcome, Rules, Verdict};
use anyhow::Result;
use cases::Answer;
use cases::internal::Order;
use serde_json::Value;

/// What a judge allows where it publishes no limit.
const USUAL: Limits = Limits { seconds: 2.0, megabytes: 256, output_megabytes: 16 };

#[derive(clap::Args)]
pub struct LimitFlags {
    /// Seconds for each input [default: the judge's, or 2]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    time_limit: Option<f64>,
    /// Megabytes of memory [default: the judge's, or 256]
    #[arg(long, value_name = "MB", value_parser = clap::value_parser!(u64).range(1..))]
    memory_limit: Option<u64>,
    /// Megabytes of output [default: 16]
    #[arg(long, value_name = "MB", value_parser = clap::value_parser!(u64).range(1..))]
    output_limit: Option<u64>,
}

pub fn seconds(text: &str) -> Result<f64, &'static str> {
    let seconds = text.trim().parse::<f64>().ok().filter(|s| s.is_finite() && *s > 0.0);
    seconds.ok_or("give a number of seconds above 0, such as 2.5")
}

impl LimitFlags {
    pub fn for_form(&self, form: &Form) -> Limits {
        Limits {
            seconds: self.time_limit.or(form.seconds).unwrap_or(USUAL.seconds),
            megabytes: self.memory_limit.or(form.megabytes).unwrap_or(USUAL.megabytes),
            output_megabytes: self.output_limit.unwrap_or(USUAL.output_megabytes),
        }
    }
}

pub struct Grader<'a> {
    pub form: &'a Form,
    pub order: Order,
    pub rules: Option<&'a Rules<'a>>,
}

impl Grader<'_> {
    /// Why `actual` is not a right answer, given one that is.
    pub fn fault(
        &self,
        input: &Input,
        expected: &Value,
        outcome: &Outcome,
    ) -> Result<Option<Failure>> {
        let actual = match &outcome.answer {
            Ok(actual) => actual,
            Err(Failure { verdict: Verdict::TimeLimit, .. }) if is_flood(outcome, expected) => {
                let reason = "It was still printing when its time ran out.".into();
                return Ok(Some(Failure { verdict: Verdict::OutputLimit, reason }));
            }
            Err(failure) => return Ok(Some(failure.clone())),
        };
        let reason = match self.rules.filter(|rules| rules.has_validator) {
            Some(rules) => rules.objection(input, expected, actual)?.map(|objection| {
                let answers = report::both_answers(self.form, "One right answer", expected, actual);
                format!("{objection}\n{answers}")
            }),
            None if expected == actual => None,
            None => {
                let [expected, actual] =
                    [expected, actual].map(|a| Answer::new(a.clone(), self.order));
                (expected != actual)
                    .then(|| report::mismatch(self.form, expected.value(), actual.value()))
            }
        };
        Ok(reason.map(|reason| Failure { verdict: Verdict::WrongAnswer, reason }))
    }
}

/// Printing line by line is slow, so an endless print can run out of time before it reaches the
/// output limit. It gives itself away by having printed far more than the answer.
fn is_flood(outcome: &Outcome, expected: &Value) -> bool {
    outcome.output_bytes > 2 * expected.to_string().len() + (128 << 10)
}

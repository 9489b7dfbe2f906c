//! The approach whose answers are trusted.

use super::grading::{Grader, Sample};
use super::rules::Rules;
use crate::bundle;
use crate::course::{BRUTE_FORCE, Input, Problem, from_line};
use crate::judge::task::Task;
use crate::run::{Budget, Limits, Series, Solver, Verdict};
use anyhow::{Context, Result, bail};
use cases::internal::{Expected, Order};
use serde_json::Value;

/// A brute force may need any amount of time, so an input that takes longer is passed over.
const PATIENCE: Limits = Limits { seconds: 10.0, ..Limits::GENEROUS };
const TABLE_PATIENCE: Limits = Limits { seconds: 0.5, ..Limits::GENEROUS };

/// An input, and a right answer to it.
pub type Solved = (Input, Value);

pub struct Reference<'a> {
    pub approach: &'a str,
    pub solver: Solver<'a>,
}

impl<'a> Reference<'a> {
    /// The brute force if there is one that works, then the default approach, then any other.
    /// Never the attempt.
    pub fn choose(task: &Task<'a>) -> Result<Reference<'a>> {
        let Task { problem, form, .. } = *task;
        let mut objections = String::new();
        for approach in candidates(problem) {
            let objection = match plain_objection(task, approach) {
                Some(objection) => objection.into(),
                None => {
                    let solver = bundle::build_reference(problem, form, approach)?;
                    match failed_row(task, &solver)? {
                        None => return Ok(Reference { approach, solver }),
                        Some(row) => format!("is unfinished: it fails the case \"{row}\""),
                    }
                }
            };
            objections += &format!("\n{} {objection}.", problem.source_file(approach).display());
        }
        bail!(
            "there is nothing to compare the attempt with.{objections}\n{}",
            ask_for_brute_force(problem)
        )
    }

    /// Whether any other approach than the attempt has been written. It compiles nothing.
    pub fn may_exist(task: &Task) -> bool {
        candidates(task.problem).iter().any(|name| plain_objection(task, name).is_none())
    }

    /// The answers to these lines of JSON, as far as it gets in its time.
    pub fn samples(
        &self,
        task: &Task,
        digest: Option<Order>,
        inputs: &[String],
    ) -> Result<Vec<Sample>> {
        let may_remember = task.problem.course.is_none() && self.solver.keeps_state();
        let at_once = if may_remember { 1 } else { self.solver.inputs_at_once() };
        let (budget, mut samples) = (Budget::of(PATIENCE.seconds), Vec::new());
        for chunk in inputs.chunks(at_once).take_while(|_| !budget.is_spent()) {
            let lines: Vec<&str> = chunk.iter().map(String::as_str).collect();
            let Series { answers, has_crashed } =
                self.solver.solve_all(&lines, digest, PATIENCE)?;
            let unanswered = chunk.get(answers.len());
            let sample =
                |(input, answer): (&String, String)| Sample { input: input.clone(), answer };
            samples.extend(chunk.iter().zip(answers).map(sample));
            if let Some(input) = unanswered {
                // Alone, its crash is an error that names the input.
                has_crashed.then(|| self.example(task, from_line(input))).transpose()?;
                break;
            }
        }
        Ok(samples)
    }

    /// `None` if it takes too long.
    pub fn example(&self, task: &Task, input: Input) -> Result<Option<Solved>> {
        let outcome = self.solver.solve(&input, PATIENCE)?;
        if outcome.is_out_of_time() {
            return Ok(None);
        }
        let answer = outcome.into_answer().with_context(|| {
            format!(
                "{} has no answer for this input, which {} allows. If it is not legal, mend \
                 `generate` and `is_legal` there.\n{}\nThe cause",
                self.approach,
                task.problem.rules_file().display(),
                task.form.write_input(&input).trim_end()
            )
        })?;
        Ok(Some((input, answer)))
    }
}

fn candidates(problem: &Problem) -> Vec<&str> {
    let mut candidates = problem.approaches_from(&problem.default);
    candidates.sort_by_key(|&name| name != BRUTE_FORCE);
    candidates
}

fn plain_objection(task: &Task, approach: &str) -> Option<&'static str> {
    if task.is_approach(approach) {
        return Some("is the attempt itself");
    } else if !task.problem.serves(approach, task.form.judge) {
        return Some("is written for another judge");
    }
    task.problem.is_unwritten(approach).then_some("is unfinished: it has a `todo!`")
}

pub fn ask_for_brute_force(problem: &Problem) -> String {
    match candidates(problem).contains(&BRUTE_FORCE) {
        true => format!(
            "Write a plain second solution in {}.",
            problem.source_file(BRUTE_FORCE).display()
        ),
        false => format!(
            "Write a plain second solution: cargo study new {} --approach {BRUTE_FORCE}",
            problem.name
        ),
    }
}

/// The course's approaches are tested. One of a user's own must first pass the rows that it has
/// time for.
fn failed_row(task: &Task, solver: &Solver) -> Result<Option<String>> {
    let Task { problem, form, .. } = *task;
    if problem.course.is_some() {
        return Ok(None);
    }
    let rules = Rules::validator(problem, form)?;
    let grader = Grader::new(form, rules.as_ref())?;
    for (case, input) in form.cases()? {
        let outcome = solver.solve(input, TABLE_PATIENCE)?;
        let has_failed = match (&outcome.answer, &case.expected) {
            (Err(failure), _) if failure.verdict != Verdict::RuntimeError => break,
            (Err(_), _) => true,
            (Ok(_), Expected::Value(expected)) => {
                grader.fault(input, expected, &outcome)?.is_some()
            }
            (Ok(actual), Expected::Count(count)) => actual.as_array().map_or(1, Vec::len) != *count,
        };
        if has_failed {
            return Ok(Some(case.name.clone()));
        }
    }
    Ok(None)
}

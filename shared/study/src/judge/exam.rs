//! What an attempt is held against: the problem's rules, and an approach that is trusted.

use super::answers::{Reference, Rules, ask_for_brute_force};
use super::task::Task;
use crate::first_rules;
use crate::run::both;
use anyhow::{Result, anyhow, ensure};

pub struct Exam<'a> {
    pub rules: Option<Rules<'a>>,
    /// Without one, only a table can be run. The error says why.
    pub reference: Result<Reference<'a>>,
    /// Whether the user has given every input that is to be run.
    pub is_for_own_inputs: bool,
}

impl<'a> Exam<'a> {
    pub fn prepare(task: &Task<'a>) -> Result<Exam<'a>> {
        let Task { problem, form, .. } = *task;
        match both(|| Reference::choose(task), || Rules::build(problem, form)) {
            (reference, Ok(rules)) => {
                Ok(Exam { rules: Some(rules), reference, is_for_own_inputs: false })
            }
            (reference, Err(cause)) => Exam::table_only(task, reference.err().unwrap_or(cause)),
        }
    }

    /// What `judge` uses, unless it is given a table.
    pub fn for_verdict(task: &Task<'a>) -> Result<Exam<'a>> {
        match ensure_can_generate(task) {
            Ok(()) => Exam::prepare(task),
            Err(cause) => Exam::table_only(task, cause),
        }
    }

    pub fn for_own_inputs(task: &Task<'a>) -> Result<Exam<'a>> {
        let exam = Exam::table_only(task, anyhow!("the inputs are your own"))?;
        Ok(Exam { is_for_own_inputs: true, ..exam })
    }

    fn table_only(task: &Task<'a>, cause: anyhow::Error) -> Result<Exam<'a>> {
        let rules = Rules::validator(task.problem, task.form)?;
        Ok(Exam { rules, reference: Err(cause), is_for_own_inputs: false })
    }

    /// What it takes to try other inputs than a table's.
    pub fn oracle(&self) -> Result<(&Reference<'a>, &Rules<'a>)> {
        let reference = self.reference.as_ref().map_err(|cause| anyhow!("{cause:#}"))?;
        Ok((reference, self.rules.as_ref().expect("a reference has rules")))
    }
}

/// A problem of the user's own needs a generator and a second approach. The error says which is missing.
fn ensure_can_generate(task: &Task) -> Result<()> {
    let Task { problem, form, .. } = *task;
    let mut steps = Vec::new();
    if problem.course.is_none() && !Reference::may_exist(task) {
        steps.push(ask_for_brute_force(problem));
    }
    if first_rules::is_unchanged(problem, form) {
        let rules = problem.rules_file();
        steps.push(format!("Make `generate` roll legal inputs, in {}.", rules.display()));
    }
    ensure!(
        steps.is_empty(),
        "the examples in {}.\nTo try generated inputs too:\n- {}",
        form.table.display(),
        steps.join("\n- ")
    );
    Ok(())
}

//! What `judge` says of an attempt on one input, for the page that draws that run.

use super::answers::Solved;
use super::changes::find_mends;
use super::exam::Exam;
use super::explain::{explain, grades};
use super::inputs::read_rows;
use super::notes::Note;
use super::task::Task;
use super::trial::Trial;
use crate::course::Input;
use crate::run::Verdict;
use crate::trace::model::Tree;
use crate::wording::shorten;
use anyhow::Result;
use cases::internal::Expected;
use serde::Serialize;

const LONGEST_ANSWER: usize = 2000;

/// `page/recording.d.ts` says more of each field.
#[derive(Serialize)]
pub struct Diagnosis {
    verdict: &'static str,
    is_wrong: bool,
    reason: String,
    notes: Vec<Note>,
    expected: String,
    is_one_of_many: bool,
    actual: Option<String>,
    step: Option<usize>,
    loss: Option<String>,
    grades: Vec<(usize, bool)>,
}

/// `None` if the attempt is right, or if no right answer is known for this input.
pub fn diagnose(task: &Task, input: &Input, tree: &Tree) -> Result<Option<Diagnosis>> {
    let (form, exam) = (task.form, Exam::for_verdict(task)?);
    let Some(example) = example(task, input, &exam)? else { return Ok(None) };
    let mut trial = Trial::new(task, &exam, task.build_attempt()?)?;
    let Err(failed) = trial.run(&example, task.allowance.utmost)? else { return Ok(None) };
    let mut explanation = explain(&trial, &failed);
    // Most changes to an endless run are endless too. So its page only takes what `judge` has found.
    let is_endless = || tree.failure.as_ref().is_some_and(|halt| halt.repeats);
    let mends = match explanation.is_undecided() {
        true => Vec::new(),
        false => find_mends(&trial, &read_rows(task, None)?, &failed, &is_endless),
    };
    mends.first().inspect(|mend| explanation.follow(mend, &trial, &failed));
    // The page says where the change is, but does not give it away.
    let places = mends.into_iter().map(|mend| Note { changed: None, ..mend.note });
    let is_one_of_many = trial.grader.validator.is_some();
    let shown = |answer| shorten(form.interface.show_answer(answer).trim_end(), LONGEST_ANSWER);
    let grades = grades(&trial.grader, &failed, tree);
    Ok(Some(Diagnosis {
        verdict: failed.fault.verdict.name(),
        is_wrong: failed.fault.verdict == Verdict::WrongAnswer,
        reason: failed.fault.reason.trim_end().into(),
        notes: places.chain(explanation.notes).chain(trial.report.notes).collect(),
        expected: shown(&failed.expected),
        is_one_of_many,
        actual: failed.actual.as_ref().map(shown),
        step: explanation.step,
        loss: explanation.loss,
        grades: if is_one_of_many { Vec::new() } else { grades },
    }))
}

/// With the table's answer or, if the input is legal, the trusted approach's.
fn example(task: &Task, input: &Input, exam: &Exam) -> Result<Option<Solved>> {
    let mut rows = task.form.cases()?.iter();
    let row = rows.find(|(case, row)| row == input && case.beyond_judge.is_none());
    if let Some(Expected::Value(answer)) = row.map(|(case, _)| &case.expected) {
        return Ok(Some((input.clone(), answer.clone())));
    }
    let (reference, rules) = exam.oracle()?;
    if rules.is_legal(input)? { reference.example(task, input.clone()) } else { Ok(None) }
}

//! A table's rows, each with a whole right answer.

use crate::bundle;
use crate::judge::answers::Solved;
use crate::judge::task::Task;
use crate::run::{Limits, Solver};
use anyhow::{Context, Result, ensure};
use cases::Case;
use cases::internal::Expected;
use std::path::Path;

pub struct SolvedRow {
    pub case: Case,
    pub example: Solved,
}

/// The user's own table, or else the problem's. Where a row has only a count, the default approach
/// gives the answer.
pub fn read_rows(task: &Task, own_table: Option<&Path>) -> Result<Vec<SolvedRow>> {
    let Task { problem, form, .. } = *task;
    let (table, default) = (own_table.unwrap_or(&form.table), &problem.default);
    let cases = match own_table {
        Some(own) => form.cases_in(own, form.comparison()?)?,
        None => form.cases()?.to_vec(),
    };
    let (mut reference, mut rows) = (None, Vec::new());
    for (case, input) in cases {
        let answer = match case.expected {
            Expected::Value(ref answer) => answer.clone(),
            Expected::Count(count) => {
                let reference: &Solver = match &reference {
                    Some(built) => built,
                    None => reference.insert(bundle::build_reference(problem, form, default)?),
                };
                let place = format!("{}:{}: case \"{}\"", table.display(), case.line, case.name);
                let answer = reference.solve(&input, Limits::GENEROUS)?.into_answer();
                let answer = answer.with_context(|| format!("{place}: {default} has no answer"))?;
                let found = answer.as_array().map_or(1, Vec::len);
                ensure!(
                    found == count,
                    "{place}: the count is {count}, but {default} finds {found}"
                );
                answer
            }
        };
        rows.push(SolvedRow { case, example: (input, answer) });
    }
    Ok(rows)
}

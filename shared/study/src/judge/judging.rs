//! All that `judge` does, in order: the verdict, a smaller failure, its notes, and a change that
//! mends it.

use super::changes::find_mends;
use super::exam::Exam;
use super::explain::explain;
use super::inputs::read_rows;
use super::notes::too_new;
use super::report::Report;
use super::shrink::smaller_failure;
use super::task::Task;
use super::trial::{Counterexample, Trial};
use super::verdict::first_failure;
use crate::course::Form;
use crate::errors::CompileError;
use crate::run::{Verdict, both};
use anyhow::Result;
use std::path::Path;

/// What a command wants to do along the way.
pub trait Listener: Sync {
    /// What follows Accepted can be made ready from now on.
    fn table_has_passed(&self) {}
    /// The report has its verdict, but no change has been looked for yet.
    fn verdict_is_known(&self, _: &Report) -> Result<()> {
        Ok(())
    }
    /// Whether the attempt has been saved again, so that a change is of no use.
    fn is_stale(&self) -> bool {
        false
    }
}

pub fn judge(task: &Task, own_table: Option<&Path>, listener: &impl Listener) -> Result<Report> {
    let prepare = if own_table.is_some() { Exam::for_own_inputs } else { Exam::for_verdict };
    let (exam, attempt) = both(|| prepare(task), || task.build_attempt());
    let (exam, rows) = (exam?, read_rows(task, own_table)?);
    let attempt = match attempt {
        Ok(attempt) => attempt,
        Err(error) => {
            let mut report = Report { total: rows.len(), ..Report::new(task.form) };
            report.detail = error.downcast::<CompileError>()?.text;
            (report.verdict, report.is_unfinished) = (Some(Verdict::CompileError), true);
            return listener.verdict_is_known(&report).map(|()| report);
        }
    };
    let (program, mut trial) = (attempt.program.clone(), Trial::new(task, &exam, attempt)?);
    trial.grader.comparison = rows[0].case.comparison;
    trial.is_watched = true;
    let decide = || first_failure(&mut trial, &rows, || listener.table_has_passed());
    let (too_new, failure) = both(|| too_new(&task.compiler, &program), decide);
    let Some((row, found)) = failure? else {
        trial.report.notes.extend(too_new);
        return listener.verdict_is_known(&trial.report).map(|()| trial.report);
    };

    let smaller = smaller_failure(&mut trial, &found, row.is_some());
    let smallest = smaller.as_ref().unwrap_or(&found);
    let mut explanation = explain(&trial, smallest);
    let is_undecided = explanation.is_undecided();
    let mut report = std::mem::take(&mut trial.report);
    report.verdict =
        Some(if is_undecided { Verdict::DifferentAnswer } else { found.fault.verdict });
    report.time(row.unwrap_or("generated"), found.seconds);
    // A generated input counts as a case, so that `passed` equals `total` only on acceptance.
    report.total += usize::from(row.is_none());
    (report.detail, report.is_unfinished) =
        (detail(task.form, row, &found, smaller.as_ref()), found.is_unwritten);
    report.notes.extend([explanation.notes.clone(), too_new].concat());
    report.command = explanation.command(task, smallest);
    listener.verdict_is_known(&report)?;

    if !is_undecided {
        let mends = find_mends(&trial, &rows, smallest, &|| listener.is_stale());
        report.notes.extend(mends.iter().map(|mend| mend.note.clone()));
        mends.first().inspect(|mend| explanation.follow(mend, &trial, smallest));
    }
    Ok(Report { command: explanation.command(task, smallest), ..report })
}

fn detail(
    form: &Form,
    row: Option<&str>,
    found: &Counterexample,
    smaller: Option<&Counterexample>,
) -> String {
    let title = row.map_or("A generated input, after the table had passed".into(), |name| {
        format!("Case \"{name}\"")
    });
    let mut detail = format!("{title}\n{}", found.describe(form));
    if let Some(smaller) = smaller {
        let verdict = smaller.fault.verdict;
        let how = (verdict != found.fault.verdict).then(|| format!(", with {}", verdict.name()));
        let (how, account) = (how.unwrap_or_default(), smaller.describe(form));
        detail += &format!("\nA smaller input fails too{how}.\n{account}");
    }
    detail
}

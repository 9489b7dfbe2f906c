//! Deciding the verdict: first the table, then the generated inputs.

use super::answers::{Grader, Reference};
use super::exam::{Exam, ensure_can_generate};
use super::explain::explain;
use super::inputs::{Batch, Generator, SolvedRow, read_rows};
use super::notes::{Note, NoteKind, too_new};
use super::report::Report;
use super::shrink::{shorter_than, shrink};
use super::task::Task;
use super::trial::{Counterexample, Trial};
use crate::course::to_line;
use crate::errors::CompileError;
use crate::run::{Budget, Verdict, both};
use anyhow::{Result, anyhow};
use cases::internal::Beyond;
use indicatif::{ProgressBar, ProgressStyle};
use std::path::Path;

/// For the attempt's answers to the generated inputs. A run is cut short only after that.
pub const GENERATED_SECONDS: f64 = 10.0;
const SHRINK_SECONDS: f64 = 1.5;
/// An input of up to so many bytes can be read at a glance.
const SMALL_INPUT: usize = 40;
/// How many rows are called again in one process.
const CALLED_AGAIN: usize = 8;

/// A failure, and the name of its row if it has one.
type Failed<'a> = (Option<&'a str>, Counterexample);

/// With a table of the user's own, nothing else is run. `on_table_passed` is called before the
/// generated inputs, so that what follows Accepted can be made ready meanwhile.
pub fn judge(
    task: &Task,
    own_table: Option<&Path>,
    on_table_passed: impl FnOnce(),
) -> Result<Report> {
    let prepare = || match own_table.map_or(ensure_can_generate(task), |_| Err(anyhow!("--cases")))
    {
        Ok(()) => Exam::prepare(task),
        Err(cause) => Exam::table_only(task, cause),
    };
    let (exam, attempt) = both(prepare, || task.build_attempt());
    let (exam, rows) = (exam?, read_rows(task, own_table)?);
    let mut report = Report::new(task.form, rows.len());
    let attempt = match attempt {
        Ok(attempt) => attempt,
        Err(error) => {
            let report = Report { is_unfinished: true, ..report };
            return Ok(report.failed(Verdict::CompileError, error.downcast::<CompileError>()?.text));
        }
    };
    let comparison = rows[0].case.comparison;
    let grader = Grader { comparison, ..Grader::new(task.form, exam.rules.as_ref())? };
    let (program, mut trial) = (attempt.program.clone(), Trial::new(task, attempt, grader));

    let decide = || -> Result<()> {
        let mut failure = run_table(&mut trial, &rows, &mut report)?;
        if failure.is_none() && own_table.is_none() {
            on_table_passed();
            failure = run_generated(&mut trial, &exam, &rows, &mut report)?.map(|it| (None, it));
        }
        failure.into_iter().for_each(|failed| tell(failed, &mut trial, &exam, &mut report));
        Ok(())
    };
    let (too_new, decided) = both(|| too_new(&task.compiler, &program), decide);
    decided.map(|()| Report { notes: [trial.notes, too_new].concat(), ..report })
}

fn run_table<'a>(
    trial: &mut Trial,
    rows: &'a [SolvedRow],
    report: &mut Report,
) -> Result<Option<Failed<'a>>> {
    let (allowance, judge) = (trial.task.allowance, trial.task.form.judge.title());
    let (mut is_too_slow, mut earlier) = (false, Vec::new());
    let called_again = if trial.keeps_state() { CALLED_AGAIN } else { 0 };
    for SolvedRow { case, example } in rows {
        if is_too_slow && case.beyond_judge == Some(Beyond::Harder) {
            report.total -= 1;
            continue;
        }
        let limits = if case.beyond_judge.is_some() { allowance.usual } else { allowance.utmost };
        let mut result = trial.run(example, limits)?;
        if result.is_ok() && case.beyond_judge.is_none() && earlier.len() < called_again {
            earlier.push(to_line(&example.0));
            let earlier: Vec<&str> = earlier.iter().map(String::as_str).collect();
            result = trial.run_after(&earlier, example)?.map_or(result, Err);
        }
        let found = match result {
            Ok(seconds) => {
                report.pass(&case.name, seconds);
                continue;
            }
            Err(found) => found,
        };
        let excuse = match case.beyond_judge {
            Some(Beyond::Illegal) => {
                format!("{judge} does not allow that input, so it is not counted.")
            }
            Some(Beyond::Harder) if found.is_out_of_resources() => {
                is_too_slow = true;
                format!(
                    "That case is harder than {judge} is known to test, so it is not counted, nor are later ones like it."
                )
            }
            _ => return Ok(Some((Some(&case.name), found))),
        };
        report.total -= 1;
        let text =
            format!("{} on the case \"{}\". {excuse}", found.fault.verdict.name(), case.name);
        trial.notes.push(Note::new(NoteKind::BeyondJudge, text));
    }
    Ok(None)
}

fn run_generated(
    trial: &mut Trial,
    exam: &Exam,
    rows: &[SolvedRow],
    report: &mut Report,
) -> Result<Option<Counterexample>> {
    let (task, grader) = (trial.task, trial.grader);
    let has_harder_rows = rows.iter().any(|row| row.case.beyond_judge == Some(Beyond::Harder));
    let tried = exam.oracle().and_then(|oracle| {
        let generator = Generator::new(task, &grader, oracle);
        run_batches(trial, generator, oracle.0, GENERATED_SECONDS, has_harder_rows, report)
    });
    tried.or_else(|cause| {
        let text = match report.generated {
            0 => format!("Only the table was run: {cause:#}"),
            _ => format!("No more inputs could be generated: {cause:#}"),
        };
        trial.note(Note::new(NoteKind::TableOnly, text));
        Ok(None)
    })
}

/// Where some legal inputs are harder than the judge's, a large one may be too. A time-out on it
/// can be excused, but never one on a small input.
pub fn run_batches(
    trial: &mut Trial,
    mut generator: Generator,
    reference: &Reference,
    seconds: f64,
    excuses_large: bool,
    report: &mut Report,
) -> Result<Option<Counterexample>> {
    let style = ProgressStyle::with_template("Generated inputs: {pos} of {len} {bar:30}")?;
    let progress = ProgressBar::new(generator.to_come() as u64).with_style(style);
    let (mut budget, mut found) = (Budget::of(seconds), None);
    trial.progress = progress.clone();
    progress.tick();
    while let Some(Batch { samples, left_out, is_large, is_complete }) =
        budget.apart(|| generator.next_batch())?
    {
        let rest = &mut &samples[..];
        found = trial.next_failure(rest, reference, &budget)?;
        report.generated = progress.position() as usize;
        if let Some(slow) =
            found.take_if(|it| is_large && excuses_large && it.is_out_of_resources())
        {
            let (verdict, input) = (slow.fault.verdict.name(), trial.task.quote(&slow.input));
            let text = format!(
                "{verdict} on the large generated input {input}. It may be harder than the judge's, so it is not counted."
            );
            trial.note(Note::new(NoteKind::BeyondJudge, text));
        } else if found.is_some() {
            break;
        } else if !rest.is_empty() || (left_out > 0 && !is_large) {
            report.untried = rest.len() + left_out + generator.count_the_rest()?;
            report.too_slow = if rest.is_empty() { reference.approach } else { "yours" }.into();
            break;
        }
        report.is_complete = is_complete;
    }
    progress.finish_and_clear();
    trial.progress = ProgressBar::hidden();
    Ok(found)
}

/// Puts a failure in the report, made small and explained. The verdict stands even if that fails.
fn tell((row, found): Failed, trial: &mut Trial, exam: &Exam, report: &mut Report) {
    let form = trial.task.form;
    report.time(row.unwrap_or("generated"), found.seconds);
    // A generated input counts as a case, so that `passed` equals `total` only on acceptance.
    report.total += usize::from(row.is_none());
    let title = row.map_or("A generated input, after the table had passed".into(), |name| {
        format!("Case \"{name}\"")
    });
    let smaller = exam.oracle().ok().and_then(|oracle| {
        // A short generated input is a better start than a long row, if one fails at all.
        let is_long = row.is_some()
            && found.fails_alone
            && form.write_input(&found.input).len() > SMALL_INPUT;
        let shorter = is_long.then(|| shorter_than(&found, trial, oracle).ok()).flatten().flatten();
        // Past a limit, each step would cost as much as that limit.
        let start = Some(shorter.as_ref().unwrap_or(&found)).filter(|it| !it.is_out_of_resources());
        let budget = Budget::of(SHRINK_SECONDS);
        start.and_then(|start| shrink(trial, start, oracle, &budget).ok()?).or(shorter)
    });
    let mut detail = format!("{title}\n{}", found.describe(form));
    if let Some(smaller) = &smaller {
        let verdict = smaller.fault.verdict;
        let how = (verdict != found.fault.verdict).then(|| format!(", with {}", verdict.name()));
        let (how, account) = (how.unwrap_or_default(), smaller.describe(form));
        detail += &format!("\nA smaller input fails too{how}.\n{account}");
    }
    let explanation = explain(trial, smaller.as_ref().unwrap_or(&found));
    let is_undecided = explanation.notes.iter().any(|note| note.kind == NoteKind::SeveralAnswers);
    report.verdict =
        Some(if is_undecided { Verdict::DifferentAnswer } else { found.fault.verdict });
    (report.detail, report.command, report.is_unfinished) =
        (detail, explanation.command, found.is_unwritten);
    trial.notes.extend(explanation.notes);
}

//! Testing a problem's table and generator: do they reject the default approach with one mistake?

mod changes;
mod switches;

use super::answers::{Grader, Reference, Solved};
use super::exam::Exam;
use super::inputs::{Batch, Generator, read_rows};
use super::task::{Allowance, Task};
use super::trial::Trial;
use crate::run::{Budget, Limits, Verdict, both};
use crate::wording::{counted, titled};
use anyhow::{Result, bail};
use indicatif::ProgressBar;

/// A row on which the original takes longer is left out. A mutant gets this long for any other input.
const SLOWEST_SECONDS: f64 = 0.5;
/// On a row, a mutant may take so many times as long as the original, and a little more.
const SLOWDOWN: f64 = 4.0;
const SPARE_SECONDS: f64 = 0.05;
/// For all the generated inputs.
const MUTANT_SECONDS: f64 = 3.0;
/// A slow mutant may still be wrong on another input, so it gets several tries.
const MOST_TIMEOUTS: usize = 3;

enum Fate {
    Rejected,
    TimedOut,
    Survived,
}

/// Runs the mutants on the inputs that `judge` uses, and lists those that were not rejected.
pub fn try_mutants(task: &Task) -> Result<String> {
    let limits = Limits { seconds: SLOWEST_SECONDS, ..task.allowance.utmost };
    let task = &Task { allowance: Allowance { usual: limits, utmost: limits }, ..task.clone() };
    let (exam, built) = both(|| Exam::prepare(task), || switches::build(task));
    let ((program, mutants), exam) = (built?, exam?);
    let (oracle, grader) = (exam.oracle()?, Grader::new(task.form, exam.rules.as_ref())?);
    let trial = |number: usize| {
        Trial::new(task, program.with([(switches::CHOSEN, number.to_string())]), grader)
    };

    let mut rows = Vec::new();
    // A row beyond the judge may not count against an attempt, so the others must do without it.
    for row in read_rows(task, None)?.into_iter().filter(|row| row.case.beyond_judge.is_none()) {
        match trial(0).run(&row.example, limits)? {
            Ok(seconds) => rows.push((row.example, seconds)),
            Err(found) if found.is_out_of_resources() => {}
            Err(_) => bail!(
                "the default approach fails as it stands. See `cargo study judge {} {}`.",
                task.problem.target(task.form),
                task.problem.source_file(&task.problem.default).display()
            ),
        }
    }
    rows.sort_by(|a, b| a.1.total_cmp(&b.1));
    let mut generator = Generator::new(task, &grader, oracle);
    let batches: Vec<Batch> =
        std::iter::from_fn(|| generator.next_batch().transpose()).collect::<Result<_>>()?;

    let (mut timed_out, mut survived) = (Vec::new(), Vec::new());
    for mutant in ProgressBar::new(mutants.len() as u64).wrap_iter(mutants.iter()) {
        match fate(trial(mutant.number), &rows, &batches, oracle.0)? {
            Fate::Rejected => {}
            Fate::TimedOut => timed_out.push(mutant.description.as_str()),
            Fate::Survived => survived.push(mutant.description.as_str()),
        }
    }
    let inputs = rows.len() + batches.iter().map(|batch| batch.samples.len()).sum::<usize>();
    let mut report = format!(
        "{}: {} of {} on {}. {} rejected, {} timed out, {} survived.\n",
        task.form.title(),
        counted(mutants.len() as u64, "mutant"),
        task.problem.default,
        counted(inputs as u64, "input"),
        mutants.len() - timed_out.len() - survived.len(),
        timed_out.len(),
        survived.len(),
    );
    for (title, list) in [("Timed out", timed_out), ("Survived", survived)] {
        report.extend((!list.is_empty()).then(|| titled(title, &list.join("\n"))));
    }
    Ok(report)
}

/// Each row comes with the original's seconds.
fn fate(
    mut trial: Trial,
    rows: &[(Solved, f64)],
    batches: &[Batch],
    reference: &Reference,
) -> Result<Fate> {
    let mut timeouts = 0;
    for (example, seconds) in rows {
        let seconds = SLOWDOWN * seconds + SPARE_SECONDS;
        match trial.run(example, Limits { seconds, ..trial.task.allowance.utmost })? {
            Ok(_) => {}
            Err(found) if found.fault.verdict != Verdict::TimeLimit => return Ok(Fate::Rejected),
            Err(_) if timeouts + 1 == MOST_TIMEOUTS => return Ok(Fate::TimedOut),
            Err(_) => timeouts += 1,
        }
    }
    let budget = Budget::of(MUTANT_SECONDS);
    for batch in batches {
        let rest = &mut &batch.samples[..];
        match trial.next_failure(rest, reference, &budget)? {
            Some(found) if found.fault.verdict != Verdict::TimeLimit => return Ok(Fate::Rejected),
            None if rest.is_empty() => {}
            _ => return Ok(Fate::TimedOut),
        }
    }
    Ok(if timeouts > 0 { Fate::TimedOut } else { Fate::Survived })
}

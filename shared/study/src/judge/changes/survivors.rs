//! Testing a problem's table and generator: do they reject the default approach with one mistake?

use super::change::{Change, ChangeKind};
use super::list::list;
use super::switches::Switched;
use crate::bundle::{self, Source};
use crate::judge::answers::Solved;
use crate::judge::exam::Exam;
use crate::judge::inputs::{Batch, Generator, read_rows};
use crate::judge::task::{Allowance, Task};
use crate::judge::trial::Trial;
use crate::run::{Budget, Limits, Verdict, both};
use crate::wording::{counted, shorten, titled};
use anyhow::{Result, bail};
use indicatif::ProgressBar;

const LONGEST_QUOTE: usize = 100;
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
    let Task { problem, form, ref compiler, .. } = *task;
    let paste = bundle::pasted(problem, form, Source::Approach(&problem.default), compiler)?;
    let origin = |change: &Change| paste.origin(change.line_in(&paste));
    let mut changes = list(paste.text(), &paste.syntax());
    changes.retain(|it| {
        it.kind < ChangeKind::Number
            && origin(it).is_some_and(|at| at.file.starts_with(&problem.folder))
    });
    let (exam, switched) =
        both(|| Exam::prepare(task), || Switched::build(task, &paste, changes, Ok, 2));
    let (switched, exam) = (switched?, exam?);
    let trial = |change: Option<usize>| Trial::new(task, &exam, switched.solver(change, u64::MAX));
    let mut generator = Generator::new(&trial(None)?)?;

    let mut rows = Vec::new();
    // A row beyond the judge may not count against an attempt, so the others must do without it.
    for row in read_rows(task, None)?.into_iter().filter(|row| row.case.beyond_judge.is_none()) {
        match trial(None)?.run(&row.example, limits)? {
            Ok(seconds) => rows.push((row.example, seconds)),
            Err(found) if found.is_out_of_resources() => {}
            Err(_) => bail!(
                "the default approach fails as it stands. See `cargo study judge {} {}`.",
                problem.target(form),
                problem.source_file(&problem.default).display()
            ),
        }
    }
    rows.sort_by(|a, b| a.1.total_cmp(&b.1));
    let batches: Vec<Batch> =
        std::iter::from_fn(|| generator.next_batch().transpose()).collect::<Result<_>>()?;

    let (mut timed_out, mut survived) = (Vec::new(), Vec::new());
    let mutants = &switched.changes;
    for (number, mutant) in
        ProgressBar::new(mutants.len() as u64).wrap_iter(mutants.iter().enumerate())
    {
        let description =
            || origin(mutant).map(|at| format!("{at}: {}", describe(mutant, paste.text())));
        match fate(trial(Some(number))?, &rows, &batches)? {
            Fate::Rejected => {}
            Fate::TimedOut => timed_out.extend(description()),
            Fate::Survived => survived.extend(description()),
        }
    }
    let inputs = rows.len() + batches.iter().map(|batch| batch.samples.len()).sum::<usize>();
    let mut report = format!(
        "{}: {} of {} on {}. {} rejected, {} timed out, {} survived.\n",
        form.title(),
        counted(mutants.len() as u64, "mutant"),
        problem.default,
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
fn fate(mut trial: Trial, rows: &[(Solved, f64)], batches: &[Batch]) -> Result<Fate> {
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
        match trial.next_failure(rest, &budget)? {
            Some(found) if found.fault.verdict != Verdict::TimeLimit => return Ok(Fate::Rejected),
            None if rest.is_empty() => {}
            _ => return Ok(Fate::TimedOut),
        }
    }
    Ok(if timeouts > 0 { Fate::TimedOut } else { Fate::Survived })
}

fn describe(change: &Change, source: &str) -> String {
    let quote = |text: &str| {
        shorten(&text.split_whitespace().collect::<Vec<&str>>().join(" "), LONGEST_QUOTE)
    };
    let (part, lines) = (&source[change.part.clone()], change.lines_in(source));
    let (old, new) = (quote(part), quote(&change.applied_to(source, &lines)));
    match change.text.as_str() {
        "" if change.part == change.whole => format!("without `{old}`"),
        "" => format!("without `{old}`: {new}"),
        _ if part.contains('\n') => new,
        text => format!("`{text}` for `{old}`: {new}"),
    }
}

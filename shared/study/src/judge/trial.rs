//! Running an attempt as its judge would, on one input or on many.

use super::answers::{Fault, Grader, Sample, Solved};
use super::exam::Exam;
use super::notes::{Note, NoteKind};
use super::report::Report;
use super::task::{Allowance, Task};
use crate::course::{Form, Input, from_line};
use crate::run::{Budget, Limits, Outcome, Solver, Used, Verdict};
use crate::wording::titled_excerpt;
use anyhow::Result;
use indicatif::ProgressBar;
use serde_json::Value;

/// For many inputs in one process. The one that it is stopped at is then run alone.
const SERIES_SECONDS: f64 = 1.0;
/// An attempt that depends on chance, or on the order of a `HashSet`, may not fail the same way twice.
const TRIES_AFTER_A_MISTAKE: usize = 10;

pub struct Trial<'a> {
    pub task: &'a Task<'a>,
    pub exam: &'a Exam<'a>,
    pub grader: Grader<'a>,
    /// With overflow checks, until the first overflow.
    pub attempt: Solver<'a>,
    /// What has been found so far.
    pub report: Report,
    /// Counts the samples that have passed.
    pub progress: ProgressBar,
    /// Whether that is shown.
    pub is_watched: bool,
}

pub struct Counterexample {
    pub input: Input,
    pub expected: Value,
    /// `None` if it gave no answer.
    pub actual: Option<Value>,
    pub fault: Fault,
    pub printed: String,
    pub seconds: f64,
    /// Whether it has reached a `todo!()`.
    pub is_unwritten: bool,
    /// False if it fails only after other calls in the same process.
    pub fails_alone: bool,
}

impl Counterexample {
    pub fn is_out_of_resources(&self) -> bool {
        matches!(
            self.fault.verdict,
            Verdict::TimeLimit | Verdict::MemoryLimit | Verdict::OutputLimit
        )
    }

    /// The input, the reason, and what else the attempt printed.
    pub fn describe(&self, form: &Form) -> String {
        let reason =
            format!("{}{}", self.fault.reason, self.fault.answers.as_deref().unwrap_or(""));
        let mut text =
            titled_excerpt("Input", &form.write_input(&self.input)) + reason.trim_end() + "\n";
        if !self.printed.trim().is_empty() {
            text += &titled_excerpt("It printed", self.printed.trim_start_matches('\n'));
        }
        text
    }
}

impl<'a> Trial<'a> {
    pub fn new(task: &'a Task<'a>, exam: &'a Exam<'a>, attempt: Solver<'a>) -> Result<Trial<'a>> {
        let (usual, used) = (task.compiler.edition(), attempt.program.edition.clone());
        let mut trial = Trial {
            task,
            exam,
            grader: Grader::new(task.form, exam.rules.as_ref())?,
            attempt,
            report: Report::new(task.form),
            progress: ProgressBar::hidden(),
            is_watched: false,
        };
        if used != usual {
            let reported = task.form.judge.reported_compiler();
            let text = format!("It compiles in edition {used}, but not in {usual}. {reported}");
            trial.note(Note::new(NoteKind::Edition, text));
        }
        Ok(trial)
    }

    /// Keeps the first note of each kind.
    pub fn note(&mut self, note: Note) {
        if !self.report.has_note(note.kind) {
            self.report.notes.push(note);
        }
    }

    /// The seconds that a right answer took, or the failure.
    pub fn run(&mut self, example: &Solved, limits: Limits) -> Result<Result<f64, Counterexample>> {
        let outcome = self.solve(&[], &example.0, limits)?;
        let (seconds, used) = (outcome.seconds, outcome.run.usage);
        let found = self.counterexample(example, outcome)?;
        if found.is_none() {
            self.note_usage(&example.0, used);
        }
        Ok(found.map_or(Ok(seconds), Err))
    }

    /// LeetCode is reported to make every call in one process. This is for an example that has passed
    /// alone, and calls it after the `earlier` inputs.
    pub fn run_after(
        &mut self,
        earlier: &[&str],
        example: &Solved,
    ) -> Result<Option<Counterexample>> {
        if earlier.is_empty() || self.task.form.interface.is_program() {
            return Ok(None);
        }
        let outcome = self.solve(earlier, &example.0, self.task.allowance.utmost)?;
        let found = self.counterexample(example, outcome)?.filter(|it| !it.is_out_of_resources());
        Ok(found.map(|found| Counterexample {
            printed: String::new(),
            fails_alone: false,
            ..found
        }))
    }

    fn counterexample(
        &self,
        (input, expected): &Solved,
        outcome: Outcome,
    ) -> Result<Option<Counterexample>> {
        Ok(self.grader.fault(input, expected, &outcome)?.map(|fault| Counterexample {
            input: input.clone(),
            expected: expected.clone(),
            fault,
            seconds: outcome.seconds,
            is_unwritten: outcome
                .panic
                .is_some_and(|it| it.message.starts_with("not yet implemented")),
            printed: outcome.printed,
            actual: outcome.answer.ok(),
            fails_alone: true,
        }))
    }

    /// A judge lets arithmetic wrap, so after an overflow the attempt is built again without checks.
    pub fn solve(&mut self, earlier: &[&str], input: &Input, limits: Limits) -> Result<Outcome> {
        let outcome = self.attempt.solve_after(earlier, input, limits)?;
        let has_wrapped = self.report.has_note(NoteKind::Overflow);
        let Some(overflow) = outcome.overflow().filter(|_| !has_wrapped) else {
            return Ok(outcome);
        };
        let place = if overflow.origin.is_some() { "" } else { "In a call to `std`: " };
        let mut text = format!(
            "{place}an {} on {}. The judge lets it wrap round in silence, so it was run that way.",
            overflow.message,
            self.task.quote(input)
        );
        text.extend(self.attempt.program.advice_on(overflow).map(|advice| format!("\n{advice}")));
        self.note(Note::new(NoteKind::Overflow, text).at(overflow.origin.as_ref()));
        self.attempt = self.attempt.wrapping(&self.task.compiler)?;
        self.attempt.solve_after(earlier, input, limits)
    }

    fn note_usage(&mut self, input: &Input, used: Used) {
        let usual = self.task.allowance.usual;
        let printed = used.output_megabytes();
        let (deed, limit) = if printed > usual.output_megabytes {
            let deed = format!("Take out your debug prints. It printed {printed} MB");
            (deed, format!("{} MB", usual.output_megabytes))
        } else if used.cpu_seconds > usual.seconds {
            (format!("It took {:.1} s", used.cpu_seconds), format!("{} s", usual.seconds))
        } else if used.megabytes > usual.megabytes {
            (format!("It took {} MB", used.megabytes), format!("{} MB", usual.megabytes))
        } else {
            return;
        };
        let (input, judge) = (self.task.quote(input), self.task.form.judge.title());
        let text = format!(
            "{deed} on {input}. The limit of {limit} is ours: we know of none that {judge} \
             publishes, and it may stop this."
        );
        self.note(Note::new(NoteKind::OverOurLimit, text));
    }

    /// Moves `rest` past the first sample that fails, or as far as the budget goes.
    pub fn next_failure(
        &mut self,
        rest: &mut &[Sample],
        budget: &Budget,
    ) -> Result<Option<Counterexample>> {
        let (reference, _) = self.exam.oracle()?;
        let Allowance { usual, utmost } = self.task.allowance;
        let limits = Limits { seconds: usual.seconds.min(SERIES_SECONDS), ..usual };
        while !rest.is_empty() && !budget.is_spent() {
            let chunk = &rest[..rest.len().min(self.attempt.inputs_at_once())];
            let inputs: Vec<&str> = chunk.iter().map(|sample| sample.input.as_str()).collect();
            let series = self.attempt.solve_all(&inputs, self.grader.digest(), limits)?;
            let right = self.grader.right_in_a_row(chunk, &series.answers)?;
            self.progress.inc(right as u64);
            *rest = &rest[chunk.len().min(right + 1)..];
            let Some(doubted) = inputs.get(right) else { continue };
            let Some(example) = reference.example(self.task, from_line(doubted))? else { continue };
            let has_erred = right < series.answers.len() || series.has_crashed;
            for _ in 0..if has_erred { TRIES_AFTER_A_MISTAKE } else { 1 } {
                let found = match self.run(&example, utmost)? {
                    Ok(_) if has_erred => self.run_after(&inputs[..right], &example)?,
                    alone => alone.err(),
                };
                if found.is_some() {
                    return Ok(found);
                }
            }
            self.progress.inc(1);
        }
        Ok(None)
    }
}

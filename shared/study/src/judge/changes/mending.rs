//! Finding one small change after which the judge accepts a wrong attempt.

use super::change::Change;
use super::list::list;
use super::mend::{Mend, with_change};
use super::switches::{Switched, is_out_of_steps};
use crate::bundle::{self, Attempt, Source};
use crate::judge::answers::Solved;
use crate::judge::inputs::{Generator, SolvedRow};
use crate::judge::notes::NoteKind;
use crate::judge::task::Task;
use crate::judge::trial::{Counterexample, Trial};
use crate::judge::verdict::first_failure;
use crate::run::{self, Budget, Limits, find_or_make, in_parallel};
use crate::source::{Code, items::words};
use anyhow::{Result, ensure};
use std::sync::Mutex;

/// With the tracing that follows, the whole stays within 10 s.
const SECONDS: f64 = 8.0;
const MOST_PLACES: usize = 2;
/// A change may make the run endless, so each gets few steps at first, and then ten times as many.
const FEWEST_STEPS: u64 = 50_000;
const SIFTING_STEPS: u64 = 2_000_000;
/// A right program is taken to need at most so many steps for each second of the trusted approach's.
const STEPS_A_SECOND: f64 = 5e9;
/// Of the table's shortest rows and of the generated inputs, so many sift the changes.
const SIFTING_ROWS: usize = 4;
const SIFTING_SECONDS: f64 = 0.15;
/// A changed program that has one of these could do harm.
const REACHES_OUT: [&str; 7] = ["fs", "net", "os", "Command", "extern", "asm", "global_asm"];

/// At most two, on different lines, and the plainest first. `is_stale` ends the search.
pub fn find_mends(
    trial: &Trial,
    rows: &[SolvedRow],
    failed: &Counterexample,
    is_stale: &(dyn Fn() -> bool + Sync),
) -> Vec<Mend> {
    if !failed.fails_alone || failed.is_unwritten || reaches_out(&trial.task.attempt.code) {
        return Vec::new();
    }
    let make = |_: &std::path::Path| {
        let (budget, found) = (Budget::of(SECONDS), Mutex::default());
        // The inputs are made while rustc runs, as a change that mends will need them.
        let make_inputs = || {
            let Ok(mut generator) = Generator::new(trial) else { return };
            while let Ok(Some(_)) = generator.next_batch() {}
        };
        let search = || {
            let switched = with_every_change(trial.task)?;
            let mender = Mender { trial, rows, switched, found: &found };
            mender.search(&(failed.input.clone(), failed.expected.clone()))
        };
        let ended = run::until(|| budget.is_spent() || is_stale(), make_inputs, search);
        let mut found = found.into_inner().expect("nothing here panics");
        ensure!(!is_stale() && (ended.is_ok() || !found.is_empty()), "the search was cut short");
        found.sort_by_key(|change| (change.kind, change.part.start));
        Ok(serde_json::to_string(&found)?)
    };
    let Ok(kept) = find_or_make(&key(trial, rows), make) else { return Vec::new() };
    let changes: Vec<Change> = serde_json::from_str(&kept.report).unwrap_or_default();
    changes.iter().map(|change| Mend::of(change, trial)).collect()
}

/// `extern crate` is harmless.
fn reaches_out(code: &Code) -> bool {
    let words = words(&code.tokens()).join(" ").replace("extern crate ", "");
    words.split(' ').any(|word| REACHES_OUT.contains(&word))
}

/// The page and `hint --change` ask again, and get the same answer at once.
fn key(Trial { task, exam, .. }: &Trial, rows: &[SolvedRow]) -> String {
    let rules = exam.rules.iter().map(|rules| &rules.program);
    let programs = rules.chain(exam.reference.iter().map(|it| &*it.solver.program));
    let sources: String = programs.map(|program| program.code().text()).collect();
    let table: String =
        rows.iter().map(|row| [&*row.case.input, &row.case.output].concat()).collect();
    let ours = concat!(
        include_str!("change.rs"),
        include_str!("list.rs"),
        include_str!("offers.rs"),
        include_str!("vocabulary.rs"),
        include_str!("mending.rs"),
        include_str!("../inputs/generated.rs")
    );
    let (hash, comparison) =
        (run::hash(&[&sources, &table, ours].concat()), rows[0].case.comparison);
    let (limits, edition) = (task.allowance.utmost, task.compiler.edition());
    format!("{hash} {comparison:?} {limits:?} {edition}\n{}", task.attempt.code.text())
}

fn with_every_change<'a>(task: &Task<'a>) -> Result<Switched<'a>> {
    let Task { problem, form, attempt, .. } = *task;
    let changes = list(attempt.code.text(), &attempt.code.parse()?);
    let arrange = |code: Code| {
        let marked = Attempt { code, ..attempt.clone() };
        let solution = bundle::solution(problem, form, Source::Attempt(&marked))?;
        bundle::with_helpers(&problem.workspace, solution)
    };
    Switched::build(task, &attempt.code, changes, arrange, 0)
}

struct Mender<'a> {
    trial: &'a Trial<'a>,
    rows: &'a [SolvedRow],
    switched: Switched<'a>,
    /// These count even if the search is then cut short.
    found: &'a Mutex<Vec<Change>>,
}

impl Mender<'_> {
    fn search(&self, failing: &Solved) -> Result<()> {
        let mut undecided: Vec<usize> = (0..self.switched.changes.len()).collect();
        undecided.sort_by_key(|&at| self.switched.changes[at].kind);
        let most = self.most_steps(failing)?;
        for steps in (0..).map(|round| FEWEST_STEPS * u64::pow(10, round)) {
            let fates = self.fates(&undecided, failing, steps)?;
            let with = |fate: Option<bool>| {
                undecided.iter().zip(&fates).filter(move |it| *it.1 == fate).map(|it| *it.0)
            };
            let mut slow = Vec::new();
            let mut hopeful = self.sift(with(Some(true)).collect(), &mut slow)?;
            undecided = with(None).collect();
            // A slow change may be endless, and then it costs the judge's whole time limit.
            let slowness = |change: &usize| slow.iter().filter(|&it| it == change).count();
            hopeful.sort_by_key(slowness);
            for alike in hopeful.chunk_by(|a, b| slowness(a) == slowness(b)) {
                if self.confirm(alike.to_vec())? > 0 {
                    return Ok(());
                }
            }
            if steps >= most || undecided.is_empty() {
                break;
            }
        }
        Ok(())
    }

    /// Enough for a right program, going by the trusted approach, and by the attempt if that ends.
    fn most_steps(&self, (input, _): &Solved) -> Result<u64> {
        let Trial { task, exam, .. } = self.trial;
        let trusted = exam.reference.iter().flat_map(|it| it.solver.solve(input, self.limits()));
        let mut most: u64 = trusted.map(|it| (it.seconds * STEPS_A_SECOND) as u64).sum();
        // A program's time is mostly that of starting it.
        most /= if task.form.interface.is_program() { 10 } else { 1 };
        for steps in [1, 10, 100].map(|times| FEWEST_STEPS * times) {
            if self.switched.solver(None, steps).solve(input, self.limits())?.answer.is_ok() {
                return Ok(most.max(10 * steps));
            }
        }
        Ok(most)
    }

    /// Whether each change gives the right answer. `None` if it runs out of steps.
    fn fates(
        &self,
        changes: &[usize],
        (input, expected): &Solved,
        steps: u64,
    ) -> Result<Vec<Option<bool>>> {
        let fate = |&change: &usize| {
            let outcome = self.switched.solver(Some(change), steps).solve(input, self.limits())?;
            let is_right = self.trial.grader.fault(input, expected, &outcome)?.is_none();
            Ok((!is_out_of_steps(&outcome)).then_some(is_right))
        };
        in_parallel(changes, fate).into_iter().collect()
    }

    fn limits(&self) -> Limits {
        let utmost = self.trial.task.allowance.utmost;
        Limits { seconds: utmost.seconds.min(1.0), ..utmost }
    }

    /// Drops the changes that are seen to be wrong on a few more short inputs.
    fn sift(&self, mut changes: Vec<usize>, slow: &mut Vec<usize>) -> Result<Vec<usize>> {
        let Trial { task, grader, .. } = self.trial;
        let counting = self.rows.iter().filter(|row| row.case.beyond_judge.is_none());
        for row in counting.take(SIFTING_ROWS) {
            changes = self.not_wrong_on(changes, &row.example, slow)?;
        }
        let Ok(generator) = Generator::new(self.trial) else { return Ok(changes) };
        let step = if task.form.interface.is_program() { 5 } else { 1 };
        let samples: Vec<_> = generator.first_samples()?.into_iter().step_by(step).collect();
        let inputs: Vec<&str> = samples.iter().map(|sample| sample.input.as_str()).collect();
        let limits = Limits { seconds: SIFTING_SECONDS, ..self.limits() };
        let may_be_right = |&change: &usize| -> Result<Option<usize>> {
            let solver = self.switched.solver(Some(change), u64::MAX);
            let series = solver.solve_all(&inputs, grader.digest(), limits)?;
            let is_wrong = series.has_crashed
                || grader.right_in_a_row(&samples, &series.answers)? < series.answers.len();
            Ok((!is_wrong).then_some(change))
        };
        in_parallel(&changes, may_be_right).into_iter().filter_map(Result::transpose).collect()
    }

    /// Those that run out of steps stay, and are added to `slow`.
    fn not_wrong_on(
        &self,
        changes: Vec<usize>,
        example: &Solved,
        slow: &mut Vec<usize>,
    ) -> Result<Vec<usize>> {
        let fates = self.fates(&changes, example, SIFTING_STEPS)?;
        slow.extend(changes.iter().zip(&fates).filter(|it| it.1.is_none()).map(|it| it.0));
        Ok(changes.into_iter().zip(fates).filter(|it| it.1 != Some(false)).map(|it| it.0).collect())
    }

    /// Gives the plainest change of each line to the whole judge, as the learner would write it.
    /// It returns how many were accepted.
    fn confirm(&self, mut hopeful: Vec<usize>) -> Result<usize> {
        let code = &self.trial.task.attempt.code;
        let line = |&at: &usize| self.switched.changes[at].line_in(code);
        let mut confirmed = 0;
        while confirmed < MOST_PLACES && !hopeful.is_empty() {
            let mut tried = vec![hopeful.remove(0)];
            let other = hopeful.iter().position(|it| confirmed == 0 && line(it) != line(&tried[0]));
            tried.extend(other.map(|at| hopeful.remove(at)));
            let verdicts = in_parallel(&tried, |&it| self.judge(&self.switched.changes[it]));
            for (change, verdict) in tried.iter().zip(verdicts) {
                match verdict? {
                    Ok(()) => {
                        confirmed += 1;
                        hopeful.retain(|other| line(other) != line(change));
                    }
                    Err(Some(example)) => {
                        hopeful = self.not_wrong_on(hopeful, &example, &mut Vec::new())?
                    }
                    Err(None) => {}
                }
            }
        }
        Ok(confirmed)
    }

    /// Keeps a change that is accepted. For another, it gives an input that it fails on, if any.
    fn judge(&self, change: &Change) -> Result<Result<(), Option<Solved>>> {
        let task = self.trial.task;
        let task = Task { attempt: &with_change(task.attempt, change), ..task.clone() };
        let Ok(solver) = task.build_attempt() else {
            return run::ensure_going_on().map(|()| Err(None));
        };
        let mut trial = Trial::new(&task, self.trial.exam, solver)?;
        trial.grader = self.trial.grader;
        let failure = first_failure(&mut trial, self.rows, || {})?;
        run::ensure_going_on()?;
        let has_broken_off =
            trial.exam.oracle().is_ok() && trial.report.has_note(NoteKind::TableOnly);
        if failure.is_some() || trial.report.untried > 0 || has_broken_off {
            return Ok(Err(failure.map(|(_, found)| (found.input, found.expected))));
        }
        self.found.lock().expect("nothing here panics").push(change.clone());
        Ok(Ok(()))
    }
}

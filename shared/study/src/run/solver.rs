//! A compiled solution, called the way its judge calls it.

use super::cache::hash;
use super::compiler::{Compiler, Program};
use super::outcome::{Failure, Outcome, Verdict, ended_well};
use super::parallel::in_parallel;
use super::process::{Ended, Ending, Limits};
use super::profile::Profile;
use crate::course::{Input, Interface, from_line, to_line};
use crate::errors::split_panic;
use crate::source::Code;
use anyhow::Result;
use cases::internal::{Order, lines};
use proc_macro2::{TokenStream, TokenTree};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

/// The answers to several inputs, up to the first that got none. Each is JSON, or its digest.
#[derive(Default)]
pub struct Series {
    pub answers: Vec<String>,
    /// Whether it was a crash that cut it short, rather than a limit.
    pub has_crashed: bool,
}

#[derive(Clone)]
pub struct Solver<'a> {
    interface: &'a Interface,
    pub program: Arc<Program>,
    environment: Vec<(&'static str, String)>,
}

impl<'a> Solver<'a> {
    /// Compiles a whole program: what [`super::with_harness`] gave, or an edited copy of that.
    pub fn build(
        interface: &'a Interface,
        program: &Code,
        compiler: &Compiler,
        profile: Profile,
    ) -> Result<Solver<'a>> {
        let program = Arc::new(compiler.build(program, profile)?);
        Ok(Solver { interface, program, environment: Vec::new() })
    }

    /// The same program, run with these environment variables too.
    pub fn with(&self, variables: impl IntoIterator<Item = (&'static str, String)>) -> Solver<'a> {
        let mut solver = self.clone();
        solver.environment.extend(variables);
        solver
    }

    /// The same program, which skips the prints that [`super::with_optional_prints`] found.
    pub fn quiet(&self) -> Solver<'a> {
        self.with([("STUDY_QUIET", String::new())])
    }

    /// The same program, built as a judge would: overflow wraps.
    pub fn wrapping(&self, compiler: &Compiler) -> Result<Solver<'a>> {
        let program = Arc::new(compiler.build(self.program.code(), Profile::WRAPPING)?);
        Ok(Solver { program, ..self.clone() })
    }

    pub fn solve(&self, input: &Input, limits: Limits) -> Result<Outcome> {
        self.solve_after(&[], input, limits)
    }

    /// A method is first called on the `earlier` inputs, in the same process.
    pub fn solve_after(&self, earlier: &[&str], input: &Input, limits: Limits) -> Result<Outcome> {
        let stdin = match self.interface {
            Interface::Method(_) => [earlier, &[&to_line(input)]].concat().join("\n"),
            Interface::Program => self.interface.write_input(input),
        };
        let run = self.program.run(&stdin, &self.environment, limits)?;
        let (errors, panic) = split_panic(&run.stderr, self.program.code());
        let ending = ended_well(&run, panic.as_ref(), limits, self.interface);
        let (answer, seconds, printed) = match self.interface {
            Interface::Program => (ending.map(|()| lines(&run.stdout)), run.seconds, errors),
            Interface::Method(_) => {
                let no_return = || Failure {
                    verdict: Verdict::RuntimeError,
                    reason: "It ended the process instead of returning.".into(),
                };
                let last = calls(&run).into_iter().nth(earlier.len());
                let last = last.and_then(|(seconds, json)| Some((seconds, json.parse().ok()?)));
                let call = ending.and_then(|()| last.ok_or_else(no_return));
                let seconds = call.as_ref().map_or(run.seconds, |call| call.0.min(run.seconds));
                (call.map(|(_, answer)| answer), seconds, run.stdout.clone() + &errors)
            }
        };
        Ok(Outcome { answer, seconds, printed, panic, run })
    }

    /// Whether it is a method with a `static`, so that one call can affect the next.
    pub fn keeps_state(&self) -> bool {
        !self.interface.is_program() && has_static(self.program.code().tokens())
    }

    /// How many inputs it is worth asking about at a time.
    pub fn inputs_at_once(&self) -> usize {
        if self.interface.is_program() { 100 } else { 2000 }
    }

    /// Answers inputs that are lines of JSON: a method in one process, and a program in one each.
    /// With `digest`, answers that are the same in that order get the same short number.
    pub fn solve_all(
        &self,
        inputs: &[&str],
        digest: Option<Order>,
        limits: Limits,
    ) -> Result<Series> {
        if !self.interface.is_program() {
            let digest = digest.map(|order| ("STUDY_DIGEST", (order as u8).to_string()));
            // A method's debug prints would take most of the time.
            let solver = self.with(digest).quiet();
            let limits = Limits { output_megabytes: 0, ..limits };
            let run = self.program.run(&inputs.join("\n"), &solver.environment, limits)?;
            let answers = calls(&run).into_iter().map(|(_, answer)| answer).collect();
            let has_crashed = matches!(run.ending, Ending::Exit(status) if !status.success());
            return Ok(Series { answers, has_crashed });
        }
        let has_failed = AtomicBool::new(false);
        let answer = |line: &&str| -> Result<Option<Result<String, Verdict>>> {
            if has_failed.load(Relaxed) {
                return Ok(None);
            }
            let answer = self.solve(&from_line(line), limits)?.answer;
            has_failed.fetch_or(answer.is_err(), Relaxed);
            let brief =
                |json: String| if digest.is_some() { hash(&json).to_string() } else { json };
            Ok(Some(answer.map(|answer| brief(answer.to_string())).map_err(|it| it.verdict)))
        };
        let mut series = Series::default();
        for answer in in_parallel(inputs, answer) {
            match answer? {
                Some(Ok(answer)) => series.answers.push(answer),
                other => {
                    series.has_crashed = other == Some(Err(Verdict::RuntimeError));
                    break;
                }
            }
        }
        Ok(series)
    }
}

/// The lifetime `'static` does not count.
fn has_static(tokens: TokenStream) -> bool {
    let mut follows_quote = false;
    tokens.into_iter().any(|token| {
        let is_quote = matches!(&token, TokenTree::Punct(mark) if mark.as_char() == '\'');
        let is_lifetime = std::mem::replace(&mut follows_quote, is_quote);
        match token {
            TokenTree::Group(group) => has_static(group.stream()),
            TokenTree::Ident(word) => word == "static" && !is_lifetime,
            _ => false,
        }
    })
}

/// The time and the answer of each call of a method that returned.
fn calls(run: &Ended) -> Vec<(f64, String)> {
    let call = |line: &str| {
        let (nanoseconds, answer) = line.strip_suffix('\n')?.split_once(' ')?;
        Some((nanoseconds.parse::<u64>().ok()? as f64 / 1e9, answer.into()))
    };
    let text = std::fs::read_to_string(run.file("answers")).unwrap_or_default();
    text.split_inclusive('\n').map_while(call).collect()
}

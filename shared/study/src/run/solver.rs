//! A compiled solution, called the way its judge calls it.

use super::cache::hash;
use super::compiler::{Compiler, Program};
use super::parallel::in_parallel;
use super::process::{Ended, Ending, Limits, Used};
use super::profile::Profile;
use super::stack::METHOD_STACK;
use crate::course::{Input, Interface, from_line, to_line};
use crate::errors::advice;
use crate::errors::{Panic, split_panic};
use crate::source::Code;
use crate::wording::excerpt;
use anyhow::Result;
use cases::internal::{Order, lines};
use proc_macro2::{TokenStream, TokenTree};
use serde_json::Value;
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

#[derive(Clone, Copy, PartialEq)]
pub enum Verdict {
    WrongAnswer,
    /// Not the expected answer, where the judge takes several and nothing here can tell which.
    DifferentAnswer,
    TimeLimit,
    MemoryLimit,
    OutputLimit,
    RuntimeError,
    CompileError,
}

impl Verdict {
    pub fn name(self) -> &'static str {
        match self {
            Verdict::WrongAnswer => "Wrong Answer",
            Verdict::DifferentAnswer => "Different Answer",
            Verdict::TimeLimit => "Time Limit Exceeded",
            Verdict::MemoryLimit => "Memory Limit Exceeded",
            Verdict::OutputLimit => "Output Limit Exceeded",
            Verdict::RuntimeError => "Runtime Error",
            Verdict::CompileError => "Compile Error",
        }
    }
}

#[derive(Clone)]
pub struct Failure {
    pub verdict: Verdict,
    pub reason: String,
}

pub struct Outcome {
    /// A method's answer, or a program's lines.
    pub answer: Result<Value, Failure>,
    /// For a method, the time of the call alone.
    pub seconds: f64,
    /// What it printed apart from the answer.
    pub printed: String,
    pub panic: Option<Panic>,
    run: Ended,
}

impl Outcome {
    /// A file that the run left in its own folder, however it ended. It lasts as long as this does.
    pub fn file(&self, name: &str) -> PathBuf {
        self.run.file(name)
    }

    pub fn stdout(&self) -> &str {
        &self.run.stdout
    }

    pub fn exit_code(&self) -> Option<i32> {
        if let Ending::Exit(status) = self.run.ending { status.code() } else { None }
    }

    pub fn usage(&self) -> Used {
        self.run.usage
    }

    /// Its panic, if that was an overflow that a judge's build lets wrap.
    pub fn overflow(&self) -> Option<&Panic> {
        self.panic.as_ref().filter(|panic| panic.is_overflow_check())
    }

    /// Why code that is trusted did not answer. Its panic is its way to refuse an input.
    pub fn refusal(&self) -> Option<String> {
        let failure = self.answer.as_ref().err()?;
        let is_stated = |panic: &&Panic| panic.origin.as_ref().is_some_and(|o| o.is_limit_line);
        Some(match self.panic.as_ref().filter(is_stated) {
            Some(panic) => format!("It refuses this input: {}", excerpt(&panic.message)),
            None => {
                format!("{}\n{}", failure.reason, excerpt(self.printed.trim())).trim_end().into()
            }
        })
    }

    /// For code that is trusted to answer, so that a failure is an error.
    pub fn into_answer(self) -> Result<Value> {
        let refusal = self.refusal().unwrap_or_default();
        self.answer.map_err(|_| anyhow::anyhow!(refusal))
    }
}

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

fn ended_well(
    run: &Ended,
    panic: Option<&Panic>,
    limits: Limits,
    interface: &Interface,
) -> Result<(), Failure> {
    let Limits { seconds, megabytes, output_megabytes } = limits;
    let (verdict, reason) = match run.ending {
        Ending::Exit(status) if status.success() => return Ok(()),
        Ending::OutOfTime => {
            (Verdict::TimeLimit, format!("It was stopped at the time limit of {seconds} s."))
        }
        Ending::OutOfWallTime => {
            let wall = limits.wall_seconds();
            let reason =
                format!("It was stopped after {wall:.0} s, mostly spent asleep or waiting.");
            (Verdict::TimeLimit, reason)
        }
        Ending::TooMuchOutput => {
            (Verdict::OutputLimit, format!("It printed over {output_megabytes} MB."))
        }
        Ending::Exit(status) if !run.stderr.contains("memory allocation of") => {
            let reason = match panic {
                Some(Panic { message, origin }) => {
                    let place = origin.as_ref().map(|o| format!(" at {o}")).unwrap_or_default();
                    let advice = advice::on_panic(message).map(|advice| format!("\n{advice}"));
                    format!(
                        "It panicked{place}: {}{}",
                        excerpt(message),
                        advice.unwrap_or_default()
                    )
                }
                None if run.stderr.contains("has overflowed its stack") => format!(
                    "It ran out of stack ({}). Its recursion has no end, or goes too deep.",
                    match interface {
                        Interface::Method(_) => format!("{METHOD_STACK} MB"),
                        Interface::Program => "all of its memory limit".into(),
                    }
                ),
                None => format!("It failed ({status})."),
            };
            (Verdict::RuntimeError, reason)
        }
        Ending::Exit(_) | Ending::OutOfMemory => {
            (Verdict::MemoryLimit, format!("It needed over {megabytes} MB of memory."))
        }
    };
    Err(Failure { verdict, reason })
}

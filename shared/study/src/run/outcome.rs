//! How one run of a solution ended: with an answer, or with a verdict and its reason.

use super::process::{Ended, Ending, Limits};
use super::stack::METHOD_STACK;
use crate::course::Interface;
use crate::errors::{Panic, advice};
use crate::wording::excerpt;
use anyhow::Result;
use serde_json::Value;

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
    pub run: Ended,
}

impl Outcome {
    pub fn is_out_of_time(&self) -> bool {
        self.answer.as_ref().is_err_and(|failure| failure.verdict == Verdict::TimeLimit)
    }

    pub fn exit_code(&self) -> Option<i32> {
        if let Ending::Exit(status) = self.run.ending { status.code() } else { None }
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

pub fn ended_well(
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
                    let mut reason = format!("It panicked{place}: {}", excerpt(message));
                    reason.extend(advice::on_panic(message).map(|advice| format!("\n{advice}")));
                    reason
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

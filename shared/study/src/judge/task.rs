//! What is to be judged, and within which limits.

use crate::bundle::{self, Attempt, Source};
use crate::course::{Form, Input, Problem};
use crate::run::{Compiler, Limits, Solver, with_optional_prints};
use crate::wording::{one_line, shorten};
use anyhow::Result;

/// Ours, for where a judge publishes no limit.
const USUAL: Limits = Limits { seconds: 2.0, megabytes: 256, output_megabytes: 16 };
/// How far past those an attempt may go, and still be accepted with a note.
const UTMOST: Limits = Limits { seconds: 5.0, megabytes: 512, output_megabytes: 128 };
const LONGEST_QUOTE: usize = 80;

#[derive(Clone)]
pub struct Task<'a> {
    pub problem: &'a Problem,
    pub form: &'a Form,
    pub attempt: &'a Attempt,
    pub compiler: Compiler,
    pub allowance: Allowance,
}

impl<'a> Task<'a> {
    /// With the judge's own compiler and limits.
    pub fn new(problem: &'a Problem, form: &'a Form, attempt: &'a Attempt) -> Task<'a> {
        let (compiler, allowance) =
            (Compiler::default().for_judge(form.judge), Allowance::of(form, None));
        Task { problem, form, attempt, compiler, allowance }
    }

    /// Whether the attempt is this approach's own file.
    pub fn is_approach(&self, approach: &str) -> bool {
        self.attempt.approach.as_deref() == Some(approach)
    }

    /// An error in the attempt is a `CompileError`.
    pub fn build_attempt(&self) -> Result<Solver<'a>> {
        let Task { problem, form, attempt, ref compiler, .. } = *self;
        let build = |it: &Attempt| bundle::build(problem, form, Source::Attempt(it), compiler);
        let quick = with_optional_prints(&form.interface, &attempt.code)
            .and_then(|code| build(&Attempt { code, ..attempt.clone() }).ok());
        // rustc's errors must quote the learner's own text.
        quick.map_or_else(|| build(attempt), Ok)
    }

    /// An input within a sentence.
    pub fn quote(&self, input: &Input) -> String {
        format!("`{}`", shorten(&one_line(self.form.write_input(input).trim_end()), LONGEST_QUOTE))
    }
}

/// The two are the same for a limit that the judge publishes or the user sets.
#[derive(Clone, Copy)]
pub struct Allowance {
    /// Passing these earns a note.
    pub usual: Limits,
    /// Passing these fails.
    pub utmost: Limits,
}

impl Allowance {
    pub fn of(form: &Form, output_megabytes: Option<u64>) -> Allowance {
        // What a method prints is no part of its answer. What a program prints is.
        let for_programs = form.interface.is_program().then_some(USUAL.output_megabytes);
        let or = |ours: Limits| Limits {
            seconds: form.seconds.unwrap_or(ours.seconds),
            megabytes: form.megabytes.unwrap_or(ours.megabytes),
            output_megabytes: output_megabytes.or(for_programs).unwrap_or(ours.output_megabytes),
        };
        Allowance { usual: or(USUAL), utmost: or(UTMOST) }
    }
}

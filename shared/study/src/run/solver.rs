//! A compiled solution, called the way its judge calls it.

use super::compiler::{Compiler, Program, Purpose};
use super::process::{Ending, Limits, Run};
use crate::bundle::Code;
use crate::form::{Form, Input};
use crate::signature::Signature;
use anyhow::Result;
use cases::internal::lines;
use serde_json::Value;
use std::path::PathBuf;

#[derive(Clone, Copy, PartialEq)]
pub enum Verdict {
    WrongAnswer,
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
    pub seconds: f64,
    /// What it printed apart from the answer: debug prints, and any panic.
    pub printed: String,
    /// Everything on standard output and standard error.
    pub output_bytes: usize,
}

impl Outcome {
    /// For code that is trusted to answer, so that a failure is an error.
    pub fn into_answer(self) -> Result<Value> {
        let printed = crate::report::excerpt(self.printed.trim());
        self.answer.map_err(|failure| anyhow::anyhow!("{}\n{printed}", failure.reason))
    }
}

pub struct Solver<'a> {
    form: &'a Form,
    program: Program,
    /// Environment variables for each run.
    pub env: Vec<(&'static str, String)>,
}

impl<'a> Solver<'a> {
    pub fn build(
        form: &'a Form,
        bundle: Code,
        compiler: &Compiler,
        purpose: Purpose,
    ) -> Result<Solver<'a>> {
        let main = form.signature.as_ref().map_or(String::new(), harness);
        let code = super::with_wire(bundle.then(main.as_str().into()));
        let program = compiler.for_judge(form.judge).build(&code, purpose)?;
        Ok(Solver { form, program, env: Vec::new() })
    }

    /// A file that a run has left.
    pub fn file(&self, name: &str) -> PathBuf {
        self.program.file(name)
    }

    pub fn solve(&self, input: &Input, limits: Limits) -> Result<Outcome> {
        let Some(signature) = &self.form.signature else {
            let run = self.program.run(&self.form.write_input(input), &self.env, limits)?;
            let answer = ended_well(&run, limits).map(|()| lines(&run.stdout));
            let output_bytes = run.stdout.len() + run.stderr.len();
            return Ok(Outcome { answer, seconds: run.seconds, printed: run.stderr, output_bytes });
        };
        let answer_file = self.file("answer.json");
        std::fs::write(&answer_file, "")?;
        let run = self.program.run(&signature.encode(input)?, &self.env, limits)?;
        let report = ended_well(&run, limits).and_then(|()| {
            let json = std::fs::read(&answer_file).unwrap_or_default();
            serde_json::from_slice::<(f64, Value)>(&json).map_err(|_| Failure {
                verdict: Verdict::RuntimeError,
                reason: "It ended the process instead of returning.".into(),
            })
        });
        let seconds = report.as_ref().map_or(run.seconds, |(seconds, _)| *seconds);
        let answer = report.map(|(_, answer)| answer);
        let printed = run.stdout + &run.stderr;
        Ok(Outcome { answer, seconds, output_bytes: printed.len(), printed })
    }
}

fn ended_well(run: &Run, limits: Limits) -> Result<(), Failure> {
    let Limits { seconds, megabytes, output_megabytes } = limits;
    let is_refused = run.stderr.contains("memory allocation of");
    let (verdict, reason) = match run.ending {
        Ending::Exit(status) if status.success() && run.seconds <= seconds => return Ok(()),
        Ending::Exit(status) if status.success() => {
            (Verdict::TimeLimit, format!("It took over {seconds} s."))
        }
        Ending::OutOfTime => {
            (Verdict::TimeLimit, format!("It was stopped at the time limit of {seconds} s."))
        }
        Ending::TooMuchOutput => {
            (Verdict::OutputLimit, format!("It printed over {output_megabytes} MB."))
        }
        Ending::Exit(status) if !is_refused => {
            (Verdict::RuntimeError, format!("It failed ({status})."))
        }
        Ending::Exit(_) | Ending::OutOfMemory => {
            (Verdict::MemoryLimit, format!("It needed over {megabytes} MB of memory."))
        }
    };
    Err(Failure { verdict, reason })
}

/// What LeetCode adds to a solution, here reading arguments from the tool.
fn harness(signature: &Signature) -> String {
    let read = signature.tuple(|param| format!("study_wire::read::<{}>(words)", param.ty));
    let (pattern, call) = (signature.tuple(|param| param.binding()), signature.call().join(" "));
    format!(
        "pub struct Solution;\n\
         fn main() {{\n\
         let text = study_wire::stdin();\n\
         let words = &mut text.split_whitespace();\n\
         let {pattern} = {read};\n\
         study_wire::answer(move || {{\n{call} // the judge wants {signature}\nanswer }});\n\
         }}"
    )
}

/// The least that the judge adds to a paste: on LeetCode, `Solution` and a call from `main`.
pub fn paste_wrapper(form: &Form) -> Code {
    let wrapper = form.signature.as_ref().map(|signature| {
        let params = signature.each_param(|param| format!("{}: {}", param.binding(), param.ty));
        let call = signature.call().join(" ");
        format!("struct Solution;\nfn main() {{ let _ = |{params}| {{ {call} answer }}; }}")
    });
    Code::from(wrapper.unwrap_or_default().as_str())
}

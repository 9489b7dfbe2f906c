//! A problem's `rules.rs`, compiled: it makes legal inputs, recognises them, and may judge answers.

use crate::bundle;
use crate::course::{Form, Input, Interface, Problem, from_line, to_line};
use crate::errors::{Panic, split_panic};
use crate::run::{Compiler, Limits, Profile, Program, with_wire};
use crate::source::Code;
use anyhow::{Context, Result, bail, ensure};
use serde_json::Value;
use std::path::PathBuf;
use std::sync::OnceLock;

const UNOPTIMISED_SECONDS: f64 = 0.3;

pub struct Rules<'a> {
    form: &'a Form,
    pub file: PathBuf,
    pub program: Program,
    /// Built only once the rules have proved slow, as that takes a second.
    optimised: OnceLock<Program>,
    /// Whether several answers are right, so that `check` decides.
    pub has_validator: bool,
}

fn has_validator(problem: &Problem, form: &Form) -> Result<bool> {
    let (file, judge) = (problem.rules_file(), form.judge.to_string());
    Ok(file.is_file() && bundle::has_function(&file, &judge, "check")?)
}

impl<'a> Rules<'a> {
    pub fn build(problem: &Problem, form: &'a Form) -> Result<Rules<'a>> {
        let (file, has_validator) = (problem.rules_file(), has_validator(problem, form)?);
        ensure!(
            file.is_file(),
            "state the legal inputs in {}, as other problems do",
            file.display()
        );
        let main = main_function(form, has_validator);
        let server = Code::from(include_str!("../../../runtime/rules_server.rs"))
            .in_block("mod study_rules");
        let rules = bundle::rules(&problem.workspace, &file, server)?;
        let code = with_wire(rules.then(main.as_str().into()));
        let program = Compiler::default().build(&code, Profile::QUICK);
        let program = program.with_context(|| file.display().to_string())?;
        Ok(Rules { form, file, program, optimised: OnceLock::new(), has_validator })
    }

    /// Builds the rules only if judging needs them.
    pub fn validator(problem: &Problem, form: &'a Form) -> Result<Option<Rules<'a>>> {
        has_validator(problem, form)?.then(|| Rules::build(problem, form)).transpose()
    }

    /// So many rolls, each a line of JSON. Some may be the same.
    pub fn generate(&self, seed: u64, count: usize, is_large: bool) -> Result<Vec<String>> {
        // The dice take the eighth input of a series for a large one.
        let kind = |roll: usize| if is_large { 7 } else { roll % 7 };
        let request = |roll: usize| format!("[{},{}]", (seed << 20) ^ roll as u64, kind(roll));
        let lines = self.ask("generate", &Vec::from_iter((0..count).map(request)))?;
        if !self.form.interface.is_program() {
            return Ok(lines);
        }
        let tidy = |line: &String| self.form.read_input(&self.form.write_input(&from_line(line)));
        lines.iter().map(|line| Ok(to_line(&tidy(line)?))).collect()
    }

    pub fn ensure_legal(&self, generated: &[String]) -> Result<()> {
        let replies = self.ask("legal", generated)?;
        let Some(at) = replies.iter().position(|reply| reply != "true") else { return Ok(()) };
        let (file, input) =
            (self.file.display(), self.form.write_input(&from_line(&generated[at])));
        bail!("in {file}, `generate` made an input that `is_legal` refuses: {input}");
    }

    /// Each input is a line of JSON, of the right types.
    pub fn keep_legal(&self, inputs: Vec<String>) -> Result<Vec<String>> {
        let replies = self.ask("legal", &inputs)?;
        Ok(inputs.into_iter().zip(replies).filter(|it| it.1 == "true").map(|it| it.0).collect())
    }

    pub fn is_legal(&self, input: &Input) -> Result<bool> {
        Ok(!self.keep_legal(vec![to_line(input)])?.is_empty())
    }

    /// For each input, with one right answer and the attempt's: what the validator finds wrong.
    pub fn objections(&self, asked: &[(Input, [Value; 2])]) -> Result<Vec<Option<String>>> {
        let request = |(input, answers): &(Input, [Value; 2])| {
            let [right, given] = answers.clone().map(|answer| match self.form.interface {
                Interface::Method(_) => answer,
                Interface::Program => self.form.interface.write_answer(&answer).into(),
            });
            format!("[{},{right},{given}]", to_line(input))
        };
        let replies = self.ask("check", &Vec::from_iter(asked.iter().map(request)))?;
        replies.iter().map(|reply| Ok(serde_json::from_str(reply)?)).collect()
    }

    fn ask(&self, verb: &str, lines: &[String]) -> Result<Vec<String>> {
        if lines.is_empty() {
            return Ok(Vec::new());
        }
        let request = format!("{verb}\n{}", lines.join("\n"));
        let quick = Limits { seconds: UNOPTIMISED_SECONDS, ..Limits::GENEROUS };
        let run = match self.optimised.get() {
            Some(program) => program.run(&request, &[], Limits::GENEROUS)?,
            None => self.program.run(&request, &[], quick)?,
        };
        if run.is_out_of_time() && self.optimised.get().is_none() {
            let program = Compiler::default().build(self.program.code(), Profile::CHECKED)?;
            self.optimised.get_or_init(|| program);
            return self.ask(verb, lines);
        }
        if !run.is_success() {
            let cause = match split_panic(&run.stderr, self.program.code()).1 {
                Some(Panic { message, origin: Some(origin) }) => {
                    format!("panicked at {origin}: {message}")
                }
                Some(Panic { message, .. }) => format!("panicked: {message}"),
                None => "failed or did not end".into(),
            };
            bail!("{} {cause}", self.file.display());
        }
        Ok(std::fs::read_to_string(run.file("replies"))?.lines().map(String::from).collect())
    }
}

/// Hands the judge's functions to `runtime/rules_server.rs`. A program's one argument is its input.
fn main_function(form: &Form, has_validator: bool) -> String {
    let [generate, is_legal, check] = match form.interface {
        Interface::Method(_) => ["judge::generate", "judge::is_legal", "judge::check"],
        Interface::Program => [
            "|dice| (judge::generate(dice),)",
            "|(input,)| judge::is_legal(&input)",
            "|(input,), right: String, given| judge::check(&input, &right, &given)",
        ],
    };
    let (judge, check) = (form.judge, if has_validator { check } else { "study_rules::no_check" });
    format!(
        "use rules::{judge} as judge;\n\
         fn main() {{\n\
         study_rules::Rules {{ generate: {generate}, is_legal: {is_legal}, check: {check} }}.serve()\n\
         }}"
    )
}

//! The input of `tree`, `compare` and `run`: arguments, a file, or the problem's teaching case.

use super::meant::{Meant, OptionalTarget};
use super::typed_input::Typed;
use crate::course::{Form, Input, Interface, Judge, Problem, Workspace, is_slip_for};
use crate::files::read_file_or_stdin;
use crate::progress::practice;
use crate::run::Limits;
use crate::trace::Search;
use crate::wording::shell_word;
use anyhow::{Result, anyhow};
use std::path::{Path, PathBuf};

#[derive(Clone, clap::Args)]
pub struct SearchArgs {
    /// LeetCode's arguments, such as 4 or '[1,2,3]', or a program's input, such as 3 2 [default: the lesson's]
    #[arg(value_name = "ARG", allow_negative_numbers = true)]
    pub args: Vec<String>,
    /// A file that holds the input, or - to read it from here
    #[arg(long, value_name = "FILE", conflicts_with = "args")]
    pub input: Option<PathBuf>,
    /// Give up on a search after this long
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = super::limit_flags::seconds)]
    pub time_limit: f64,
}

impl SearchArgs {
    /// The problem, and these arguments with the first word in front if it was one of them.
    pub fn find(&self, workspace: &Workspace, target: &OptionalTarget) -> Result<(Meant, Self)> {
        let names = workspace.names()?;
        // A string needs no quotes, but a misspelt name must not be taken for one.
        let fits = |word: &str, form: &Form| match word.starts_with(char::is_alphabetic) {
            _ if self.input.is_some() => false,
            true if !word.contains(['=', ':']) || word.contains("://") => {
                !names.iter().any(|name| is_slip_for(word, name))
                    && self.after(Some(word)).input_for(form).is_ok()
            }
            _ => true,
        };
        let meant = target.find(workspace, fits)?;
        let args = self.after(meant.spare.as_deref());
        Ok((meant, args))
    }

    /// These arguments, with one more in front.
    pub fn after(&self, first: Option<&str>) -> SearchArgs {
        let args = first.map(String::from).into_iter().chain(self.args.clone()).collect();
        SearchArgs { args, ..self.clone() }
    }

    /// For the judge that the attempt is written for. With no attempt, the input may tell the judge.
    pub fn search_for<'a>(
        &self,
        problem: &'a Problem,
        judge: Option<Judge>,
        attempt: Option<&Path>,
    ) -> Result<Search<'a>> {
        let (usual, typed) = (practice::form_of(problem, attempt, judge)?, self.typed()?);
        let taught = problem.forms.iter().find(|form| form.teaching_input.is_some());
        let form = match &typed {
            _ if attempt.is_some() => usual,
            Some(typed) => typed.likely_form(problem, usual, judge.is_some()),
            None => taught.filter(|_| judge.is_none()).unwrap_or(usual),
        };
        let input = read_input(form, typed)?;
        Ok(Search { problem, form, input, limits: self.limits() })
    }

    pub fn limits(&self) -> Limits {
        Limits { seconds: self.time_limit, ..Limits::GENEROUS }
    }

    /// The input for a solution that is written for this form.
    pub fn input_for(&self, form: &Form) -> Result<Input> {
        read_input(form, self.typed()?)
    }

    pub(super) fn typed(&self) -> Result<Option<Typed<'_>>> {
        Ok(match &self.input {
            Some(file) => Some(Typed::File(read_file_or_stdin(file)?)),
            None => (!self.args.is_empty()).then_some(Typed::Args(&self.args)),
        })
    }
}

fn read_input(form: &Form, typed: Option<Typed>) -> Result<Input> {
    let text = match typed {
        Some(typed) => typed.text_for(form)?,
        None => form.example()?,
    };
    form.read_input(&text).map_err(|cause| {
        let Interface::Method(signature) = &form.interface else { return cause };
        let input: Input =
            form.example().and_then(|text| form.read_input(&text)).unwrap_or_default();
        let args: String =
            input.iter().map(|arg| format!(" {}", shell_word(&arg.to_string()))).collect();
        anyhow!("{cause:#}\nThe signature is `{signature}`.\nFor example, give it{args}")
    })
}

//! What `judge` found. Serialised, this is the output of `judge --json`.

use super::notes::{Note, NoteKind, show_notes};
use crate::course::Form;
use crate::errors::CompileError;
use crate::run::Verdict;
use crate::wording::{duration, grouped};
use anyhow::Result;
use serde::{Serialize, Serializer};

#[derive(Default, Serialize)]
pub struct Report {
    /// `None` is Accepted.
    #[serde(serialize_with = "by_name")]
    pub verdict: Option<Verdict>,
    pub passed: usize,
    pub total: usize,
    /// Those that were run: judging stops at the first failure.
    pub cases: Vec<Timing>,
    pub detail: String,
    /// How many inputs it passed after the table.
    pub generated: usize,
    /// How many more there were, if the run was cut short, and whose code was too slow for them.
    pub untried: usize,
    #[serde(skip)]
    pub too_slow: String,
    pub notes: Vec<Note>,
    /// Opens the attempt's tree on the smallest failing input.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub command: Option<String>,
    /// Whether it passed every legal input.
    #[serde(skip)]
    pub is_complete: bool,
    /// Whether the attempt does not compile, or has reached a `todo!()`.
    #[serde(skip)]
    pub is_unfinished: bool,
    #[serde(skip)]
    pub judge: String,
}

#[derive(Serialize)]
pub struct Timing {
    name: String,
    seconds: f64,
}

impl Report {
    pub fn new(form: &Form) -> Report {
        Report { judge: form.title(), ..Report::default() }
    }

    pub fn time(&mut self, name: &str, seconds: f64) {
        self.cases.push(Timing { name: name.into(), seconds });
    }

    pub fn has_note(&self, kind: NoteKind) -> bool {
        self.notes.iter().any(|note| note.kind == kind)
    }

    pub fn is_accepted(&self) -> bool {
        self.verdict.is_none()
    }

    pub fn text(&self) -> String {
        let Report { passed, total, judge, .. } = self;
        let verdict = name(self.verdict);
        let mut summary = format!("{verdict}\n{passed}/{total} cases passed for {judge}");
        let slowest = self.cases.iter().map(|case| case.seconds).reduce(f64::max);
        summary.extend(slowest.map(|time| format!(", the slowest in {}", duration(time))));
        if self.is_accepted() && self.generated + self.untried > 0 {
            summary += &match self.is_complete {
                true => "\nSo did every other legal input.".into(),
                false => format!("\nSo did {}", self.tried("generated")),
            };
        }
        let parts = [summary, self.detail.clone(), show_notes(&self.notes)];
        let parts: Vec<&str> =
            parts.iter().map(|part| part.trim_end()).filter(|p| !p.is_empty()).collect();
        parts.join("\n\n") + "\n"
    }

    /// The notes that name a line to change.
    pub fn places(&self) -> String {
        show_notes(self.notes.iter().filter(|note| note.kind == NoteKind::OneChange))
    }

    /// What is found after the verdict has been printed. `showing` is the command that shows a change.
    pub fn sequel(&self, showing: &str) -> String {
        let mut text = self.places();
        if !text.is_empty() {
            text = format!(
                "\n{text}Try to find it yourself. To be shown it, as a hint:\n  {showing}\n"
            );
        }
        text.extend(self.command.iter().map(|command| format!("\n{}", invitation(command))));
        text
    }

    /// The end of a sentence, such as "812 of 20,020 generated inputs."
    pub fn tried(&self, adjective: &str) -> String {
        let tried = grouped(self.generated as u64);
        let all = grouped((self.generated + self.untried) as u64);
        match (self.generated, self.untried) {
            (1, 0) => format!("1 {adjective} input."),
            (_, 0) => format!("{tried} {adjective} inputs."),
            _ => format!(
                "{tried} of {all} {adjective} inputs. The rest were not tried, as {} is too slow for so many.",
                self.too_slow
            ),
        }
    }
}

/// For the commands that have no `Report`. Any other error is passed on.
pub fn show_compile_error(error: anyhow::Error) -> Result<String> {
    Ok(format!("{}\n\n{}", Verdict::CompileError.name(), error.downcast::<CompileError>()?.text))
}

pub fn invitation(command: &str) -> String {
    format!("See its search on that input:\n  {command}\n")
}

fn name(verdict: Option<Verdict>) -> &'static str {
    verdict.map_or("Accepted", Verdict::name)
}

fn by_name<S: Serializer>(verdict: &Option<Verdict>, json: S) -> Result<S::Ok, S::Error> {
    json.serialize_str(name(*verdict))
}

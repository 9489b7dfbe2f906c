//! How many calls an attempt makes, beside our default approach.

use crate::bundle::Source;
use crate::course::Input;
use crate::judge::notes::{Note, NoteKind};
use crate::judge::task::Task;
use crate::judge::trial::Counterexample;
use crate::run::{Limits, in_parallel};
use crate::trace::Search;
use crate::trace::model::Tree;
use crate::wording::{counted, grouped};
use anyhow::Result;

/// For each traced run.
const LIMITS: Limits = Limits { seconds: 1.0, megabytes: 512, output_megabytes: 16 };
/// Fewer calls than this many times ours are no explanation of a time-out.
const TOO_MANY_TIMES: u64 = 5;

pub fn search_of<'a>(task: &Task<'a>, input: &Input) -> Search<'a> {
    let Task { workspace, problem, form, .. } = *task;
    Search { workspace, problem, form, input: input.clone(), limits: LIMITS }
}

pub fn too_many_calls(
    search: &Search,
    attempt: &Tree,
    failed: &Counterexample,
) -> Result<Option<Note>> {
    if !failed.is_out_of_resources() {
        return Ok(None);
    }
    let default = &search.problem.default;
    let (our_calls, calls) =
        (search.calls(Source::Approach(default))?.unwrap_or(0), attempt.totals.nodes);
    let is_telling = our_calls > 0 && calls > TOO_MANY_TIMES * our_calls;
    let bound = if attempt.failure.is_some() { "at least " } else { "" };
    let text = format!(
        "On this input yours makes {bound}{} calls, and `{default}` {}.",
        grouped(calls),
        grouped(our_calls)
    );
    Ok(is_telling.then(|| Note::new(NoteKind::TooManyCalls, text)))
}

/// After Accepted: the attempt's calls beside ours on the lesson's input, where both can be counted.
pub fn calls_beside_ours(task: &Task) -> Option<String> {
    let (form, default) = (task.form, &task.problem.default);
    if task.is_approach(default) {
        return None;
    }
    let search = search_of(task, &form.read_input(&form.example().ok()?).ok()?);
    let calls =
        in_parallel(&[Source::Attempt(task.attempt), Source::Approach(default)], |&source| {
            search.calls(source).ok().flatten()
        });
    let input = task.quote(&search.input);
    Some(format!(
        "On {input} yours makes {}, and `{default}` {}.\n",
        counted(calls[0]?, "call"),
        calls[1]?
    ))
}

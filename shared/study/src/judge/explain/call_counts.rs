//! How many calls an attempt makes, beside our default approach.

use crate::bundle::Source;
use crate::course::Input;
use crate::judge::notes::{Note, NoteKind};
use crate::judge::task::Task;
use crate::judge::trial::Counterexample;
use crate::run::{Limits, Verdict, both};
use crate::source::Origin;
use crate::trace::Search;
use crate::trace::model::{Halt, Tree};
use crate::wording::{counted, grouped};
use anyhow::Result;
use std::path::Path;

/// For each traced run.
const LIMITS: Limits = Limits { seconds: 1.0, megabytes: 512, output_megabytes: 16 };
/// Fewer calls than this many times ours are no explanation of a time-out.
const TOO_MANY_TIMES: u64 = 5;

pub fn search_of<'a>(task: &Task<'a>, input: &Input) -> Search<'a> {
    let Task { problem, form, .. } = *task;
    Search { problem, form, input: input.clone(), limits: LIMITS }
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

/// Says what repeats, in an attempt that had to be stopped.
pub fn what_repeats(attempt: &Tree, failed: &Counterexample) -> Option<Note> {
    if let Some(Halt { text, file, line, repeats: true, .. }) = &attempt.failure {
        let origin =
            Origin { file: Path::new(file.as_ref()?).into(), line: (*line)?, is_limit_line: false };
        return Some(Note::new(NoteKind::Endless, text.clone()).at(Some(&origin)));
    }
    let (nodes, mut is_needless) = (attempt.nodes(), Vec::new());
    for (node, parent) in &nodes {
        is_needless.push(node.repeat || parent.is_some_and(|parent| is_needless[parent]));
    }
    let calls = nodes.iter().zip(is_needless).filter(|((node, _), _)| node.call.is_some());
    let (needless, others): (Vec<_>, Vec<_>) = calls.partition(|(_, is_needless)| *is_needless);
    let text = format!(
        "Of its first {} calls, {} only repeat the work of an earlier call with the same arguments. \
         The tree marks them. A memo could save that work.",
        grouped((needless.len() + others.len()) as u64),
        grouped(needless.len() as u64)
    );
    let is_telling = failed.fault.verdict == Verdict::TimeLimit && needless.len() > others.len();
    is_telling.then(|| Note::new(NoteKind::RepeatedCalls, text))
}

/// After Accepted: the attempt's calls beside ours on the lesson's input, where both can be counted.
pub fn calls_beside_ours(task: &Task) -> Option<String> {
    let (form, default) = (task.form, &task.problem.default);
    if task.is_approach(default) {
        return None;
    }
    let search = search_of(task, &form.read_input(&form.example().ok()?).ok()?);
    let calls = |source: Source| search.calls(source).ok().flatten();
    let (yours, ours) =
        both(|| calls(Source::Attempt(task.attempt)), || calls(Source::Approach(default)));
    let (input, yours) = (task.quote(&search.input), counted(yours?, "call"));
    Some(format!("On {input} yours makes {yours}, and `{default}` {}.\n", ours?))
}

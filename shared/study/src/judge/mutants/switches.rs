//! One program that holds every mutant of a solution, so that rustc runs a few times, not hundreds.
//!
//! Each changed place becomes `if study_mutant(7) { changed } else { as written }`.

use super::changes::{self, Change};
use crate::bundle::{self, Source};
use crate::errors::CompileError;
use crate::judge::Task;
use crate::run::{Profile, Solver, with_harness};
use crate::source::{Code, Edit};
use crate::wording::shorten;
use anyhow::Result;
use std::ops::Range;

/// The environment variable that holds the number of the mutant to run. The original is 0.
pub const CHOSEN: &str = "STUDY_MUTANT";
const SWITCH: &str = "
#[inline(always)]
fn study_mutant(number: usize) -> bool {
    static CHOSEN: std::sync::OnceLock<usize> = std::sync::OnceLock::new();
    number == *CHOSEN.get_or_init(|| std::env::var(\"STUDY_MUTANT\").unwrap().parse().unwrap())
}";
const LONGEST_QUOTE: usize = 100;

pub struct Mutant {
    pub number: usize,
    /// Where it is and what it changes, on one line.
    pub description: String,
    whole: Range<usize>,
    /// What goes before `whole`.
    opening: String,
}

/// The default approach's paste, with each of its mutants that compiles.
pub fn build<'a>(task: &Task<'a>) -> Result<(Solver<'a>, Vec<Mutant>)> {
    let Task { workspace, problem, form, ref compiler, .. } = *task;
    let source = Source::Approach(&problem.default);
    let paste = bundle::pasted(workspace, problem, form, source, compiler)?;
    let as_mutant = |(change, number): (Change, usize)| {
        let line = paste.text()[..change.part.start].split('\n').count();
        let origin = paste.origin(line).filter(|at| at.file.starts_with(&problem.folder))?;
        let changed = change.applied_to(paste.text(), &change.whole);
        Some(Mutant {
            number,
            description: format!("{origin}: {}", describe(&change, paste.text())),
            whole: change.whole,
            opening: format!("(if crate::study_mutant({number}) {{ {changed} }} else {{ "),
        })
    };
    let changes = changes::list(paste.text(), &paste.syntax());
    let mut mutants: Vec<Mutant> = changes.into_iter().zip(1..).filter_map(as_mutant).collect();
    loop {
        let switched = paste.clone().edited(mutants.iter().flat_map(Mutant::edits));
        let program = with_harness(&form.interface, switched.then(Code::from(SWITCH)));
        let profile = Profile { cap_lints: true, ..Profile::WRAPPING };
        let error = match Solver::build(&form.interface, &program, compiler, profile) {
            Ok(solver) => return Ok((solver, mutants)),
            Err(error) => error.downcast::<CompileError>()?,
        };
        let refused = refused(&mutants, program.text(), &error);
        if refused.is_empty() {
            return Err(error.into());
        }
        mutants.retain(|mutant| !refused.contains(&mutant.number));
    }
}

impl Mutant {
    fn edits(&self) -> [Edit; 2] {
        [Edit::insert(self.whole.start, &self.opening), Edit::insert(self.whole.end, " })")]
    }
}

/// The mutants that the errors point into, or else those inside what they point at.
fn refused(mutants: &[Mutant], program: &str, error: &CompileError) -> Vec<usize> {
    let locate = |Mutant { number, opening, .. }: &Mutant| {
        program.find(opening).map(|start| (*number, start..start + opening.len()))
    };
    let openings: Vec<(usize, Range<usize>)> = mutants.iter().filter_map(locate).collect();
    let blamed = |is_guilty: fn(&Range<usize>, &Range<usize>) -> bool| -> Vec<usize> {
        let spans = || error.errors.iter().flat_map(|error| &error.spans);
        let guilty = openings.iter().filter(|(_, at)| spans().any(|s| is_guilty(at, &s.bytes)));
        guilty.map(|(number, _)| *number).collect()
    };
    match blamed(|opening, span| opening.start <= span.start && span.end <= opening.end) {
        none if none.is_empty() => blamed(|opening, span| span.contains(&opening.start)),
        some => some,
    }
}

fn describe(change: &Change, source: &str) -> String {
    let quote = |text: &str| {
        shorten(&text.split_whitespace().collect::<Vec<&str>>().join(" "), LONGEST_QUOTE)
    };
    let Range { start, end } = change.part;
    let lines = source[..start].rfind('\n').map_or(0, |at| at + 1)
        ..source[end..].find('\n').map_or(source.len(), |at| end + at);
    let (old, new) = (quote(&source[start..end]), quote(&change.applied_to(source, &lines)));
    match change.text.as_str() {
        "" if change.part == change.whole => format!("without `{old}`"),
        "" => format!("without `{old}`: {new}"),
        _ if source[start..end].contains('\n') => new,
        text => format!("`{text}` for `{old}`: {new}"),
    }
}

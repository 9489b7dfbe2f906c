//! One program that holds every change, so that rustc runs a few times, not hundreds.
//!
//! Each changed place becomes `match study_change(7, 2) { 0 => as written, 1 => …, 2 => … }`.

use super::change::{Change, ChangeKind};
use crate::errors::{CompileError, Diagnostic};
use crate::judge::task::Task;
use crate::run::{Outcome, Profile, Solver, with_harness, with_judges_stack, with_optional_prints};
use crate::source::{Code, Edit};
use anyhow::Result;
use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

/// The exit code of `runtime/switch.rs`.
const OUT_OF_STEPS: i32 = 99;

pub struct Switched<'a> {
    solver: Solver<'a>,
    /// Those that compile.
    pub changes: Vec<Change>,
}

impl<'a> Switched<'a> {
    /// `arrange` makes of the code a solution as its judge wants it, with its helpers.
    pub fn build(
        task: &Task<'a>,
        code: &Code,
        mut changes: Vec<Change>,
        arrange: impl FnOnce(Code) -> Result<Code>,
        optimisation: u8,
    ) -> Result<Self> {
        let Task { form, ref compiler, .. } = *task;
        let profile = Profile { optimisation, cap_lints: true, ..Profile::WRAPPING };
        // Comments mark the places, as code with all its switches would be slow to arrange.
        let ends =
            BTreeSet::from_iter(changes.iter().flat_map(|it| [it.whole.start, it.whole.end]));
        let mark = |end: &usize| format!(" /*at {end}*/ ");
        let marked = code.clone().edited(ends.iter().map(|end| Edit::insert(*end, &mark(end))));
        let switch = Code::from(include_str!("../../../runtime/switch.rs"));
        let solution = arrange(marked)?;
        let solution = with_optional_prints(&form.interface, &solution).unwrap_or(solution);
        let plain = with_harness(&form.interface, solution.then(switch));
        let plain = with_judges_stack(plain, form);
        let places: BTreeMap<usize, usize> =
            ends.iter().filter_map(|end| Some((*end, plain.text().find(&mark(end))?))).collect();
        changes
            .retain(|it| [it.whole.start, it.whole.end].iter().all(|end| places.contains_key(end)));
        changes.sort_by_key(|change| (change.whole.start, Reverse(change.whole.end)));
        loop {
            let program = plain.clone().edited(edits(&changes, &places));
            let error = match Solver::build(&form.interface, &program, compiler, profile) {
                Ok(solver) => return Ok(Switched { solver, changes }),
                Err(error) => error.downcast::<CompileError>()?,
            };
            let arms = arms(program.text(), changes.len());
            let mut refused =
                BTreeSet::from_iter(error.errors.iter().flat_map(|it| blamed(it, &changes, &arms)));
            // A change can make rustc infer another type, which shows only far from it.
            for suspect in [ChangeKind::Name, ChangeKind::Omission] {
                if refused.is_empty() {
                    refused.extend((0..changes.len()).filter(|&at| changes[at].kind == suspect));
                }
            }
            if refused.is_empty() {
                return Err(error.into());
            }
            let mut numbers = 0..;
            changes.retain(|_| !numbers.next().is_some_and(|number| refused.contains(&number)));
        }
    }

    /// The program with one of its changes, or with none. It is stopped after so many `steps`.
    pub fn solver(&self, change: Option<usize>, steps: u64) -> Solver<'a> {
        let chosen = change.unwrap_or(self.changes.len());
        let settings = [("STUDY_CHANGE", chosen.to_string()), ("STUDY_STEPS", steps.to_string())];
        self.solver.with(settings).quiet()
    }
}

pub fn is_out_of_steps(outcome: &Outcome) -> bool {
    outcome.exit_code() == Some(OUT_OF_STEPS)
}

/// What is as written comes first, so that it settles the types.
fn edits(changes: &[Change], places: &BTreeMap<usize, usize>) -> Vec<Edit> {
    let (mut openings, mut closings) = (Vec::new(), Vec::new());
    let mut first = 0;
    for group in changes.chunk_by(|a, b| a.whole == b.whole) {
        let arm = |(at, change): (usize, &Change)| {
            let pattern = if at + 1 == group.len() { "_".into() } else { (at + 1).to_string() };
            format!(", {pattern} => /*study {}*/{{ {} }}/*study end*/", first + at, change.stand_in)
        };
        let (whole, arms) = (&group[0].whole, String::from_iter(group.iter().enumerate().map(arm)));
        let opening = format!("(match crate::study_change({first}, {}) {{ 0 => ", group.len());
        openings.push(Edit::insert(places[&whole.start], &opening));
        closings.push(Edit::insert(places[&whole.end], &format!("{arms} }})")));
        first += group.len();
    }
    closings.into_iter().rev().chain(openings).collect()
}

/// For each change, where its arm is in the program, and where its whole `match` is.
fn arms(program: &str, count: usize) -> Vec<[Range<usize>; 2]> {
    let (mut arms, mut starts) = (vec![[0..0, 0..0]; count], vec![0; count]);
    let number =
        |text: &str| text.split([',', '*']).next()?.parse::<usize>().ok().filter(|&it| it < count);
    for (start, head) in program.match_indices("(match crate::study_change(") {
        number(&program[start + head.len()..]).into_iter().for_each(|first| starts[first] = start);
    }
    for (start, head) in program.match_indices("/*study ") {
        let Some(at) = number(&program[start + head.len()..]) else { continue };
        let end = start + program[start..].find("/*study end").unwrap_or(0);
        starts[at] = if starts[at] == 0 { starts[at - 1] } else { starts[at] };
        arms[at] = [start..end, starts[at]..end];
    }
    arms
}

/// The changes that an error is about, by the surest sign that there is.
fn blamed(error: &Diagnostic, changes: &[Change], arms: &[[Range<usize>; 2]]) -> Vec<usize> {
    let all = |is_guilty: &dyn Fn(usize, &Range<usize>, bool) -> bool| -> Vec<usize> {
        let guilty =
            |&at: &usize| error.spans.iter().any(|it| is_guilty(at, &it.bytes, it.is_primary));
        (0..changes.len()).filter(guilty).collect()
    };
    let is_in = |outer: &Range<usize>, inner: &Range<usize>| {
        outer.start <= inner.start && inner.end <= outer.end
    };
    let mut around = all(&|at, span, _| is_in(&arms[at][1], span));
    let innermost = around.iter().map(|&at| arms[at][1].start).max();
    around.retain(|&at| Some(arms[at][1].start) == innermost);
    let signs = [
        all(&|at, span, is_primary| is_primary && is_in(&arms[at][0], span)),
        all(&|at, span, _| is_in(&arms[at][0], span)),
        all(&|at, span, _| changes[at].text.is_empty() && is_in(span, &arms[at][0])),
        around,
        all(&|at, span, _| is_in(span, &arms[at][0])),
    ];
    signs.into_iter().find(|guilty| !guilty.is_empty()).unwrap_or_default()
}

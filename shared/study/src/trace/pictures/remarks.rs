//! The sentences that `problem.toml` has for an approach's steps, with their values filled in.

use super::playback::{Playback, Sight};
use crate::course::Problem;
use crate::course::picture::{Occasion, Remark};
use crate::trace::labels::shown;
use crate::trace::model::{Kind, StepKind};
use crate::trace::variables::Variables;

/// Each with its step.
pub fn of(problem: &Problem, approach: &str, run: &Playback) -> Vec<(usize, String)> {
    let is_for_it = |remark: &&Remark| match &remark.approaches[..] {
        [] => approach == problem.default,
        named => named.iter().any(|name| name == approach),
    };
    let remarks: Vec<&Remark> = problem.remarks.iter().filter(is_for_it).collect();
    let remark = |(index, Sight { step, now, .. }): (usize, Sight)| {
        let occasion = match (step.kind, run.nodes[step.node].kind) {
            (StepKind::Call, _) => Occasion::Call,
            (StepKind::Prune, _) => Occasion::Prune,
            (StepKind::Solution, _) => Occasion::Solution,
            (StepKind::Return, Kind::DeadEnd) => Occasion::DeadEnd,
            _ => return None,
        };
        let lit = step.line.map_or("", |line| &run.tree.source[line].text);
        let mut fitting = remarks.iter().filter(|it| it.on == occasion && lit.contains(&it.line));
        Some((index, fitting.find_map(|remark| fill(&remark.say, &now))?))
    };
    run.sights().enumerate().filter_map(remark).collect()
}

/// `None` if a value is not known. A name may have indices, as in `{sums[bucket]}`.
fn fill(sentence: &str, variables: &Variables) -> Option<String> {
    let Some((before, rest)) = sentence.split_once('{') else { return Some(sentence.into()) };
    let (name, after) = rest.split_once('}')?;
    Some(format!("{before}{}{}", shown(variables.lookup(name)?), fill(after, variables)?))
}

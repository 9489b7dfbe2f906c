//! Putting probes into a plain recursion. They call `runtime/trace/`.

mod branches;
mod by_hand;
mod call_graph;
mod conditions;
mod deeds;
mod functions;
mod insertions;
mod lines;
mod loops;
mod methods;
mod options;
mod probes;
mod records;
mod results;
mod scope;
mod showable;
mod syntax;
#[cfg(test)]
mod tests;
mod undo;
mod usage;

pub use insertions::Objection;
pub use options::{Detail, Options, Subject};

use super::sites::{Act, Plan, Role, Site};
use crate::source::Code;
use call_graph::Calls;
use deeds::{Finder, Found};
use insertions::Insertions;
use probes::{Findings, Prober};
use showable::Types;
use std::collections::BTreeMap;
use syntax::words;
use usage::Usage;

/// A source, and the probes for it.
pub struct Instrumented {
    code: Code,
    insertions: Insertions,
    plan: Plan,
}

impl Instrumented {
    pub fn of(code: &Code, options: Options) -> Instrumented {
        let (file, mut plan) = (&code.syntax(), Plan::new());
        let calls = &match options.subject {
            Subject::Recursion => Calls::of(file).with_search(),
            Subject::OtherRecursion => Calls::of(file).with_search().with_other_search(),
            Subject::RecursionAndHelpers => Calls::of(file).with_search().with_branching_helpers(),
            Subject::Nothing => Calls::of(file),
        };
        let usages: &BTreeMap<usize, Usage> =
            &calls.search.iter().map(|&function| (function, Usage::of(calls, function))).collect();
        let finder = Finder { calls, usages, prints_answers: options.prints_answers };
        let mut deeds = Vec::new();
        if !calls.search.is_empty() {
            deeds = finder.find();
            by_hand::mark(code, &finder, &mut deeds);
        }
        let mut insertions = Insertions::default();
        let probed = || calls.search.union(&calls.helpers).copied();
        let findings = Findings {
            code,
            calls,
            usages,
            deeds: give_sites(deeds, code, calls, &mut plan.sites),
            choosers: calls.search.iter().copied().filter(|&f| finder.makes_choices(f)).collect(),
            types: match options.detail {
                Detail::Calls => Types::default(),
                _ => Types::read(file, &mut insertions),
            },
            used_words: probed().flat_map(|f| words(&calls.functions[f].body)).collect(),
            options,
        };
        for function in probed() {
            Prober::new(&findings, function, &mut insertions, &mut plan.sites).probe_function();
        }
        plan.is_exact_cover = functions::names_outside_helpers(file, &["ExactCover"]);
        plan.has_other_recursion =
            options.subject == Subject::Recursion && calls.has_other_search();
        plan.has_branching_helper = calls.branching_helpers().next().is_some()
            && !calls.search.is_empty()
            && options.detail != Detail::Calls;
        Instrumented { code: code.clone(), insertions, plan }
    }

    pub fn code(&self) -> Code {
        self.insertions.apply(self.code.clone())
    }

    /// Leaves out the probes that rustc refused. False if there are none left to blame.
    pub fn give_way(&mut self, compiled: &str, objections: &[Objection]) -> bool {
        self.insertions.give_way(compiled, objections)
    }

    pub fn into_plan(mut self) -> Plan {
        for (site, hidden) in self.insertions.hidden() {
            if let Role::Line(line) = &mut self.plan.sites[site].role {
                line.variables.retain(|name| name != hidden);
            }
        }
        self.plan
    }
}

/// Numbers the deeds, and groups those of one recursion that gather in the same variable.
fn give_sites(
    deeds: Vec<Found>,
    code: &Code,
    calls: &Calls,
    sites: &mut Vec<Site>,
) -> Vec<(usize, Found)> {
    let mut groups: Vec<((usize, String, Act), usize)> = Vec::new();
    let numbered = deeds.into_iter().map(|mut found| {
        let (site, recursion) = (sites.len(), calls.recursion_number(found.function));
        let way = if let Act::Print { .. } = found.deed.act { Act::Push } else { found.deed.act };
        let key = (recursion, found.deed.variable.clone(), way);
        found.deed.group = groups.iter().find(|it| it.0 == key).map_or(site, |it| it.1);
        groups.push((key, found.deed.group));
        let origin = code.origin(found.line).cloned();
        sites.push(Site { origin, role: Role::Deed(found.deed.clone()), recursion });
        (site, found)
    });
    numbered.collect()
}

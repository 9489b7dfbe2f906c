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

pub use options::{Detail, Options, Subject};

use super::sites::{Act, Plan, Role, Site};
use crate::errors::Diagnostic;
use crate::source::Code;
use call_graph::Calls;
use deeds::{Finder, Found};
use insertions::Insertions;
use probes::{Findings, Prober};
use showable::Types;
use syntax::words;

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
        let finder = Finder::new(calls, options.prints_answers);
        let mut deeds = finder.find();
        by_hand::mark(code, &finder, &mut deeds);
        give_sites(&mut deeds, code, calls, &mut plan.sites);
        let mut insertions = Insertions::default();
        let mut types = match options.detail {
            Detail::Calls => Types::default(),
            _ => Types::read(file, &mut insertions),
        };
        let used: Vec<String> =
            calls.probed().flat_map(|f| words(&calls.functions[f].body)).collect();
        types.statics.retain(|name, _| used.contains(name));
        let findings = Findings { code, calls, finder, deeds, types, options };
        for function in calls.probed() {
            let mut prober = Prober::new(&findings, function, &mut insertions, &mut plan.sites);
            if calls.search.contains(&function) {
                prober.probe_call();
            }
            if options.detail != Detail::Calls {
                prober.probe_body();
            }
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
    pub fn give_way(&mut self, compiled: &str, errors: &[Diagnostic]) -> bool {
        self.insertions.give_way(compiled, errors)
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
fn give_sites(deeds: &mut [Found], code: &Code, calls: &Calls, sites: &mut Vec<Site>) {
    let mut groups: Vec<((usize, String, Act), usize)> = Vec::new();
    for Found { site, function, line, deed, .. } in deeds {
        *site = sites.len();
        let recursion = calls.recursion_number(*function);
        let way = if let Act::Print { .. } = deed.act { Act::Push } else { deed.act };
        let key = (recursion, deed.variable.clone(), way);
        deed.group = groups.iter().find(|it| it.0 == key).map_or(*site, |it| it.1);
        groups.push((key, deed.group));
        let origin = code.origin(*line).cloned();
        sites.push(Site { origin, role: Role::Deed(deed.clone()), recursion });
    }
}

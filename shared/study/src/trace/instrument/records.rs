//! The probes that report a deed and its value. Each value is worked out once, by the learner's code.

use super::deeds::Found;
use super::insertions::Optional;
use super::probes::{Prober, TRACE, Within};
use super::scope::look;
use super::syntax::{arguments, last_name, written};
use crate::source::bytes;
use crate::trace::sites::Act;
use syn::{Expr, Macro, Stmt};

const NOTHING: &str = "&\"\"";

impl<'a> Prober<'a> {
    /// Runs `walk`, between the probes for a deed if `expr` does one.
    pub fn around_deed(&mut self, expr: &Expr, walk: impl FnOnce(&mut Self)) {
        let place = bytes(expr);
        let is_here = |found: &Found| {
            found.place == place && !matches!(found.deed.act, Act::Decide | Act::Reach)
        };
        let Some(Found { site, value, deed, .. }) = self.deed_where(is_here) else {
            return walk(self);
        };
        let optional = self.insertions.new_optional(Optional::Other);
        let offer = if deed.act == Act::Add { "offer_unless_nothing" } else { "offer" };
        let is_insert = matches!(expr, Expr::MethodCall(call) if call.method == "insert");
        let result = if is_insert { look("study_result") } else { NOTHING.into() };
        let done = format!("{TRACE}::done({site}, {}, {result}); ", deed.group);

        self.insertions.add_part(optional, place.start, "({ ");
        let passed = match (value, expr) {
            (None, Expr::Macro(call)) => {
                formatted(&call.mac).map(|given| (given, "\"{}\", match ::std::format!("))
            }
            // Passing a variable through a `match` would move it.
            (None | Some(Expr::Path(_)), _) => None,
            (Some(value), _) => Some((bytes(value), "match (")),
        };
        if passed.is_none() {
            let early = value.as_ref().map_or(NOTHING.into(), |name| look(&written(name)));
            self.insertions.add_part(optional, place.start, format!("{TRACE}::{offer}({early}); "));
        }
        self.insertions.add_part(optional, place.start, "let study_result = ");
        if let Some((given, opening)) = passed {
            self.insertions.add_part(optional, given.start, opening);
            walk(self);
            self.insertions.add_part(optional, given.end, end_of_match(offer));
        } else {
            walk(self);
        }
        self.insertions.add_part(optional, place.end, "; ");
        if self.context.within != Within::Aside {
            self.refresh(optional, place.end, |variable| variable.name == deed.variable);
        }
        self.insertions.add_part(optional, place.end, format!("{done}study_result }})"));
    }

    pub fn note_if_reached(&mut self, statement: &Stmt) {
        let place = bytes(statement);
        let is_here = |found: &Found| found.deed.act == Act::Reach && found.place == place;
        if let Some(Found { site, .. }) = self.deed_where(is_here) {
            let probe =
                format!("{TRACE}::offer({NOTHING}); {TRACE}::done({site}, {site}, {NOTHING}); ");
            self.insertions.add(place.start, probe);
        }
    }

    /// Walks a value with which a turn of the loop ends, so that a turn that succeeds is not pruned.
    pub fn around_result_of_turn(&mut self, value: &Expr, walk: impl FnOnce(&mut Self)) {
        let optional = self.insertions.new_optional(Optional::Other);
        self.insertions.add_part(optional, bytes(value).start, "match (");
        walk(self);
        self.insertions.add_part(optional, bytes(value).end, end_of_match("gives_back"));
    }

    pub fn deed_where(&self, is_it: impl Fn(&Found) -> bool) -> Option<&'a Found> {
        self.findings.deeds.iter().find(|found| found.function == self.function && is_it(found))
    }
}

/// Ends a `match (` that shows its value to `probe`, and then passes it on.
fn end_of_match(probe: &str) -> String {
    format!(") {{ study_value => {{ {TRACE}::{probe}({}); study_value }} }}", look("study_value"))
}

/// The bytes of a print's format and its arguments, if it has any.
fn formatted(print: &Macro) -> Option<std::ops::Range<usize>> {
    let skipped = usize::from(last_name(&print.path).starts_with("write"));
    let closing = print.delimiter.span().close();
    Some(bytes(arguments(print).get(skipped)?).start..closing.byte_range().start)
}

//! The probes that report a deed and its value. Each value is worked out once, by the learner's code.

use super::deeds::Found;
use super::insertions::Optional;
use super::probes::{Prober, TRACE, Within};
use super::scope::look;
use super::syntax::{arguments, last_name, written};
use crate::source::bytes;
use crate::trace::sites::Act;
use syn::{Expr, Macro, MacroDelimiter, Stmt};

const NOTHING: &str = "&\"\"";

impl<'a> Prober<'a> {
    /// Runs `walk`, between the probes for a deed if `expr` does one.
    pub fn around_deed(&mut self, expr: &Expr, walk: impl FnOnce(&mut Self)) {
        let place = bytes(expr);
        let is_here = |found: &Found| {
            found.place == place && !matches!(found.deed.act, Act::Decide | Act::Reach)
        };
        let Some((site, found)) = self.deed_where(is_here) else { return walk(self) };
        let optional = self.insertions.new_optional(Optional::Other);
        let offer = if found.deed.act == Act::Add { "offer_unless_nothing" } else { "offer" };
        let offer = format!("{TRACE}::{offer}");
        let is_insert = matches!(expr, Expr::MethodCall(call) if call.method == "insert");
        let result = if is_insert { look("study_result") } else { NOTHING.into() };
        let done = format!("{TRACE}::done({site}, {}, {result}); ", found.deed.group);

        self.insertions.add_part(optional, place.start, "({ ");
        // Passing a variable through a `match` would move it.
        let early = match (&found.value, expr) {
            (Some(name @ Expr::Path(_)), _) => Some(look(&written(name))),
            (None, Expr::Macro(call)) if formatted(&call.mac).is_some() => None,
            (None, _) => Some(NOTHING.into()),
            _ => None,
        };
        if let Some(value) = &early {
            self.insertions.add_part(optional, place.start, format!("{offer}({value}); "));
        }
        self.insertions.add_part(optional, place.start, "let study_result = ");
        let (opening, given) = match (&found.value, expr) {
            _ if early.is_some() => ("", None),
            (None, Expr::Macro(call)) => ("\"{}\", match ::std::format!(", formatted(&call.mac)),
            (value, _) => ("match (", value.as_ref().map(bytes)),
        };
        given.iter().for_each(|value| self.insertions.add_part(optional, value.start, opening));
        walk(self);
        if let Some(value) = given {
            let looked = look("study_value");
            let closing = format!(") {{ study_value => {{ {offer}({looked}); study_value }} }}");
            self.insertions.add_part(optional, value.end, closing);
        }
        self.insertions.add_part(optional, place.end, "; ");
        if self.context.within != Within::Aside {
            self.insertions.within(Some(optional));
            self.refresh(place.end, |variable| variable.name == found.deed.variable);
            self.insertions.within(None);
        }
        self.insertions.add_part(optional, place.end, format!("{done}study_result }})"));
    }

    pub fn note_if_reached(&mut self, statement: &Stmt) {
        let place = bytes(statement);
        let is_here = |found: &Found| found.deed.act == Act::Reach && found.place == place;
        if let Some((site, _)) = self.deed_where(is_here) {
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
        let probe = format!("{TRACE}::gives_back({})", look("study_value"));
        let closing = format!(") {{ study_value => {{ {probe}; study_value }} }}");
        self.insertions.add_part(optional, bytes(value).end, closing);
    }

    pub fn deed_where(&self, is_it: impl Fn(&Found) -> bool) -> Option<(usize, &'a Found)> {
        let deeds = self.findings.deeds.iter().map(|(site, found)| (*site, found));
        deeds.filter(|(_, found)| found.function == self.function).find(|(_, found)| is_it(found))
    }
}

/// The bytes of a print's format and its arguments, if it has any.
fn formatted(print: &Macro) -> Option<std::ops::Range<usize>> {
    let skipped = usize::from(last_name(&print.path).starts_with("write"));
    let closing = match &print.delimiter {
        MacroDelimiter::Paren(it) => it.span.close(),
        MacroDelimiter::Brace(it) => it.span.close(),
        MacroDelimiter::Bracket(it) => it.span.close(),
    };
    Some(bytes(arguments(print).get(skipped)?).start..closing.byte_range().start)
}

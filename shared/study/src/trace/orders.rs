//! What a traced run is told to draw and to mark. `runtime/trace/wishes.rs` reads it.

use super::agreement::{Reading, WhichCalls};
use super::marking::Marking;
use super::sites::{Act, Deed, Plan, Role, Site};

/// Deeper trees would overflow the stack of what draws them, here or in a browser.
const DEEPEST: usize = 500;

/// How much of a tree is drawn. Its totals are exact regardless.
#[derive(Clone, Copy)]
pub struct Caps {
    pub max_nodes: usize,
    pub depth: Option<usize>,
}

impl Caps {
    pub const TOTALS_ONLY: Caps = Caps { max_nodes: 1, depth: Some(0) };
    /// Enough to see what repeats. A run that does not end is drawn no further.
    pub(super) const SKETCH: Caps = Caps { max_nodes: 1000, depth: None };
}

/// The default draws a sketch, and marks nothing.
#[derive(Default)]
pub struct Orders<'a> {
    pub caps: Option<Caps>,
    pub marking: Option<&'a Marking>,
    /// Which of the lines that ran is the one at which an earlier run failed.
    pub failing_line: u64,
    /// The sites of the choices that the probes are to put back.
    pub restored: &'a [usize],
}

impl Orders<'_> {
    pub fn environment(&self, plan: &Plan) -> [(&'static str, String); 7] {
        let searches = self.marking.map(|marking| marking.searches(plan));
        let letter = |(number, site): (usize, &Site)| match (&site.role, self.marking) {
            (Role::Undo { .. }, _) if self.restored.contains(&number) => 'r',
            (Role::Deed(deed), Some(marking)) => letter_for(number, deed, marking),
            _ if searches.as_ref().is_some_and(|all| !all.contains(&site.recursion)) => 'n',
            _ => '.',
        };
        let hidden = self.marking.map(|marking| marking.hidden(plan)).unwrap_or_default();
        let Caps { max_nodes, depth } = self.caps.unwrap_or(Caps::SKETCH);
        let spare_bytes = if self.caps.is_some() { 6 << 20 } else { 0 };
        let best = self.marking.and_then(|marking| match marking.reading {
            Reading::Best(value) => Some(value.to_string()),
            _ => None,
        });
        [
            ("STUDY_MAX_NODES", max_nodes.to_string()),
            // A page can hold a great many steps, but not a large value at each.
            ("STUDY_MAX_BYTES", (spare_bytes + 500 * max_nodes).to_string()),
            ("STUDY_DEPTH", depth.unwrap_or(DEEPEST).min(DEEPEST).to_string()),
            ("STUDY_FAILING_LINE", self.failing_line.to_string()),
            ("STUDY_BEST", best.unwrap_or_default()),
            ("STUDY_HIDDEN", hidden.join(",")),
            ("STUDY_SITES", plan.sites.iter().enumerate().map(letter).collect()),
        ]
    }
}

fn letter_for(site: usize, deed: &Deed, marking: &Marking) -> char {
    let is_print = matches!(deed.act, Act::Print { .. });
    if marking.sites.contains(&site) {
        let is_piece = is_print || marking.reading == Reading::Text;
        return match deed.act {
            _ if marking.calls == WhichCalls::First => 'f',
            _ if marking.calls == WhichCalls::Later => 'l',
            Act::Set | Act::Decide => 'c',
            _ if is_piece => 'c',
            _ => 'e',
        };
    }
    match marking.is_known() || deed.variable.is_empty() {
        true => '.',
        // It may be a solution, so its turn of the loop must not be called pruned.
        false if deed.is_in_leaf && !is_print => 'T',
        false => 't',
    }
}

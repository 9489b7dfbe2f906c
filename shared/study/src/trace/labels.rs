//! Naming a node by what changed or as a call, and a refusal by its condition and values.

use super::sites::{Function, Reason};
use super::value::Value;
use super::variables::Variables;
use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

const MOST_PARTS: usize = 3;
const MOST_ARGUMENTS: usize = 5;
const MOST_VALUES_IN_REASON: usize = 4;
const LONGEST_VALUE: usize = 28;
pub const LONGEST_LABEL: usize = 44;

/// What a change says about a choice, from the most to the least.
#[derive(Clone, Copy, Eq, Ord, PartialEq, PartialOrd)]
enum Rank {
    /// A list or a string that grew, or some of whose elements changed.
    Built,
    Choice,
    Number,
    /// One of a list of flags.
    Flag,
    /// A slice that got shorter, or a node of a given tree.
    Bookkeeping,
}

/// What is different in `child` from `parent`, as each began. `choice` is the loop's variables. Those
/// of them that are needed to tell the choice are a part of the label, and are also given apart.
pub fn changes(
    parent: &Variables,
    child: &Variables,
    choice: &[String],
    tallies: &BTreeSet<String>,
) -> (Vec<String>, Vec<String>) {
    let mut parts: Vec<(Rank, String)> = Vec::new();
    for (name, now) in child.0.iter().filter(|(name, _)| !tallies.contains(&**name)) {
        if parent.get(name) != Some(now) {
            parts.extend(change(field(name), parent.get(name), now));
        }
    }
    let mut needed: Vec<String> = Vec::new();
    if !parts.iter().any(|(rank, _)| *rank == Rank::Built) {
        let name = |part: &str| part.split(' ').next().map(String::from);
        let is_new = |part: &str| child.get(&name(part).unwrap_or_default()).is_none();
        needed.extend(choice.iter().filter(|part| is_new(part)).cloned());
        parts.extend(needed.iter().map(|part| (Rank::Choice, part.clone())));
    }
    parts.sort_by_key(|(rank, _)| *rank);
    let mut label: Vec<String> = Vec::new();
    for (rank, part) in parts.into_iter().take(MOST_PARTS) {
        let fits = label.join(", ").len() + part.len() < LONGEST_LABEL;
        if label.is_empty() || rank != Rank::Flag && fits {
            label.push(part);
        }
    }
    (label, needed)
}

/// Knows which arguments are worth showing: those that are not the same in every call.
pub struct Arguments<'a> {
    /// Each with the site of its function.
    varying: BTreeSet<(usize, Arc<str>)>,
    tallies: &'a BTreeSet<String>,
}

impl Arguments<'_> {
    pub fn among<'a, 'b>(
        calls: impl Iterator<Item = (usize, &'b Variables)>,
        tallies: &'a BTreeSet<String>,
    ) -> Arguments<'a> {
        let (mut firsts, mut varying) = (BTreeMap::new(), BTreeSet::new());
        for (site, entry) in calls {
            let changes = entry.changes_from(firsts.entry(site).or_insert(entry));
            varying.extend(changes.into_iter().map(|(name, _)| (site, name)));
        }
        varying.retain(|(_, name)| !tallies.contains(&**name));
        Arguments { varying, tallies }
    }

    /// Such as `fib(6)` or `sort(lo = 0, hi = 2)`. Of a long list, only what differs from the caller's.
    pub fn call(
        &self,
        site: usize,
        function: &Function,
        caller: Option<&Variables>,
        entry: &Variables,
    ) -> String {
        let none_vary = self.varying.iter().all(|(of, _)| *of != site);
        let (mut parts, mut flags): (Vec<String>, Vec<String>) = Default::default();
        for (name, value) in entry.0.iter().filter(|(name, _)| !self.tallies.contains(&**name)) {
            let (short_name, before) = (field(name), caller.and_then(|it| it.get(name)));
            let is_flags = value.is_flags() && !value.items().is_empty();
            if !none_vary && !self.varying.contains(&(site, name.clone())) {
                continue;
            } else if is_short(value) && !is_flags {
                parts.push(assignment(name, value));
            } else if before.is_some_and(|before| before != &**value) {
                let changes = change(short_name, before, value).into_iter().map(|(_, part)| part);
                if is_flags { flags.extend(changes) } else { parts.extend(changes) }
            }
        }
        let own: Vec<&String> =
            function.parameters.iter().filter(|it| !self.tallies.contains(*it)).collect();
        let parts = if parts.is_empty() { flags } else { parts };
        let arguments = match (&parts[..], &own[..]) {
            ([], []) => String::new(),
            ([], _) => "…".into(),
            ([part], [only]) => part.trim_start_matches(&format!("{only} = ")).into(),
            _ if parts.len() > MOST_ARGUMENTS => parts[..MOST_ARGUMENTS].join(", ") + ", …",
            _ => parts.join(", "),
        };
        format!("{}({arguments})", function.name)
    }
}

/// The one state of a method, or of the helper crate, goes without saying.
fn field(name: &str) -> &str {
    name.trim_start_matches("self.").trim_start_matches("state.")
}

fn change(name: &str, before: Option<&Value>, now: &Value) -> Vec<(Rank, String)> {
    let whole = |rank: Rank| vec![(rank, format!("{name} = {}", ending(now)))];
    match (before, now) {
        (Some(Value::List(old)), Value::List(new)) if old.len() == new.len() => {
            let elements = changed_elements(name, old, new);
            if now.is_flags() {
                elements.into_iter().take(1).map(|part| (Rank::Flag, part)).collect()
            } else if is_short(now) {
                whole(Rank::Built)
            } else {
                // Many changes are a memo's, or else too many to tell.
                let few = if elements.len() <= 2 { elements } else { vec![] };
                few.into_iter().map(|part| (Rank::Built, part)).collect()
            }
        }
        (Some(old), _) if now.size() > old.size() => whole(Rank::Built),
        (Some(old), _) if now.size() < old.size() && is_short(now) => whole(Rank::Bookkeeping),
        _ if now.text().starts_with("Node(") => whole(Rank::Bookkeeping),
        _ if is_short(now) => whole(Rank::Number),
        _ => vec![],
    }
}

fn changed_elements(name: &str, old: &[Value], new: &[Value]) -> Vec<String> {
    let pairs = old.iter().zip(new).enumerate().filter(|(_, (old, new))| old != new);
    let describe = |(index, (old, new)): (usize, (&Value, &Value))| match (old, new) {
        (Value::List(old), Value::List(new)) if old.len() == new.len() => {
            changed_elements(&format!("{name}[{index}]"), old, new)
        }
        _ if new.text().contains('{') => vec![],
        _ => vec![format!("{name}[{index}] = {}", ending(new))],
    };
    pairs.flat_map(describe).collect()
}

pub fn is_short(value: &Value) -> bool {
    fits(value, LONGEST_VALUE)
}

/// A set or a map is left out, as its order differs from run to run. `?` is a value without `Debug`.
pub fn fits(value: &Value, most_letters: usize) -> bool {
    // A board is asked about at every prune, and is too large to write out each time.
    if !value.items().is_empty() && value.size() > most_letters {
        return false;
    }
    let text = shown(value);
    text.chars().count() <= most_letters && !text.contains('{') && text != "?"
}

/// A list grows at its end, so that is the part to keep.
fn ending(value: &Value) -> String {
    let text: Vec<char> = shown(value).chars().collect();
    match text.len().checked_sub(LONGEST_VALUE) {
        Some(excess @ 1..) => format!("{}…{}", text[0], String::from_iter(&text[excess + 2..])),
        _ => String::from_iter(text),
    }
}

/// `name = value` for each of `names` that can be told briefly.
pub fn values(names: &[String], variables: &Variables) -> Vec<String> {
    names.iter().filter_map(|name| value(std::slice::from_ref(name), variables)).collect()
}

fn value(path: &[String], variables: &Variables) -> Option<String> {
    let value = variables.element(path).filter(|value| is_short(value))?;
    Some(format!("{} = {}", written(path), shown(value)))
}

/// Such as `board[row][col]`.
pub fn written(path: &[String]) -> String {
    path[1..].iter().fold(path[0].clone(), |text, index| format!("{text}[{index}]"))
}

pub fn assignment(name: &str, value: &Value) -> String {
    format!("{} = {}", field(name), shown(value))
}

/// A value, with the ends of the integer types by name.
pub fn shown(value: &Value) -> String {
    match value {
        Value::List(items) => format!("[{}]", Vec::from_iter(items.iter().map(shown)).join(",")),
        _ => value.extreme().map_or_else(|| value.to_string(), String::from),
    }
}

/// Such as "`used[i]` is true, with i = 2".
pub fn reason(reason: &Reason, variables: &Variables) -> String {
    let known = reason.mentions.iter().filter_map(|path| value(path, variables));
    match known.take(MOST_VALUES_IN_REASON).collect::<Vec<String>>().join(", ") {
        none if none.is_empty() => reason.text.clone(),
        values => format!("{}, with {values}", reason.text),
    }
}

/// What sets each of several searches apart, given the variables with which they began.
pub fn among(searches: &[Variables], tallies: &BTreeSet<String>) -> Vec<Vec<String>> {
    let varying = Arguments::among(searches.iter().map(|entry| (0, entry)), tallies).varying;
    let differences = |own: &Variables| {
        let plain = own.0.iter().filter(|(_, value)| !value.is_flags() || value.items().is_empty());
        let differing = plain.filter(|(name, _)| varying.contains(&(0, name.clone())));
        let names: Vec<String> = differing.map(|(name, _)| name.to_string()).collect();
        values(&names, own).into_iter().take(MOST_PARTS).collect()
    };
    searches.iter().map(differences).collect()
}

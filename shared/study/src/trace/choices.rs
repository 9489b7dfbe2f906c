//! Saying what a search has built, from the choices between the root and a call. A solution that
//! records only a number, or nothing, is named by that.

use super::equation::equation;
use super::labels;
use super::model::NameParts;
use super::replay::{Drawn, Find, Pick};
use super::value::Value;
use super::variables::Variables;
use std::collections::{BTreeSet, HashSet};

const LONGEST_VARIABLE: usize = 200;
/// A name for each of many deeper calls would be most of a page.
const MOST_CHOICES: usize = 100;
const MOST_COLUMNS: usize = 3;
/// Stands for a choice that has no value in a column, such as "skip it".
const NO_VALUE: &str = "–";

/// Where something that may tell one choice from another is found, from the most telling.
#[derive(Clone, Copy, Eq, Ord, PartialEq, PartialOrd)]
enum Clue {
    LoopVariable,
    /// `tiles[i]`, of a list that never changes.
    Item,
    /// A `let` in the turn of the loop.
    Derived,
    /// `nums[i]` among the arguments of the call.
    Passed,
    Argument,
    /// Any other variable of the caller, such as that of an outer loop.
    Local,
}

type Column = (Clue, String);
/// All that is known of one choice.
type KnownOfChoice = Vec<(Column, String)>;

/// How the calls of one run are named.
#[derive(Default)]
pub struct Namer<'a> {
    nodes: &'a [Drawn<'a>],
    /// The variables that differ between a call and its caller, and count nothing.
    changing: BTreeSet<&'a str>,
    has_several_searches: bool,
    /// The one that holds the choices, such as `path`.
    holder: Option<&'a str>,
    /// For each node, its choice in each of the columns.
    rows: Vec<KnownOfChoice>,
    /// Those that name the choices, and those of the loops' variables.
    columns: Vec<Column>,
    looped: Vec<Column>,
}

impl<'a> Namer<'a> {
    pub fn new(nodes: &'a [Drawn<'a>], tallies: &BTreeSet<String>) -> Namer<'a> {
        let mut changing = BTreeSet::new();
        for (before, after) in nodes.iter().filter_map(|it| entries(nodes, it)) {
            let new = after.0.iter().filter(|(name, value)| before.get(name) != Some(value));
            changing.extend(new.map(|(name, _)| &**name).filter(|it| !tallies.contains(*it)));
        }
        let has_several_searches = nodes[0].children.len() > 1;
        let mut namer = Namer { nodes, changing, has_several_searches, ..Namer::default() };
        let row = |it: &Drawn| namer.row(it.parent, &it.choice, it.entry.as_ref());
        namer.rows = nodes.iter().map(row).collect();
        namer.looped = namer.all_columns();
        namer.looped.retain(|it| it.0 == Clue::LoopVariable);
        namer.holder = namer.growing_variable();
        if namer.holder.is_none() {
            let spelled = namer.equations().or_else(|| namer.text_column());
            namer.holder = namer.filled_variable().filter(|_| spelled.is_none());
            namer.columns = spelled.map_or_else(|| namer.telling_columns(), |it| vec![it]);
        }
        namer
    }

    /// Adds to a solution what it has built, and by which turns of the loop.
    pub fn solution(&self, node: usize, find: &Find) -> NameParts {
        let seen = find.seen.as_ref().or(self.nodes[node].entry.as_ref());
        let last = find.last.as_ref().map(|choice| self.row(node, choice, None));
        let built = match self.holder {
            Some(name) => seen.and_then(|it| Some(labels::assignment(name, it.get(name)?))),
            None => self.choices(node, last.as_ref(), &self.columns),
        };
        let unnamed = self.looped.iter().filter(|it| !self.columns.contains(it));
        let turns = self.choices(node, last.as_ref(), &Vec::from_iter(unnamed.take(1).cloned()));
        let recorded = find.solution.recorded.trim_end().into();
        NameParts { built, turns, recorded, ..find.solution }
    }

    /// For a call, unless a variable grows with its choices.
    pub fn so_far(&self, node: usize) -> Option<String> {
        self.choices(node, None, &self.columns)
    }

    /// Such as `tile: "AB"`, or `index: 0, 2; nums[index]: 5, 6`.
    fn choices(
        &self,
        mut node: usize,
        last: Option<&KnownOfChoice>,
        columns: &[Column],
    ) -> Option<String> {
        let mut rows = Vec::from_iter(last);
        while self.nodes[node].parent != 0 && rows.len() <= MOST_CHOICES {
            rows.push(&self.rows[node]);
            node = self.nodes[node].parent;
        }
        rows.reverse();
        let column = |column: &Column| {
            let values: Vec<&str> = rows.iter().map(|row| value_in(row, column)).collect();
            let letters = values.iter().map(|it| it.strip_prefix('\'')?.strip_suffix('\''));
            let word = letters.collect::<Option<String>>().map(|word| format!("\"{word}\""));
            let colon = if column.1.is_empty() { "" } else { ": " };
            format!("{}{colon}{}", column.1, word.unwrap_or_else(|| values.join(", ")))
        };
        let search = (self.has_several_searches && columns == self.columns)
            .then(|| format!("from {}", self.nodes[node].node.label));
        let is_told = (1..=MOST_CHOICES).contains(&rows.len()) && !columns.is_empty();
        let parts = search.into_iter().chain(columns.iter().map(column));
        is_told.then(|| parts.collect::<Vec<String>>().join("; "))
    }

    /// The calls that a call has made, each with its number.
    fn moves(&self) -> impl Iterator<Item = (usize, &'a Drawn<'a>)> {
        self.nodes.iter().enumerate().filter(|(_, it)| entries(self.nodes, it).is_some())
    }

    /// A variable's value at each solution, if it can always be written out.
    fn at_solutions(&self, name: &str) -> Option<Vec<&'a Value>> {
        let seen = self.nodes.iter().flat_map(|drawn| {
            drawn.finds.iter().filter_map(|find| find.seen.as_ref().or(drawn.entry.as_ref()))
        });
        let is_plain = |value: &&Value| labels::fits(value, LONGEST_VARIABLE) && !value.is_flags();
        seen.map(|variables| variables.get(name).filter(is_plain)).collect()
    }

    /// A list or a string that grows and never shrinks. Of several, the one that differs the most.
    fn growing_variable(&self) -> Option<&'a str> {
        let grows = |name: &&&str| {
            let pairs = self.nodes.iter().filter_map(|it| entries(self.nodes, it));
            let sizes = pairs.filter_map(|(old, new)| Some([old.get(name)?, new.get(name)?]));
            let changes: BTreeSet<_> =
                sizes.map(|[old, new]| new.size().cmp(&old.size())).collect();
            changes.first().is_some_and(|it| it.is_ge()) && changes.iter().any(|it| it.is_gt())
        };
        let scored = |name: &&'a str| Some((distinct(self.at_solutions(name)?), *name));
        let best =
            self.changing.iter().filter(grows).filter_map(scored).rev().max_by_key(|it| it.0);
        Some(best?.1)
    }

    /// A list whose places are filled in, and which is different at each solution. One of only two
    /// values is marks.
    fn filled_variable(&self) -> Option<&'a str> {
        let is_filled = |value: &&Value| {
            let items = value.items();
            distinct(items) >= items.len().clamp(2, 3)
                && items.iter().all(|it| !it.text().is_empty())
        };
        self.changing.iter().copied().find(|name| {
            let pairs = || self.nodes.iter().filter_map(|it| entries(self.nodes, it));
            let size = |variables: &Variables| variables.get(name).map(Value::size);
            let values = self.at_solutions(name).unwrap_or_default();
            pairs().all(|(old, new)| size(old) == size(new))
                && distinct(&values) == values.len().max(1)
                && values.iter().all(is_filled)
        })
    }

    fn row(&self, caller: usize, choice: &Pick, entry: Option<&Variables>) -> KnownOfChoice {
        let Drawn { function: Some((_, function)), entry: Some(began), .. } = &self.nodes[caller]
        else {
            return KnownOfChoice::new();
        };
        let Pick { names, passed, seen } = choice;
        let is_given = |path: &&Vec<String>| !self.changing.contains(&*path[0]);
        let is_chosen = |path: &&Vec<String>| names.contains(&path[path.len() - 1]);
        let elements = (function.lookups.iter().filter(is_chosen).map(|it| (Clue::Item, it)))
            .chain(passed.iter().map(|path| (Clue::Passed, path)))
            .filter(|(_, path)| is_given(path))
            .filter_map(|(source, path)| {
                Some((source, labels::written(path), seen.element(path)?))
            });
        let mut source = Clue::Local;
        let locals = seen.0.iter().filter_map(|(name, value)| {
            if names.iter().any(|it| **it == **name) {
                source = Clue::Derived;
                return Some((Clue::LoopVariable, name.to_string(), &**value));
            }
            began.get(name).is_none().then(|| (source, name.to_string(), &**value))
        });
        let arguments = entry.iter().flat_map(|entry| &entry.0);
        let arguments = arguments.filter(|(name, _)| self.changing.contains(&**name));
        let arguments = arguments.map(|(name, it)| (Clue::Argument, name.to_string(), &**it));
        let all = locals.chain(elements).chain(arguments);
        let plain = all.filter(|(source, _, value)| {
            labels::is_short(value) && (*source == Clue::LoopVariable || !value.is_flags())
        });
        plain.map(|(source, name, value)| ((source, name), labels::shown(value))).collect()
    }

    /// If each choice makes one number of two, that is the only column. It has no heading.
    fn equations(&mut self) -> Option<Column> {
        let column = (Clue::Derived, String::new());
        let for_list = |name: &&str| {
            let of = |(node, drawn): (usize, &'a Drawn<'a>)| {
                let (old, new) = entries(self.nodes, drawn)?;
                Some((node, old.get(name)?.items(), new.get(name)?.items()))
            };
            let lists: Vec<_> = self.moves().map(of).collect::<Option<_>>()?;
            // Taking a 1 away is no `1 × 2 = 2`.
            lists.iter().find(|(_, old, new)| new.iter().any(|it| !old.contains(it)))?;
            let all = lists.into_iter().map(|(node, old, new)| Some((node, equation(old, new)?)));
            all.collect::<Option<Vec<(usize, String)>>>()
        };
        for (node, text) in self.changing.iter().find_map(for_list)? {
            self.rows[node].push((column.clone(), text));
        }
        Some(column)
    }

    /// The letter or the word that each turn of the loop is about.
    fn text_column(&self) -> Option<Column> {
        let is_text = |column: &Column| {
            self.moves()
                .all(|(node, _)| value_in(&self.rows[node], column).starts_with(['"', '\'']))
        };
        // One that is the same in every call, and different in a pruned turn, is only tested.
        let is_tested = |column: &Column| {
            let all =
                self.rows.iter().map(|row| value_in(row, column)).filter(|it| *it != NO_VALUE);
            distinct(self.moves().map(|(node, _)| value_in(&self.rows[node], column))) == 1
                && distinct(all) > 1
        };
        let is_whole_choice = self.told_apart(&self.looped) == self.moves().count();
        let mut all = self.all_columns().into_iter().filter(|it| it.0 <= Clue::Derived);
        all.find(|it| is_whole_choice && is_text(it) && !is_tested(it))
    }

    /// The loop's variables and its item, and then whatever tells more calls from their siblings.
    fn telling_columns(&self) -> Vec<Column> {
        let mut columns: Vec<Column> = Vec::new();
        for column in self.all_columns() {
            let is_first_item = column.0 == Clue::Item && columns.iter().all(|it| it.0 != column.0);
            let is_wanted = column.0 == Clue::LoopVariable || is_first_item;
            let more = [columns.clone(), vec![column]].concat();
            let is_telling = || self.told_apart(&more) > self.told_apart(&columns);
            if more.len() <= MOST_COLUMNS && (is_wanted || is_telling()) {
                columns = more;
            }
        }
        columns
    }

    fn all_columns(&self) -> Vec<Column> {
        let mut seen = BTreeSet::new();
        let all = self.moves().flat_map(|(node, _)| &self.rows[node]).map(|(column, _)| column);
        let mut columns: Vec<Column> = all.filter(|&column| seen.insert(column)).cloned().collect();
        columns.sort_by_key(|column| column.0);
        columns
    }

    fn told_apart(&self, columns: &[Column]) -> usize {
        distinct(self.moves().map(|(node, drawn)| {
            (drawn.parent, Vec::from_iter(columns.iter().map(|it| value_in(&self.rows[node], it))))
        }))
    }
}

/// The variables with which a call's caller began, and its own.
fn entries<'a>(nodes: &'a [Drawn], call: &'a Drawn) -> Option<(&'a Variables, &'a Variables)> {
    nodes[call.parent].entry.as_ref().zip(call.entry.as_ref())
}

fn value_in<'a>(row: &'a KnownOfChoice, column: &Column) -> &'a str {
    row.iter().find(|(known, _)| known == column).map_or(NO_VALUE, |(_, value)| value)
}

fn distinct<T: Eq + std::hash::Hash>(items: impl IntoIterator<Item = T>) -> usize {
    items.into_iter().collect::<HashSet<T>>().len()
}

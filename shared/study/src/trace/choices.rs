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

/// A call that a call has made, and the variables with which the two began.
struct Descent<'a> {
    node: usize,
    before: &'a Variables,
    after: &'a Variables,
}

/// How the calls of one run are named.
#[derive(Default)]
pub struct Namer<'a> {
    nodes: &'a [Drawn<'a>],
    descents: Vec<Descent<'a>>,
    /// The variables that differ between a call and its caller, and count nothing.
    changing: BTreeSet<&'a str>,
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
        let descent = |(node, drawn): (usize, &'a Drawn)| {
            let (before, after) = (nodes[drawn.parent].entry.as_ref()?, drawn.entry.as_ref()?);
            Some(Descent { node, before, after })
        };
        let descents: Vec<Descent> = nodes.iter().enumerate().filter_map(descent).collect();
        let mut changing = BTreeSet::new();
        for Descent { before, after, .. } in &descents {
            let new = after.0.iter().filter(|(name, value)| before.get(name) != Some(value));
            changing.extend(new.map(|(name, _)| &**name).filter(|it| !tallies.contains(*it)));
        }
        let mut namer = Namer { nodes, descents, changing, ..Namer::default() };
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
        let has_several_searches = self.nodes[0].children.len() > 1;
        let search = (has_several_searches && columns == self.columns)
            .then(|| format!("from {}", self.nodes[node].node.label));
        let is_told = (1..=MOST_CHOICES).contains(&rows.len()) && !columns.is_empty();
        let parts = search.into_iter().chain(columns.iter().map(column));
        is_told.then(|| parts.collect::<Vec<String>>().join("; "))
    }

    /// A variable before and after each descent that has it.
    fn moves(&self, name: &str) -> impl Iterator<Item = (&'a Value, &'a Value)> {
        self.descents.iter().filter_map(|it| it.before.get(name).zip(it.after.get(name)))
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
            let changes: BTreeSet<_> =
                self.moves(name).map(|(old, new)| new.size().cmp(&old.size())).collect();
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
            let size = |variables: &Variables| variables.get(name).map(Value::size);
            let values = self.at_solutions(name).unwrap_or_default();
            self.descents.iter().all(|it| size(it.before) == size(it.after))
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
            let lists =
                Vec::from_iter(self.moves(name).map(|(old, new)| (old.items(), new.items())));
            // Taking a 1 away is no `1 × 2 = 2`.
            lists.iter().find(|(old, new)| new.iter().any(|it| !old.contains(it)))?;
            let all = lists.into_iter().map_while(|(old, new)| equation(old, new));
            Some(all.collect::<Vec<String>>()).filter(|all| all.len() == self.descents.len())
        };
        for (descent, text) in self.descents.iter().zip(self.changing.iter().find_map(for_list)?) {
            self.rows[descent.node].push((column.clone(), text));
        }
        Some(column)
    }

    /// The letter or the word that each turn of the loop is about.
    fn text_column(&self) -> Option<Column> {
        let chosen = |column: &Column| -> Vec<&str> {
            self.descents.iter().map(|it| value_in(&self.rows[it.node], column)).collect()
        };
        let is_text = |column: &Column| chosen(column).iter().all(|it| it.starts_with(['"', '\'']));
        // One that is the same in every call, and different in a pruned turn, is only tested.
        let is_tested = |column: &Column| {
            let all = self.rows.iter().map(|row| value_in(row, column));
            distinct(chosen(column)) == 1 && distinct(all.filter(|it| *it != NO_VALUE)) > 1
        };
        let is_whole_choice = self.told_apart(&self.looped) == self.descents.len();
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
        let all = self.descents.iter().flat_map(|it| &self.rows[it.node]).map(|(column, _)| column);
        let mut columns: Vec<Column> = all.filter(|&column| seen.insert(column)).cloned().collect();
        columns.sort_by_key(|column| column.0);
        columns
    }

    fn told_apart(&self, columns: &[Column]) -> usize {
        distinct(self.descents.iter().map(|&Descent { node, .. }| {
            let values = columns.iter().map(|column| value_in(&self.rows[node], column));
            (self.nodes[node].parent, Vec::from_iter(values))
        }))
    }
}

fn value_in<'a>(row: &'a KnownOfChoice, column: &Column) -> &'a str {
    row.iter().find(|(known, _)| known == column).map_or(NO_VALUE, |(_, value)| value)
}

fn distinct<T: Eq + std::hash::Hash>(items: impl IntoIterator<Item = T>) -> usize {
    items.into_iter().collect::<HashSet<T>>().len()
}

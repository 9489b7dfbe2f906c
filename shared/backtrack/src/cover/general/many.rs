//! The general search while many options fit.
//!
//! An item may get several options, and a set must be found only once. So a choice also rules out the
//! choices before it: it says which is the *first* of the item's options in the solution.

use super::super::ExactCover;
use super::super::masks::{Choices, Masks};
use super::super::state::{NO_OPTION, Search};
use super::super::tally::NO_NEED;
use super::few::Few;
use super::fitting::{Fitting, Mark};
use super::tables::Tables;
use std::cmp::Reverse;
use std::sync::Arc;

/// An item with room for several options offers at most this many at once, and then "none of these".
/// Otherwise an item that takes half of n options would list n² of them.
const MOST_CHOICES: usize = 256;

#[derive(Clone, Debug)]
pub struct Many {
    tables: Arc<Tables>,
    fitting: Fitting,
    /// The choices of each state on the path, one state after another.
    choices: Vec<usize>,
    here: Level,
    above: Vec<Level>,
    /// Takes over when the options that fit are few enough for one mask.
    few: Few,
    is_counting: bool,
}

#[derive(Clone, Copy, Debug, Default)]
struct Level {
    mark: Mark,
    /// Where the state's part of `choices` starts.
    choices: usize,
    /// Whether the choices' item has room for only one of them. Then they are removed already.
    takes_one: bool,
    /// As [`Search::found`] gives it.
    found: u64,
}

impl Many {
    pub fn start(cover: &ExactCover, _: &mut Masks, is_counting: bool) -> Box<dyn Search> {
        let tables = Arc::new(Tables::new(cover));
        let (fitting, few, here) = (Fitting::new(&tables), Few::new(&tables), Level::default());
        let mut start = Many {
            tables,
            fitting,
            choices: Vec::new(),
            here,
            above: Vec::new(),
            few,
            is_counting,
        };
        start.branch();
        Box::new(start)
    }

    /// Decides how the search goes on from a new state.
    fn branch(&mut self) {
        let (tightest, ways) = self.fitting.ways.least();
        if ways == 0 || self.fitting.len == 0 {
            self.here.found = u64::from(ways > 0);
        } else if ways == 1 || !self.few.start(&self.tables, &mut self.fitting) {
            // Starting `few` takes time. It pays only where the tree branches.
            let item = if ways < NO_NEED { tightest as usize } else { self.item_with_room() };
            self.list_choices(item, ways as usize);
        } else if self.is_counting {
            self.here.found = self.few.count();
            self.few.unchoose();
        }
    }

    /// When every item has enough, an option that fits may still be added. This is one of its items.
    fn item_with_room(&mut self) -> usize {
        let option = self.fitting.options(&self.tables, self.tables.items.len() - 1).next();
        let entries = option.iter().flat_map(|&option| self.tables.entries(option));
        let items = entries.map(|entry| entry.item as usize);
        let items = items.filter(|&item| !self.tables.items[item].has_colours);
        let size = |item: usize| self.tables.items[item].options.len();
        items.min_by_key(|&i| (self.room(i), Reverse(size(i)))).expect("it has a required item")
    }

    fn list_choices(&mut self, item: usize, ways: usize) {
        self.here.takes_one = self.room(item) == 1;
        let listed = if self.here.takes_one { ways } else { MOST_CHOICES };
        let mut options: Vec<usize> =
            self.fitting.options(&self.tables, item).take(listed).collect();
        options.sort_by_cached_key(|&option| self.crowding(option));
        self.choices.extend(options.iter().take(ways));
        if options.len() < ways {
            self.choices.push(NO_OPTION);
        }
        if self.here.takes_one {
            self.fitting.clear(&self.tables, item);
        }
    }

    /// Options whose items have the most room are tried first. That spreads a rota over its people.
    fn crowding(&self, option: usize) -> u64 {
        let items = self.tables.entries(option).iter().map(|entry| entry.item as usize);
        let shared = items.filter(|&item| self.tables.items[item].most > 1);
        shared.map(|item| u64::from(u32::MAX / self.room(item))).sum()
    }

    fn room(&self, item: usize) -> u32 {
        self.tables.items[item].most - self.fitting.counters[item].taken
    }
}

impl Search for Many {
    fn found(&self) -> u64 {
        if self.few.is_on() { self.few.is_solution().into() } else { self.here.found }
    }

    fn choices(&self) -> Choices {
        let listed = Choices { range: self.here.choices..self.choices.len(), marked: 0 };
        if self.few.is_on() { self.few.choices() } else { listed }
    }

    fn option(&self, choice: usize) -> Option<usize> {
        let option = if self.few.is_on() { self.few.option(choice) } else { self.choices[choice] };
        self.tables.numbers.get(option).map(|&number| number as usize)
    }

    fn choose(&mut self, _: &ExactCover, choice: usize, _: &mut Masks) {
        if self.few.is_on() {
            return self.few.choose(choice);
        }
        let (tables, fitting, parent) = (&*self.tables, &mut self.fitting, self.here);
        self.above.push(parent);
        self.here = Level { mark: fitting.mark(), choices: self.choices.len(), ..Level::default() };
        if !parent.takes_one {
            for &option in self.choices[parent.choices..=choice].iter().filter(|&&o| o != NO_OPTION)
            {
                fitting.remove(tables, ((option / 64) as u32, 1 << (option % 64)));
            }
        }
        if self.choices[choice] == NO_OPTION || fitting.take(tables, self.choices[choice]) {
            self.branch();
        }
    }

    fn unchoose(&mut self, _: &ExactCover, choice: usize) -> bool {
        self.few.unchoose();
        // The first level of `few` is a state of this search, so leaving it undoes a choice here too.
        if self.few.is_on() {
            return self.few.option(choice) != NO_OPTION;
        }
        self.fitting.restore(&self.tables, self.here.mark);
        self.choices.truncate(self.here.choices);
        self.here = self.above.pop().expect("only a choice that was made can be undone");
        if self.choices[choice] != NO_OPTION {
            self.fitting.untake(&self.tables, self.choices[choice]);
        }
        self.choices[choice] != NO_OPTION
    }

    fn boxed(&self) -> Box<dyn Search> {
        Box::new(self.clone())
    }
}

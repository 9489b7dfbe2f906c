//! The general search while many options fit.
//!
//! An item may get several options, and a set must be found only once. So a choice also rules out the
//! choices before it: it says which is the *first* of the item's options in the solution.

use super::super::ExactCover;
use super::super::masks::{Choices, Masks};
use super::super::state::{NO_OPTION, Search};
use super::super::tally::NO_NEED;
use super::few::Few;
use super::fitting::Fitting;
use super::tables::Tables;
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
    /// Where the state's part of `fitting.removed` and of `choices` starts.
    removed: usize,
    choices: usize,
    /// The item whose options are the choices, and its `skipped` from before.
    item: Option<(usize, u32)>,
    /// Whether the item has room for only one of the choices. All of them are removed already.
    takes_one: bool,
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

    /// Lists the choices for the item that has the fewest ways. When every item has enough, any
    /// option that fits may still be added.
    fn branch(&mut self) {
        let (tables, fitting) = (&*self.tables, &mut self.fitting);
        let (tightest, ways) = fitting.ways.least();
        self.here.found = u64::from(ways >= NO_NEED && fitting.len == 0);
        if ways == 0 || self.here.found > 0 {
            return;
        }
        // Starting `few` takes time. It pays only where the tree branches.
        if ways > 1 && self.few.start(tables, fitting) {
            if self.is_counting {
                self.here.found = self.few.count();
                self.few.unchoose();
            }
            return;
        }
        let item = if ways < NO_NEED { tightest as usize } else { tables.items.len() - 1 };
        let (counters, ways) = (fitting.counters[item], ways as usize);
        self.here.item = Some((item, counters.skipped));
        self.here.takes_one = counters.taken + 1 == tables.items[item].most;
        let listed = if self.here.takes_one { ways } else { MOST_CHOICES };
        self.choices.extend(fitting.options(tables, item).take(listed));

        // Options whose items have the most room come first. That spreads a rota over its people.
        let crowding = |&option: &usize| -> u64 {
            let items = tables.entries(option).iter().map(|entry| entry.item as usize);
            let shared = items.filter(|&item| tables.items[item].most > 1);
            shared
                .map(|i| u64::from(u32::MAX / (tables.items[i].most - fitting.counters[i].taken)))
                .sum()
        };
        self.choices[self.here.choices..].sort_by_cached_key(crowding);
        self.choices.truncate(self.here.choices + ways);
        if self.here.takes_one {
            for &(block, mask) in &tables.items[item].options[counters.skipped as usize..] {
                fitting.remove(tables, (block, mask));
            }
        } else if self.choices.len() - self.here.choices < ways {
            self.choices.push(NO_OPTION);
        }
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
        let (removed, choices) = (fitting.removed.len(), self.choices.len());
        self.here = Level { removed, choices, ..Level::default() };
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
        if let Some((item, skipped)) = self.here.item {
            self.fitting.counters[item].skipped = skipped;
        }
        self.fitting.restore(&self.tables, self.here.removed);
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

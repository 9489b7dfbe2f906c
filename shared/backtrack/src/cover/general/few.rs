//! The general search when at most 64 options fit. A set of options is one mask, and so is a set of
//! items. A state is a few such masks, so there is nothing to undo.

use super::super::super::bits::SetBits64;
use super::super::masks::Choices;
use super::super::state::NO_OPTION;
use super::fitting::Fitting;
use super::tables::{Entry, Tables};

/// The choice to add no more options.
const STOP: usize = 64;
const MEMO_BITS: u32 = 12;

#[derive(Clone, Debug)]
pub struct Few {
    options: Vec<Choice>,
    /// The items that need an option, or have room for more than one.
    items: Vec<Item>,
    here: Level,
    above: Vec<Level>,
    /// Room for `start` to collect the options of each item and of each colour. All 0 between calls.
    of_item: Vec<u64>,
    of_colour: Vec<u64>,
    /// Counts that are known. A new one replaces the one in its place, so this never grows.
    memo: Vec<(Key, u64)>,
    /// The calls of `start` so far. Each gives the masks a new meaning.
    starts: u64,
}

#[derive(Clone, Copy, Debug, Default)]
struct Choice {
    number: usize,
    /// The options that cannot go with this one.
    clashes: u64,
    /// Its items that have room for one option, and those that have more.
    single: u64,
    shared: u64,
    /// What it adds to the `taken` of a [`Key`].
    taken: u128,
}

#[derive(Clone, Copy, Debug)]
struct Item {
    options: u64,
    /// How many of them a solution holds.
    least: u32,
    most: u32,
}

#[derive(Clone, Copy, Debug, Default)]
struct Level {
    fitting: u64,
    chosen: u64,
    /// The items that need another option.
    needy: u64,
    choices: u64,
}

/// All that the count below a state depends on. `taken` has a few bits for each shared item.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct Key {
    starts: u64,
    fitting: u64,
    needy: u64,
    taken: u128,
}

impl Few {
    pub fn new(tables: &Tables) -> Few {
        let (of_item, of_colour) = (vec![0; tables.items.len()], vec![0; tables.friends.len()]);
        let (options, items, above) = (Vec::new(), Vec::new(), Vec::new());
        Few {
            options,
            items,
            here: Level::default(),
            above,
            of_item,
            of_colour,
            memo: vec![],
            starts: 0,
        }
    }

    /// Takes over what is left of the problem, if that is small enough.
    pub fn start(&mut self, tables: &Tables, fitting: &mut Fitting) -> bool {
        if fitting.len > 64 {
            return false;
        }
        self.options.clear();
        self.options.extend(fitting.all().map(|number| Choice { number, ..Choice::default() }));
        for (bit, option) in self.options.iter().enumerate() {
            for &Entry { item, colour } in tables.entries(option.number) {
                self.of_item[item as usize] |= 1 << bit;
                self.of_colour[colour as usize] |= u64::from(colour != 0) << bit;
            }
        }
        self.items.clear();
        let (mut needy, mut bits) = (0, 0);
        for at in 0..self.options.len() {
            for &Entry { item, colour } in tables.entries(self.options[at].number) {
                let (item, options) = (item as usize, self.of_item[item as usize]);
                let taken = fitting.counters[item].taken;
                let least = tables.items[item].least.saturating_sub(taken);
                let most = tables.items[item].most.saturating_sub(taken);
                if most <= 1 {
                    self.options[at].clashes |= options ^ self.of_colour[colour as usize];
                }
                let is_counted = least > 0 || (2..options.count_ones()).contains(&most);
                if is_counted && options.trailing_zeros() == at as u32 {
                    needy |= u64::from(least > 0).wrapping_shl(self.items.len() as u32);
                    bits += self.add(Item { options, least, most }, bits);
                }
            }
        }
        for entry in self.options.iter().flat_map(|option| tables.entries(option.number)) {
            self.of_item[entry.item as usize] = 0;
            self.of_colour[entry.colour as usize] = 0;
        }
        if self.items.len() <= 64 && bits <= 128 {
            self.starts += 1;
            self.above.push(self.here);
            self.here = self.level(u64::MAX >> (64 - self.options.len()), 0, needy);
        }
        self.is_on()
    }

    /// Returns how many bits of `taken` the item uses, from `first_bit` on.
    fn add(&mut self, item: Item, first_bit: u32) -> u32 {
        let bit = 1u64.wrapping_shl(self.items.len() as u32);
        self.items.push(item);
        if item.most == 1 {
            SetBits64(item.options).for_each(|option| self.options[option].single |= bit);
            return 0;
        }
        for option in SetBits64(item.options) {
            self.options[option].shared |= bit;
            self.options[option].taken |= 1u128.wrapping_shl(first_bit);
        }
        item.most.min(item.options.count_ones()).ilog2() + 1
    }

    pub fn is_on(&self) -> bool {
        !self.above.is_empty()
    }

    pub fn is_solution(&self) -> bool {
        self.here.needy == 0 && self.here.fitting == 0
    }

    pub fn choices(&self) -> Choices {
        Choices { marked: self.here.choices, range: STOP..STOP + usize::from(self.here.needy == 0) }
    }

    pub fn option(&self, choice: usize) -> usize {
        self.options.get(choice).map_or(NO_OPTION, |option| option.number)
    }

    pub fn choose(&mut self, choice: usize) {
        self.above.push(self.here);
        self.here = if choice == STOP { Level::default() } else { self.child(self.here, choice) };
    }

    pub fn unchoose(&mut self) {
        self.here = self.above.pop().unwrap_or_default();
    }

    /// The number of solutions from here, or `u64::MAX` if there are more.
    pub fn count(&mut self) -> u64 {
        self.memo.resize(1 << MEMO_BITS, Default::default());
        self.count_from(self.here, 0)
    }

    /// With capacities, many sets of options leave the same state. So the counts are remembered.
    fn count_from(&mut self, mut level: Level, mut taken: u128) -> u64 {
        while level.needy != 0 && level.choices.is_power_of_two() {
            let forced = level.choices.trailing_zeros() as usize;
            (level, taken) = (self.child(level, forced), taken + self.options[forced].taken);
        }
        let mut total = u64::from(level.needy == 0);
        if level.choices == 0 {
            return total;
        }
        let key = Key { starts: self.starts, fitting: level.fitting, needy: level.needy, taken };
        let mix = |hash: u64, part: u64| {
            (hash.rotate_left(29) ^ part).wrapping_mul(0x9e37_79b9_7f4a_7c15)
        };
        let hash = [key.fitting, taken as u64, (taken >> 64) as u64].iter().copied().fold(0, mix);
        let place = (hash >> (64 - MEMO_BITS)) as usize;
        if self.memo[place].0 == key {
            return self.memo[place].1;
        }
        for choice in SetBits64(level.choices) {
            let below =
                self.count_from(self.child(level, choice), taken + self.options[choice].taken);
            total = total.saturating_add(below);
        }
        self.memo[place] = (key, total);
        total
    }

    /// The state after a choice, which also rules out the choices before it.
    #[inline(always)]
    fn child(&self, parent: Level, choice: usize) -> Level {
        let (option, chosen) = (&self.options[choice], parent.chosen | 1 << choice);
        let passed = parent.choices & u64::MAX >> (63 - choice);
        let mut fitting = parent.fitting & !passed & !option.clashes;
        let mut needy = parent.needy & !option.single;
        for bit in SetBits64(option.shared) {
            let item = &self.items[bit];
            let taken = (item.options & chosen).count_ones();
            fitting &= if taken == item.most { !item.options } else { u64::MAX };
            needy &= !(u64::from(taken == item.least) << bit);
        }
        self.level(fitting, chosen, needy)
    }

    /// A state whose choices are for the item that has the fewest ways.
    #[inline(always)]
    fn level(&self, fitting: u64, chosen: u64, needy: u64) -> Level {
        let (mut choices, mut fewest, mut missing) = (fitting, i32::MAX, 1);
        for item in SetBits64(needy).map(|bit| &self.items[bit]) {
            let spare = (item.options & (fitting | chosen)).count_ones() as i32 - item.least as i32;
            if spare < fewest {
                (choices, fewest, missing) = (item.options, spare, item.least);
            }
            if spare <= 0 {
                break;
            }
        }
        let missing = missing - (choices & chosen).count_ones();
        choices &= if fewest < 0 { 0 } else { fitting };
        // The last options cannot be the first one, as too few would follow.
        for _ in 1..missing {
            choices &= (u64::MAX >> 1).wrapping_shr(choices.leading_zeros());
        }
        Level { fitting, chosen, needy, choices }
    }
}

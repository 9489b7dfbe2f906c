//! The search while many items are left. Each item has a count of the options that still fit.

use super::masks::{Choices, ITEMS, Masks};
use super::tally::{Left, NO_NEED, Tally};
use super::{ExactCover, state::Search};

#[derive(Clone, Debug)]
pub struct Counts {
    /// For each option, whether it shares no item with a chosen one.
    fits: Vec<bool>,
    tally: Tally,
    /// The required items that are not covered, and the optional ones.
    open: [Left; 2],
    /// Starts with the options that stopped fitting, in that order.
    removed: Vec<u32>,
    removed_len: usize,
    /// The choices of each state on the path, one state after another.
    choices: Vec<u32>,
    /// For each state on the path, where its part of `removed` and of `choices` starts.
    levels: Vec<(usize, usize)>,
}

impl Counts {
    pub fn start(cover: &ExactCover, masks: &mut Masks, _: bool) -> Box<dyn Search> {
        let (required, items) = (cover.required, cover.options_of.len());
        let extra = |item| if item < required { 0 } else { NO_NEED };
        let mut start = Counts {
            fits: vec![true; cover.starts.len()],
            tally: Tally::new((0..items).map(|i| cover.options_of[i].len() as u32 + extra(i))),
            open: [Left::new(0, required), Left::new(required, items)],
            removed: vec![0; cover.starts.len()],
            removed_len: 0,
            choices: Vec::new(),
            levels: vec![(0, 0)],
        };
        start.branch(cover, masks);
        Box::new(start)
    }

    /// Makes the options of the tightest item the choices.
    ///
    /// - A few items are quicker to scan than to look up in the tally.
    /// - Starting the masks takes time. So does removing the choices here, once for all the children.
    ///   Both pay only where the tree branches.
    /// - The masks are faster with at most 64 needed items. Near the root, it pays to wait for that.
    fn branch(&mut self, cover: &ExactCover, masks: &mut Masks) {
        let (needed, counts) = (&self.open[0].numbers[..self.open[0].len], self.tally.counts());
        let key = |&item: &u32| u64::from(counts[item as usize]) << 32 | u64::from(item);
        let (item, count) = match needed.len() {
            0..=64 => needed.iter().map(key).min().map_or((0, 0), |k| (k as u32, (k >> 32) as u32)),
            _ => self.tally.least(),
        };
        let waits = needed.len() > 64 && self.fits.len() - self.removed_len > 512;
        if count > 1 && !waits && needed.len() + self.open[1].len <= ITEMS {
            self.hand_over(cover, masks);
        } else if count > 0 {
            let (fits, options) = (&self.fits, &cover.options_of[item as usize]);
            self.choices.extend(options.iter().filter(|&&option| fits[option as usize]));
            if count > 1 {
                self.remove_options(cover, item as usize);
            }
        }
    }

    /// Starts `masks` on what is left of the problem. An item's bit is its place among the open ones.
    ///
    /// An option is listed once, under its first item. That is a required one.
    fn hand_over(&mut self, cover: &ExactCover, masks: &mut Masks) {
        self.open.iter_mut().for_each(Left::sort);
        let ([needed, optional], fits) = (&self.open, &self.fits);
        let options = needed.numbers[..needed.len].iter().flat_map(|&item| {
            let is_first = move |o: usize| cover.items[cover.starts[o]] == item && fits[o];
            cover.options_of[item as usize].iter().filter(move |&&o| is_first(o as usize))
        });
        let later = |item: usize| needed.len as u32 + optional.place_of[item];
        let place = |item: usize| needed.place_of.get(item).copied().unwrap_or_else(|| later(item));
        let mask = |o| cover.items_of(o).iter().map(|&item| 1u128 << place(item as usize)).sum();
        masks.start(needed.len, options.map(|&option| (option, mask(option))));
    }

    /// Removes the options of an item. Returns false if that leaves a needed item with none.
    ///
    /// The first loop has no `if`, because a processor cannot guess which options fit.
    fn remove_options(&mut self, cover: &ExactCover, item: usize) -> bool {
        let (start, mut end, mut has_hope) = (self.removed_len, self.removed_len, true);
        let (fits, removed) = (&mut self.fits[..], &mut self.removed[..]);
        let has_none = self.tally.counts()[item] == NO_NEED;
        for &option in if has_none { &[][..] } else { &cover.options_of[item] } {
            removed[end] = option;
            end += usize::from(std::mem::take(&mut fits[option as usize]));
        }
        self.removed_len = end;
        for &option in &removed[start..end] {
            for &item in cover.items_of(option) {
                let count = self.tally.counts()[item as usize] - 1;
                self.tally.set(item as usize, count);
                has_hope &= count > 0;
            }
        }
        has_hope
    }
}

impl Search for Counts {
    fn found(&self) -> u64 {
        u64::from(self.open[0].len == 0)
    }

    fn choices(&self) -> Choices {
        Choices { range: self.levels[self.levels.len() - 1].1..self.choices.len(), marked: 0 }
    }

    fn option(&self, choice: usize) -> Option<usize> {
        Some(self.choices[choice] as usize)
    }

    fn choose(&mut self, cover: &ExactCover, choice: usize, masks: &mut Masks) {
        let items = cover.items_of(self.choices[choice]);
        self.levels.push((self.removed_len, self.choices.len()));
        for &item in items {
            self.open[usize::from(item as usize >= cover.required)].remove(item);
            self.tally.counts()[item as usize] |= NO_NEED;
        }
        if self.found() == 0 && items.iter().all(|&i| self.remove_options(cover, i as usize)) {
            self.branch(cover, masks);
        }
    }

    fn unchoose(&mut self, cover: &ExactCover, choice: usize) -> bool {
        let (start, choices) = self.levels.pop().expect("each state has a level");
        let (end, counts) = (std::mem::replace(&mut self.removed_len, start), self.tally.counts());
        self.choices.truncate(choices);
        for &option in &self.removed[start..end] {
            self.fits[option as usize] = true;
            cover.items_of(option).iter().for_each(|&item| counts[item as usize] += 1);
        }
        for item in cover.items_of(self.choices[choice]).iter().map(|&item| item as usize) {
            self.open[usize::from(item >= cover.required)].len += 1;
            let count = self.tally.counts()[item] - if item < cover.required { NO_NEED } else { 0 };
            self.tally.set(item, count);
        }
        true
    }

    fn boxed(&self) -> Box<dyn Search> {
        Box::new(self.clone())
    }
}

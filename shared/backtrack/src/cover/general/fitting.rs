//! The options that still fit, and how much choice they leave each item.

use super::super::super::bits::SetBits64;
use super::super::tally::{Left, NO_NEED, Tally};
use super::tables::{Block, Entry, Tables};

/// A moment that [`Fitting::restore`] can go back to.
pub type Mark = (usize, usize);

#[derive(Clone, Copy, Debug, Default)]
pub struct Counters {
    /// The chosen options that have the item.
    pub taken: u32,
    /// Its options that fit. This is kept up only if the item must be covered.
    fitting: u32,
    /// How many of its first blocks are known to have no option that fits.
    skipped: u32,
}

#[derive(Clone, Debug)]
pub struct Fitting {
    /// A mask for each block.
    masks: Vec<u64>,
    /// The blocks whose masks are not 0.
    blocks: Left,
    pub len: usize,
    /// The options that stopped fitting, in that order.
    removed: Vec<Block>,
    /// Each item whose `skipped` has grown, and what it was before.
    skips: Vec<(u32, u32)>,
    pub counters: Vec<Counters>,
    /// An item that needs 2 more of its 5 options has 4 ways: the first that it gets is one of 4.
    pub ways: Tally,
}

impl Fitting {
    pub fn new(tables: &Tables) -> Fitting {
        let size = |set: &[Block]| set.iter().map(|(_, mask)| mask.count_ones()).sum();
        let fresh = |set| Counters { fitting: size(set), ..Counters::default() };
        let counters: Vec<Counters> =
            tables.items.iter().map(|item| fresh(&item.options)).collect();
        let all = &tables.items[tables.items.len() - 1].options;
        Fitting {
            masks: all.iter().map(|&(_, mask)| mask).collect(),
            blocks: Left::new(0, all.len()),
            len: tables.numbers.len(),
            removed: Vec::new(),
            skips: Vec::new(),
            ways: Tally::new(
                counters.iter().zip(&tables.items).map(|(c, item)| c.ways(item.least)),
            ),
            counters,
        }
    }

    /// The options of an item that fit, in rising order.
    pub fn options<'a>(
        &'a mut self,
        tables: &'a Tables,
        item: usize,
    ) -> impl Iterator<Item = usize> + 'a {
        let (set, masks) = (&tables.items[item].options, &self.masks);
        let skipped = &mut self.counters[item].skipped;
        self.skips.push((item as u32, *skipped));
        let is_empty = |&&(block, mask): &&Block| masks[block as usize] & mask == 0;
        *skipped += set[*skipped as usize..].iter().take_while(is_empty).count() as u32;
        let blocks = set[*skipped as usize..].iter();
        blocks.flat_map(move |&(block, mask)| members((block, masks[block as usize] & mask)))
    }

    /// All the options that fit, in rising order.
    pub fn all(&mut self) -> impl Iterator<Item = usize> + '_ {
        self.blocks.sort();
        let masks = &self.masks;
        let blocks = self.blocks.numbers[..self.blocks.len].iter();
        blocks.flat_map(move |&block| members((block, masks[block as usize])))
    }

    /// Counts the items of a chosen option, and removes the options that clash with it. Returns
    /// false as soon as an item has no way left.
    pub fn take(&mut self, tables: &Tables, option: usize) -> bool {
        for entry in tables.entries(option) {
            self.update(tables, entry.item, |counters| counters.taken += 1);
        }
        tables.entries(option).iter().all(|&Entry { item, colour }| {
            let (counters, item) = (self.counters[item as usize], &tables.items[item as usize]);
            // A coloured item is full at its first option. From then on, only friends fit.
            if counters.taken != item.most {
                return true;
            }
            let mut friends = &tables.friends[colour as usize][..];
            item.options[counters.skipped as usize..].iter().all(|&(block, mut mask)| {
                if let Some((&(first, spared), later)) = friends.split_first() {
                    (mask, friends) =
                        if first == block { (mask ^ spared, later) } else { (mask, friends) };
                }
                self.remove(tables, (block, mask))
            })
        })
    }

    pub fn untake(&mut self, tables: &Tables, option: usize) {
        for entry in tables.entries(option) {
            self.update(tables, entry.item, |counters| counters.taken -= 1);
        }
    }

    /// Returns false if that leaves an item with no way.
    #[inline(always)]
    pub fn remove(&mut self, tables: &Tables, (block, mask): Block) -> bool {
        let gone = self.masks[block as usize] & mask;
        if gone == 0 {
            return true;
        }
        self.masks[block as usize] ^= gone;
        if self.masks[block as usize] == 0 {
            self.blocks.remove(block);
        }
        self.len -= gone.count_ones() as usize;
        self.removed.push((block, gone));
        let mut has_hope = true;
        needs_among(tables, (block, gone), |item, options| {
            has_hope &= self.update(tables, item, |counters| counters.fitting -= options) > 0;
        });
        has_hope
    }

    /// Removes all the options of an item.
    pub fn clear(&mut self, tables: &Tables, item: usize) {
        let set = &tables.items[item].options;
        let skipped = std::mem::replace(&mut self.counters[item].skipped, set.len() as u32);
        self.skips.push((item as u32, skipped));
        set[skipped as usize..].iter().for_each(|&block| _ = self.remove(tables, block));
    }

    pub fn mark(&self) -> Mark {
        (self.removed.len(), self.skips.len())
    }

    /// Puts back the options that were removed after the mark.
    pub fn restore(&mut self, tables: &Tables, (len, skips): Mark) {
        for (item, skipped) in self.skips.drain(skips..).rev() {
            self.counters[item as usize].skipped = skipped;
        }
        for at in len..self.removed.len() {
            let (block, gone) = self.removed[at];
            self.blocks.len += usize::from(self.masks[block as usize] == 0);
            self.masks[block as usize] |= gone;
            self.len += gone.count_ones() as usize;
            needs_among(tables, (block, gone), |item, options| {
                self.update(tables, item, |counters| counters.fitting += options);
            });
        }
        self.removed.truncate(len);
    }

    /// Changes an item's counters, and returns its ways.
    #[inline]
    fn update(&mut self, tables: &Tables, item: u32, change: impl FnOnce(&mut Counters)) -> u32 {
        let counters = &mut self.counters[item as usize];
        change(counters);
        let ways = counters.ways(tables.items[item as usize].least);
        self.ways.set(item as usize, ways);
        ways
    }
}

impl Counters {
    #[inline]
    fn ways(self, least: u32) -> u32 {
        if self.taken < least {
            (self.fitting + 1).saturating_sub(least - self.taken)
        } else {
            NO_NEED
        }
    }
}

fn members((block, mask): Block) -> impl Iterator<Item = usize> {
    SetBits64(mask).map(move |bit| 64 * block as usize + bit)
}

/// Tells `visit` how many of these options have each item that must be covered. It goes through the
/// block's items or through the options, whichever is less work.
#[inline]
fn needs_among(tables: &Tables, (block, mask): Block, mut visit: impl FnMut(u32, u32)) {
    let needed = &tables.needed_in[block as usize];
    if needed.len() <= 3 * mask.count_ones() as usize {
        needed.iter().for_each(|&(item, options)| visit(item, (options & mask).count_ones()));
    } else {
        let entries = members((block, mask)).flat_map(|option| tables.entries(option));
        entries.filter(|e| tables.items[e.item as usize].least > 0).for_each(|e| visit(e.item, 1));
    }
}

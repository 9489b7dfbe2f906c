//! The problem in the form that the general search reads. A set of options is a few 64-bit masks.

use super::super::ExactCover;

/// The options `64 * block..64 * (block + 1)` of a set: the block's number, and a mask.
pub type Block = (u32, u64);

#[derive(Debug, Default)]
pub struct Item {
    pub least: u32,
    pub most: u32,
    pub has_colours: bool,
    pub options: Vec<Block>,
}

/// An item of an option.
#[derive(Clone, Copy, Debug)]
pub struct Entry {
    pub item: u32,
    /// An index into `friends`, or 0 for no colour.
    pub colour: u32,
}

/// The options have new numbers here. Those with the same first item are side by side, so that they
/// share blocks. Those that no solution can hold are left out.
#[derive(Debug)]
pub struct Tables {
    /// The number that `add` gave each option.
    pub numbers: Vec<u32>,
    /// The items, and then one that holds every option.
    pub items: Vec<Item>,
    /// For each colour of each item, the options that have it. The first set is empty.
    pub friends: Vec<Vec<Block>>,
    /// For each block, the items that must be covered, with their options in that block.
    pub needed_in: Vec<Vec<(u32, u64)>>,
    entries: Vec<Entry>,
    starts: Vec<usize>,
}

impl Tables {
    pub fn new(cover: &ExactCover) -> Tables {
        let mut items: Vec<Item> = Vec::new();
        for (item, (times, coloured)) in cover.extras.iter().enumerate() {
            let (least, most) = times.unwrap_or((u32::from(item < cover.required), 1));
            items.push(Item {
                least,
                most,
                has_colours: !coloured.is_empty(),
                options: Vec::new(),
            });
        }
        let is_required =
            |&item: &u32| (item as usize) < cover.required || items[item as usize].least > 0;
        let is_useful = |&option: &u32| {
            let own = cover.items_of(option);
            own.iter().any(is_required) && own.iter().all(|&item| items[item as usize].most > 0)
        };
        let mut numbers: Vec<u32> = (0..cover.starts.len() as u32 - 1).filter(is_useful).collect();
        numbers.sort_by_key(|&option| cover.items_of(option)[0]);

        let (colours, colour_count) = colours(cover);
        let mut friends = vec![Vec::new(); colour_count + 1];
        let (mut entries, mut starts, mut all) = (Vec::new(), vec![0], Item::default());
        for (option, &number) in numbers.iter().enumerate() {
            let colours = &colours[cover.starts[number as usize]..];
            for (&item, &colour) in cover.items_of(number).iter().zip(colours) {
                entries.push(Entry { item, colour });
                insert(&mut items[item as usize].options, option);
                if colour != 0 {
                    insert(&mut friends[colour as usize], option);
                }
            }
            starts.push(entries.len());
            insert(&mut all.options, option);
        }
        let mut needed_in = vec![Vec::new(); all.options.len()];
        for (item, number) in items.iter().zip(0..).filter(|(item, _)| item.least > 0) {
            for &(block, mask) in &item.options {
                needed_in[block as usize].push((number, mask));
            }
        }
        items.push(all);
        Tables { numbers, items, friends, needed_in, entries, starts }
    }

    #[inline]
    pub fn entries(&self, option: usize) -> &[Entry] {
        &self.entries[self.starts[option]..self.starts[option + 1]]
    }
}

/// Numbers each colour of each item, from 1. Gives that for each of `cover.items`, and the last one.
fn colours(cover: &ExactCover) -> (Vec<u32>, usize) {
    let (mut colours, mut last) = (vec![0; cover.items.len()], 0);
    for ((_, coloured), item) in cover.extras.iter().zip(0..) {
        let mut coloured = coloured.clone();
        coloured.sort_unstable_by_key(|&(_, colour)| colour);
        let mut before = None;
        for (option, colour) in coloured {
            last += u32::from(before.replace(colour) != Some(colour));
            let place = cover.items_of(option).partition_point(|&other| other < item);
            colours[cover.starts[option as usize] + place] = last;
        }
    }
    (colours, last as usize)
}

/// Adds an option that is later than all those in the set.
fn insert(set: &mut Vec<Block>, option: usize) {
    let (block, bit) = ((option / 64) as u32, 1 << (option % 64));
    match set.last_mut() {
        Some((last, mask)) if *last == block => *mask |= bit,
        _ => set.push((block, bit)),
    }
}

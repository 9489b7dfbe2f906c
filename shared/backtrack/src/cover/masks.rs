//! The search when few items are left. An option is a mask, and one AND says whether it fits.
//!
//! The loops here count and copy with arithmetic in place of `if`. A processor cannot guess which
//! options fit, and a wrong guess costs more than the work that it would save.

/// The low bits of a mask are its items. The 32 bits above them hold the option's number.
pub const ITEMS: usize = 96;
const ITEM_BITS: u128 = (1 << ITEMS) - 1;

#[derive(Clone, Debug, Default)]
pub struct Masks {
    /// The options that fit each state on the path, one state after another.
    options: Vec<u128>,
    here: Level,
    above: Vec<Level>,
}

/// One state. Its options are `options[start..end]`, and a choice is a position among those.
#[derive(Clone, Copy, Debug, Default)]
struct Level {
    needed: u128,
    start: usize,
    end: usize,
    /// A long list has its choices at the front. This is how many.
    in_front: usize,
    /// A short list is not worth moving. These are the positions of its choices.
    marked: u64,
}

impl Masks {
    /// Takes how many of the first items need an option, and each option's number and items.
    pub fn start(&mut self, needed: usize, options: impl Iterator<Item = (u32, u128)>) {
        self.options.clear();
        options.for_each(|(option, items)| self.options.push(u128::from(option) << ITEMS | items));
        let end = self.options.len();
        self.above.push(self.here);
        self.here = Level::new(&mut self.options, (1 << needed) - 1, 0, end);
    }

    pub fn is_on(&self) -> bool {
        !self.above.is_empty()
    }

    pub fn is_solution(&self) -> bool {
        self.here.needed == 0
    }

    pub fn choices(&self) -> Choices {
        self.here.choices()
    }

    pub fn option(&self, choice: usize) -> usize {
        (self.options[self.here.start + choice] >> ITEMS) as usize
    }

    /// Returns the option's number.
    pub fn choose(&mut self, choice: usize) -> usize {
        let (option, child) = (self.option(choice), self.here.child(&mut self.options, choice));
        self.above.push(std::mem::replace(&mut self.here, child));
        option
    }

    pub fn unchoose(&mut self) {
        self.here = self.above.pop().unwrap_or_default();
    }

    /// The number of solutions from here.
    pub fn count(&mut self) -> u64 {
        self.here.count(&mut self.options)
    }
}

impl Level {
    /// The two calls of `tightest` mean the same. In the first, the compiler drops half of the work.
    #[inline(always)]
    fn new(options: &mut [u128], needed: u128, start: usize, end: usize) -> Level {
        let (list, low) = (&mut options[start..end], u128::from(u64::MAX));
        let item = match needed >> 64 {
            0 => tightest(list.iter().map(|option| option & low), needed & low),
            _ => tightest(list.iter().copied(), needed),
        };
        let (mut in_front, mut marked) = (0, 0);
        if item != 0 && list.len() <= 64 {
            marked = list.iter().rev().fold(0, |bits, mask| 2 * bits + u64::from(mask & item != 0));
        } else if item != 0 {
            for at in 0..list.len() {
                if list[at] & item != 0 {
                    list.swap(in_front, at);
                    in_front += 1;
                }
            }
        }
        Level { needed, start, end, in_front, marked }
    }

    fn choices(&self) -> Choices {
        Choices { range: 0..self.in_front, marked: self.marked }
    }

    /// The state after a choice. Its options go behind those of this state.
    #[inline(always)]
    fn child(&self, options: &mut Vec<u128>, choice: usize) -> Level {
        let Level { needed, start, end, in_front, .. } = *self;
        let chosen = options[start + choice] & ITEM_BITS;
        if options.len() < 2 * end - start {
            options.resize(2 * end - start, 0);
        }
        let (old, new) = options.split_at_mut(end);
        let len = copy_fitting(&old[start + in_front..], new, chosen);
        Level::new(options, needed & !chosen, end, end + len)
    }

    /// Plain recursion has nothing to undo here, so it is faster than the engine.
    fn count(&self, options: &mut Vec<u128>) -> u64 {
        let mut total = u64::from(self.needed == 0);
        for choice in self.choices() {
            let child = self.child(options, choice);
            let is_leaf = child.in_front == 0 && child.marked == 0;
            total += if is_leaf { u64::from(child.needed == 0) } else { child.count(options) };
        }
        total
    }
}

/// Copies the options that share no item with `chosen`, and returns their number.
#[inline(never)] // Alone, its variables all stay in registers.
fn copy_fitting(from: &[u128], to: &mut [u128], chosen: u128) -> usize {
    let mut len = 0;
    for &option in from {
        to[len] = option;
        len += usize::from(option & chosen == 0);
    }
    len
}

/// The bit of a needed item that has the fewest options. It is 0 at a solution and at a dead end.
#[inline(always)]
fn tightest(options: impl Iterator<Item = u128> + Clone, needed: u128) -> u128 {
    let (mut once, mut twice, mut thrice) = (0, 0, 0);
    for option in options.clone() {
        (thrice, twice, once) = (thrice | twice & option, twice | once & option, once | option);
    }
    if needed == 0 || needed & !once != 0 {
        return 0;
    }
    let fewest = if needed & !twice != 0 { needed & !twice } else { needed & !thrice };
    let fewest = if fewest != 0 { fewest } else { with_fewest::<4>(options.clone(), needed) };
    let fewest = if fewest != 0 { fewest } else { with_fewest::<10>(options, needed) };
    let fewest = if fewest != 0 { fewest } else { needed }; // Each has over a thousand options.
    fewest & fewest.wrapping_neg()
}

/// The needed items that have the fewest options, or none if that number takes more `DIGITS`.
///
/// All the items count at once, in binary. Bit `i` of `digits[d]` is digit `d` of item `i`'s count.
#[inline(always)]
fn with_fewest<const DIGITS: usize>(options: impl Iterator<Item = u128>, needed: u128) -> u128 {
    let (mut digits, mut overflowed) = ([0; DIGITS], 0);
    for mut carry in options {
        for digit in &mut digits {
            (*digit, carry) = (*digit ^ carry, *digit & carry);
        }
        overflowed |= carry;
    }
    let narrow = |set: u128, digit: &u128| if set & !digit != 0 { set & !digit } else { set };
    digits.iter().rev().fold(needed & !overflowed, narrow)
}

/// The choices of a [`Covering`](super::Covering): the set bits of a mask, and then a range.
#[derive(Clone, Debug)]
pub struct Choices {
    pub(super) marked: u64,
    pub(super) range: std::ops::Range<usize>,
}

impl Iterator for Choices {
    type Item = usize;

    #[inline]
    fn next(&mut self) -> Option<usize> {
        if self.marked == 0 {
            return self.range.next();
        }
        let lowest = self.marked.trailing_zeros() as usize;
        self.marked &= self.marked - 1;
        Some(lowest)
    }
}

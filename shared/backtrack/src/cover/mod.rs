//! Exact cover: choose options so that each item is in exactly one of them.
//!
//! Tilings, Sudoku, N-Queens and rotas are all of this kind. Start at [`ExactCover`].

mod counts;
mod general;
mod masks;
mod state;
mod tally;

pub use masks::Choices;
pub use state::{Covering, NO_OPTION};

use super::{Backtrack, walk::Walk};
use {masks::Masks, state::Search};

/// Items to cover, and options that each cover some of them.
///
/// A solution is a set of options. It covers each required item exactly once, and each optional item
/// at most once. [`set_times`](ExactCover::set_times) and [`add_coloured`](ExactCover::add_coloured)
/// let several options share an item.
///
/// ```
/// let mut cover = backtrack::cover::ExactCover::new(3, 1);
/// cover.add(&[0, 1]); // option 0
/// cover.add(&[2, 3]); // option 1
/// cover.add(&[0, 3]); // option 2
/// cover.add(&[1, 2]); // option 3
/// cover.add(&[1, 3]); // option 4
/// assert_eq!(cover.count(), 2);
/// assert_eq!(cover.first(), Some(vec![0, 1]));
/// assert_eq!(Vec::from_iter(cover.solutions()), [[0, 1], [2, 3]]);
/// ```
#[derive(Clone, Debug)]
pub struct ExactCover {
    required: usize,
    /// The items of every option, one option after another.
    items: Vec<u32>,
    /// Where each option starts in `items`, and then where the last one ends.
    starts: Vec<usize>,
    /// For each item, the options that cover it.
    options_of: Vec<Vec<u32>>,
    /// For each item, its least and most times, and each option that colours it, with the colour.
    /// This is empty if the problem has neither, and a paste then never reads it.
    #[allow(dead_code, clippy::type_complexity)]
    extras: Vec<(Option<(u32, u32)>, Vec<(u32, u32)>)>,
    /// Starts a search. The flag says that only the number of solutions is wanted.
    start: fn(&ExactCover, &mut Masks, bool) -> Box<dyn Search>,
}

/// Items and options are held as `u32`, with the top bit to spare.
const MOST: usize = i32::MAX as usize;

impl ExactCover {
    /// A problem with no options yet. The items are `0..required + optional`, the required first.
    ///
    /// # Panics
    ///
    /// If there are 2³¹ items or more.
    pub fn new(required: usize, optional: usize) -> ExactCover {
        let items = required.saturating_add(optional);
        assert!(items <= MOST, "an exact cover takes at most {} items", MOST);
        let options_of = (0..items).map(|_| Vec::with_capacity(10)).collect();
        let start = counts::Counts::start;
        ExactCover { required, items: vec![], starts: vec![0], options_of, extras: vec![], start }
    }

    /// Adds an option that covers these items. Returns its number, counted from 0.
    ///
    /// An option with no required item is never chosen, because no solution needs it.
    ///
    /// # Panics
    ///
    /// If an item is out of range, or is there twice. The option is then not added.
    pub fn add(&mut self, items: &[usize]) -> usize {
        let (option, end) = (self.starts.len() - 1, self.options_of.len());
        assert!(option < MOST, "an exact cover takes at most {} options", MOST);
        if let Some(item) = items.iter().max().filter(|&&item| item >= end) {
            panic!("option {} has item {}, but the items are 0..{}", option, item, end);
        }
        self.items.truncate(self.starts[option]); // An option that was refused may be there.
        self.items.extend(items.iter().map(|&item| item as u32));
        let sorted = &mut self.items[self.starts[option]..];
        sorted.sort_unstable();
        if let Some(pair) = sorted.windows(2).find(|pair| pair[0] == pair[1]) {
            panic!("option {} has item {} twice", option, pair[0]);
        }
        items.iter().for_each(|&item| self.options_of[item].push(option as u32));
        self.starts.push(self.items.len());
        option
    }

    /// The items of an option, in rising order.
    ///
    /// # Panics
    ///
    /// If no option has that number.
    pub fn items(&self, option: usize) -> Vec<usize> {
        assert!(option < self.starts.len() - 1, "there is no option {}", option);
        self.items_of(option as u32).iter().map(|&item| item as usize).collect()
    }

    /// The number of solutions.
    ///
    /// # Panics
    ///
    /// If there are 2⁶⁴ − 1 or more.
    pub fn count(&self) -> u64 {
        let (mut state, mut walk, mut total) = (self.begin(true), Walk::new(), 0u64);
        let is_leaf = |at: &Covering| at.masks.is_on() || at.is_solution();
        while walk.next_leaf(&mut state, Some, is_leaf).is_some() {
            let Covering { masks, search, .. } = &mut state;
            total =
                total.saturating_add(if masks.is_on() { masks.count() } else { search.found() });
            assert!(total < u64::MAX, "there are too many solutions to count in a u64");
        }
        total
    }

    /// The options of the first solution, in rising order.
    pub fn first(&self) -> Option<Vec<usize>> {
        self.solutions().next()
    }

    /// The options of each solution, in rising order. A solution is found only when asked for.
    pub fn solutions(&self) -> impl Iterator<Item = Vec<usize>> + '_ {
        let (mut state, mut walk) = (self.begin(false), Walk::new());
        std::iter::from_fn(move || {
            walk.next_leaf(&mut state, Some, Covering::is_solution)?;
            let mut options = state.chosen.clone();
            options.sort_unstable();
            Some(options)
        })
    }

    /// The search before its first choice, as a state for any other function of this crate.
    ///
    /// ```
    /// # let mut cover = backtrack::cover::ExactCover::new(1, 0);
    /// # cover.add(&[0]);
    /// let outcome = backtrack::Limits::new().max_nodes(1_000).count(&mut cover.state());
    /// assert!(outcome.finished);
    /// ```
    pub fn state(&self) -> Covering<'_> {
        self.begin(false)
    }

    fn begin(&self, is_counting: bool) -> Covering<'_> {
        let (cover, mut masks) = (self, Masks::default());
        Covering {
            cover,
            chosen: vec![],
            search: (self.start)(self, &mut masks, is_counting),
            masks,
        }
    }

    /// In rising order, so the required ones come first.
    fn items_of(&self, option: u32) -> &[u32] {
        &self.items[self.starts[option as usize]..self.starts[option as usize + 1]]
    }
}

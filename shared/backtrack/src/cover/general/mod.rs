//! Capacities and colours: Knuth's two extensions of exact cover, and the search that takes them.

mod few;
mod fitting;
mod many;
mod tables;

use super::ExactCover;
use std::ops::{Bound, RangeBounds};

impl ExactCover {
    /// Says how many options of a solution cover this item, such as `2..=3`, `..=5` or `1..`.
    ///
    /// An optional item becomes a required one if its range starts above 0. A second call for the
    /// same item replaces the first.
    ///
    /// ```
    /// // Two or three of four people come.
    /// let mut cover = backtrack::cover::ExactCover::new(1, 0);
    /// cover.set_times(0, 2..=3);
    /// for _person in 0..4 {
    ///     cover.add(&[0]);
    /// }
    /// assert_eq!(cover.count(), 6 + 4);
    /// ```
    ///
    /// # Panics
    ///
    /// If the range is empty, or the item is out of range or has a colour in some option.
    pub fn set_times(&mut self, item: usize, times: impl RangeBounds<u32>) {
        let items = self.options_of.len();
        assert!(item < items, "there is no item {}: the items are 0..{}", item, items);
        let least = match times.start_bound() {
            Bound::Included(&least) => Some(least),
            Bound::Excluded(&below) => below.checked_add(1),
            Bound::Unbounded => Some(0),
        };
        let most = match times.end_bound() {
            Bound::Included(&most) => Some(most),
            Bound::Excluded(&above) => above.checked_sub(1),
            Bound::Unbounded => Some(u32::MAX),
        };
        let Some(times) = least.zip(most).filter(|(least, most)| least <= most) else {
            panic!("the range of times for item {} is empty: write it as least..=most", item);
        };
        self.extend();
        assert!(self.extras[item].1.is_empty(), "item {} {}", item, NOT_BOTH);
        self.extras[item].0 = Some(times);
    }

    /// Adds an option that covers `items`, and gives each item of `coloured` a colour.
    ///
    /// Any number of options may share an optional item, if they all give it the same colour. An
    /// option that has the item with no colour shares it with none. A colour is any `u32`.
    ///
    /// ```
    /// // Two words cross at item 2, and must have the same letter there.
    /// let mut cover = backtrack::cover::ExactCover::new(2, 1);
    /// cover.add_coloured(&[0], &[(2, 'a'.into())]);
    /// cover.add_coloured(&[1], &[(2, 'b'.into())]);
    /// cover.add_coloured(&[1], &[(2, 'a'.into())]);
    /// assert_eq!(Vec::from_iter(cover.solutions()), [[0, 2]]);
    /// ```
    ///
    /// # Panics
    ///
    /// As [`add`](ExactCover::add) does, and if a coloured item is required or has a range of times.
    /// The option is then not added.
    pub fn add_coloured(&mut self, items: &[usize], coloured: &[(usize, u32)]) -> usize {
        let mut all = items.to_vec();
        for &(item, _) in coloured {
            let advice = "but only an optional item can have one";
            assert!(item >= self.required, "required item {} has a colour, {}", item, advice);
            let has_times = self.extras.get(item).is_some_and(|(times, _)| times.is_some());
            assert!(!has_times, "item {} {}", item, NOT_BOTH);
            all.push(item);
        }
        let option = self.add(&all);
        for &(item, colour) in coloured {
            self.extend();
            self.extras[item].1.push((option as u32, colour));
        }
        option
    }

    /// From now on, the problem needs the general search.
    fn extend(&mut self) {
        self.extras.resize(self.options_of.len(), (None, Vec::new()));
        self.start = many::Many::start;
    }
}

const NOT_BOTH: &str = "cannot have both a colour and a range of times: use two items";

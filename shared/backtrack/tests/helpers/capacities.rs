//! Exact cover with capacities and colours, against brute force and published counts.

use crate::cover::sorted;
use backtrack::cover::{Covering, ExactCover, NO_OPTION};
use backtrack::{Backtrack, Limits};
use pretty_assertions::assert_eq;
use std::ops::RangeInclusive;
use std::panic::{AssertUnwindSafe, catch_unwind};

type Entry = (usize, Option<u32>);

#[derive(Debug)]
struct Problem {
    required: usize,
    times: Vec<Option<RangeInclusive<u32>>>,
    options: Vec<Vec<Entry>>,
}

impl Problem {
    /// The items are the required ones, optional ones that may have times, and two with colours.
    fn seeded(seed: u64, options: RangeInclusive<usize>, most_items: usize) -> Problem {
        let mut rng = fastrand::Rng::with_seed(seed);
        let (required, is_large) = (rng.usize(1..=most_items), *options.start() > 0);
        let plain = required + rng.usize(0..=2);
        let mut times = Vec::from_iter((0..plain).map(|_| {
            let least = rng.u32(0..=2).min(rng.u32(0..=3));
            rng.bool().then_some(least..=least + rng.u32(0..=2).min(rng.u32(0..=2)))
        }));
        times.extend([None, None]);
        let mut option = |_| {
            let size = rng.usize(0..=2) + if is_large { plain / 2 } else { 0 };
            let items = rng.choose_multiple(0..plain, size);
            let mut entries = Vec::from_iter(items.into_iter().map(|item| (item, None)));
            for item in plain..plain + 2 {
                let colour = [None, Some(0), Some(0), Some(7), Some(u32::MAX)].get(rng.usize(..8));
                entries.extend(colour.map(|&colour| (item, colour)));
            }
            entries
        };
        let options =
            (0..fastrand::Rng::with_seed(!seed).usize(options)).map(&mut option).collect();
        Problem { required, times, options }
    }

    fn cover(&self) -> ExactCover {
        let mut cover = ExactCover::new(self.required, self.times.len() - self.required);
        for (number, option) in self.options.iter().enumerate() {
            let plain = Vec::from_iter(option.iter().filter(|e| e.1.is_none()).map(|e| e.0));
            let coloured = Vec::from_iter(option.iter().filter_map(|e| Some((e.0, e.1?))));
            assert_eq!(cover.add_coloured(&plain, &coloured), number);
            assert_eq!(cover.items(number), sorted(option.iter().map(|entry| entry.0)));
        }
        for (item, times) in self.times.iter().enumerate() {
            times.iter().for_each(|times| cover.set_times(item, times.clone()));
        }
        cover
    }

    fn range(&self, item: usize) -> RangeInclusive<u32> {
        self.times[item].clone().unwrap_or(u32::from(item < self.required)..=1)
    }

    /// Tries every set of options, in order, and stops only when an item has too many.
    fn brute_force(&self, chosen: &mut Vec<usize>, found: &mut Vec<Vec<usize>>) {
        let mut has_enough = true;
        for item in 0..self.times.len() {
            let entries = chosen.iter().flat_map(|&option| &self.options[option]);
            let colours = Vec::from_iter(entries.filter(|e| e.0 == item).map(|e| e.1));
            let is_shared = colours.iter().all(|colour| colour.is_some() && *colour == colours[0]);
            if colours.len() as u32 > *self.range(item).end() && !is_shared {
                return;
            }
            has_enough &= colours.len() as u32 >= *self.range(item).start();
        }
        found.extend(has_enough.then(|| chosen.clone()));
        let is_required =
            |&(item, _): &Entry| item < self.required || *self.range(item).start() > 0;
        for option in chosen.last().map_or(0, |last| last + 1)..self.options.len() {
            if self.options[option].iter().any(is_required) {
                chosen.push(option);
                self.brute_force(chosen, found);
                chosen.pop();
            }
        }
    }

    /// Runs every search, and returns the number of solutions.
    fn check(&self) -> usize {
        let (cover, mut expected) = (self.cover(), Vec::new());
        self.brute_force(&mut Vec::new(), &mut expected);
        let in_order = Vec::from_iter(cover.solutions());
        assert_eq!([cover.count() as usize, in_order.len()], [expected.len(); 2], "{self:?}");
        assert_eq!(sorted(in_order.iter().cloned()), expected, "{self:?}");
        assert_eq!(cover.first().as_ref(), in_order.first());

        // Each search must leave a state that the next one can use.
        let (mut state, limits) = (cover.state(), Limits::new());
        let chosen = |found: &Covering| sorted(found.chosen().iter().copied());
        assert!(in_order.starts_with(&limits.max_nodes(9).all(&mut state, chosen).value));
        assert_eq!(limits.count_parallel(&state), limits.count(&mut state));
        assert!(backtrack::estimate(&mut state, 3, 1).nodes >= 1.0);
        let cost = |at: &Covering| at.chosen().iter().sum::<usize>();
        let least = expected.iter().map(|options| options.iter().sum()).min();
        assert_eq!(backtrack::best(&mut state, cost, cost).map(|best| best.0), least);
        assert_eq!(backtrack::all(&mut state, chosen), in_order);
        expected.len()
    }
}

fn matrices(n: usize, sum: u32) -> ExactCover {
    let mut cover = ExactCover::new(2 * n, 0);
    (0..2 * n).for_each(|line| cover.set_times(line, sum..=sum));
    (0..n * n).for_each(|square| _ = cover.add(&[square / n, n + square % n]));
    cover
}

/// One item, with this many options.
fn one_item(options: usize, times: impl std::ops::RangeBounds<u32>) -> ExactCover {
    let mut cover = ExactCover::new(1, 0);
    cover.set_times(0, times);
    (0..options).for_each(|_| _ = cover.add(&[0]));
    cover
}

#[test]
fn small_problems_agree_with_brute_force() {
    let counts = (0..1000).map(|seed| Problem::seeded(seed, 0..=12, 4).check());
    assert!(counts.filter(|&count| count > 1).count() > 250);
}

#[test]
fn problems_of_more_than_64_options_agree_with_brute_force() {
    let counts = (0..60).map(|seed| Problem::seeded(seed, 65..=110, 7).check());
    assert!(counts.filter(|&count| count > 1).count() > 15);
}

#[test]
fn a_few_options_with_many_items_agree_with_brute_force() {
    for (items, most) in [(60, 1), (70, 1), (40, 5), (60, 5)] {
        let has = |option: usize, item: usize| {
            (option + item) % 9 < 2 * most as usize - 2 || option % 3 == item % 3
        };
        let entries = |option| (0..items).filter(|&i| has(option, i)).map(|i| (i, None)).collect();
        let (times, options) = (vec![Some(1..=most); items], (0..9).map(entries).collect());
        assert!(Problem { required: items, times, options }.check() > 1);
    }
}

#[test]
fn matrices_have_their_published_counts() {
    // OEIS A001499 and A001501.
    for (n, sum, count) in [(4, 2, 90), (6, 2, 67_950), (7, 2, 3_110_940), (6, 3, 297_200)] {
        assert_eq!(matrices(n, sum).count(), count);
    }
    assert_eq!(backtrack::count_parallel(&matrices(6, 2).state()), 67_950);
}

#[test]
fn every_kind_of_range_counts_its_subsets() {
    assert_eq!(one_item(5, ..).count(), 32);
    assert_eq!(one_item(5, 4..).count(), 5 + 1);
    assert_eq!(one_item(5, ..2).count(), 1 + 5);
    assert_eq!(one_item(5, 0..=0).count(), 1);
    assert_eq!(one_item(5, u32::MAX..).count(), 0);
    assert_eq!(one_item(600, ..=2).count(), 1 + 600 + 600 * 599 / 2);
    assert_eq!(one_item(600, 2..=2).solutions().count(), 600 * 599 / 2);
    assert_eq!(one_item(300, 299..).count(), 300 + 1);
    assert_eq!(one_item(63, ..).count(), 1 << 63);
}

#[test]
#[should_panic(expected = "too many solutions to count")]
fn a_count_never_wraps() {
    one_item(64, ..).count();
}

#[test]
fn one_choice_stands_for_no_option() {
    let cover = one_item(2, ..=1);
    let state = cover.state();
    assert_eq!(Vec::from_iter(state.choices().map(|c| state.option(c))), [0, 1, NO_OPTION]);
}

#[test]
fn a_full_rota_is_found_with_almost_no_search() {
    // Every day has three shifts. The people can work only a few more than are needed.
    for (days, people, per_shift, most) in [(7, 6, 1, 4), (28, 30, 7, 20), (365, 40, 4, 110)] {
        let shifts = 3 * days;
        let mut cover = ExactCover::new(shifts, people + days * people);
        (0..shifts).for_each(|shift| cover.set_times(shift, per_shift..=per_shift));
        (0..people).for_each(|person| cover.set_times(shifts + person, ..=most));
        for (shift, person) in (0..shifts * people).map(|at| (at / people, at % people)) {
            cover.add(&[shift, shifts + person, shifts + people + shift / 3 * people + person]);
        }
        let mut state = cover.state();
        let rota = Limits::new().max_nodes(100_000).first(&mut state).value.expect("a rota");
        let worked = |person| rota.chosen().iter().filter(|&&at| at % people == person).count();
        assert_eq!(rota.chosen().len(), shifts * per_shift as usize);
        assert!((0..people).all(|person| worked(person) <= most as usize));
    }
}

#[test]
fn large_problems_need_no_call_stack_and_no_square_time() {
    assert_eq!(one_item(100_000, 50_000..=50_000).first().unwrap().len(), 50_000);
    assert_eq!(one_item(300_000, ..=1).count(), 1 + 300_000);
    let items = 100_000;
    let mut cover = ExactCover::new(items, 1);
    (0..2 * items).for_each(|at| _ = cover.add_coloured(&[at / 2], &[(items, at as u32 % 2)]));
    assert_eq!(cover.count(), 2);
}

#[test]
#[allow(clippy::reversed_empty_ranges)]
fn a_bad_range_or_colour_is_refused_and_changes_nothing() {
    let mut cover = ExactCover::new(1, 2);
    cover.add_coloured(&[0], &[(1, 5)]);
    cover.set_times(2, ..=2);
    let mut refusal = |call: fn(&mut ExactCover)| {
        let cause = catch_unwind(AssertUnwindSafe(|| call(&mut cover))).unwrap_err();
        *cause.downcast::<String>().unwrap()
    };
    let empty = "the range of times for item 0 is empty: write it as least..=most";
    assert_eq!(refusal(|cover| cover.set_times(0, 3..=2)), empty);
    assert_eq!(refusal(|cover| cover.set_times(0, 2..2)), empty);
    assert_eq!(refusal(|cover| cover.set_times(0, ..0)), empty);
    assert_eq!(refusal(|cover| cover.set_times(3, ..)), "there is no item 3: the items are 0..3");
    assert_eq!(
        refusal(|cover| _ = cover.add_coloured(&[], &[(0, 1)])),
        "required item 0 has a colour, but only an optional item can have one"
    );
    let both = "cannot have both a colour and a range of times: use two items";
    assert_eq!(refusal(|cover| cover.set_times(1, ..)), format!("item 1 {both}"));
    assert_eq!(refusal(|cover| _ = cover.add_coloured(&[0], &[(2, 1)])), format!("item 2 {both}"));
    assert_eq!(
        refusal(|cover| _ = cover.add_coloured(&[1], &[(1, 1)])),
        "option 1 has item 1 twice"
    );
    assert_eq!((cover.add(&[0, 2]), cover.count()), (1, 2));
}

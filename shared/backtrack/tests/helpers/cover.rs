//! Exact cover, against two brute forces and published counts.

use backtrack::cover::ExactCover;
use backtrack::{Backtrack, Limits};
use pretty_assertions::assert_eq;

#[derive(Debug)]
struct Problem {
    required: usize,
    optional: usize,
    options: Vec<Vec<usize>>,
}

impl Problem {
    /// Some partitions of the items into options, so that there are solutions, and a few strays.
    fn seeded(seed: u64, most_items: usize, most_parts: usize, partitions: usize) -> Problem {
        let mut rng = fastrand::Rng::with_seed(seed);
        let total = rng.usize(0..=most_items);
        let optional = rng.usize(0..=total / 2);
        let (mut items, mut options) = (Vec::from_iter(0..total), Vec::new());
        rng.shuffle(&mut items);
        for _ in 0..rng.usize(1..=partitions) {
            let size = total.div_ceil(most_parts).max(1) * rng.usize(1..=3);
            options.extend(items.chunks(size).map(Vec::from));
            if total > 0 {
                items.swap(rng.usize(..total), rng.usize(..total));
            }
        }
        options.retain(|_| rng.u8(..20) > 0);
        for size in 0..rng.usize(0..4) {
            options.push(rng.choose_multiple(0..total, size));
        }
        rng.shuffle(&mut options);
        Problem { required: total - optional, optional, options }
    }

    fn cover(&self) -> ExactCover {
        let mut cover = ExactCover::new(self.required, self.optional);
        for (number, option) in self.options.iter().enumerate() {
            assert_eq!(cover.add(option), number);
            assert_eq!(cover.items(number), sorted(option.iter().copied()));
        }
        cover
    }

    fn times_covered(&self, chosen: &[usize]) -> Vec<usize> {
        let mut times = vec![0; self.required + self.optional];
        chosen.iter().flat_map(|&option| &self.options[option]).for_each(|&item| times[item] += 1);
        times
    }

    fn by_every_subset(&self) -> Vec<Vec<usize>> {
        let is_solution = |chosen: &Vec<usize>| {
            let times = self.times_covered(chosen);
            chosen.iter().all(|&option| self.options[option].iter().any(|&i| i < self.required))
                && times.iter().enumerate().all(|(i, &n)| n == 1 || n == 0 && i >= self.required)
        };
        let len = self.options.len();
        let subset = |mask: u32| (0..len).filter(|option| mask >> option & 1 == 1).collect();
        sorted((0..1 << len).map(subset).filter(is_solution))
    }

    fn by_first_open_item(&self, chosen: &[usize]) -> Vec<Vec<usize>> {
        let times = self.times_covered(chosen);
        let Some(open) = times[..self.required].iter().position(|&n| n == 0) else {
            return vec![sorted(chosen.iter().copied())];
        };
        let fits = |items: &[usize]| items.contains(&open) && items.iter().all(|&i| times[i] == 0);
        let next = (0..self.options.len()).filter(|&option| fits(&self.options[option]));
        sorted(next.flat_map(|option| self.by_first_open_item(&[chosen, &[option]].concat())))
    }

    fn check(&self, expected: &[Vec<usize>]) {
        let cover = self.cover();
        assert_eq!(sorted(cover.solutions()), expected, "{self:?}");
        assert_eq!(cover.count(), expected.len() as u64);
        assert_eq!(cover.first(), cover.solutions().next());
        // A search that was stopped must leave a state that can be searched again.
        let mut state = cover.state();
        assert!(Limits::new().max_nodes(5).count(&mut state).nodes <= 5);
        let again = backtrack::all(&mut state, |found| sorted(found.chosen().iter().copied()));
        assert_eq!(again, Vec::from_iter(cover.solutions()));
    }
}

pub fn sorted<T: Ord>(values: impl Iterator<Item = T>) -> Vec<T> {
    let mut values = Vec::from_iter(values);
    values.sort();
    values
}

fn queens(n: usize) -> ExactCover {
    let mut cover = ExactCover::new(2 * n, 4 * n);
    for (row, col) in (0..n * n).map(|square| (square / n, square % n)) {
        cover.add(&[row, n + col, 2 * n + row + col, 5 * n + row - col]);
    }
    cover
}

#[test]
fn small_problems_agree_with_trying_every_subset() {
    for problem in (0..400).map(|seed| Problem::seeded(seed, 8, 4, 2)) {
        problem.check(&problem.by_every_subset());
    }
}

#[test]
fn problems_of_up_to_300_items_agree_with_a_plain_recursion() {
    let mut with_several = 0;
    for problem in (0..300).map(|seed| Problem::seeded(seed, 300, 8, 5)) {
        let expected = problem.by_first_open_item(&[]);
        problem.check(&expected);
        with_several += u32::from(expected.len() > 1);
    }
    assert!(with_several > 150, "{with_several}");
}

#[test]
fn queens_have_their_published_counts() {
    // OEIS A000170.
    for (n, count) in [1, 1, 0, 0, 2, 10, 4, 40, 92, 352, 724].into_iter().enumerate() {
        assert_eq!(queens(n).count(), count, "{n} queens");
        assert_eq!(backtrack::count_parallel(&queens(n).state()), count, "{n} queens");
    }
}

#[test]
fn the_item_with_the_fewest_options_comes_first() {
    // Each item has options of its own, so the count is their product.
    for sizes in [[3, 2, 4], [5, 9, 4], [17, 16, 15], [40, 17, 70], [70, 90, 65]] {
        for unused in [0, 200] {
            let mut cover = ExactCover::new(3, unused);
            let items = Vec::from_iter((0..3).flat_map(|item| vec![item; sizes[item]]));
            items.iter().for_each(|&item| _ = cover.add(&[item]));
            let (state, tightest) = (cover.state(), (0..3).min_by_key(|&i| sizes[i]).unwrap());
            let offered = Vec::from_iter(state.choices().map(|choice| items[state.option(choice)]));
            assert_eq!(offered, vec![tightest; sizes[tightest]]);
            assert_eq!(cover.count(), sizes.iter().product::<usize>() as u64);
        }
    }
}

#[test]
fn an_item_may_have_thousands_of_options() {
    let mut cover = ExactCover::new(1, 0);
    (0..5000).for_each(|_| _ = cover.add(&[0]));
    assert_eq!(sorted(cover.solutions()).concat(), Vec::from_iter(0..5000));
}

#[test]
fn a_long_strip_needs_no_call_stack_and_no_square_table() {
    let squares = 400_000;
    let mut cover = ExactCover::new(squares, 0);
    (1..squares).for_each(|square| _ = cover.add(&[square - 1, square]));
    assert_eq!(Vec::from_iter(cover.solutions()), [Vec::from_iter((0..squares).step_by(2))]);
}

#[test]
fn many_items_that_each_leave_a_choice_are_not_searched_again_and_again() {
    let items = 300_000;
    let mut cover = ExactCover::new(items, 0);
    (0..2 * items).for_each(|option| _ = cover.add(&[option / 2]));
    assert!(cover.first().unwrap().iter().map(|option| option / 2).eq(0..items));
}

#[test]
fn the_options_of_one_item_are_not_ruled_out_again_for_each_of_them() {
    let mut cover = ExactCover::new(1, 200);
    (0..300_000).for_each(|_| _ = cover.add(&[0]));
    assert_eq!(cover.count(), 300_000);
}

#[test]
fn the_tightest_of_thousands_of_items_comes_first_in_every_state() {
    let (items, mut rng) = (5000, fastrand::Rng::with_seed(1));
    let options =
        Vec::from_iter((0..6 * items).map(|at| [at / 6, (at / 6 + rng.usize(1..9)) % items]));
    let mut cover = ExactCover::new(items, 0);
    options.iter().for_each(|option| _ = cover.add(option));
    let (mut state, mut path) = (cover.state(), Vec::new());
    for _ in 0..300 {
        let (mut is_open, mut counts) = (vec![true; items], vec![0; items]);
        state.chosen().iter().flat_map(|&option| options[option]).for_each(|i| is_open[i] = false);
        let fitting = options.iter().filter(|option| option.iter().all(|&item| is_open[item]));
        fitting.flatten().for_each(|&item| counts[item] += 1);
        let fewest = (0..items).filter(|&item| is_open[item]).map(|item| counts[item]).min();
        assert_eq!(Some(state.choices().count()), fewest);
        match rng.choice(Vec::from_iter(state.choices())) {
            Some(choice) if path.is_empty() || rng.u8(..3) > 0 => {
                state.choose(choice);
                path.push(choice);
            }
            _ => state.unchoose(path.pop().unwrap()),
        }
    }
}

#[test]
fn a_bad_option_is_refused_and_not_added() {
    let mut cover = ExactCover::new(2, 1);
    cover.add(&[0, 1]);
    let mut refusal = |items: &[usize]| {
        let add = std::panic::AssertUnwindSafe(|| cover.add(items));
        *std::panic::catch_unwind(add).unwrap_err().downcast::<String>().unwrap()
    };
    assert_eq!(refusal(&[3, 0]), "option 1 has item 3, but the items are 0..3");
    assert_eq!(refusal(&[1, 0, 1]), "option 1 has item 1 twice");
    assert_eq!((cover.add(&[1, 2, 0]), cover.count()), (1, 2));
}

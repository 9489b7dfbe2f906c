//! `count_parallel` beside `count`, `estimate` beside the truth, and the cost of ten times the size.

use backtrack::bits::SetBits;
use backtrack::cover::ExactCover;
use backtrack::{Backtrack, Closures, Limits};
use cpu_time::ProcessTime;
use std::hint::black_box;
use std::time::Instant;

const ROUNDS: usize = 20;
const SEEDS: u64 = 100;
/// The states of the search for 12 queens, as `cargo study compare n_queens_count 12` counts them.
const STATES_OF_12: f64 = 856_189.0;

/// One bit for each column and diagonal that holds a queen.
#[derive(Clone)]
struct Queens {
    n: usize,
    row: usize,
    columns: u32,
    rising: u32,
    falling: u32,
}

impl Queens {
    fn new(n: usize) -> Queens {
        Queens { n: black_box(n), row: 0, columns: 0, rising: 0, falling: 0 }
    }

    fn toggle(&mut self, col: usize) {
        self.columns ^= 1 << col;
        self.rising ^= 1 << (col + self.row);
        self.falling ^= 1 << (col + self.n - self.row);
    }
}

impl Backtrack for Queens {
    type Choice = usize;
    type Choices = SetBits;

    fn is_solution(&self) -> bool {
        self.row == self.n
    }

    fn choices(&self) -> SetBits {
        let attacked = self.columns | self.rising >> self.row | self.falling >> (self.n - self.row);
        SetBits(!attacked & ((1 << self.n) - 1))
    }

    fn choose(&mut self, col: usize) {
        self.toggle(col);
        self.row += 1;
    }

    fn unchoose(&mut self, col: usize) {
        self.row -= 1;
        self.toggle(col);
    }
}

fn seconds_for_14(count: fn(&mut Queens) -> u64) -> f64 {
    let start = Instant::now();
    assert_eq!(count(&mut Queens::new(14)), 365_596);
    start.elapsed().as_secs_f64()
}

/// The least CPU time of several rounds, on all cores together.
fn seconds<T>(job: impl Fn() -> T) -> f64 {
    let once = |_| {
        let start = ProcessTime::now();
        black_box(job());
        start.elapsed().as_secs_f64()
    };
    (0..ROUNDS).map(once).fold(f64::INFINITY, f64::min)
}

/// Each of the items has two options of its own.
fn two_options_each(items: usize, has_capacity: bool) -> ExactCover {
    let mut cover = ExactCover::new(items, 0);
    (0..2 * items).for_each(|option| _ = cover.add(&[option / 2]));
    if has_capacity {
        cover.set_times(0, 1..=2);
    }
    cover
}

fn large_problems() {
    for (name, has_capacity) in [("plain", false), ("with a capacity", true)] {
        let covers = [10_000, 100_000].map(|items| two_options_each(items, has_capacity));
        let [small, large] = covers.map(|cover| seconds(|| cover.first()));
        println!("first, {name}: 100,000 items take {:.1} times as long as 10,000", large / small);
    }
    let mut strip = ExactCover::new(40_000, 0);
    (1..40_000).for_each(|square| _ = strip.add(&[square - 1, square]));
    let ratio = seconds(|| backtrack::count_parallel(&strip.state())) / seconds(|| strip.count());
    println!("20,000 forced choices: count_parallel takes {ratio:.1} times as long as count");

    let set = |state: &mut [u32; 256], choice| state[0] = black_box(choice);
    let wide = Closures::new([0; 256], |s| s[0] > 0, |_| 1..=1_000_000, set, |s, _| s[0] = 0);
    let alone = seconds(|| Limits::new().count(&mut wide.clone()));
    let ratio = seconds(|| Limits::new().count_parallel(&wide)) / alone;
    println!("a million choices of 1 kB: count_parallel takes {ratio:.1} times as long as count");
}

fn main() {
    // Rounds alternate and the best of each counts, since noise only ever adds.
    let (mut alone, mut together) = (f64::INFINITY, f64::INFINITY);
    for _ in 0..ROUNDS {
        alone = alone.min(seconds_for_14(backtrack::count));
        together = together.min(seconds_for_14(|queens| backtrack::count_parallel(queens)));
    }
    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    let expected = backtrack::estimate(&mut Queens::new(14), 10_000, 0).seconds;
    println!("14 queens: count takes {alone:.3} s, and estimate expects {expected:.3} s");
    println!(
        "count_parallel on {cores} cores: {together:.3} s, {:.2} times as fast",
        alone / together
    );

    let nodes = |seed: u64| backtrack::estimate(&mut Queens::new(12), 10_000, seed).nodes;
    let worst = (0..SEEDS).map(|seed| (nodes(seed) / STATES_OF_12 - 1.0).abs()).fold(0.0, f64::max);
    println!("12 queens, 10,000 descents: at most {:.1}% off over {SEEDS} seeds", worst * 100.0);
    large_problems();
}

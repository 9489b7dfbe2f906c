// Combinations, with a start index.
//
// Order does not matter, so build each combination in one order only: increasing. Every level
// starts just after the last number chosen, so no number and no combination can repeat.

use backtrack::Backtrack;
use std::ops::Range;

pub struct Solution;

impl Solution {
    /// The combinations in lexicographic order. Panics unless 0 ≤ `k` ≤ `n` ≤ 22.
    pub fn combine(n: i32, k: i32) -> Vec<Vec<i32>> {
        // 11 of 22 has 705,432 answers, and each further number about doubles that.
        assert!((0..=22).contains(&n), "n must be 0 to 22, not {}", n);
        assert!((0..=n).contains(&k), "k must be 0 to {}, not {}", n, k);
        let mut start = Combination { n, k: k as usize, path: Vec::new() };
        backtrack::all(&mut start, |found| found.path.clone())
    }
}

struct Combination {
    n: i32,
    k: usize,
    path: Vec<i32>,
}

impl Backtrack for Combination {
    type Choice = i32;
    type Choices = Range<i32>;

    fn is_solution(&self) -> bool {
        self.path.len() == self.k
    }

    fn choices(&self) -> Range<i32> {
        let start = self.path.last().map_or(1, |last| last + 1);
        start..self.n + 1
    }

    fn choose(&mut self, number: i32) {
        self.path.push(number);
    }

    fn unchoose(&mut self, _number: i32) {
        self.path.pop();
    }
}

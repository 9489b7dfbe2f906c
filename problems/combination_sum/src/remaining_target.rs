// Combination sum, by counting the target down.
//
// Each level starts at the last candidate chosen, not after it, so a candidate can repeat but a
// combination cannot. Candidates are positive, so one that overshoots can never be made good.

use crate::limits::check_limits;
use backtrack::Backtrack;
use std::ops::Range;

pub struct Solution;

impl Solution {
    /// Panics unless there are at most 100 different positive `candidates` and `target` is 0 to 60.
    pub fn combination_sum(candidates: Vec<i32>, target: i32) -> Vec<Vec<i32>> {
        check_limits(&candidates, target);
        backtrack::all(&mut Sum { candidates, remaining: target, chosen: Vec::new() }, Sum::values)
    }
}

struct Sum {
    candidates: Vec<i32>,
    remaining: i32,
    /// Indices into `candidates`, never decreasing.
    chosen: Vec<usize>,
}

impl Sum {
    fn values(&self) -> Vec<i32> {
        self.chosen.iter().map(|&index| self.candidates[index]).collect()
    }
}

impl Backtrack for Sum {
    type Choice = usize;
    type Choices = Range<usize>;

    fn is_solution(&self) -> bool {
        self.remaining == 0
    }

    fn choices(&self) -> Range<usize> {
        let start = self.chosen.last().copied().unwrap_or(0);
        start..self.candidates.len()
    }

    fn is_promising(&self, index: usize) -> bool {
        self.candidates[index] <= self.remaining
    }

    fn choose(&mut self, index: usize) {
        self.chosen.push(index);
        self.remaining -= self.candidates[index];
    }

    fn unchoose(&mut self, index: usize) {
        self.remaining += self.candidates[index];
        self.chosen.pop();
    }
}

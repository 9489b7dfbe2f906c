// Combination sum, with sorted candidates and a look ahead.
//
// Each level starts at the last candidate chosen, so after sorting a path never decreases. Then the
// choices can end at the first candidate that overshoots. And whatever follows a candidate is at
// least as large, so prune one that leaves a remainder smaller than itself.

use crate::limits::check_limits;
use backtrack::Backtrack;
use std::ops::Range;

pub struct Solution;

impl Solution {
    /// Panics unless there are at most 100 different positive `candidates` and `target` is 0 to 60.
    pub fn combination_sum(mut candidates: Vec<i32>, target: i32) -> Vec<Vec<i32>> {
        check_limits(&candidates, target);
        candidates.sort_unstable();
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
        start..self.candidates.partition_point(|&candidate| candidate <= self.remaining)
    }

    fn is_promising(&self, index: usize) -> bool {
        let remainder = self.remaining - self.candidates[index];
        remainder == 0 || remainder >= self.candidates[index]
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

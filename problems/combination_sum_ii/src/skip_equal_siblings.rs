// Combination sum with each candidate used once, by a bound and by skipping equal siblings.
//
// Sort, and pick candidates from a start index. Prune one that overshoots the target, since it
// leads to no answer, and one that equals the sibling before it, since it leads to no new answer.

use backtrack::Backtrack;
use std::ops::Range;

pub struct Solution;

impl Solution {
    /// The combinations in lexicographic order.
    /// Panics unless there are at most 200 positive `candidates` and `target` is 0 to 60.
    pub fn combination_sum2(mut candidates: Vec<i32>, target: i32) -> Vec<Vec<i32>> {
        // There are nearly a million ways to write 60 as a sum.
        assert!((0..=60).contains(&target), "target must be 0 to 60, not {}", target);
        assert!(candidates.len() <= 200, "give at most 200 candidates, not {}", candidates.len());
        assert!(candidates.iter().all(|&candidate| candidate > 0), "candidates must be positive");
        candidates.sort_unstable();
        backtrack::all(&mut Sum { candidates, remaining: target, chosen: Vec::new() }, Sum::values)
    }
}

struct Sum {
    candidates: Vec<i32>,
    remaining: i32,
    /// Increasing indices into `candidates`.
    chosen: Vec<usize>,
}

impl Sum {
    fn start(&self) -> usize {
        self.chosen.last().map_or(0, |last| last + 1)
    }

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
        self.start()..self.candidates.len()
    }

    fn is_promising(&self, index: usize) -> bool {
        let candidate = self.candidates[index];
        let repeats_sibling = index > self.start() && candidate == self.candidates[index - 1];
        candidate <= self.remaining && !repeats_sibling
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

// Subsets with repeated values, by skipping equal siblings.
//
// Sort, and pick values from a start index. If a state offers two equal values, the second can only
// repeat what the first has found, so prune it. Every path is a subset, but solutions are leaves,
// so stopping is a choice too: the index one past the last value.

use backtrack::Backtrack;
use std::ops::RangeInclusive;

pub struct Solution;

impl Solution {
    /// Panics if there are more than 20 `nums`: 20 can have a million subsets.
    pub fn subsets_with_dup(mut nums: Vec<i32>) -> Vec<Vec<i32>> {
        assert!(nums.len() <= 20, "give at most 20 values, not {}", nums.len());
        nums.sort_unstable();
        backtrack::all(&mut Subset { nums, chosen: Vec::new() }, Subset::values)
    }
}

struct Subset {
    nums: Vec<i32>,
    /// Increasing indices into `nums`, and at last the stop.
    chosen: Vec<usize>,
}

impl Subset {
    fn start(&self) -> usize {
        self.chosen.last().map_or(0, |last| last + 1)
    }

    fn stop(&self) -> usize {
        self.nums.len()
    }

    fn values(&self) -> Vec<i32> {
        self.chosen
            .iter()
            .filter(|&&index| index != self.stop())
            .map(|&index| self.nums[index])
            .collect()
    }
}

impl Backtrack for Subset {
    type Choice = usize;
    type Choices = RangeInclusive<usize>;

    fn is_solution(&self) -> bool {
        self.chosen.last() == Some(&self.stop())
    }

    fn choices(&self) -> RangeInclusive<usize> {
        self.start()..=self.stop()
    }

    fn is_promising(&self, index: usize) -> bool {
        // The first choice has no sibling before it: an equal value there is its parent.
        index == self.stop() || index == self.start() || self.nums[index] != self.nums[index - 1]
    }

    fn choose(&mut self, index: usize) {
        self.chosen.push(index);
    }

    fn unchoose(&mut self, _index: usize) {
        self.chosen.pop();
    }
}

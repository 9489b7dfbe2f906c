// Permutations with repeated values, by skipping equal siblings.
//
// Sort, and fill the positions from left to right. Equal values that are both unused are siblings
// with the same subtree, so only the first is promising: copies are always used from left to right.

use backtrack::Backtrack;
use std::ops::Range;

pub struct Solution;

impl Solution {
    /// The permutations in lexicographic order.
    /// Panics if there are more than 10 `nums`: 11 can have 40 million orders.
    pub fn permute_unique(mut nums: Vec<i32>) -> Vec<Vec<i32>> {
        assert!(nums.len() <= 10, "give at most 10 values, not {}", nums.len());
        nums.sort_unstable();
        let mut start = Permutation { used: vec![false; nums.len()], nums, path: Vec::new() };
        backtrack::all(&mut start, |found| found.path.clone())
    }
}

struct Permutation {
    nums: Vec<i32>,
    used: Vec<bool>,
    path: Vec<i32>,
}

impl Backtrack for Permutation {
    type Choice = usize;
    type Choices = Range<usize>;

    fn is_solution(&self) -> bool {
        self.path.len() == self.nums.len()
    }

    fn choices(&self) -> Range<usize> {
        0..self.nums.len()
    }

    fn is_promising(&self, index: usize) -> bool {
        let is_first_copy = index == 0 || self.nums[index] != self.nums[index - 1];
        !self.used[index] && (is_first_copy || self.used[index - 1])
    }

    fn choose(&mut self, index: usize) {
        self.used[index] = true;
        self.path.push(self.nums[index]);
    }

    fn unchoose(&mut self, index: usize) {
        self.path.pop();
        self.used[index] = false;
    }
}

// Permutations, with a flag for each value.
//
// Fill the positions from left to right. A flag remembers whether a value is in the path, so the
// promising test is one look-up.

use backtrack::Backtrack;
use std::ops::Range;

pub struct Solution;

impl Solution {
    /// Panics if there are more than 10 `nums`.
    pub fn permute(nums: Vec<i32>) -> Vec<Vec<i32>> {
        permutations(&nums, nums.len())
    }
}

/// Every sequence of `k` of the `values`, in lexicographic order if `values` is sorted.
/// Panics if there are more than 10 values: 11 have 40 million orders.
pub fn permutations(values: &[i32], k: usize) -> Vec<Vec<i32>> {
    assert!(values.len() <= 10, "give at most 10 values, not {}", values.len());
    let mut start = Permutation { values, k, used: vec![false; values.len()], path: Vec::new() };
    backtrack::all(&mut start, |found| found.path.clone())
}

struct Permutation<'a> {
    values: &'a [i32],
    k: usize,
    used: Vec<bool>,
    path: Vec<i32>,
}

impl Backtrack for Permutation<'_> {
    type Choice = usize;
    type Choices = Range<usize>;

    fn is_solution(&self) -> bool {
        self.path.len() == self.k
    }

    fn choices(&self) -> Range<usize> {
        0..self.values.len()
    }

    fn is_promising(&self, index: usize) -> bool {
        !self.used[index]
    }

    fn choose(&mut self, index: usize) {
        self.used[index] = true;
        self.path.push(self.values[index]);
    }

    fn unchoose(&mut self, index: usize) {
        self.path.pop();
        self.used[index] = false;
    }
}

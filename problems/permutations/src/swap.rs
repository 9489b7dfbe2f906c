// Permutations, by swapping in place.
//
// One array holds the path at its front and the unused values behind. Choosing swaps an unused
// value to the end of the path, so there are no flags and nothing to prune.

use backtrack::Backtrack;
use std::ops::Range;

pub struct Solution;

impl Solution {
    /// Panics if there are more than 10 `nums`.
    pub fn permute(nums: Vec<i32>) -> Vec<Vec<i32>> {
        in_swap_order(&nums, nums.len())
    }
}

/// Every sequence of `k` of the `values`, in lexicographic order.
/// Panics if there are more than 10 values.
pub fn permutations(values: &[i32], k: usize) -> Vec<Vec<i32>> {
    let mut found = in_swap_order(values, k);
    found.sort(); // Swapping disturbs the order of the unused values.
    found
}

/// Shows `visit` every sequence of `k` of the `values`, without storing any.
pub fn for_each_permutation(values: &[i32], k: usize, mut visit: impl FnMut(&[i32])) {
    let mut start = Permutation { values: values.to_vec(), k, placed: 0 };
    backtrack::for_each(&mut start, |found| visit(&found.values[..k]));
}

fn in_swap_order(values: &[i32], k: usize) -> Vec<Vec<i32>> {
    // Eleven values have 40 million orders.
    assert!(values.len() <= 10, "give at most 10 values, not {}", values.len());
    let mut found = Vec::with_capacity((1..=values.len()).rev().take(k).product());
    for_each_permutation(values, k, |path| found.push(path.to_vec()));
    found
}

struct Permutation {
    values: Vec<i32>,
    k: usize,
    /// The length of the path.
    placed: usize,
}

impl Backtrack for Permutation {
    type Choice = usize;
    type Choices = Range<usize>;

    fn is_solution(&self) -> bool {
        self.placed == self.k
    }

    fn choices(&self) -> Range<usize> {
        self.placed..self.values.len()
    }

    fn choose(&mut self, index: usize) {
        self.values.swap(self.placed, index);
        self.placed += 1;
    }

    fn unchoose(&mut self, index: usize) {
        self.placed -= 1;
        self.values.swap(self.placed, index);
    }
}

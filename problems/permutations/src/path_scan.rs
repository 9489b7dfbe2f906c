// Permutations, by scanning the path.
//
// Fill the positions from left to right. Offer every value for the next one, and prune a value
// that is already in the path.

use backtrack::Backtrack;
use std::iter::Copied;
use std::slice::Iter;

pub struct Solution;

impl Solution {
    /// Panics unless `nums` is at most 10 different values.
    pub fn permute(nums: Vec<i32>) -> Vec<Vec<i32>> {
        permutations(&nums, nums.len())
    }
}

/// Every sequence of `k` of the `values`, in lexicographic order if `values` is sorted.
/// Panics unless they are at most 10 different values: 11 have 40 million orders.
pub fn permutations(values: &[i32], k: usize) -> Vec<Vec<i32>> {
    assert!(values.len() <= 10, "give at most 10 values, not {}", values.len());
    assert!((0..values.len()).all(|i| !values[..i].contains(&values[i])), "values must differ");
    backtrack::all(&mut Permutation { values, k, path: Vec::new() }, |found| found.path.clone())
}

struct Permutation<'a> {
    values: &'a [i32],
    k: usize,
    path: Vec<i32>,
}

impl<'a> Backtrack for Permutation<'a> {
    type Choice = i32;
    type Choices = Copied<Iter<'a, i32>>;

    fn is_solution(&self) -> bool {
        self.path.len() == self.k
    }

    fn choices(&self) -> Self::Choices {
        self.values.iter().copied()
    }

    fn is_promising(&self, value: i32) -> bool {
        !self.path.contains(&value)
    }

    fn choose(&mut self, value: i32) {
        self.path.push(value);
    }

    fn unchoose(&mut self, _value: i32) {
        self.path.pop();
    }
}

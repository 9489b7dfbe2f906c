// Permutations with repeated values, by counting the copies left.
//
// Offer each different value once, however many copies it has, and prune it when they have run out.
// No two siblings are equal, so no permutation can be found twice.

use backtrack::Backtrack;
use std::ops::Range;

pub struct Solution;

impl Solution {
    /// The permutations in lexicographic order.
    /// Panics if there are more than 10 `nums`: 11 can have 40 million orders.
    pub fn permute_unique(nums: Vec<i32>) -> Vec<Vec<i32>> {
        assert!(nums.len() <= 10, "give at most 10 values, not {}", nums.len());
        let mut values = nums.clone();
        values.sort_unstable();
        values.dedup();
        let copies = |value| nums.iter().filter(|&num| num == value).count();
        let copies_left = values.iter().map(copies).collect();
        let mut start = Permutation { values, copies_left, len: nums.len(), path: Vec::new() };
        backtrack::all(&mut start, |found| found.path.clone())
    }
}

struct Permutation {
    /// The different values, in increasing order.
    values: Vec<i32>,
    copies_left: Vec<usize>,
    /// The length of a finished path.
    len: usize,
    path: Vec<i32>,
}

impl Backtrack for Permutation {
    type Choice = usize;
    type Choices = Range<usize>;

    fn is_solution(&self) -> bool {
        self.path.len() == self.len
    }

    fn choices(&self) -> Range<usize> {
        0..self.values.len()
    }

    fn is_promising(&self, index: usize) -> bool {
        self.copies_left[index] > 0
    }

    fn choose(&mut self, index: usize) {
        self.copies_left[index] -= 1;
        self.path.push(self.values[index]);
    }

    fn unchoose(&mut self, index: usize) {
        self.path.pop();
        self.copies_left[index] += 1;
    }
}

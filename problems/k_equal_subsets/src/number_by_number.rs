// K equal subsets, choosing a bucket for each number.
//
// Place the numbers from largest to smallest, and prune a bucket that would overflow. Two buckets
// with the same load have the same future, so only the first of them is tried.

use crate::share::{equal_share, largest_first};
use backtrack::Backtrack;
use std::ops::Range;

pub struct Solution;

impl Solution {
    /// Panics unless there are at most 18 `nums`, and they and `k` are positive.
    pub fn can_partition_k_subsets(nums: Vec<i32>, k: i32) -> bool {
        let Some(share) = equal_share(&nums, k) else { return false };
        let (nums, loads) = (largest_first(nums), vec![0; k as usize]);
        backtrack::first(&mut Buckets { nums, share, loads, placed: 0 }).is_some()
    }
}

struct Buckets {
    nums: Vec<i64>,
    share: i64,
    loads: Vec<i64>,
    placed: usize,
}

impl Backtrack for Buckets {
    type Choice = usize;
    type Choices = Range<usize>;

    /// The loads add up to `k` shares and none is above a share, so none is below.
    fn is_solution(&self) -> bool {
        self.placed == self.nums.len()
    }

    fn choices(&self) -> Range<usize> {
        0..self.loads.len()
    }

    fn is_promising(&self, bucket: usize) -> bool {
        let load = self.loads[bucket];
        load + self.nums[self.placed] <= self.share && !self.loads[..bucket].contains(&load)
    }

    fn choose(&mut self, bucket: usize) {
        self.loads[bucket] += self.nums[self.placed];
        self.placed += 1;
    }

    fn unchoose(&mut self, bucket: usize) {
        self.placed -= 1;
        self.loads[bucket] -= self.nums[self.placed];
    }
}

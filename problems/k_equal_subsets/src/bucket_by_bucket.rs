// K equal subsets, filling one bucket at a time.
//
// A bucket must hold exactly its share before the next is opened, so a bad one fails at once.
// Each bucket opens with the largest number left, which has to go somewhere, and takes the rest in
// falling order. That way no partition is reached twice.

use crate::share::{equal_share, largest_first};
use backtrack::Backtrack;
use backtrack::bits::SetBits;

pub struct Solution;

impl Solution {
    /// Panics unless there are at most 18 `nums`, and they and `k` are positive.
    pub fn can_partition_k_subsets(nums: Vec<i32>, k: i32) -> bool {
        let Some(share) = equal_share(&nums, k) else { return false };
        let (unused, nums) = ((1 << nums.len()) - 1, largest_first(nums));
        backtrack::first(&mut Buckets { nums, share, unused, path: Vec::new(), sum: 0 }).is_some()
    }
}

struct Buckets {
    nums: Vec<i64>,
    share: i64,
    /// Bit `i` is set while `nums[i]` is in no bucket.
    unused: u32,
    /// The indices chosen, bucket after bucket.
    path: Vec<usize>,
    /// The sum of all the buckets. Only the last can be short of a share.
    sum: i64,
}

impl Buckets {
    /// What the open bucket holds.
    fn load(&self) -> i64 {
        self.sum % self.share
    }

    fn has_unused_twin_before(&self, index: usize) -> bool {
        index > 0 && self.nums[index - 1] == self.nums[index] && self.unused & 1 << (index - 1) != 0
    }
}

impl Backtrack for Buckets {
    type Choice = usize;
    type Choices = SetBits;

    fn is_solution(&self) -> bool {
        self.unused == 0
    }

    fn choices(&self) -> SetBits {
        match self.path.last() {
            Some(last) if self.load() > 0 => SetBits(self.unused >> last << last),
            _ => SetBits(1 << self.unused.trailing_zeros()),
        }
    }

    fn is_promising(&self, index: usize) -> bool {
        self.load() + self.nums[index] <= self.share && !self.has_unused_twin_before(index)
    }

    fn choose(&mut self, index: usize) {
        self.unused ^= 1 << index;
        self.sum += self.nums[index];
        self.path.push(index);
    }

    fn unchoose(&mut self, index: usize) {
        self.path.pop();
        self.sum -= self.nums[index];
        self.unused ^= 1 << index;
    }
}

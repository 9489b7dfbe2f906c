// Subsets, by counting in binary.
//
// Write "take" as 1 and "skip" as 0, and a leaf of the state-space tree is an n-bit number. Nothing
// is ever pruned, so counting from 0 to 2ⁿ - 1 meets every leaf without walking the tree.

use backtrack::bits::SetBits;

pub struct Solution;

impl Solution {
    /// Panics unless `nums` is at most 20 different values: 20 have a million subsets.
    pub fn subsets(nums: Vec<i32>) -> Vec<Vec<i32>> {
        assert!(nums.len() <= 20, "give at most 20 values, not {}", nums.len());
        assert!((0..nums.len()).all(|i| !nums[..i].contains(&nums[i])), "values must differ");
        let subset = |taken: u32| SetBits(taken).map(|index| nums[index]).collect();
        (0..1 << nums.len()).map(subset).collect()
    }
}

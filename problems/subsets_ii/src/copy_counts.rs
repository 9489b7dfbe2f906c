// Subsets with repeated values, by choosing how many copies to take.
//
// Subsets differ only in how many copies of each value they hold. So give each different value one
// level, and choose a number from none to all. No two siblings are equal, and nothing is pruned.

use backtrack::Backtrack;
use std::collections::BTreeMap;
use std::ops::RangeInclusive;

pub struct Solution;

impl Solution {
    /// Panics if there are more than 20 `nums`: 20 can have a million subsets.
    pub fn subsets_with_dup(nums: Vec<i32>) -> Vec<Vec<i32>> {
        assert!(nums.len() <= 20, "give at most 20 values, not {}", nums.len());
        let mut copies = BTreeMap::new();
        for num in nums {
            *copies.entry(num).or_insert(0) += 1;
        }
        let groups = copies.into_iter().map(|(value, copies)| Group { value, copies }).collect();
        let mut start = Subset { groups, decided: 0, path: Vec::new() };
        backtrack::all(&mut start, |found| found.path.clone())
    }
}

struct Group {
    value: i32,
    copies: usize,
}

struct Subset {
    groups: Vec<Group>,
    /// How many groups have had their turn.
    decided: usize,
    path: Vec<i32>,
}

impl Backtrack for Subset {
    type Choice = usize;
    type Choices = RangeInclusive<usize>;

    fn is_solution(&self) -> bool {
        self.decided == self.groups.len()
    }

    fn choices(&self) -> RangeInclusive<usize> {
        0..=self.groups[self.decided].copies
    }

    fn choose(&mut self, copies: usize) {
        self.path.resize(self.path.len() + copies, self.groups[self.decided].value);
        self.decided += 1;
    }

    fn unchoose(&mut self, copies: usize) {
        self.decided -= 1;
        self.path.truncate(self.path.len() - copies);
    }
}

// Subsets, by taking or skipping each value.
//
// Each level of the state-space tree decides one value. A subset is finished only when every value
// is decided, so the 2ⁿ leaves are the 2ⁿ subsets.

use backtrack::Backtrack;

pub struct Solution;

impl Solution {
    /// Panics unless `nums` is at most 20 different values: 20 have a million subsets.
    pub fn subsets(nums: Vec<i32>) -> Vec<Vec<i32>> {
        assert!(nums.len() <= 20, "give at most 20 values, not {}", nums.len());
        assert!((0..nums.len()).all(|i| !nums[..i].contains(&nums[i])), "values must differ");
        let mut start = Subset { nums, decided: 0, path: Vec::new() };
        backtrack::all(&mut start, |found| found.path.clone())
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Decision {
    Take,
    Skip,
}

struct Subset {
    nums: Vec<i32>,
    /// How many values have been taken or skipped.
    decided: usize,
    path: Vec<i32>,
}

impl Backtrack for Subset {
    type Choice = Decision;
    type Choices = [Decision; 2];

    fn is_solution(&self) -> bool {
        self.decided == self.nums.len()
    }

    fn choices(&self) -> [Decision; 2] {
        [Decision::Take, Decision::Skip]
    }

    fn choose(&mut self, decision: Decision) {
        if decision == Decision::Take {
            self.path.push(self.nums[self.decided]);
        }
        self.decided += 1;
    }

    fn unchoose(&mut self, decision: Decision) {
        self.decided -= 1;
        if decision == Decision::Take {
            self.path.pop();
        }
    }
}

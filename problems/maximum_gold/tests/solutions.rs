#[path = "../rules.rs"]
mod rules;

use cases::Case;
use pretty_assertions::assert_eq;
use std::collections::BTreeSet;

#[cases::each_approach(leetcode = brute_force)]
mod approach {
    fn leetcode(case: &Case) {
        let (grid,) = case.args();
        let answer = Solution::get_maximum_gold(grid);
        assert_eq!(case.returned(answer), case.expected());
    }
}

/// Grows all the walks together. A walk is the set of its squares, its last square and its gold.
fn brute_force(grid: Vec<Vec<i32>>) -> i32 {
    let width = grid[0].len();
    let squares = Vec::from_iter(grid.concat().into_iter().enumerate().filter(|&(_, g)| g > 0));
    let touch =
        |a: usize, b: usize| (a / width).abs_diff(b / width) + (a % width).abs_diff(b % width) == 1;
    let (mut walks, mut most) = (BTreeSet::from([(0u32, None, 0)]), 0);
    while !walks.is_empty() {
        for (set, last, total) in std::mem::take(&mut walks) {
            most = total.max(most);
            for (bit, &(place, gold)) in squares.iter().enumerate() {
                if set >> bit & 1 == 0 && last.is_none_or(|last| touch(last, place)) {
                    walks.insert((set | 1 << bit, Some(place), total + gold));
                }
            }
        }
    }
    most
}

#[path = "../rules.rs"]
mod rules;

use cases::Case;
use pretty_assertions::assert_eq;
use std::collections::BTreeSet;

#[cases::each_approach(leetcode = brute_force)]
mod approach {
    fn leetcode(case: &Case) {
        let (n, m) = case.args();
        let answer = Solution::tiling_rectangle(n, m);
        assert_eq!(case.returned(answer), case.expected());
    }
}

/// Lists every area that one square can cover, then two squares, and so on. An area has one bit for
/// each cell, and each new square starts at its first empty cell.
fn brute_force(n: i32, m: i32) -> i32 {
    let (n, full_row) = (n as usize, (1u32 << m) - 1);
    let (mut areas, mut squares) = (BTreeSet::from([vec![0; n]]), 0);
    while !areas.contains(&vec![full_row; n]) {
        for area in std::mem::take(&mut areas) {
            let row = area.iter().position(|&cells| cells != full_row).unwrap();
            for side in 1..=n - row {
                let bits = ((1 << side) - 1) << area[row].trailing_ones();
                if bits <= full_row && area[row..row + side].iter().all(|cells| cells & bits == 0) {
                    let mut larger = area.clone();
                    larger[row..row + side].iter_mut().for_each(|cells| *cells |= bits);
                    areas.insert(larger);
                }
            }
        }
        squares += 1;
    }
    squares
}

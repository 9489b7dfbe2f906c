#[path = "../rules.rs"]
mod rules;

use cases::Case;
use pretty_assertions::assert_eq;
use std::collections::BTreeSet;

#[cases::each_approach(leetcode = brute_force)]
mod approach {
    fn leetcode(case: &Case) {
        let (s,) = case.args();
        let answer = Solution::max_unique_split(s);
        assert_eq!(case.returned(answer), case.expected());
    }
}

/// Counts through all the sets of gaps to cut at.
fn brute_force(s: String) -> usize {
    let pieces = |mask: u32| {
        let cuts = (1..s.len()).filter(|gap| mask >> (gap - 1) & 1 == 1);
        let ends = Vec::from_iter([0].into_iter().chain(cuts).chain([s.len()]));
        let different = BTreeSet::from_iter(ends.windows(2).map(|pair| &s[pair[0]..pair[1]]));
        if different.len() == ends.len() - 1 { different.len() } else { 0 }
    };
    (0..1 << (s.len() - 1)).map(pieces).max().unwrap()
}

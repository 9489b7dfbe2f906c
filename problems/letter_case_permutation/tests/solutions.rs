#[path = "../rules.rs"]
mod rules;

use cases::Case;
use pretty_assertions::assert_eq;
use std::collections::BTreeSet;

#[cases::each_approach(leetcode = brute_force)]
mod approach {
    fn leetcode(case: &Case) {
        let (s,) = case.args();
        let answer = Solution::letter_case_permutation(s);
        assert_eq!(case.returned(answer), case.expected());
    }
}

/// Flips the case at every set of positions. A set drops the repeats that digits cause.
fn brute_force(s: String) -> BTreeSet<String> {
    let flipped = |mask: u32| {
        let flips = |index: usize, byte: u8| mask >> index & 1 == 1 && byte > b'9';
        let flip = |(index, byte)| char::from(if flips(index, byte) { byte ^ 32 } else { byte });
        s.bytes().enumerate().map(flip).collect()
    };
    (0..1 << s.len()).map(flipped).collect()
}

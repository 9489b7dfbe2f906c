#[path = "../rules.rs"]
mod rules;

use cases::Case;
use pretty_assertions::assert_eq;
use std::collections::BTreeSet;

#[cases::each_approach(leetcode = brute_force)]
mod approach {
    fn leetcode(case: &Case) {
        let (tiles,) = case.args();
        let answer = Solution::num_tile_possibilities(tiles);
        assert_eq!(case.returned(answer), case.expected());
    }
}

/// Takes the tiles one by one, and puts each into every gap of every word so far.
fn brute_force(tiles: String) -> usize {
    let mut words = BTreeSet::from([String::new()]);
    for tile in tiles.chars() {
        for word in words.clone() {
            let with_tile = |gap| format!("{}{tile}{}", &word[..gap], &word[gap..]);
            words.extend((0..=word.len()).map(with_tile));
        }
    }
    words.len() - 1
}

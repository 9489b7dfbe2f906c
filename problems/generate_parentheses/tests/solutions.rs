#[path = "../rules.rs"]
mod rules;

use cases::Case;
use pretty_assertions::assert_eq;
use std::collections::BTreeSet;

#[cases::each_approach(leetcode = brute_force)]
mod approach {
    fn leetcode(case: &Case) {
        let (n,) = case.args();
        let answer = Solution::generate_parenthesis(n);
        assert_eq!(case.returned(answer), case.expected());
    }

    #[test]
    fn the_strings_come_in_lexicographic_order() {
        for n in 0..=8 {
            assert_eq!(Solution::generate_parenthesis(n), brute_force(n), "n = {n}");
        }
    }
}

/// Inserts `()` at every place of every string so far, `n` times. A set sorts them.
fn brute_force(n: i32) -> Vec<String> {
    let mut strings = BTreeSet::from([String::new()]);
    for _ in 0..n {
        let longer = |s: String| (0..=s.len()).map(move |at| format!("{}(){}", &s[..at], &s[at..]));
        strings = strings.into_iter().flat_map(longer).collect();
    }
    strings.into_iter().collect()
}

#[test]
fn the_largest_size_gives_the_twelfth_catalan_number() {
    assert_eq!(generate_parentheses::Solution::generate_parenthesis(12).len(), 208_012);
}

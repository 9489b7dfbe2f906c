#[path = "../rules.rs"]
mod rules;

use cases::Case;
use pretty_assertions::assert_eq;
use std::collections::BTreeSet;

#[cases::each_approach(leetcode = brute_force)]
mod approach {
    fn leetcode(case: &Case) {
        let (s,) = case.args();
        let answer = Solution::remove_invalid_parentheses(s);
        assert_eq!(case.returned(answer), case.expected());
    }
}

/// Deletes one parenthesis in every way, then another, until some string is balanced.
fn brute_force(s: String) -> Vec<String> {
    let mut level = BTreeSet::from([s]);
    while !level.iter().any(|text| is_balanced(text)) {
        let shorter = |text: &String| {
            let without = |(index, _)| format!("{}{}", &text[..index], &text[index + 1..]);
            Vec::from_iter(text.match_indices(['(', ')']).map(without))
        };
        level = level.iter().flat_map(shorter).collect();
    }
    level.into_iter().filter(|text| is_balanced(text)).collect()
}

fn is_balanced(text: &str) -> bool {
    let mut left = text.replace(char::is_alphabetic, "");
    while left.contains("()") {
        left = left.replace("()", "");
    }
    left.is_empty()
}

#[path = "../rules.rs"]
mod rules;

use cases::Case;
use pretty_assertions::assert_eq;

/// The key of each letter from a to z.
const KEY_OF: &str = "22233344455566677778889999";

#[cases::each_approach(leetcode = brute_force)]
mod approach {
    fn leetcode(case: &Case) {
        let (digits,) = case.args();
        let answer = Solution::letter_combinations(digits);
        assert_eq!(case.returned(answer), case.expected());
    }

    #[test]
    fn answers_at_the_limits() {
        assert_eq!(Solution::letter_combinations(String::new()), [""; 0]);
        assert_eq!(Solution::letter_combinations("2".repeat(10)).len(), 3usize.pow(10));
    }
}

/// Grows all the strings together, a letter at a time, looking the keypad up backwards.
fn brute_force(digits: String) -> Vec<String> {
    let mut strings = vec![String::new()];
    for digit in digits.chars() {
        let letters = ('a'..='z').zip(KEY_OF.chars()).filter(|&(_, key)| key == digit);
        let longer = |start| letters.clone().map(move |(letter, _)| format!("{start}{letter}"));
        strings = strings.into_iter().flat_map(longer).collect();
    }
    strings
}

//! Every approach against a brute force, and at its limits.

#[path = "../rules.rs"]
pub mod rules;

use cases::Dice;
use letter_combinations::{digit_by_digit, plain_recursion};
use pretty_assertions::assert_eq;

const APPROACHES: [fn(String) -> Vec<String>; 2] =
    [plain_recursion::Solution::letter_combinations, digit_by_digit::Solution::letter_combinations];

/// The key of each letter from a to z.
const KEY_OF: &str = "22233344455566677778889999";

/// Grows all the strings together, a letter at a time, looking the keypad up backwards.
fn brute_force(digits: &str) -> Vec<String> {
    let mut strings = vec![String::new()];
    for digit in digits.chars() {
        let letters = ('a'..='z').zip(KEY_OF.chars()).filter(|&(_, key)| key == digit);
        let longer = |start| letters.clone().map(move |(letter, _)| format!("{start}{letter}"));
        strings = strings.into_iter().flat_map(longer).collect();
    }
    strings.retain(|string| !string.is_empty());
    strings
}

#[test]
fn strings_agree_with_brute_force() {
    let mut dice = Dice::new(17);
    for _ in 0..200 {
        let (digits,) = rules::leetcode::generate(&mut dice);
        assert!(rules::leetcode::is_legal((digits.clone(),)), "{digits:?}");
        for spell in APPROACHES {
            assert_eq!(spell(digits.clone()), brute_force(&digits), "{digits:?}");
        }
    }
}

#[test]
fn ten_digits_are_the_limit() {
    for spell in APPROACHES {
        assert_eq!(spell("2".repeat(10)).len(), 3usize.pow(10));
        assert_eq!(
            cases::panic_message(|| spell("2".repeat(11))),
            "give at most 10 digits, not 11"
        );
    }
}

#[test]
fn a_key_without_letters_panics_with_the_cause() {
    for spell in APPROACHES {
        for digits in ["1", "20", "2*", "a", "٢"] {
            assert_eq!(cases::panic_message(|| spell(digits.into())), "digits must be 2 to 9");
        }
    }
}

#[test]
fn the_table_holds_legal_inputs() {
    for case in cases::load("leetcode") {
        assert!(rules::leetcode::is_legal(case.args()), "case: {}", case.name);
    }
}

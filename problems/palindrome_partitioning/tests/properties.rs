//! Every approach against a brute force, and at its limits.

#[path = "../rules.rs"]
pub mod rules;

use cases::Dice;
use palindrome_partitioning::{palindrome_table, piece_scan};
use pretty_assertions::assert_eq;

type Partitions = Vec<Vec<String>>;

const APPROACHES: [fn(String) -> Partitions; 2] =
    [piece_scan::Solution::partition, palindrome_table::Solution::partition];

/// Counts through all 2ⁿ⁻¹ sets of cuts, keeps those that make only palindromes, and sorts them.
fn brute_force(s: &str) -> Partitions {
    let pieces = |cuts: u32| {
        let mut spaced = String::new();
        for (i, letter) in s.chars().enumerate() {
            spaced.push(letter);
            if cuts >> i & 1 == 1 {
                spaced.push(' ');
            }
        }
        spaced.split(' ').map(String::from).collect()
    };
    let is_palindrome = |piece: &String| *piece == String::from_iter(piece.chars().rev());
    let mut partitions: Partitions = (0..1 << (s.len() - 1)).map(pieces).collect();
    partitions.retain(|pieces| pieces.iter().all(is_palindrome));
    partitions.sort();
    partitions
}

#[test]
fn partitions_agree_with_brute_force_in_lexicographic_order() {
    let mut dice = Dice::new(131);
    for _ in 0..200 {
        let (s,) = rules::leetcode::generate(&mut dice);
        assert!(rules::leetcode::is_legal((s.clone(),)), "{s:?}");
        let expected = brute_force(&s);
        for partition in APPROACHES {
            assert_eq!(partition(s.clone()), expected, "{s:?}");
        }
    }
}

#[test]
fn strings_at_the_limits_are_answered() {
    for partition in APPROACHES {
        assert_eq!(partition(String::new()), [[""; 0]]);
        assert_eq!(partition("aB3".repeat(6)), [["a", "B", "3"].repeat(6)]);
    }
}

#[test]
fn strings_past_the_limits_panic_with_the_cause() {
    for partition in APPROACHES {
        let message = cases::panic_message(|| partition("a".repeat(19)));
        assert_eq!(message, "give at most 18 characters, not 19");
        assert_eq!(cases::panic_message(|| partition("été".into())), "give ASCII characters only");
    }
}

#[test]
fn the_table_holds_legal_inputs() {
    for case in cases::load("leetcode") {
        assert!(rules::leetcode::is_legal(case.args()), "case: {}", case.name);
    }
}

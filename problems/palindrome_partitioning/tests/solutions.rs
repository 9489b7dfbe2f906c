#[path = "../rules.rs"]
mod rules;

use cases::Case;
use pretty_assertions::assert_eq;

type Partitions = Vec<Vec<String>>;

#[cases::each_approach(leetcode = brute_force)]
mod approach {
    fn leetcode(case: &Case) {
        let (s,) = case.args();
        let answer = Solution::partition(s);
        assert_eq!(case.returned(answer), case.expected());
    }

    #[test]
    fn answers_come_in_lexicographic_order() {
        for s in ["aaaaaaaa", "abacabad", "baabbaab"] {
            assert!(Solution::partition(s.into()).is_sorted(), "{s}");
        }
    }

    #[test]
    fn answers_at_the_limits() {
        assert_eq!(Solution::partition(String::new()), [[""; 0]]);
        assert_eq!(Solution::partition("aB3".repeat(6)), [["a", "B", "3"].repeat(6)]);
    }
}

/// Counts through all 2ⁿ⁻¹ sets of cuts, and keeps those that make only palindromes.
fn brute_force(s: String) -> Partitions {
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
    partitions
}

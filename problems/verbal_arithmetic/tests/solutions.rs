#[path = "../rules.rs"]
mod rules;

use cases::Case;
use pretty_assertions::assert_eq;
use std::collections::BTreeSet;

#[cases::each_approach(leetcode = small)]
mod approach {
    fn leetcode(case: &Case) {
        let (words, result) = case.args();
        let answer = Solution::is_solvable(words, result);
        assert_eq!(case.returned(answer), case.expected());
    }

    #[test]
    fn answers_at_the_limits() {
        assert!(!Solution::is_solvable(vec!["A".repeat(15); 100], "B".into()));
    }
}

fn small(words: Vec<String>, result: String) -> Option<bool> {
    (letters(&words, &result).len() <= 5).then(|| brute_force(&words, &result))
}

fn letters(words: &[String], result: &str) -> BTreeSet<u8> {
    words.concat().bytes().chain(result.bytes()).collect()
}

/// Counts through all 10ⁿ ways to give the letters digits, and reads the words as numbers.
fn brute_force(words: &[String], result: &str) -> bool {
    let letters = letters(words, result);
    (0..10_u64.pow(letters.len() as u32)).any(|mut code| {
        let (mut digits, mut seen) = ([0; 128], 0_u16);
        for &letter in &letters {
            digits[usize::from(letter)] = (code % 10) as u8;
            seen |= 1 << (code % 10);
            code /= 10;
        }
        let value = |word: &str| {
            let number = word
                .bytes()
                .fold(0, |number, letter| 10 * number + u64::from(digits[usize::from(letter)]));
            (number.checked_ilog10().unwrap_or(0) as usize + 1 == word.len()).then_some(number)
        };
        let sum = || words.iter().map(|word| value(word)).sum::<Option<u64>>();
        seen.count_ones() as usize == letters.len()
            && value(result).is_some_and(|result| sum() == Some(result))
    })
}

#[test]
fn both_kinds_of_answer_are_common() {
    let percent = LEETCODE.percent_with_answer("true");
    assert!((10..=90).contains(&percent), "{percent}% of the generated inputs give true");
}

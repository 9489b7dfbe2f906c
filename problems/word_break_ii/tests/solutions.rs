#[path = "../rules.rs"]
mod rules;

use cases::Case;
use pretty_assertions::assert_eq;

#[cases::each_approach(leetcode = brute_force)]
mod approach {
    fn leetcode(case: &Case) {
        let (s, word_dict) = case.args();
        let answer = Solution::word_break(s, word_dict);
        assert_eq!(case.returned(answer), case.expected());
    }

    #[test]
    fn answers_at_the_limits() {
        let word = "a".repeat(22);
        assert_eq!(Solution::word_break(word.clone(), vec![word.clone()]), [word]);
    }
}

/// Puts spaces into every set of gaps, and keeps the sentences that hold only words.
fn brute_force(s: String, words: Vec<String>) -> Vec<String> {
    let spaced = |gaps: usize| {
        let mut sentence = s.clone();
        (1..s.len())
            .rev()
            .filter(|at| gaps >> (at - 1) & 1 == 1)
            .for_each(|at| sentence.insert(at, ' '));
        sentence
    };
    let mut sentences = Vec::from_iter((0..1 << (s.len() - 1)).map(spaced));
    sentences.retain(|sentence| sentence.split(' ').all(|piece| words.iter().any(|w| w == piece)));
    sentences
}

#[test]
fn an_input_with_too_long_an_answer_is_not_legal() {
    let words = Vec::from_iter((1..=10).map(|len| "a".repeat(len)));
    assert!(!rules::leetcode::is_legal(("a".repeat(14), words)));
}

#[path = "../rules.rs"]
mod rules;

use cases::Case;
use pretty_assertions::assert_eq;

#[cases::each_approach(leetcode = brute_force)]
mod approach {
    fn leetcode(case: &Case) {
        let (board, word) = case.args();
        let answer = Solution::exist(board, word);
        assert_eq!(case.returned(answer), case.expected());
    }

    #[test]
    fn empty_inputs_and_any_characters_are_answered() {
        assert!(Solution::exist(vec![], String::new()));
        assert!(!Solution::exist(vec![], "a".into()));
        assert!(!Solution::exist(vec![vec![]], "a".into()));
        assert!(Solution::exist(vec![vec!['é', '#', '\0']], "\0#é".into()));
        assert!(!Solution::exist(vec![vec!['é', 'a', 'b', '#']], "éa#".into()));
    }

    #[test]
    fn answers_at_the_limits() {
        assert!(Solution::exist(vec![vec!['a'; 8]; 8], "a".repeat(18)));
    }
}

/// Keeps a copy of every path that spells the word so far, so there are no marks to undo.
fn brute_force(board: Vec<Vec<char>>, word: String) -> bool {
    let (letters, cols) = (board.concat(), board[0].len());
    let touch =
        |a: usize, b: usize| (a / cols).abs_diff(b / cols) + (a % cols).abs_diff(b % cols) == 1;
    let mut paths: Vec<Vec<usize>> = vec![vec![]];
    for letter in word.chars() {
        let mut longer = Vec::new();
        for next in (0..letters.len()).filter(|&i| letters[i] == letter) {
            for path in &paths {
                if !path.contains(&next) && path.last().is_none_or(|&last| touch(last, next)) {
                    longer.push([&path[..], &[next]].concat());
                }
            }
        }
        paths = longer;
    }
    !paths.is_empty()
}

#[test]
fn both_kinds_of_answer_are_common() {
    let percent = LEETCODE.percent_with_answer("true");
    assert!((17..=83).contains(&percent), "{percent}% of the generated inputs give true");
}

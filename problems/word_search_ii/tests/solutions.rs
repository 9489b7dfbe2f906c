#[path = "../rules.rs"]
mod rules;

use cases::Case;
use pretty_assertions::assert_eq;

#[cases::each_approach(leetcode = brute_force)]
mod approach {
    fn leetcode(case: &Case) {
        let (board, words) = case.args();
        let answer = Solution::find_words(board, words);
        assert_eq!(case.returned(answer), case.expected());
    }

    #[test]
    fn refuses_100001_words() {
        let words = vec![String::new(); 100_001];
        let message = cases::panic_message(|| Solution::find_words(vec![vec!['a']], words));
        assert_eq!(message, "give at most 100,000 words, not 100001");
    }
}

fn brute_force(board: Vec<Vec<char>>, words: Vec<String>) -> Vec<String> {
    words.into_iter().filter(|word| has_word(&board, word)).collect()
}

/// Grows all the paths that spell one word, a letter at a time, with no recursion and no marks.
fn has_word(board: &[Vec<char>], word: &str) -> bool {
    let mut paths: Vec<Vec<(usize, usize)>> = vec![vec![]];
    for letter in word.chars() {
        let mut longer = Vec::new();
        for (row, letters) in board.iter().enumerate() {
            for col in (0..letters.len()).filter(|&col| letters[col] == letter) {
                let is_beside = |&(r, c): &(usize, usize)| r.abs_diff(row) + c.abs_diff(col) == 1;
                let open = paths.iter().filter(|path| {
                    path.last().is_none_or(is_beside) && !path.contains(&(row, col))
                });
                longer.extend(open.map(|path| [&path[..], &[(row, col)]].concat()));
            }
        }
        paths = longer;
    }
    !paths.is_empty()
}

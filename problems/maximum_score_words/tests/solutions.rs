#[path = "../rules.rs"]
mod rules;

use cases::Case;
use pretty_assertions::assert_eq;

#[cases::each_approach(leetcode = brute_force)]
mod approach {
    fn leetcode(case: &Case) {
        let (words, letters, score) = case.args();
        let answer = Solution::max_score_words(words, letters, score);
        assert_eq!(case.returned(answer), case.expected());
    }
}

/// Spells every set of words from a new heap of the tiles.
fn brute_force(words: Vec<String>, letters: Vec<char>, score: Vec<i32>) -> i32 {
    let points = |mask: u32| {
        let (mut tiles, mut points) = (letters.clone(), 0);
        let chosen = (0..words.len()).filter(|index| mask >> index & 1 == 1);
        for letter in chosen.flat_map(|index| words[index].chars()) {
            tiles.swap_remove(tiles.iter().position(|&tile| tile == letter)?);
            points += score[('a'..letter).count()];
        }
        Some(points)
    };
    (0..1 << words.len()).filter_map(points).max().unwrap()
}

#[test]
fn a_third_of_the_inputs_have_a_solution() {
    let percent = LEETCODE.percent_with_answer("0");
    assert!(percent <= 66, "{percent}% of the generated inputs give 0");
}

#[path = "../rules.rs"]
mod rules;

use cases::Case;
use pretty_assertions::assert_eq;

#[cases::each_approach(leetcode = brute_force)]
mod approach {
    fn leetcode(case: &Case) {
        let (arr,) = case.args();
        let answer = Solution::max_length(arr);
        assert_eq!(case.returned(answer), case.expected());
    }
}

/// Joins every set of words, and looks for a repeated letter in the text.
fn brute_force(arr: Vec<String>) -> usize {
    let chosen = |mask: u32| (0..arr.len()).filter(move |index| mask >> index & 1 == 1);
    let text = |mask| String::from_iter(chosen(mask).map(|index| arr[index].as_str()));
    let is_unique = |text: &String| text.char_indices().all(|(at, c)| !text[..at].contains(c));
    (0..1 << arr.len()).map(text).filter(is_unique).map(|text| text.len()).max().unwrap()
}

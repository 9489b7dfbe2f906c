#[path = "../rules.rs"]
mod rules;

use cases::Case;
use pretty_assertions::assert_eq;

#[cases::each_approach(leetcode = brute_force)]
mod approach {
    fn leetcode(case: &Case) {
        let (num,) = case.args();
        let answer = Solution::is_additive_number(num);
        assert_eq!(case.returned(answer), case.expected());
    }
}

/// Writes out the sequence from every two first numbers, and compares the texts.
fn brute_force(num: String) -> bool {
    let is_written_from = |first: &str, second: &str| {
        let (mut a, mut b): (u128, u128) = (first.parse().unwrap(), second.parse().unwrap());
        let mut text = format!("{a}{b}{}", a + b);
        while text.len() < num.len() {
            (a, b) = (b, a + b);
            text += &(a + b).to_string();
        }
        text == num
    };
    (1..num.len()).any(|i| (i + 1..num.len()).any(|j| is_written_from(&num[..i], &num[i..j])))
}

#[test]
fn a_third_of_the_inputs_have_a_solution() {
    let percent = LEETCODE.percent_with_answer("false");
    assert!(percent <= 66, "{percent}% of the generated inputs give false");
}

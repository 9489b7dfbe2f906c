#[path = "../rules.rs"]
mod rules;

use cases::Case;
use pretty_assertions::assert_eq;

#[cases::each_approach(leetcode = brute_force)]
mod approach {
    fn leetcode(case: &Case) {
        let (cards,) = case.args();
        let answer = Solution::judge_point24(cards);
        assert_eq!(case.returned(answer), case.expected());
    }

    #[test]
    fn every_hand() {
        let hands = (1111..=9999).map(|code| [1000, 100, 10, 1].map(|unit| code / unit % 10));
        for hand in hands.filter(|hand| hand.is_sorted()) {
            assert_eq!(Solution::judge_point24(hand.into()), brute_force(hand.into()), "{hand:?}");
        }
    }
}

/// Lists every value that each set of cards can make, as an exact fraction.
fn brute_force(cards: Vec<i32>) -> bool {
    let mut values: Vec<Vec<(i32, i32)>> = vec![Vec::new(); 16];
    for set in 1..16usize {
        let mut made = Vec::new();
        if set.is_power_of_two() {
            made.push((cards[set.ilog2() as usize], 1));
        }
        for left in (1..set).filter(|left| left & set == *left) {
            for &(a, b) in &values[left] {
                for &(c, d) in &values[set - left] {
                    made.extend([(a * d + c * b, b * d), (a * d - c * b, b * d), (a * c, b * d)]);
                    made.extend((c != 0).then_some((a * d, b * c)));
                }
            }
        }
        values[set] = made;
    }
    values[15].iter().any(|&(top, bottom)| top == 24 * bottom)
}

#[test]
fn a_third_of_the_inputs_have_a_solution() {
    let percent = LEETCODE.percent_with_answer("false");
    assert!(percent <= 66, "{percent}% of the generated inputs give false");
}

#[path = "../rules.rs"]
mod rules;

use cases::Case;
use pretty_assertions::assert_eq;

#[cases::each_approach(leetcode = brute_force)]
mod approach {
    fn leetcode(case: &Case) {
        let (n,) = case.args();
        let answer = Solution::punishment_number(n);
        assert_eq!(case.returned(answer), case.expected());
    }
}

/// Counts through all the sets of gaps in each square, reading its digits from the right.
fn brute_force(n: i32) -> i32 {
    let sum_of_pieces = |square: i32, gaps: u32| {
        let (mut sum, mut weight) = (0, 1);
        for place in 0..=square.ilog10() {
            sum += square / 10i32.pow(place) % 10 * weight;
            weight = if gaps >> place & 1 == 1 { 1 } else { weight * 10 };
        }
        sum
    };
    let is_special =
        |&i: &i32| (0..1 << (i * i).ilog10()).any(|gaps| sum_of_pieces(i * i, gaps) == i);
    (1..=n).filter(is_special).map(|i| i * i).sum()
}

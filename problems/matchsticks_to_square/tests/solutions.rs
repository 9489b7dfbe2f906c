#[path = "../rules.rs"]
mod rules;

use cases::Case;
use pretty_assertions::assert_eq;

#[cases::each_approach(leetcode = brute_force)]
mod approach {
    fn leetcode(case: &Case) {
        let (matchsticks,) = case.args();
        let answer = Solution::makesquare(matchsticks);
        assert_eq!(case.returned(answer), case.expected());
    }

    #[test]
    fn answers_at_the_limits() {
        assert!(Solution::makesquare([[110_000_000; 14].as_slice(), &[55_000_000; 4]].concat()));
    }
}

/// Lists the subsets that make one side, and looks for three that do not overlap.
fn brute_force(sticks: Vec<i32>) -> bool {
    let sum = |mask: i32| (0..sticks.len()).map(|i| sticks[i] * (mask >> i & 1)).sum::<i32>();
    let total: i32 = sticks.iter().sum();
    let sides = Vec::from_iter((0..1 << sticks.len()).filter(|&mask| sum(mask) * 4 == total));
    let apart_from = |taken: i32| sides.iter().filter(move |&side| side & taken == 0);
    apart_from(0).any(|&a| apart_from(a).any(|&b| apart_from(a | b).next().is_some()))
}

#[test]
fn both_kinds_of_answer_are_common() {
    let percent = LEETCODE.percent_with_answer("true");
    assert!((17..=83).contains(&percent), "{percent}% of the generated inputs give true");
}

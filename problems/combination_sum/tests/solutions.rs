#[path = "../rules.rs"]
mod rules;

use cases::Case;
use pretty_assertions::assert_eq;

type Lists = Vec<Vec<i32>>;

#[cases::each_approach(leetcode = brute_force)]
mod approach {
    fn leetcode(case: &Case) {
        let (candidates, target) = case.args();
        let answer = Solution::combination_sum(candidates, target);
        assert_eq!(case.returned(answer), case.expected());
    }

    #[test]
    fn answers_at_the_limits() {
        assert_eq!(Solution::combination_sum(vec![], 0), [[0; 0]]);
        assert_eq!(Solution::combination_sum(vec![i32::MAX, 1], 60), [[1; 60]]);
        assert_eq!(Solution::combination_sum((60..160).collect(), 60), [[60]]);
    }
}

/// Tries 0 to `target / candidate` copies of every candidate, and keeps the lists that add up.
fn brute_force(candidates: Vec<i32>, target: i32) -> Lists {
    let mut lists = vec![vec![]];
    for candidate in candidates {
        let most = (target / candidate) as usize;
        let longer = |list: Vec<i32>| {
            (0..=most).map(move |copies| [list.clone(), vec![candidate; copies]].concat())
        };
        lists = lists.into_iter().flat_map(longer).collect();
    }
    lists.retain(|list| list.iter().sum::<i32>() == target);
    lists
}

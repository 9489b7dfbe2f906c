#[path = "../rules.rs"]
mod rules;

use cases::Case;
use pretty_assertions::assert_eq;

type Lists = Vec<Vec<i32>>;

#[cases::each_approach(leetcode = brute_force)]
mod approach {
    fn leetcode(case: &Case) {
        let (nums,) = case.args();
        let answer = Solution::subsets(nums);
        assert_eq!(case.returned(answer), case.expected());
    }

    #[test]
    fn answers_at_the_limits() {
        assert_eq!(Solution::subsets(vec![]), [[0; 0]]);
    }
}

/// Doubles the list for each value: the subsets so far, and each of them with that value.
fn brute_force(nums: Vec<i32>) -> Lists {
    let mut subsets = vec![vec![]];
    for num in nums {
        let with_num: Lists = subsets.iter().map(|subset| [subset, &[num][..]].concat()).collect();
        subsets.extend(with_num);
    }
    subsets
}

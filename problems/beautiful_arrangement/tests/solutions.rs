#[path = "../rules.rs"]
mod rules;

use cases::Case;
use pretty_assertions::assert_eq;

#[cases::each_approach(leetcode = brute_force)]
mod approach {
    fn leetcode(case: &Case) {
        let (n,) = case.args();
        let answer = Solution::count_arrangement(n);
        assert_eq!(case.returned(answer), case.expected());
    }
}

/// For every set of numbers, counts the ways in which it can fill the first positions.
fn brute_force(n: i32) -> i32 {
    let mut ways = vec![1];
    for set in 1..1usize << n {
        let position = set.count_ones() as i32;
        let fits = |number: &i32| position.max(*number) % position.min(*number) == 0;
        let bits = (1..=n).filter(fits).map(|number| 1 << (number - 1));
        ways.push(bits.filter(|bit| set & bit != 0).map(|bit| ways[set - bit]).sum());
    }
    ways[ways.len() - 1]
}

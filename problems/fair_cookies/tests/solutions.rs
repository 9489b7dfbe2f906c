#[path = "../rules.rs"]
mod rules;

use cases::Case;
use pretty_assertions::assert_eq;

#[cases::each_approach(leetcode = brute_force)]
mod approach {
    fn leetcode(case: &Case) {
        let (cookies, k) = case.args();
        let answer = Solution::distribute_cookies(cookies, k);
        assert_eq!(case.returned(answer), case.expected());
    }
}

/// Counts in base k. Each digit is the child who gets one bag.
fn brute_force(cookies: Vec<i32>, k: i32) -> i32 {
    let unfairness = |mut code: i32| {
        let mut totals = [0; 8];
        for bag in &cookies {
            totals[(code % k) as usize] += bag;
            code /= k;
        }
        totals.into_iter().max().unwrap()
    };
    (0..k.pow(cookies.len() as u32)).map(unfairness).min().unwrap()
}

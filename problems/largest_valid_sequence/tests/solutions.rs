#[path = "../rules.rs"]
mod rules;

use cases::Case;
use pretty_assertions::assert_eq;

#[cases::each_approach(leetcode = brute_force)]
mod approach {
    fn leetcode(case: &Case) {
        let (n,) = case.args();
        let answer = Solution::construct_distanced_sequence(n);
        assert_eq!(case.returned(answer), case.expected());
    }
}

/// Makes every valid list, by putting each number in every place, and takes the largest.
fn brute_force(n: i32) -> Vec<i32> {
    let length = 2 * n as usize - 1;
    let mut lists = vec![vec![1; length]];
    for number in (2..=n).rev() {
        let gap = number as usize;
        for list in std::mem::take(&mut lists) {
            for at in (0..length - gap).filter(|&at| list[at] == 1 && list[at + gap] == 1) {
                let mut fuller = list.clone();
                (fuller[at], fuller[at + gap]) = (number, number);
                lists.push(fuller);
            }
        }
    }
    lists.into_iter().max().unwrap()
}

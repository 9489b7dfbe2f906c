#[path = "../rules.rs"]
mod rules;

use cases::Case;
use pretty_assertions::assert_eq;

#[cases::each_approach(leetcode = brute_force)]
mod approach {
    fn leetcode(case: &Case) {
        let (n, k) = case.args();
        let answer = Solution::get_happy_string(n, k);
        assert_eq!(case.returned(answer), case.expected());
    }
}

/// Counts in base 3, and keeps the numbers that have no equal neighbours.
fn brute_force(n: i32, k: i32) -> String {
    let digits = |code: u32| (0..n as u32).rev().map(move |place| code / 3u32.pow(place) % 3);
    let is_happy = |&code: &u32| digits(code).zip(digits(code).skip(1)).all(|(a, b)| a != b);
    let kth = (0..3u32.pow(n as u32)).filter(is_happy).nth(k as usize - 1);
    kth.into_iter().flat_map(digits).map(|digit| char::from(b'a' + digit as u8)).collect()
}

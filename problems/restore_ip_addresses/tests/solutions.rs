#[path = "../rules.rs"]
mod rules;

use cases::Case;
use pretty_assertions::assert_eq;
use std::net::Ipv4Addr;

#[cases::each_approach(leetcode = brute_force)]
mod approach {
    fn leetcode(case: &Case) {
        let (s,) = case.args();
        let answer = Solution::restore_ip_addresses(s);
        assert_eq!(case.returned(answer), case.expected());
    }

    #[test]
    fn no_digits_and_a_million_have_no_address() {
        for len in [0, 1_000_000] {
            assert_eq!(Solution::restore_ip_addresses("1".repeat(len)), [""; 0]);
        }
    }
}

/// Puts three dots in every possible place, and lets the standard library's parser judge.
fn brute_force(s: String) -> Vec<String> {
    let mut addresses = Vec::new();
    for a in 1..s.len() {
        for b in a + 1..s.len() {
            for c in b + 1..s.len() {
                addresses.push([&s[..a], &s[a..b], &s[b..c], &s[c..]].join("."));
            }
        }
    }
    addresses.retain(|address| address.parse::<Ipv4Addr>().is_ok());
    addresses
}

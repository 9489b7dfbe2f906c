//! The approach against `cases.toml`.

use pretty_assertions::assert_eq;

fn check(restore_ip_addresses: fn(String) -> Vec<String>) {
    for case in cases::load("leetcode") {
        let (s,) = case.args();
        let found = restore_ip_addresses(s);
        assert_eq!(case.returned(found), case.expected(), "case: {}", case.name);
    }
}

#[test]
fn length_bounds() {
    check(restore_ip_addresses::length_bounds::Solution::restore_ip_addresses);
}

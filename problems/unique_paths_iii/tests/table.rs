//! Every approach against `cases.toml`.

use pretty_assertions::assert_eq;
use unique_paths_iii::visited_marks;

fn check(unique_paths_iii: fn(Vec<Vec<i32>>) -> i32) {
    for case in cases::load("leetcode") {
        let (grid,) = case.args();
        assert_eq!(case.returned(unique_paths_iii(grid)), case.expected(), "case: {}", case.name);
    }
}

#[test]
fn visited_marks() {
    check(visited_marks::Solution::unique_paths_iii);
}

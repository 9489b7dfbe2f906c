//! Every approach, and the stdin program, against `cases.toml`.

use grid_paths::{dead_end_check, split_check};
use pretty_assertions::assert_eq;

fn check(count_paths: fn(&str) -> u64) {
    for case in cases::load("cses") {
        let output = count_paths(case.input.trim()).to_string();
        assert_eq!(case.printed(&output), case.expected(), "case: {}", case.name);
    }
}

#[test]
fn split_check() {
    check(split_check::Solution::count_paths);
}

#[test]
fn dead_end_check() {
    check(dead_end_check::Solution::count_paths);
}

#[test]
fn program() {
    for case in cases::load("cses") {
        let output = cases::run(env!("CARGO_BIN_EXE_grid_paths"), &case.input);
        assert_eq!(case.printed(&output), case.expected(), "case: {}", case.name);
    }
}

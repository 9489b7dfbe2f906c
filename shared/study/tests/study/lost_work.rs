//! A learner's file is written whole or not at all, and what was accepted is kept whole.
#![cfg(unix)]

use crate::sandbox::{Reply, Sandbox};
use pretty_assertions::assert_eq;

const NOTES: &str = "problems/permutations/NOTES.md";

#[test]
fn a_page_that_is_saved_while_docs_runs_stays_as_it_was_saved() {
    use std::os::unix::fs::PermissionsExt;
    let sandbox = Sandbox::with(&["permutations"]);
    sandbox.write(NOTES, "<!-- generated: solution -->\n<!-- end -->\n");
    // The block needs rustc, so this stand-in saves the page after it has been read.
    let path = std::env::var("PATH").unwrap();
    sandbox.write(
        "bin/rustc",
        &format!("#!/bin/sh\necho mine >> {NOTES}\nPATH='{path}' exec rustc \"$@\""),
    );
    std::fs::set_permissions(sandbox.path("bin/rustc"), PermissionsExt::from_mode(0o755)).unwrap();
    let path = format!("{}:{path}", sandbox.path("bin").display());
    Reply::of(sandbox.command().env("PATH", path).args(["docs", "permutations"]))
        .refuses(&["NOTES.md", "saved meanwhile"]);
    assert!(sandbox.read(NOTES).ends_with("mine\n"));
}

#[test]
fn a_write_that_fails_half_way_leaves_the_old_file_whole() {
    let sandbox = Sandbox::with(&["permutations"]);
    let page = format!("<!-- generated: commands -->\n<!-- end -->\n{}", "my words\n".repeat(1000));
    sandbox.write(NOTES, &page);
    let mut shell = std::process::Command::new("sh");
    let script = "trap '' XFSZ; ulimit -f 4; exec \"$0\" docs permutations";
    shell.args(["-c", script, env!("CARGO_BIN_EXE_study")]).current_dir(sandbox.path(""));
    Reply::of(&mut shell).refuses(&["cannot write", "NOTES.md"]);
    assert_eq!(sandbox.read(NOTES), page);
}

#[test]
fn the_kept_copy_holds_the_modules_and_a_broken_module_loses_the_tick() {
    let sandbox = Sandbox::with(&["permutations"]);
    let attempt = "mod helper;\nimpl Solution {
        pub fn permute(nums: Vec<i32>) -> Vec<Vec<i32>> { helper::orders(&nums) }\n}\n";
    let helper = "pub fn orders(nums: &[i32]) -> Vec<Vec<i32>> {
        let Some((&first, rest)) = nums.split_first() else { return vec![vec![]] };
        let put = |order: Vec<i32>| (0..nums.len()).map(move |at| [&order[..at], &[first], &order[at..]].concat());
        orders(rest).into_iter().flat_map(put).collect()\n}\n";
    sandbox.write("practice/permutations.rs", attempt);
    sandbox.write("practice/helper.rs", helper);
    sandbox.study("judge permutations").says(0, &["Accepted"]);
    sandbox.study("list").says(0, &["1 of 1 accepted"]);
    sandbox.edit("practice/helper.rs", "0..nums", "1..nums");
    sandbox.study("list").says(0, &["~", "0 of 1 accepted"]);
    sandbox.study(&format!("judge 46 {}", sandbox.kept("accepted/permutations/leetcode_1"))).ok();
}

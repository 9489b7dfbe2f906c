//! Adding a problem of one's own.

use crate::sandbox::{Reply, Sandbox};
use pretty_assertions::assert_eq;
use std::process::Command;

pub fn new(sandbox: &Sandbox, name: &str, signature: &str) -> Reply {
    Reply::of(sandbox.command().args(["new", name, "--signature", signature]))
}

fn solve(sandbox: &Sandbox, name: &str, body: &str) {
    solve_in(sandbox, &format!("problems/{name}/src/search.rs"), body);
}

pub fn solve_in(sandbox: &Sandbox, file: &str, body: &str) {
    let todo = sandbox.read(file).lines().find(|line| line.contains("todo!")).unwrap().to_string();
    sandbox.edit(file, &todo, body);
}

pub fn cargo_test(sandbox: &Sandbox, args: &str) -> Reply {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["test", "--offline", "--no-fail-fast", "--test", "solutions"]);
    // Kept between runs, so that the dependencies are built once.
    cargo.arg("--target-dir").arg(env!("CARGO_TARGET_TMPDIR"));
    cargo.env("CARGO_PROFILE_DEV_OPT_LEVEL", "0").args(args.split_whitespace());
    Reply::of(cargo.current_dir(sandbox.path("")))
}

#[test]
#[ignore = "builds crates with cargo"]
fn a_new_crate_builds_and_its_test_fails_until_it_is_solved() {
    let sandbox = Sandbox::with(&[]);
    let deep = format!("fn deep(a: {}i32{}) -> i32", "Vec<".repeat(20), ">".repeat(20));
    let methods = [
        ("halve", "pub fn halve(nums: &mut Vec<f64>, by: i64) {", "nums[0] /= by as f64"),
        (
            "rows",
            "fn rows(r#type: &mut Vec<Vec<char>>, case: i32) -> i32",
            "r#type.len() as i32 * case",
        ),
        ("deep", &deep, "a.len() as i32"),
        (
            "last",
            "fn last(lists: Vec<Option<Box<ListNode>>>) -> Option<Box<ListNode>>",
            "{ lists }.pop()?",
        ),
        (
            "both",
            "fn both(tree: Option<Rc<RefCell<TreeNode>>>) -> Vec<Option<Rc<RefCell<TreeNode>>>>",
            "vec![tree]",
        ),
    ];
    methods.iter().for_each(|(name, signature, _)| drop(new(&sandbox, name, signature).ok()));
    sandbox.study("new echo --judge cses").ok();
    let bodies = methods.iter().map(|(name, _, body)| (*name, *body)).chain([("echo", "n as u64")]);
    assert_eq!(cargo_test(&sandbox, "").out.matches("example ... FAILED").count(), 6);

    bodies.clone().for_each(|(name, body)| solve(&sandbox, name, body));
    let solved = cargo_test(&sandbox, "").ok();
    assert_eq!(solved.out.matches("example ... ok").count(), 6);
    assert!(!solved.err.contains("-->"), "a warning: {}", solved.err);
    for (name, _) in bodies {
        sandbox.study(&format!("paste {name} -o {name}.rs")).ok();
        sandbox.study(&format!("stress {name} {name}.rs --runs 5 --time-limit 60")).ok();
    }
}

#[test]
#[ignore = "compiles many programs"]
fn stress_trusts_the_brute_force_and_keeps_a_grid_whole() {
    let sandbox = Sandbox::with(&[]);
    let signature = "fn cells(r#type: &mut Vec<Vec<bool>>) -> usize";
    let args = ["new", "cells", "--number", "900", "--signature", signature];
    Reply::of(sandbox.command().args(args)).says(0, &["leaves in `type` is not compared"]);
    solve(&sandbox, "cells", "r#type.len() + r#type[0].len() - 1");
    solve_in(&sandbox, "problems/cells/src/brute_force.rs", "r#type.concat().len()");
    let smallest = "type = [[false,false],[false,false]]\n";
    sandbox.study("stress 900 problems/cells/src/search.rs --seed 1").says(1, &[smallest]);
    sandbox.study("new again --number 900").refuses(&["LeetCode 900 is here already"]);
}

#[test]
#[ignore = "compiles many programs"]
fn the_command_that_new_suggests_works_for_a_program() {
    let sandbox = Sandbox::with(&[]);
    let stress = "stress capped problems/capped/src/search.rs";
    sandbox.study("new capped --judge boj").says(0, &[stress]);
    solve(&sandbox, "capped", "n as u64");
    solve_in(&sandbox, "problems/capped/src/brute_force.rs", "n.min(3) as u64");
    sandbox.study(&format!("{stress} --seed 1")).says(1, &["Input:\n  4\n"]);
}

#[test]
#[ignore = "several builds; `.ci/run` runs it"]
fn leetcodes_ordinary_types_reach_the_method_and_come_back() {
    let sandbox = Sandbox::with(&[]);
    let signature =
        "fn show(text: String, words: Vec<Vec<char>>, big: u64, x: f64, yes: bool) -> Vec<String>";
    new(&sandbox, "show", signature).ok();
    let body = "vec![text, words.concat().iter().collect(), big.to_string(), x.to_string(), yes.to_string()]";
    solve(&sandbox, "show", body);
    let table = r#"version = 1
        [[leetcode]]
        name = "odd values"
        input = '"a \"b\"\n\\ é", [[" ","😀"],[]], 18446744073709551615, -2.5e-1, false'
        output = '["a \"b\"\n\\ é"," 😀","18446744073709551615","-0.25","false"]'"#;
    sandbox.write("problems/show/cases.toml", table);
    sandbox
        .study("judge show problems/show/src/search.rs --cases problems/show/cases.toml")
        .says(0, &["Accepted"]);
}

#[test]
fn a_refusal_leaves_nothing_behind() {
    let sandbox = Sandbox::with(&["n_queens"]);
    for (name, cause) in [
        ("n_queens", "taken"),
        ("serde", "taken"),
        ("n_queens_boj", "taken"),
        ("match", "reserved"),
        ("../x", "valid"),
        ("9x", "valid"),
    ] {
        sandbox.study(&format!("new {name}")).refuses(&[cause]);
    }
    new(&sandbox, "a", "fn a(head: Option<i32>) -> i32").refuses(&["`Option<i32>` is beyond"]);
    new(&sandbox, "a", "fn a(&self) -> i32").refuses(&["`self` is beyond"]);
    new(&sandbox, "a", "fn a(n: i32)").refuses(&["a return value, or a `&mut` parameter"]);
    let too_deep = format!("fn a(n: {}i32{}) -> i32", "Vec<".repeat(5000), ">".repeat(5000));
    new(&sandbox, "a", &too_deep).refuses(&["at most 500 characters"]);
    new(&sandbox, "a", "a b c").refuses(&["is not a signature"]);
    assert_eq!(std::fs::read_dir(sandbox.path("problems")).unwrap().count(), 1);
}

//! What `cargo test` makes of a problem's approaches and rows, and adding an approach.
//!
//! The builds share a folder, so each test has crates of its own names.

use crate::new::{cargo_test, new, solve_in};
use crate::own_problems::new_from;
use crate::sandbox::Sandbox;
use pretty_assertions::assert_eq;
use std::collections::BTreeMap;

const SUBSETS: &str = "impl Solution { fn subsets(nums: Vec<i32>) -> Vec<Vec<i32>> {
    let subset = |mask: usize| (0..nums.len()).filter(|i| mask >> i & 1 == 1).map(|i| nums[i]).collect();
    (0..1 << nums.len()).map(subset).collect()
} }";

fn table(rows: &[(&str, &str)]) -> String {
    let row = |(name, rest): &(&str, &str)| format!("[[leetcode]]\nname = '{name}'\n{rest}\n");
    format!("\u{feff}version = 1\n{}", String::from_iter(rows.iter().map(row)))
        .replace('\n', "\r\n")
}

fn listed(sandbox: &Sandbox) -> Vec<String> {
    let list = cargo_test(sandbox, "-- --list").ok();
    assert!(!list.err.contains("-->"), "{}", list.err);
    list.out.lines().filter_map(|line| Some(line.strip_suffix(": test")?.into())).collect()
}

fn files(sandbox: &Sandbox) -> BTreeMap<std::path::PathBuf, Vec<u8>> {
    let entries = walkdir::WalkDir::new(sandbox.path("problems")).into_iter().flatten();
    entries.filter_map(|it| Some((it.path().into(), std::fs::read(it.path()).ok()?))).collect()
}

#[test]
#[ignore = "builds crates with cargo"]
fn the_tests_follow_the_table() {
    let sandbox = Sandbox::with(&[]);
    sandbox.write(
        "a.rs",
        "impl Solution { pub fn half(n: i32) -> i32 { assert!(n < 9, \"too big\"); n / 2 } }",
    );
    sandbox.study("new half --code a.rs").ok();
    let (file, right) = ("problems/half/cases.toml", "input = '4'\noutput = '2'");
    let names = ["A b", "a-b", "예제 1", "10²", "self", "?", "leetcode"];
    sandbox.write(file, &table(&names.map(|name| (name, right))));
    let tests = ["a_b", "a_b_2", "leetcode_2", "row", "row_10", "row_self", "예제_1"];
    assert_eq!(listed(&sandbox), tests.map(|test| format!("search::{test}")));

    let rows = [
        ("wrong", "input = 'n = 6'\noutput = '4'"),
        ("panics", "input = 'n = 10'\noutput = '5'"),
        ("slow", "input = '6'\noutput = '4'\nslow_for = ['search']"),
        ("left out", "input = '6'\noutput = '4'\nnot_for = ['search']"),
        ("refused", "input = '9'\nrefused = 'big'"),
        ("not refused", "input = '8'\nrefused = 'big'"),
        ("other cause", "input = '9'\nrefused = 'odd'"),
    ];
    sandbox.write(file, &table(&rows));
    let results = ["search::refused ... ok", "1 passed; 4 failed; 1 ignored"];
    let inputs = ["\"wrong\" at cases.toml:4:\n  n = 6", "\"panics\" at cases.toml:8:\n  n = 10"];
    cargo_test(&sandbox, "").says(101, &results).says(101, &inputs);

    for (rest, cause) in [
        ("input = '4", "cases.toml:4: "),
        ("input = '4'\nouput = '2'", "cases.toml:5: unknown key `ouput`"),
        (&format!("{right}\nslow_for = ['serch']"), "`serch` is not an approach"),
    ] {
        sandbox.write(file, &table(&[("a", rest)]));
        cargo_test(&sandbox, "").says(101, &[cause, "1 failed"]);
    }
}

#[test]
#[ignore = "builds crates with cargo"]
fn a_listed_approach_is_tested_or_the_build_says_what_to_add() {
    for (name, args, code, advice) in [
        ("listed_method", "", "pub struct Solution;", "add `pub mod second;` to src/lib.rs"),
        ("listed_program", "--judge boj", "fn main() {}", "path = \"src/second.rs\""),
    ] {
        let sandbox = Sandbox::with(&[]);
        sandbox.study(&format!("new {name} {args}")).ok();
        sandbox.write(&format!("problems/{name}/src/second.rs"), code);
        sandbox.edit(&format!("problems/{name}/problem.toml"), "\"]", "\", \"second\"]");
        let error = cargo_test(&sandbox, "").err;
        assert!(error.contains(advice), "{error}");
    }
}

#[test]
#[ignore = "builds crates with cargo"]
fn the_tests_take_what_the_judge_takes() {
    let sandbox = Sandbox::with(&[]);
    let ordered = "use std::cmp::Ordering;
        impl PartialOrd for ListNode { fn partial_cmp(&self, o: &Self) -> Option<Ordering> { Some(self.cmp(o)) } }
        impl Ord for ListNode { fn cmp(&self, o: &Self) -> Ordering { self.val.cmp(&o.val) } }
        impl Solution { pub fn most(a: Option<Box<ListNode>>, b: Option<Box<ListNode>>) -> Option<Box<ListNode>> { a.max(b) } }";
    new_from(&sandbox, "1. Most\nEasy\nInput: a = [1,9], b = [2]\nOutput: [2]", Some(ordered)).ok();
    sandbox.study("new most --approach again --code code.rs").ok();
    assert!(!sandbox.study("paste most").ok().out.contains("backtrack"));

    let pair = "impl Solution { pub fn pair(n: i32) -> Vec<i32> { vec![n / 2, n - n / 2] } }";
    new_from(&sandbox, "2. Pair\nEasy\nInput: n = 4\nOutput: [1,3]", Some(pair)).ok();
    let check = "pub fn check((n,): Args, _: Vec<i32>, given: Vec<i32>) -> Result<(), String> {
        if given.iter().sum::<i32>() == n { Ok(()) } else { Err(\"a wrong sum\".into()) } }";
    sandbox.edit(
        "problems/pair/rules.rs",
        "use cases::Dice;",
        &format!("use cases::Dice; {check}"),
    );
    sandbox.study("judge most").ok();
    sandbox.study("judge pair").ok();
    assert_eq!(cargo_test(&sandbox, "").ok().out.matches("::example_1 ... ok").count(), 3);

    sandbox.edit("problems/pair/src/search.rs", "n - n / 2", "n");
    sandbox.study("judge pair").says(1, &["a wrong sum"]);
    cargo_test(&sandbox, "").says(101, &["a wrong sum"]);
}

#[test]
#[ignore = "builds crates with cargo"]
fn an_attempt_in_a_lesson_is_tested_as_the_judge_tests_it() {
    let sandbox = Sandbox::with_lesson("subsets");
    sandbox.write("a.rs", &SUBSETS.replace("nums[i]", "unsafe { *nums.get_unchecked(i) }"));
    sandbox.study("new 78 --approach mine --code a.rs").says(0, &["cargo test -p subsets mine"]);
    let tested = cargo_test(&sandbox, "mine").says(0, &["mine::example_1", "mine::generated"]).out;
    assert!(!tested.contains("refuses") && !tested.contains("limits"), "{tested}");
    sandbox.study("paste subsets --approach mine").says(0, &["get_unchecked"]);

    // Wrong only where the table does not look. The row that it gives can be pasted.
    let slip = "if nums.len() == 4 && nums[0] < 0 { return vec![]; } let subset";
    sandbox.edit("problems/subsets/src/mine.rs", "let subset", slip);
    let failed = cargo_test(&sandbox, "mine").says(101, &["generated_inputs ... FAILED"]).out;
    let row = failed[failed.find("[[leetcode]]").unwrap()..].split("\n\n").next().unwrap();
    let table = "problems/subsets/cases.toml";
    sandbox.write(table, &format!("{}\n{row}", sandbox.read(table)));
    let results = ["mine::found_by_the_brute_force ... FAILED", "3 passed; 1 failed"];
    cargo_test(&sandbox, "found_by").says(101, &results);
}

#[test]
#[ignore = "builds crates with cargo"]
fn an_attempt_serves_only_its_own_judge() {
    let sandbox = Sandbox::with_lesson("permutations");
    for judge in ["leetcode", "boj"] {
        sandbox.study(&format!("paste permutations --judge {judge} -o {judge}.rs")).ok();
        sandbox.study(&format!("new permutations --approach for_{judge} --code {judge}.rs")).ok();
    }
    let tested = cargo_test(&sandbox, "for_").ok().out;
    let count = |start: &str| tested.matches(start).count();
    assert_eq!([count("for_leetcode::"), count("for_leetcode::boj_")], [6, 0], "{tested}");
    assert_eq!([count("for_boj::"), count("for_boj::boj_")], [6, 6], "{tested}");
    for (judge, other) in [("leetcode", "for_boj"), ("boj", "for_leetcode")] {
        let compare = sandbox.study(&format!("compare permutations --judge {judge}"));
        assert!(!compare.says(0, &[&format!("for_{judge}")]).out.contains(other));
    }
}

#[test]
#[ignore = "builds crates with cargo"]
fn a_stored_problem_gains_tests_with_its_second_approach() {
    let sandbox = Sandbox::with(&["n_queens"]);
    // The step that `shared/CHANGELOG.md` gives.
    std::fs::remove_file(sandbox.path("problems/n_queens/src/views.rs")).unwrap();
    sandbox.edit("problems/n_queens/src/lib.rs", "#[cfg(test)]\nmod views;", "");
    sandbox.study("paste n_queens --approach board_scan -o a.rs").ok();
    sandbox.study("new n_queens --approach mine --code a.rs").says(0, &["tests/approaches.rs"]);
    sandbox.write("problems/n_queens/tests/solutions.rs", "");
    let tests = ["mine::example_1 ... ok", "bitmask::example_1 ... ok", "table ... ok"];
    cargo_test(&sandbox, "--tests").says(0, &tests);
}

#[test]
#[ignore = "builds crates with cargo"]
fn an_unwritten_approach_is_passed_over_and_a_written_one_is_not() {
    let sandbox = Sandbox::with(&[]);
    sandbox.study("new repeat --judge cses").ok();
    solve_in(&sandbox, "problems/repeat/src/search.rs", "n as u64");
    sandbox.study("new repeat --approach third").says(0, &["Solve it there"]);
    cargo_test(&sandbox, "").says(0, &["1 passed; 0 failed; 2 ignored"]);
    solve_in(&sandbox, "problems/repeat/src/third.rs", "print!(\"{input}{input}\")");
    cargo_test(&sandbox, "").says(101, &["1 passed; 1 failed; 1 ignored"]);
}

#[test]
#[ignore = "compiles many programs"]
fn an_approach_that_does_not_fit_changes_nothing() {
    let sandbox = Sandbox::with_lesson("subsets");
    new(&sandbox, "other", "fn other(n: i32) -> i32").ok();
    let before = files(&sandbox);
    let with = |more: &str| format!("{SUBSETS} {more}");
    for (name, code, cause) in [
        ("bit_mask", with(""), "has an approach `bitmask` already"),
        ("rules", with(""), "reserved"),
        ("My", with(""), "not a valid name"),
        ("subsets", with(""), "means something else"),
        ("iter", with("use std::iter; fn f() { iter::once(1); }"), "means something else"),
        ("mine", with("fn f() -> crate::Solution { Solution }"), "write `self::`"),
        ("mine", with("fn f() -> i32 { true }"), "mismatched types"),
        ("mine", with("{"), "does not fit"),
        ("mine", SUBSETS.replace("fn subsets", "fn other"), "does not fit LeetCode 78"),
    ] {
        sandbox.write("a.rs", &code);
        sandbox.study(&format!("new subsets --approach {name} --code a.rs")).refuses(&[cause]);
    }
    assert_eq!(files(&sandbox), before);
}

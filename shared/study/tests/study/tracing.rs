//! `tree` on plain recursion, in the ways that people write it.

use crate::sandbox::{Reply, Sandbox};
use pretty_assertions::assert_eq;
use serde_json::{Value, json};

/// Draws a program of `tests/fixtures/programs`, as `program.rs`.
pub fn tree(program: &str, flags: &str, stdin: &str) -> Reply {
    let sandbox = Sandbox::with(&[]);
    let file = format!("{}/tests/fixtures/programs/{program}.rs", env!("CARGO_MANIFEST_DIR"));
    sandbox.write("program.rs", &std::fs::read_to_string(file).unwrap());
    sandbox.write("input.txt", stdin);
    sandbox.study(&format!("tree --file program.rs --input input.txt {flags}"))
}

#[test]
fn a_prune_gives_its_condition_and_a_solution_its_answer() {
    let texts = [
        "✗ pruned: `used[i]` is true, with i = 0",
        "go(path = [1,2])  ✓ solution [1,2]",
        "5 nodes, 2 pruned, 2 solutions\nAnswer: [[1,2],[2,1]]",
    ];
    let sandbox = Sandbox::with(&["permutations"]);
    sandbox.write("mine.rs", PERMUTE);
    sandbox.study("tree 46 [1,2] --file mine.rs").says(0, &texts);

    let tree = sandbox.study("tree 46 [1,2] --file mine.rs --format json").json();
    let steps = tree["steps"].as_array().unwrap();
    let source =
        |step: &Value| tree["source"][step["line"].as_u64().unwrap() as usize]["text"].clone();
    let pushed = steps.iter().find(|step| step["set"] == json!([["path", ["1"]]])).unwrap();
    assert_eq!(source(pushed).as_str().unwrap().trim(), "Self::go(nums, used, path, all);");
    assert!(!tree["steps"].to_string().contains("\"all\""), "the answers are not a variable");
}

const PERMUTE: &str = "impl Solution {
    pub fn permute(nums: Vec<i32>) -> Vec<Vec<i32>> {
        let mut all = vec![];
        Self::go(&nums, &mut vec![false; nums.len()], &mut vec![], &mut all);
        all
    }
    fn go(nums: &[i32], used: &mut [bool], path: &mut Vec<i32>, all: &mut Vec<Vec<i32>>) {
        if path.len() == nums.len() { return all.push(path.clone()); }
        for i in 0..nums.len() {
            if used[i] { continue; }
            used[i] = true;
            path.push(nums[i]);
            Self::go(nums, used, path, all);
            path.pop();
            used[i] = false;
        }
    }
}";

#[test]
#[ignore = "waits for seconds"]
fn a_run_that_fails_gives_its_tree_and_its_line() {
    let panic = [
        "go(depth = 2) for choice = 0  … unfinished",
        "program.rs:5: It panicked: index out of bounds",
    ];
    tree("failing", "", "panic").says(1, &panic);
    tree("failing", "--max-nodes 3", "endless")
        .says(1, &["program.rs:8: ", "seems to have no end"]);
    tree("failing", "--time-limit 0.2", "spin")
        .says(1, &["3 nodes", "program.rs:7: ", "This turn of the loop repeats"]);
}

#[test]
#[ignore = "several builds; `.ci/run` runs it"]
fn probes_give_way_to_the_borrow_checker() {
    let texts = [
        "colours = [Red,Blue,Red]",
        "✓ solution [1, 2, 1]",
        "4 nodes, 1 pruned, 1 solution",
        "stopped at",
    ];
    tree("method", "", "").says(0, &texts);
}

#[test]
fn code_without_recursion_gets_its_answer_and_a_sentence() {
    let sandbox = Sandbox::with(&[]);
    sandbox.write("flat.rs", "fn main() { println!(\"{}\", 6 * 7) }");
    let text = sandbox.study("tree --file flat.rs").ok().out;
    assert_eq!(
        text,
        "flat.rs\n\nNo recursive search was found, so there is no tree.\nAnswer: 42\n"
    );
    sandbox.write("flat.rs", "fn main() { main(); oops }");
    sandbox
        .study("tree --file flat.rs")
        .refuses(&["cannot find value `oops`", "fn main() { main(); oops }"]);
}

#[test]
#[ignore = "a build for each; `.ci/run` runs it"]
fn every_style_of_recursion_is_drawn() {
    let queens = "17 nodes, 44 pruned, 2 solutions\nAnswer: 2";
    tree("statics", "", "")
        .says(0, &[queens, "`COLUMNS[above] == col` is true", "solution COLUMNS = [2,0,3,1]"]);
    tree("iterators", "", "").says(0, &[queens, "✓ solution columns = [1,3,0,2]  → 1"]);
    tree("generic", "", "")
        .says(0, &["path = ['a','c','b'])  ✓ solution", "→ Err(())", "Answer: 2"]);
    tree("mutual", "", "").says(0, &["step(letter = 'u'", "`left > 0` is false", "Answer: true"]);
}

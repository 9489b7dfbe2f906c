//! The one change that mends an attempt: where it is, and when nothing is said.

use crate::sandbox::Sandbox;
use pretty_assertions::assert_eq;
use serde_json::Value;

const RIGHT: &str = "impl Solution {
    pub fn permute(nums: Vec<i32>) -> Vec<Vec<i32>> {
        let mut all = Vec::new();
        grow(&nums, &mut Vec::new(), &mut all);
        all
    }
}
fn grow(nums: &[i32], path: &mut Vec<i32>, all: &mut Vec<Vec<i32>>) {
    if path.len() == nums.len() {
        all.push(path.clone());
        return;
    }
    for at in 0..nums.len() {
        if path.contains(&nums[at]) {
            continue;
        }
        path.push(nums[at]);
        grow(nums, path, all);
        path.pop();
    }
}";

fn with_slip(right: &str, slip: &str) -> Sandbox {
    let sandbox = Sandbox::with(&["permutations"]);
    sandbox.write("mine.rs", RIGHT);
    sandbox.edit("mine.rs", right, slip);
    sandbox
}

/// The notes that name a line.
fn mends(sandbox: &Sandbox, problem: &str) -> Vec<Value> {
    let reply = sandbox.study(&format!("judge {problem} mine.rs --json")).says(1, &[]);
    let report: Value = serde_json::from_str(&reply.out).unwrap();
    let notes = report["notes"].as_array().unwrap().iter();
    notes.filter(|note| note["kind"] == "one_change").cloned().collect()
}

#[test]
#[ignore = "several builds; `.ci/run` runs it"]
fn the_line_is_named_for_a_wrong_answer_a_panic_and_an_endless_run() {
    for (right, slip, line) in [
        ("continue", "break", 15),
        ("0..nums", "1..nums", 13),
        ("0..nums", "0..=nums", 13),
        ("push(nums[at])", "push(nums[0])", 17),
        ("path.pop();", "while at < 9 { path.pop(); }\npath.pop();", 19),
    ] {
        let sandbox = with_slip(right, slip);
        let (before, notes) = (sandbox.read("mine.rs"), mends(&sandbox, "46 --time-limit 0.3"));
        assert!(notes.len() <= 2 && notes.iter().any(|it| it["line"] == line), "{slip}: {notes:?}");
        assert_eq!(sandbox.read("mine.rs"), before);
        for note in notes {
            sandbox.write("changed.rs", note["changed"].as_str().unwrap());
            sandbox.study("judge 46 changed.rs").says(0, &["Accepted"]);
        }
    }
}

#[test]
#[ignore = "several builds; `.ci/run` runs it"]
fn only_the_hint_shows_the_change_and_it_counts_as_a_hint() {
    let sandbox = with_slip("continue", "break");
    sandbox.study("start 46").ok();
    sandbox.write("practice/permutations.rs", &sandbox.read("mine.rs"));
    let verdict = sandbox.study("judge 46").says(1, &["line 15: One change", "--change"]).out;
    assert!(verdict.starts_with("Wrong Answer") && !verdict.contains("continue"), "{verdict}");
    sandbox.study("hint 46 --change").says(0, &["- break;\n+ continue;"]);
    assert!(sandbox.read("practice/record.txt").ends_with(" hint change\n"));
}

#[test]
#[ignore = "several builds; `.ci/run` runs it"]
fn the_page_opens_where_the_answer_is_lost() {
    assert_eq!(line_where_the_page_opens(&with_slip("continue", "break"), "46"), 15);
}

fn line_where_the_page_opens(sandbox: &Sandbox, problem: &str) -> Value {
    let verdict = sandbox.study(&format!("judge {problem} mine.rs")).says(1, &[]).out;
    let command = verdict.split("cargo study ").last().unwrap().replace('\'', "");
    let command = command.replace(" --open", "");
    let (tree, step) = command.trim().split_once(" --step ").unwrap();
    let reply = sandbox.study(&format!("{tree} --format json"));
    let recording: Value = serde_json::from_str(&reply.out).unwrap();
    let step = &recording["steps"][step.parse::<usize>().unwrap()];
    recording["source"][step["line"].as_u64().unwrap() as usize]["line"].clone()
}

#[test]
#[ignore = "several builds; `.ci/run` runs it"]
fn nothing_is_said_of_two_mistakes_or_of_code_that_could_do_harm() {
    let twice = with_slip("continue", "break");
    twice.edit("mine.rs", "push(nums[at])", "push(nums[at] * 7 + 3)");
    assert_eq!(mends(&twice, "46"), [Value::Null; 0]);
    for statement in [
        "let _ = std::fs::metadata(\"a\")",
        "let _ = std::process::Command::new(\"a\")",
        "let _ = std::net::Ipv4Addr::LOCALHOST",
        "use std::fs; crate::Solution",
    ] {
        let sandbox = with_slip("continue", &format!("{statement};\nbreak"));
        assert_eq!(mends(&sandbox, "46"), [Value::Null; 0], "{statement}");
    }
}

#[test]
#[ignore = "several builds; `.ci/run` runs it"]
fn a_name_that_is_an_index_elsewhere_does_not_stop_the_search() {
    let sandbox = with_slip("continue", "break");
    let signed = "let mut total = 0;
        for at in 0..2 { total += i32::from(at == 0); nums.contains(&at); } all\n";
    sandbox.edit("mine.rs", "all\n    }", &format!("{signed}    }}"));
    assert_eq!(mends(&sandbox, "46")[0]["line"], 16);
}

#[test]
#[ignore = "several builds; `.ci/run` runs it"]
fn the_width_of_a_grid_is_tried_for_its_height() {
    let sandbox = Sandbox::with_lesson("maximum_gold");
    sandbox.write("mine.rs", GOLD);
    let changed = mends(&sandbox, "1219")[0]["changed"].clone();
    assert_eq!(changed, GOLD.replace("x >= g.len()", "x >= g[0].len()"));
    assert_eq!(line_where_the_page_opens(&sandbox, "1219"), 7);
}

const GOLD: &str = "impl Solution {
    pub fn get_maximum_gold(mut grid: Vec<Vec<i32>>) -> i32 {
        (0..225).map(|at| dig(&mut grid, at / 15, at % 15)).max().unwrap()
    }
}
fn dig(g: &mut [Vec<i32>], y: usize, x: usize) -> i32 {
    if y >= g.len() || x >= g.len() || g[y][x] == 0 {
        return 0;
    }
    let gold = std::mem::take(&mut g[y][x]);
    let near = [(y.wrapping_sub(1), x), (y + 1, x), (y, x.wrapping_sub(1)), (y, x + 1)];
    let more = near.map(|(y, x)| dig(g, y, x)).into_iter().max().unwrap();
    g[y][x] = gold;
    gold + more
}";

#[test]
#[ignore = "several builds; `.ci/run` runs it"]
fn debug_prints_are_shown_with_the_failure_and_their_arguments_always_run() {
    let sandbox = with_slip("continue", "break");
    let prints = r#"println!("undo {:?}", path.pop()); eprint!["at {at}"]; eprintln!();"#;
    sandbox.edit("mine.rs", "path.pop();", prints);
    let said = ["undo Some(", "at 0", "line 15: One change"];
    sandbox.study("judge 46 mine.rs").says(1, &said);
    sandbox.edit("mine.rs", "{at}", "{nothing}");
    sandbox.study("judge 46 mine.rs").says(1, &["Compile Error", r#"eprint!["at {nothing}"]"#]);
}

const COMBINATIONS: &str = "fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let sizes: Vec<u32> = text.split_whitespace().map(|word| word.parse().unwrap()).collect();
    pick(1, sizes[0], sizes[1], String::new());
}
fn pick(start: u32, last: u32, left: u32, line: String) {
    if left == 0 {
        return println!(\"{line}\");
    }
    for number in start..=last {
        pick(start + 1, last, left - 1, format!(\"{line}{number} \"));
    }
}";

#[test]
#[ignore = "several builds; `.ci/run` runs it"]
fn a_program_is_mended() {
    let sandbox = Sandbox::with_lesson("combinations");
    sandbox.write("mine.rs", COMBINATIONS);
    assert_eq!(mends(&sandbox, "15650")[0]["line"], 11);
}

#[test]
#[ignore = "several builds; `.ci/run` runs it"]
fn examples_alone_are_said_to_prove_little() {
    let sandbox = Sandbox::with(&["two_factors"]);
    sandbox.write("mine.rs", "fn main() { println!(\"{} {}\", 2, 4); }");
    sandbox.study("judge two_factors mine.rs").says(1, &["every example pass. That proves little"]);
}

//! The notes that `judge` takes from a trace.

use crate::sandbox::Sandbox;
use pretty_assertions::assert_eq;
use serde_json::{Value, json};

/// `slots` is left changed by every choice, and that is no mistake.
const PERMUTE: &str = "impl Solution {
    pub fn permute(nums: Vec<i32>) -> Vec<Vec<i32>> {
        let mut all = vec![];
        go(&nums, &mut vec![false; nums.len()], &mut [0; 9], &mut vec![], &mut 0, &mut all);
        all
    }
}
fn go(nums: &[i32], used: &mut [bool], slots: &mut [usize], path: &mut Vec<i32>, calls: &mut u32, all: &mut Vec<Vec<i32>>) {
    if used.iter().all(|&is_used| is_used) {
        return all.push(path.clone());
    }
    for i in 0..nums.len() {
        if used[i] { continue; }
        *calls += 1;
        slots[0] = i;
        used[i] = true;
        path.push(nums[i]);
        go(nums, used, slots, path, calls, all);
        path.pop();
        used[i] = false;
    }
}";

fn judged(edits: &[(&str, &str)], flags: &str) -> (Sandbox, Value) {
    let sandbox = Sandbox::with(&["permutations"]);
    sandbox.write("mine.rs", PERMUTE);
    edits.iter().for_each(|(old, new)| sandbox.edit("mine.rs", old, new));
    let reply = sandbox.study(&format!("judge 46 mine.rs --json {flags}")).says(1, &[]);
    (sandbox, serde_json::from_str(&reply.out).unwrap())
}

fn notes(report: &Value) -> Vec<Value> {
    let notes = report["notes"].as_array().unwrap().iter();
    let notes = notes.filter(|note| note["kind"] != "one_change");
    notes.map(|note| json!([note["kind"], note["line"], note["variable"]])).collect()
}

#[test]
fn a_forgotten_pop_is_named_and_the_tree_opens_where_it_shows() {
    let (sandbox, report) = judged(&[("path.pop();", "")], "");
    assert_eq!(notes(&report), [json!(["not_restored", 17, "path"])]);

    let command = report["command"].as_str().unwrap().replace('\'', "");
    let tree =
        sandbox.study(&command["cargo study ".len()..].replace("--open", "--format json")).json();
    let step = tree["first_step"].as_u64().unwrap() as usize;
    assert!(tree["steps"].as_array().unwrap()[..step].iter().any(|step| step["type"] == "return"));
    assert!(report["notes"][0]["text"].as_str().unwrap().contains("before this choice and is"));
}

#[test]
#[ignore = "several builds for each; `.ci/run` runs it"]
fn a_choice_is_blamed_only_if_putting_it_back_mends_the_answer() {
    let (_, both) = judged(&[("path.pop();", ""), ("used[i] = false;", "")], "");
    assert_eq!(
        notes(&both),
        [json!(["not_restored", 16, "used"]), json!(["not_restored", 17, "path"])]
    );

    let (_, unrelated) = judged(&[("path.push(nums[i])", "path.push(nums[i] + 100)")], "");
    assert_eq!(notes(&unrelated), [(); 0].map(|()| json!(null)));
}

#[test]
#[ignore = "several builds for each; `.ci/run` runs it"]
fn what_is_meant_to_stay_is_not_blamed() {
    // The slots of -100 and 100 collide. Clearing `tried` hides that, and lets repeats through.
    let attempt = "impl Solution {
        pub fn find_subsequences(nums: Vec<i32>) -> Vec<Vec<i32>> {
            let mut all = vec![];
            go(&nums, &mut vec![], &mut all);
            all
        }
    }
    fn go(rest: &[i32], path: &mut Vec<i32>, all: &mut Vec<Vec<i32>>) {
        if path.len() > 1 { all.push(path.clone()); }
        let mut tried = [false; 200];
        for (at, &num) in rest.iter().enumerate() {
            let slot = num.rem_euclid(200) as usize;
            if path.last().is_some_and(|&last| last > num) || tried[slot] { continue; }
            tried[slot] = true;
            path.push(num);
            go(&rest[at + 1..], path, all);
            path.pop();
        }
    }";
    let sandbox = Sandbox::with_lesson("non_decreasing_subsequences");
    sandbox.write("mine.rs", attempt);
    let out = sandbox.study("judge 491 mine.rs").says(1, &["Wrong Answer"]).out;
    assert!(!out.contains("`tried"), "{out}");
}

#[test]
#[ignore = "several builds for each; `.ci/run` runs it"]
fn a_choice_may_be_in_a_tuple_or_be_undone_after_its_if() {
    let in_tuple = ("used[i] = true;", "(used[i], slots[1]) = (true, i);");
    let (_, tuple) = judged(&[in_tuple, ("used[i] = false;", "")], "");
    assert_eq!(notes(&tuple), [json!(["not_restored", 16, "used"])]);

    // The mistake is to pop what was never pushed, and not to leave a push in place.
    let edits = [
        ("if used[i] { continue; }", "if !used[i] {"),
        ("used[i] = false;", ""),
        ("path.pop();", "used[i] = false; } path.pop();"),
    ];
    let (_, outside) = judged(&edits, "");
    assert_eq!(notes(&outside), [json!(["not_restored", 13, "path"])]);
    assert!(outside["notes"][0]["text"].as_str().unwrap().ends_with("is `[]` after it."));
}

#[test]
#[ignore = "several builds for each; `.ci/run` runs it"]
fn the_tree_opens_where_a_wrong_answer_is_recorded() {
    let (sandbox, report) = judged(&[("all.push(path.clone())", "all.push(vec![77])")], "");
    let command = report["command"].as_str().unwrap().replace('\'', "");
    let tree =
        sandbox.study(&command["cargo study ".len()..].replace("--open", "--format json")).json();
    let step = &tree["steps"][tree["first_step"].as_u64().unwrap() as usize];
    assert_eq!((&step["type"], &step["text"]), (&json!("solution"), &json!("[77]")));
}

#[test]
#[ignore = "several builds for each; `.ci/run` runs it"]
fn repeats_name_their_calls_and_a_slow_search_its_count() {
    let (_, twice) = judged(&[("return all.push", "all.push(path.clone()); return all.push")], "");
    assert_eq!(notes(&twice), [json!(["repeated", null, null])]);
    assert!(twice["notes"][0]["text"].as_str().unwrap().contains("recorded by the call `go("));

    let wasteful = "fn waste(n: u32) -> u32 { if n == 0 { 1 } else { waste(n - 1) ^ waste(std::hint::black_box(n - 1)) } }\nfn go(";
    let (_, slow) = judged(
        &[("fn go(", wasteful), ("let mut all", "assert_eq!(waste(60), 0); let mut all")],
        "--time-limit 0.2",
    );
    let kinds = ["repeated_calls", "too_many_calls"];
    assert_eq!(notes(&slow), kinds.map(|kind| json!([kind, null, null])));
    assert!(slow["notes"][1]["text"].as_str().unwrap().contains("yours makes at least"));
}

#[test]
#[ignore = "several builds; `.ci/run` runs it"]
fn a_choice_that_is_made_twice_is_not_blamed_on_its_undoing() {
    let sandbox = Sandbox::with_lesson("team_split");
    let attempt = "
        fn pick(start: usize, left: usize, bonus: &[&[i32]], ours: &mut [bool], best: &mut i32) {
            if left == 0 {
                let n = ours.len();
                let sign = |a: usize, b: usize| i32::from(ours[a]) + i32::from(ours[b]) - 1;
                let gap: i32 = (0..n * n).map(|k| sign(k / n, k % n) * bonus[k / n][k % n]).sum();
                return *best = gap.abs().min(*best);
            }
            for player in start..ours.len() {
                ours[player] = true;
                pick(player, left - 1, bonus, ours, best);
                ours[player] = false;
            }
        }
        fn main() {
            let text = std::io::read_to_string(std::io::stdin()).unwrap();
            let all: Vec<i32> = text.split_whitespace().map(|word| word.parse().unwrap()).collect();
            let (bonus, mut best) = (Vec::from_iter(all[1..].chunks(all[0] as usize)), i32::MAX);
            pick(0, bonus.len() / 2, &bonus, &mut vec![false; bonus.len()], &mut best);
            println!(\"{best}\");
        }";
    sandbox.write("mine.rs", attempt);
    let text = sandbox.study("judge team_split mine.rs").says(1, &["Wrong Answer"]).out;
    assert!(!text.contains("before this choice"), "{text}");
}

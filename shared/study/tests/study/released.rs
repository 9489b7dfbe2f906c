//! What users stored with an earlier release still opens.

use crate::sandbox::{Reply, Sandbox};
use pretty_assertions::assert_eq;
use serde_json::json;
use std::collections::BTreeMap;
use std::process::Stdio;

fn first_layout() -> Sandbox {
    let sandbox = Sandbox::with(&["permutations", "n_queens"]);
    sandbox.add_released_practice();
    sandbox
}

/// Every file of `practice/`, without the times in the record.
fn practice(sandbox: &Sandbox) -> BTreeMap<String, String> {
    let files = walkdir::WalkDir::new(sandbox.path("practice")).into_iter().map(Result::unwrap);
    let named = files.filter(|it| it.file_type().is_file()).map(|file| {
        let name = file.path().strip_prefix(sandbox.path("")).unwrap().display().to_string();
        let text = sandbox.read(&name);
        let is_record = name.ends_with("record.txt");
        (name, if is_record { text.replace(|c: char| c.is_ascii_digit(), "") } else { text })
    });
    named.filter(|(name, _)| !name.contains(".study-")).collect()
}

#[test]
fn a_problem_that_still_has_its_views_is_drawn() {
    let tree = Sandbox::with(&["n_queens"]).study("tree n_queens 4 --format json").json();
    assert_eq!(json!([tree["nodes"], tree["pruned"], tree["solutions"]]), json!([17, 44, 2]));
}

#[test]
#[ignore = "several builds; `.ci/run` runs it"]
fn a_practice_folder_keeps_its_attempts_and_its_ticks() {
    let sandbox = first_layout();
    let list = sandbox.study("list --json").json();
    assert_eq!([&list[0]["accepted"], &list[1]["accepted"]], [false, true]);
    sandbox.study("judge n_queens").says(0, &["Accepted\n7/7"]);
    sandbox.study("judge permutations").says(1, &["BOJ 15649", "practice/permutations_boj.rs:"]);
    sandbox.study("stress n_queens --runs 5").says(0, &["No difference"]);
}

#[test]
fn an_old_tick_goes_when_its_attempt_is_rejected() {
    let sandbox = first_layout();
    sandbox.write("practice/n_queens.rs", "impl Solution {}");
    sandbox.study("judge n_queens").says(1, &["Compile Error"]);
    sandbox.study("list").says(0, &["~  n_queens"]);
}

#[test]
fn two_attempts_trade_names_and_a_copy_without_its_module_is_made_whole() {
    let sandbox = Sandbox::with(&["permutations"]);
    let program = "mod input;\nfn main() { std::io::stdin(); }\n";
    sandbox.write("practice/permutations.rs", program);
    sandbox.write("practice/permutations/input.rs", "pub fn mine() {}");
    sandbox.write("practice/permutations_leetcode.rs", "// the method");
    sandbox.write("practice/accepted/permutations/boj_1.rs", program);
    sandbox.write("practice/.accepted/permutations.boj", "practice/permutations.rs\n");
    sandbox.study("list").says(0, &["✓  permutations"]);
    assert_eq!(sandbox.read("practice/permutations.rs"), "// the method");
    assert_eq!(sandbox.read("practice/permutations_boj.rs"), program);
    assert!(sandbox.read(&sandbox.kept("accepted/permutations/boj_2")).contains("fn mine"));
}

#[test]
fn the_migration_ends_the_same_if_it_is_killed_or_run_twice_at_once() {
    let (calm, troubled, crowded) = (first_layout(), first_layout(), first_layout());
    calm.study("list").ok();
    let start = |sandbox: &Sandbox| {
        sandbox.command().arg("list").stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
    };
    for milliseconds in 0..40 {
        let mut killed = start(&troubled);
        std::thread::sleep(std::time::Duration::from_millis(milliseconds));
        killed.kill().and_then(|()| killed.wait()).unwrap();
    }
    Reply::of(troubled.command().arg("list")).ok();
    for command in [(); 4].map(|()| start(&crowded)) {
        assert!(command.wait_with_output().unwrap().status.success());
    }
    assert_eq!(practice(&crowded), practice(&calm));
    assert_eq!(practice(&troubled), practice(&calm));
}

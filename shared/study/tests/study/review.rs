//! The record of solves, `review`, and keeping an exercise's idea back.

use crate::sandbox::{Reply, Sandbox};
use pretty_assertions::assert_eq;
use serde_json::{Value, json};
use std::time::{Duration, SystemTime};

const RECORD: &str = "practice/record.txt";
const FILE: &str = "practice/permutations.rs";

fn days_ago(days: u64) -> SystemTime {
    SystemTime::now() - Duration::from_secs(days * 86_400)
}

fn line(days: u64, event: &str) -> String {
    format!("{} {event}\n", humantime::format_rfc3339_seconds(days_ago(days)))
}

fn listed(sandbox: &Sandbox, name: &str) -> Value {
    let list = sandbox.study("list --json").json();
    list.as_array().unwrap().iter().find(|problem| problem["name"] == name).unwrap().clone()
}

/// The failed verdicts and the hints of each solve.
fn efforts(sandbox: &Sandbox, name: &str) -> Value {
    let solves = listed(sandbox, name)["solves"].as_array().unwrap().clone();
    solves.iter().map(|solve| json!([solve["failed_verdicts"], solve["hints"]])).collect()
}

fn solve(sandbox: &Sandbox) -> Reply {
    sandbox.write(FILE, &sandbox.read("problems/permutations/src/used_flags.rs"));
    sandbox.study("judge permutations").says(0, &["Accepted"])
}

/// The words of `[course]` in the fixture.
fn chapter_and_idea(sandbox: &Sandbox) -> [String; 2] {
    let metadata: toml::Table = sandbox.read("problems/permutations/problem.toml").parse().unwrap();
    ["chapter", "idea"].map(|key| metadata["course"][key].as_str().unwrap().into())
}

#[test]
#[ignore = "several builds; `.ci/run` runs it"]
fn a_solve_is_remembered_and_reviewed_from_the_statement_alone() {
    let sandbox = Sandbox::with(&["permutations", "n_queens"]);
    sandbox.study("review").says(0, &["Nothing is solved yet"]);
    sandbox.study("review 46").refuses(&["not solved yet", "start permutations"]);
    sandbox.study("next").ok();
    for (body, verdict) in [("todo!()", "Runtime"), ("vec![", "Compile"), ("vec![]", "Wrong")] {
        let method = "pub fn permute(_: Vec<i32>) -> Vec<Vec<i32>>";
        sandbox.write(FILE, &format!("impl Solution {{ {method} {{ {body} }} }}"));
        sandbox.study("judge 46").says(1, &[verdict]);
    }
    for hint in ["1", "2", "1"] {
        sandbox.study(&format!("hint 46 {hint}")).ok();
    }
    solve(&sandbox).says(0, &["with 1 failed verdict and 2 hints. Its review is in 1 day."]);
    assert!(!solve(&sandbox).out.contains("Solved with"));
    sandbox.study("list").says(0, &["permutations  just now  1       2      in 1 day"]);
    sandbox.study("review").says(0, &["Nothing is due. The next review is in 1 day."]);

    let solution = sandbox.read(FILE);
    let said = sandbox.study("review --early").says(0, &["Review permutations"]).out;
    assert_eq!(sandbox.read(&sandbox.kept("aside/permutations/leetcode_1")), solution);
    let shown = said + &sandbox.read(FILE);
    assert!(shown.contains("todo!()") && !shown.contains("unchoose"), "{shown}");
    assert!(!chapter_and_idea(&sandbox).iter().any(|words| shown.contains(words)), "{shown}");

    sandbox.write(FILE, "// half done");
    sandbox.study("review").says(0, &["review of permutations is not finished"]);
    assert_eq!(sandbox.read(FILE), "// half done");
    assert_eq!(listed(&sandbox, "permutations")["accepted"], true);
    sandbox.study("next").says(0, &["Next is n_queens", "1 review due"]);

    solve(&sandbox).says(0, &["no failed verdict and no hint. Its review is in 2 days."]);
    assert_eq!(efforts(&sandbox, "permutations"), json!([[1, 2], [0, 0]]));
    assert_eq!(listed(&sandbox, "permutations")["in_review"], false);
}

#[test]
fn the_problem_that_has_been_due_the_longest_comes_first() {
    let sandbox = Sandbox::with(&["permutations", "n_queens", "n_queens_count"]);
    let events = [
        line(9, "deleted_since accepted"),
        line(6, "permutations accepted"),
        line(4, "n_queens failed") + &line(4, "n_queens accepted"),
        line(3, "n_queens_count accepted"),
    ];
    sandbox.write(RECORD, &events.concat());
    sandbox.study("list").says(0, &["2 reviews due"]);
    sandbox.study("review").says(0, &["Review n_queens, which you solved 4 days ago."]);
    sandbox.study("review 52").says(0, &["Review n_queens_count"]);
}

#[test]
fn a_tick_of_either_earlier_layout_is_a_solve_at_the_time_of_its_file() {
    let sandbox = Sandbox::with(&["permutations", "n_queens"]);
    sandbox.add_released_practice();
    let program = sandbox.read(FILE);
    sandbox.write("practice/.accepted/permutations.boj", &format!("{FILE}\n"));
    sandbox.write("practice/accepted/permutations/boj_1.rs", &program);
    for (marker, days) in [("permutations.boj", 30), ("n_queens.leetcode", 20)] {
        let marker = sandbox.path(&format!("practice/.accepted/{marker}"));
        let marker = std::fs::File::options().write(true).open(marker).unwrap();
        marker.set_modified(days_ago(days)).unwrap();
    }
    assert_eq!(efforts(&sandbox, "n_queens"), json!([[null, null]]));

    sandbox.study("start n_queens --again").ok();
    sandbox.study("review").says(0, &["solved 30 days ago", "judge permutations --judge boj"]);
    assert_eq!(sandbox.read(&sandbox.kept("aside/permutations/boj_1")), program);
    sandbox.study("list").says(0, &["30 days ago  ?       ?      begun", "20 days ago"]);
}

#[test]
fn commands_at_once_lose_no_event_and_no_attempt() {
    let sandbox = Sandbox::with(&["permutations"]);
    sandbox.write(RECORD, &line(9, "permutations accepted"));
    sandbox.write(FILE, "// mine");
    std::thread::scope(|scope| {
        for args in ["review", "hint 46 1", "start 46"].repeat(6) {
            scope.spawn(|| sandbox.study(args).ok());
        }
    });
    let record = sandbox.read(RECORD);
    assert_eq!([" review\n", " hint 1\n"].map(|event| record.matches(event).count()), [1, 6]);
    let shelf = sandbox.path("practice/aside/permutations");
    assert_eq!(std::fs::read_dir(shelf).unwrap().count(), 1);
    assert_eq!(sandbox.read(&sandbox.kept("aside/permutations/leetcode_1")), "// mine");
    assert_eq!(sandbox.read("practice/lib.rs").matches("pub mod").count(), 1);
}

#[test]
fn a_damaged_record_costs_only_its_damaged_lines_and_never_a_verdict() {
    let sandbox = Sandbox::with(&["permutations"]);
    let retyped = "\u{feff} 2001-02-03t04:05:06z  Permutations FAILED \r\n\r\n";
    let damaged = [retyped.as_bytes(), b"\xff\0\n9999-01-01T00:00:00Z permutations hint 3\n2001-0"];
    sandbox.write(RECORD, "");
    std::fs::write(sandbox.path(RECORD), damaged.concat()).unwrap();
    solve(&sandbox).says(0, &["1 failed verdict and 1 hint"]);
    assert_eq!(efforts(&sandbox, "permutations"), json!([[1, 1]]));
    assert!(sandbox.study("list").ok().err.contains("record.txt:3: this line is damaged"));
    assert!(std::fs::read(sandbox.path(RECORD)).unwrap().starts_with(&damaged.concat()));

    std::fs::remove_file(sandbox.path(RECORD)).unwrap();
    std::fs::create_dir(sandbox.path(RECORD)).unwrap();
    assert!(solve(&sandbox).err.contains("cannot write"));
    assert_eq!(sandbox.study("list --json").json()[0]["accepted"], true);
    sandbox.study("review --early").says(0, &["Nothing is solved"]);
    assert!(!sandbox.read(FILE).contains("todo!()"));
}

#[test]
fn of_an_exercise_only_the_chapter_is_told() {
    let sandbox = Sandbox::with(&["permutations"]);
    let [chapter, idea] = chapter_and_idea(&sandbox);
    let exercise = "[course]\nexercise = true\nuses = ['a_lesson']";
    sandbox.edit("problems/permutations/problem.toml", "[course]", exercise);
    let next = sandbox.study("next").says(0, &[&format!("an exercise in {chapter}.")]).out;
    let [start, list] = ["start 46 --again", "list"].map(|args| sandbox.study(args).ok().out);
    let shown = [next, start, list, sandbox.read(FILE)].concat();
    for secret in [&idea, "a_lesson", "used_flags", "unchoose", "README"] {
        assert!(!shown.contains(secret), "{secret} is in {shown}");
    }
}

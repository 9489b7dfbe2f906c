//! Which problem and which code a command means.

use crate::own_problems::COIN_ROWS;
use crate::sandbox::{Reply, Sandbox};
use pretty_assertions::assert_eq;

const FILE: &str = "practice/permutations.rs";
const MINE: &str = "vec![nums] /* mine */";

fn begun() -> Sandbox {
    let sandbox = Sandbox::with(&["permutations", "n_queens", "n_queens_count"]);
    sandbox.study("start n_queens").ok();
    sandbox.study("start permutations").ok();
    sandbox.edit(FILE, "todo!()", MINE);
    sandbox
}

#[test]
fn with_no_name_a_command_takes_the_attempt_begun_last_and_says_so() {
    Sandbox::with(&["permutations"]).study("judge").refuses(&["not begun a problem"]);
    let sandbox = begun();
    for (command, code, text) in [
        ("judge", 1, "Wrong Answer"),
        ("run", 1, "nums = [1,2,3]"),
        ("run [5,1]", 1, "[[5,1]]"),
        ("stress --seed 1", 1, FILE),
        ("hint", 0, "Hint 1 of 3"),
        ("hint 3", 0, "Hint 3 of 3"),
        ("tree [5,2]", 0, "by practice/permutations.rs: nums = [5,2]"),
        ("paste", 0, MINE),
        ("paste --approach used_flags", 0, "used["),
    ] {
        let said = sandbox.study(command).says(code, &[text]).err;
        assert!(said.contains("This is permutations, the problem that you began last."), "{said}");
    }
    sandbox.write("other.rs", "fn");
    sandbox.study("judge other.rs").says(1, &["Compile Error", "LeetCode 46"]);
}

#[test]
#[ignore = "several builds; `.ci/run` runs it"]
fn a_first_word_that_names_a_problem_or_nearly_does_is_no_argument() {
    let sandbox = begun();
    sandbox.study("hint 52").says(0, &["hint n_queens_count 2"]);
    assert!(!sandbox.study("paste permutations").ok().out.contains(MINE));
    sandbox.study("judge practice/n_queens.rs").says(1, &["LeetCode 51"]);
    sandbox.study("start 15649").ok();
    for command in ["judge", "run", "hint", "tree", "paste", "stress"] {
        sandbox.study(&format!("{command} n_queen")).refuses(&["Did you mean n_queens"]);
    }
    Reply::of(sandbox.command().args(["run", "5 1"])).says(1, &["Input:\n  5 1\n", "_boj.rs"]);
    sandbox.study("start n_queens").says(0, &["already exists"]);
    sandbox.study("run 4").says(1, &["n = 4", "practice/n_queens.rs"]);
    std::fs::remove_dir_all(sandbox.path("problems/n_queens")).unwrap();
    sandbox.study("judge").says(1, &["BOJ 15649"]);
}

#[test]
fn hints_come_one_after_another_and_start_again_with_a_review() {
    let sandbox = Sandbox::with(&["permutations"]);
    for hint in ["Hint 1 of", "Hint 2 of", "Hint 3 of"] {
        assert!(sandbox.study("hint 46").ok().out.starts_with(hint));
    }
    sandbox.study("hint 46").says(0, &["Hint 1 of", "Hint 3 of", "README.md"]);
    sandbox.write(FILE, &sandbox.read("problems/permutations/src/used_flags.rs"));
    sandbox.study("judge 46").says(0, &["3 hints"]);
    sandbox.study("review 46").ok();
    sandbox.study("hint").says(0, &["Hint 1 of", "Next:"]);
}

#[test]
#[ignore = "several builds; `.ci/run` runs it"]
fn an_exercise_that_is_begun_is_not_spoiled_until_it_is_solved() {
    let sandbox = begun();
    sandbox.edit("problems/permutations/problem.toml", "[course]", "[course]\nexercise = true");
    let is_ours = |flags: &str| {
        let [tree, paste] = ["tree", "paste"].map(|it| sandbox.study(&format!("{it} 46 {flags}")));
        let by_ours = [tree.out, paste.err].map(|text| text.contains("by used_flags"));
        assert_eq!(by_ours[0], by_ours[1]);
        by_ours[0]
    };
    assert!(!is_ours("") && is_ours("--approach used_flags"));
    sandbox.write(FILE, &sandbox.read("problems/permutations/src/used_flags.rs"));
    sandbox.study("judge").says(0, &["Our solution is in problems/permutations/README.md."]);
    assert!(is_ours(""));
    sandbox.study("review 46").ok();
    assert!(!is_ours(""));
}

#[test]
fn judging_our_approach_earns_no_tick() {
    let sandbox = begun();
    sandbox.study("judge --approach used-flags").says(0, &["Accepted"]);
    sandbox.study("judge 46 --approach swap").refuses(&["no approach `swap`"]);
    sandbox.study("list").says(0, &["0 of 3 accepted"]);
}

#[test]
#[ignore = "several builds; `.ci/run` runs it"]
fn a_review_of_your_own_problem_has_its_limits_and_is_the_one_file() {
    let sandbox = Sandbox::with(&[]);
    sandbox.write("page.txt", include_str!("../fixtures/pages/leetcode.txt"));
    sandbox.write("code.rs", COIN_ROWS);
    sandbox.study("new --from page.txt --code code.rs").ok();
    sandbox.study("judge coin_rows").ok();
    sandbox.study("review coin_rows").ok();
    let starter = sandbox.read("practice/coin_rows.rs");
    for fact in ["https://leetcode.com/problems/coin-rows/", "1 <= coinValues[i] <= 104"] {
        assert!(starter.contains(fact), "{starter}");
    }
    sandbox.write("practice/coin_rows.rs", COIN_ROWS);
    sandbox.edit("problems/coin_rows/src/search.rs", "== 0", "== 1");
    for command in ["judge", "tree", "paste", "compare"] {
        let Reply { out, err, .. } = sandbox.study(&format!("{command} coin_rows"));
        assert!((out + &err).contains("practice/coin_rows.rs"), "{command}");
    }

    sandbox.write("page.txt", include_str!("../fixtures/pages/boj.txt"));
    sandbox.study("new stairs --from page.txt").ok();
    sandbox.study("start stairs").ok();
    let starter = sandbox.read("practice/stairs.rs");
    for fact in ["acmicpc.net/problem/99001", "Time limit: 0.5 s", "Memory limit: 128 MB"] {
        assert!(starter.contains(fact), "{starter}");
    }
}

#[test]
fn a_crate_made_by_hand_is_said_to_lack_its_problem_toml() {
    let sandbox = Sandbox::with(&["permutations"]);
    sandbox.write("problems/by_hand/src/lib.rs", "");
    sandbox.study("judge by_hand").refuses(&["problems/by_hand: it has no problem.toml"]);
    assert!(sandbox.study("list").ok().err.contains("it has no problem.toml"));
}

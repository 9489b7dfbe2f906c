//! Planted bugs that the table misses are found and shrunk.

use crate::sandbox::Sandbox;

/// Our own paste with one edit, as the practice file.
fn with_bug(problem: &str, judge: &str, old: &str, new: &str) -> Sandbox {
    let (sandbox, file) = (Sandbox::with(&[problem]), format!("practice/{problem}.rs"));
    sandbox.write(&file, &sandbox.study(&format!("paste {problem} --judge {judge}")).ok().out);
    sandbox.edit(&file, old, new);
    sandbox.study(&format!("judge {problem} --time-limit 60")).says(0, &["Accepted"]);
    sandbox
}

#[test]
fn a_list_shrinks_to_the_least_that_shows_the_bug_and_becomes_a_row() {
    let call = "in_swap_order(&nums, nums.len())";
    let bug = format!(
        "if nums.len() > 1 && nums.iter().any(|n| (-9..=-5).contains(n)) {{ vec![nums] }} else {{ {call} }}"
    );
    let sandbox = with_bug("permutations", "leetcode", call, &bug);
    let found = sandbox
        .study("stress permutations --seed 1 --time-limit 60")
        .says(1, &["Expected:", "Yours:"])
        .out;
    assert!(found.contains("  nums = [-5,0]\n") || found.contains("  nums = [0,-5]\n"), "{found}");

    let table = "problems/permutations/cases.toml";
    sandbox.write(table, &(sandbox.read(table) + &found[found.find("[[leetcode]]").unwrap()..]));
    sandbox
        .study("judge permutations --time-limit 60")
        .says(1, &["Wrong Answer\n5/6", "stress, seed 1"]);
}

#[test]
fn standard_input_shrinks_and_stays_legal() {
    let bug = "permutations(&values, if (5..8).contains(&n) && m > 2 { 1 } else { m })";
    let sandbox = with_bug("permutations", "boj", "permutations(&values, m)", bug);
    sandbox
        .study("stress permutations --seed 2 --time-limit 60")
        .says(1, &["Input:\n  5 3\n", "[[boj]]"]);
}

#[test]
fn an_attempt_that_always_fails_does_so_at_the_first_input_and_shrinks_to_the_least() {
    let sandbox = Sandbox::with(&["n_queens"]);
    sandbox.study("start n_queens").ok();
    let reply = sandbox.study("stress n_queens").says(1, &["Runtime Error", "Input:\n  n = 1\n"]);
    assert!(reply.err.contains("Input 1 fails"), "{}", reply.err);
}

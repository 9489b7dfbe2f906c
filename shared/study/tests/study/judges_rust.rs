//! What each judge gives a solution: its crates, its version of Rust, and its stack.

use crate::sandbox::{Reply, Sandbox};

const WITH_ITERTOOLS: &str = "use itertools::Itertools;
impl Solution {
    pub fn permute(nums: Vec<i32>) -> Vec<Vec<i32>> {
        nums.iter().copied().permutations(nums.len()).collect()
    }
}";

#[test]
#[ignore = "downloads and builds a crate; `.ci/run` runs it"]
fn a_crate_of_the_judges_works_in_every_command_and_in_the_editor() {
    let sandbox = Sandbox::with(&["permutations"]);
    sandbox.study("start permutations").ok();
    assert!(!sandbox.read("practice/Cargo.toml").contains("itertools"));
    sandbox.write("practice/permutations.rs", &format!("pub struct Solution;\n{WITH_ITERTOOLS}"));
    let file = "--file practice/permutations.rs";
    for command in [
        "judge 46",
        "run 46",
        "stress 46 --runs 9",
        &format!("tree 46 {file}"),
        &format!("paste 46 {file}"),
    ] {
        sandbox.study(command).ok();
    }
    let mut cargo = std::process::Command::new(env!("CARGO"));
    Reply::of(cargo.arg("check").current_dir(sandbox.path("practice"))).ok();
}

#[test]
fn without_a_network_the_message_says_what_is_needed_and_it_is_no_verdict() {
    let sandbox = Sandbox::with(&["permutations"]);
    sandbox.write("mine.rs", WITH_ITERTOOLS);
    let mut judge = sandbox.command();
    judge.env("CARGO_HOME", sandbox.path("empty")).env("CARGO_NET_OFFLINE", "true");
    Reply::of(judge.args(["judge", "46", "mine.rs"])).refuses(&["itertools 0.14", "network"]);
}

#[test]
fn a_crate_that_the_judge_lacks_is_a_compile_error_that_lists_what_it_has() {
    let sandbox = Sandbox::with(&["permutations"]);
    sandbox.write("mine.rs", "use itertools::Itertools;\nfn main() {}");
    sandbox
        .study("judge 15649 mine.rs")
        .says(1, &["Compile Error", "only these crates: std, backtrack."]);
}

#[test]
#[ignore = "needs clippy; `.ci/run` runs it"]
fn a_call_that_is_newer_than_the_judges_rust_is_named_by_judge_and_paste() {
    let sandbox = Sandbox::with(&["n_queens_count"]);
    let paste = sandbox.study("paste 9663").ok().out;
    sandbox.write(
        "mine.rs",
        &format!("#[allow(dead_code)] fn root(n: u32) -> u32 {{ n.isqrt() }}\n{paste}"),
    );
    let note = "mine.rs, line 1: `isqrt` came with Rust 1.84. BOJ is reported to run 1.73";
    sandbox.study("judge 9663 mine.rs").says(0, &["Accepted", note]);
    assert!(sandbox.study("paste 9663 --file mine.rs").ok().err.contains(note));
}

#[test]
#[ignore = "several builds; `.ci/run` runs it"]
fn a_program_may_use_its_memory_limit_as_stack() {
    let sandbox = Sandbox::with(&["n_queens_count"]);
    let dive = "fn dive(left: u32) -> u32 {
        let frame = std::hint::black_box([left; 8]);
        if left == 0 { 0 } else { std::hint::black_box(dive(left - 1)) ^ std::hint::black_box(&frame)[3] }
    }";
    let paste =
        sandbox.study("paste 9663").ok().out.replace("fn main() {", "fn main() { dive(1_000_000);");
    sandbox.write("mine.rs", &format!("{paste}{dive}"));
    sandbox.study("judge 9663 mine.rs").says(0, &["Accepted"]);
    sandbox
        .study("judge 9663 mine.rs --memory-limit 16")
        .says(1, &["out of stack (all of its memory"]);
}

//! Each verdict and each note, from a learner's file.

use crate::sandbox::{Reply, Sandbox};
use pretty_assertions::assert_eq;
use serde_json::{Value, json};

/// A right `permute`, but for the fault that the variable `FAULT` names. It is compiled only once.
const FAULTY: &str = include_str!("../fixtures/attempts/faulty.rs");

const RIGHT: &str = "
impl Solution {
    pub fn permute(values: Vec<i32>) -> Vec<Vec<i32>> {
        let mut all = vec![vec![]];
        for num in values {
            let insert = |p: &Vec<i32>, at| [&p[..at], &[num], &p[at..]].concat();
            all = all.iter().flat_map(|p| (0..=p.len()).map(move |at| insert(p, at))).collect();
        }
        all
    }
}";

pub fn with_faulty_attempt() -> Sandbox {
    let sandbox = Sandbox::with(&["permutations"]);
    sandbox.write("mine.rs", FAULTY);
    sandbox
}

pub fn with_fault(sandbox: &Sandbox, fault: &str, args: &str) -> Reply {
    let reply = Reply::of(sandbox.command().env("FAULT", fault).args(args.split_whitespace()));
    assert_eq!(sandbox.temporary_files(), 0);
    reply
}

fn judge(fault: &str, flags: &str) -> Reply {
    with_fault(&with_faulty_attempt(), fault, &format!("judge 46 mine.rs {flags}"))
}

fn judge_text(text: &str) -> Reply {
    let sandbox = Sandbox::with(&["permutations"]);
    sandbox.write("mine.rs", text);
    sandbox.study("judge permutations mine.rs")
}

fn line_of(text: &str) -> usize {
    1 + FAULTY.lines().position(|line| line.contains(text)).unwrap()
}

fn report(reply: Reply) -> Value {
    serde_json::from_str(&reply.out).unwrap_or_else(|_| panic!("{reply:?}"))
}

fn kinds(report: &Value) -> Vec<&str> {
    report["notes"].as_array().unwrap().iter().map(|note| note["kind"].as_str().unwrap()).collect()
}

#[test]
fn whatever_plain_rustc_takes_is_accepted() {
    let top = "\u{feff}#![allow(unused, static_mut_refs)]\n#![deny(missing_docs)]\n\
        const nums: u8 = 0; const words: u8 = 0; const answer: u8 = 0;\n\
        static mut SPARE: Vec<i32> = Vec::new();\nstruct Solution;\n\
        mod beside;\nmod below;\ninclude!(\"items.rs\");\n\
        #[cfg(test)] mod tests { const DATA: &str = include_str!(\"lost.txt\"); }\n\
        #[cfg(feature = \"local\")] mod lost;\n";
    let main = "\nfn main() { /* no stdin */ }";
    let body = RIGHT.replace("let mut all", "unsafe { SPARE.clear() }; chatter();\nlet mut all");
    let sandbox = Sandbox::with(&["permutations"]);
    sandbox.write("mine.rs", &format!("{top}{body}{main}").replace('\n', "\r\n"));
    sandbox.write("beside.rs", "pub const A: i32 = include!(\"one.rs\");");
    sandbox.write("one.rs", "1 // one");
    sandbox.write("mine/below.rs", "pub const B: &str = include_str!(\"../one.rs\");");
    sandbox.write("items.rs", "fn chatter() { println!(\"[[{}]] {}\", beside::A, below::B) }");
    let reply = sandbox.study("judge permutations mine.rs").says(0, &["Accepted\n3/3", "LeetCode"]);
    assert!(!reply.out.contains("[[1]]") && !reply.out.contains("Note"), "{}", reply.out);
    sandbox.study("paste permutations --file mine.rs").says(0, &["#[allow(static_mut_refs)]"]);
}

#[test]
fn a_wrong_answer_is_explained_shrunk_and_leads_to_the_tree() {
    let texts = [
        "Wrong Answer\n0/3",
        "nums = [1,2,3]",
        "Missing (1):\n  [3,2,1]",
        "It printed:\n  15 + 1 = 16\n",
        "A smaller input fails too.\nInput:\n  nums = [0,1]\n",
        "Note: `[0,1]` is in your answer more than once.",
    ];
    let out = judge("repeats", "").says(1, &texts).out;
    assert!(
        out.ends_with("cargo study tree permutations '[0,1]' --file mine.rs --open\n"),
        "{out}"
    );
}

#[test]
fn a_case_with_only_a_count_is_still_compared_in_full() {
    judge("wrong when large", "").says(1, &["Wrong Answer\n2/3", "Missing (1)"]);
}

#[test]
fn generated_inputs_catch_what_the_table_misses_unless_a_table_is_given() {
    let sandbox = with_faulty_attempt();
    let found = report(with_fault(&sandbox, "wrong below -4", "judge 46 mine.rs --json"));
    assert_eq!(
        json!([found["verdict"], found["passed"], found["total"]]),
        json!(["Wrong Answer", 3, 4])
    );
    assert!(found["command"].as_str().unwrap().contains("-5"), "{found}");

    // It states no order, so the problem's holds.
    sandbox.write(
        "own.toml",
        "version = 1\n[[leetcode]]\nname = 'a'\ninput = '[1,2]'\noutput = '[[1,2],[2,1]]'",
    );
    with_fault(&sandbox, "wrong below -4", "judge 46 mine.rs --cases own.toml").says(0, &["1/1"]);
}

#[test]
fn where_there_are_few_legal_inputs_all_are_tried() {
    let sandbox = Sandbox::with(&["n_queens_count"]);
    let lookup = "fn main() {
        let n: usize = std::io::read_to_string(std::io::stdin()).unwrap().trim().parse().unwrap();
        println!(\"{}\", [1, 1, 0, 0, 2, 10, 4, 40, 92, 325][n]);
    }";
    sandbox.write("my attempt.rs", lookup);
    let texts = ["Expected:\n  352", "tree n_queens_count --judge boj 9 --file 'my attempt.rs'"];
    Reply::of(sandbox.command().args(["judge", "9663", "my attempt.rs"])).says(1, &texts);
}

#[test]
#[ignore = "several builds; `.ci/run` runs it"]
fn boards_are_drawn_as_boards() {
    let sandbox = Sandbox::with(&["n_queens"]);
    sandbox.write(
        "mine.rs",
        "impl Solution { pub fn solve_n_queens(_: i32) -> Vec<Vec<String>> { vec![] } }",
    );
    let boards = "  . . Q .    . Q . .\n  Q . . .    . . . Q\n";
    sandbox.study("judge 51 mine.rs").says(1, &["Missing (2)", boards]);
}

#[test]
#[ignore = "waits for seconds"]
fn time_is_cpu_time_with_a_wall_clock_behind_it() {
    judge("loops", "--time-limit 0.1").says(1, &["Time Limit Exceeded", "limit of 0.1 s"]);
    judge("naps", "--time-limit 0.1").says(0, &["Accepted"]);
}

#[test]
#[ignore = "waits for seconds"]
fn a_sleeper_is_stopped_and_passing_our_own_limit_earns_only_a_note() {
    judge("sleeps", "--time-limit 0.1").says(1, &["Time Limit Exceeded", "asleep"]);
    assert_eq!(kinds(&judge("is greedy", "--json").json()), ["over_our_limit"]);
    judge("is greedy", "--memory-limit 256").says(1, &["Memory Limit Exceeded"]);
}

#[test]
#[ignore = "waits for seconds"]
fn memory_limit() {
    judge("leaks", "--memory-limit 32").says(1, &["Memory Limit Exceeded"]);
    judge("asks too much", "").says(1, &["Memory Limit Exceeded"]);
}

#[test]
#[ignore = "prints hundreds of megabytes"]
fn output_limit() {
    for limits in ["--output-limit 1", "--time-limit 0.2 --output-limit 9999"] {
        let reply = judge("floods", limits).says(1, &["Output Limit Exceeded"]);
        assert!(reply.out.lines().count() < 40);
    }
    judge("prints, then loops", "--time-limit 0.2").says(1, &["Time Limit Exceeded"]);
}

#[test]
fn debug_prints_past_our_own_limit_earn_only_a_note() {
    let note = "Take out your debug prints. It printed 21 MB on `nums = [1,2,3]`";
    judge("prints much", "").says(0, &["Accepted\n3/3", note]);
}

#[test]
fn a_row_beyond_the_judge_earns_only_a_note() {
    let sandbox = with_faulty_attempt();
    let judge = |fault: &str, beyond: &str| {
        let row = |input, output| {
            format!("[[leetcode]]\nname = 'a'\ninput = '{input}'\noutput = '{output}'\n")
        };
        let rows = row("[1]", "[[1]]") + &row("[1,2]", "[[1,2],[2,1]]");
        sandbox.write("own.toml", &format!("version = 1\n{rows}beyond_judge = '{beyond}'"));
        with_fault(&sandbox, fault, "judge 46 mine.rs --cases own.toml --time-limit 0.1 --json")
    };
    for (fault, beyond) in [("loops", "harder"), ("prints much", "harder"), ("repeats", "illegal")]
    {
        let accepted = judge(fault, beyond).json();
        assert_eq!((kinds(&accepted), &accepted["total"]), (vec!["beyond_judge"], &json!(1)));
    }
    assert_eq!(report(judge("repeats", "harder"))["verdict"], "Wrong Answer");
}

#[test]
fn runtime_errors_point_to_the_learners_line() {
    let place = format!("It panicked at mine.rs:{}: index out of bounds", line_of("nums[7]"));
    let reply = judge("panics", "").says(1, &["Runtime Error", &place]);
    assert!(!reply.out.to_lowercase().contains("backtrace") && !reply.out.contains("thread"));
    judge("exits", "").says(1, &["Runtime Error", "instead of returning"]);
}

#[test]
fn overflow_wraps_as_on_the_judge_and_is_noted() {
    let accepted = judge("overflows", "--json").json();
    assert_eq!(kinds(&accepted), ["overflow"]);
    assert_eq!(accepted["notes"][0]["line"], line_of("i32::MAX"));
}

#[test]
fn state_that_outlives_a_call_is_a_wrong_answer() {
    let kept = "static ALL: std::sync::Mutex<Vec<Vec<i32>>> = std::sync::Mutex::new(Vec::new());
        let mut kept = ALL.lock().unwrap();
        kept.extend(all);
        kept.clone()\n    }";
    let texts = ["Wrong Answer", "Note: It answers differently when called again"];
    judge_text(&RIGHT.replace("all\n    }", kept)).says(1, &texts);
}

#[test]
fn compile_errors_point_to_the_learners_line_and_say_what_to_do() {
    let started = format!("#[derive(Debug)]\npub struct Solution;\n{RIGHT}");
    let mistyped = started.replace("impl", "const A: i32 = true;\nimpl");
    judge_text(&mistyped).says(1, &["Compile Error", "mine.rs:4:", "4 | const A"]);
    let out = judge_text(&started.replace("![]];", "![]]")).says(1, &["mine.rs:6:"]).out;
    assert_eq!(out.matches("error").count(), 1, "{out}");
    judge_text(&RIGHT.replace("permute", "all")).says(1, &["fn permute(nums: Vec<i32>)"]);
    judge_text(&RIGHT.replace("num", "gen")).says(1, &["`--edition 2021`", "edition 2024"]);
    judge_text(&format!("use rayon::prelude::*;{RIGHT}")).says(1, &["std, backtrack, itertools"]);
    judge_text(&format!("mod lost;{RIGHT}")).says(1, &["mine.rs:1: ", "mine/lost.rs"]);
    judge_text(&format!("const A: &str = include_str!(\"lost.txt\");{RIGHT}"))
        .says(1, &["there is no file lost.txt", "mine.rs:1:"]);
    judge_text("include!(\"mine.rs\");").says(1, &["includes itself"]);
}

#[test]
#[ignore = "asks rustc about every edition"]
fn a_program_may_use_any_edition_and_trailing_spaces_but_not_another_order() {
    let sandbox = Sandbox::with(&["permutations"]);
    let program = r#"
        #![deny(dead_code)]
        fn extend(line: String, n: u32, left: u32, async: &mut String) {
            if left == 0 { return async.push_str(&(line + "\r\n")); }
            for next in 1..n + 1 {
                let next = format!("{} ", if std::env::var("FAULT").is_ok() { n + 1 - next } else { next });
                if !line.contains(&next) { extend(line.clone() + &next, n, left - 1, async) }
            }
        }
        fn main() {
            let input = std::io::read_to_string(std::io::stdin()).unwrap();
            let v: Vec<u32> = input.split_whitespace().map(|word| word.parse().unwrap()).collect();
            let mut out = String::new();
            extend(String::new(), v[0], v[1], &mut out);
            print!("{}", out.trim_end_matches("\r\n"));
        }"#;
    sandbox.write("mine.rs", program);
    let texts = ["Accepted", "BOJ 15649", "every other legal input", "compiles in edition 2015"];
    sandbox.study("judge permutations mine.rs").says(0, &texts);
    with_fault(&sandbox, "reversed", "judge permutations mine.rs")
        .says(1, &["out of order from line 1", "tree permutations --judge boj 2 1 --file"]);
}

#[test]
#[ignore = "several builds; `.ci/run` runs it"]
fn a_validator_takes_any_right_answer() {
    let sandbox = Sandbox::with(&["two_factors"]);
    let program = r#"fn main() {
        let n = std::io::read_to_string(std::io::stdin()).unwrap();
        println!("{} {}", n.trim(), std::env::var("FAULT").unwrap());
    }"#;
    sandbox.write("mine.rs", program);
    with_fault(&sandbox, "1", "judge two_factors mine.rs").says(0, &["Accepted"]);
    with_fault(&sandbox, "2", "judge two_factors mine.rs").says(1, &["not two factors"]);
}

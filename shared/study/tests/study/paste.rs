//! `list`, `paste`, and finding the workspace and the problem.

use crate::sandbox::{Reply, Sandbox};
use pretty_assertions::assert_eq;
use serde_json::json;
use std::process::Command;

const CORE: [&str; 3] = ["permutations", "n_queens", "n_queens_count"];

#[test]
fn the_list_puts_each_default_approach_first() {
    let list = Sandbox::with(&CORE).study("list --json").json();
    assert_eq!(list[0]["judges"]["boj"], json!(["used_flags"]));
    assert_eq!(list[2]["judges"]["boj"], json!(["bitmask", "promising"]));
    assert_eq!(list[1]["name"], "n_queens");
    assert_eq!(list[1]["judges"], json!({"leetcode": ["board_scan", "attack_marks", "bitmask"]}));
}

#[test]
fn a_paste_runs_between_leetcodes_lines_with_plain_rustc() {
    let sandbox = Sandbox::with(&CORE);
    let paste = sandbox.study("paste n_queens").ok().out;
    let main = r#"fn main() { print!("{}", Solution::solve_n_queens(8).len()) }"#;
    sandbox.write("judge.rs", &format!("struct Solution;\n{paste}\n{main}"));
    let mut rustc = Command::new("rustc");
    Reply::of(rustc.current_dir(sandbox.path("")).args(["-Dwarnings", "judge.rs"])).ok();
    assert_eq!(Reply::of(&mut Command::new(sandbox.path("judge"))).out, "92");
}

#[test]
fn default_pastes_are_short_and_hold_only_what_they_use() {
    let sandbox = Sandbox::with(&CORE);
    for problem in ["n_queens", "n_queens_count"] {
        let paste = sandbox.study(&format!("paste {problem}")).ok().out;
        assert!(paste.starts_with("// ") && paste.lines().count() <= 120, "{paste}");
        for unused in ["fn first", "SetBits", "stdin", "struct Solution", "fn main", "```", "//!"] {
            assert!(!paste.contains(unused), "{unused} in {paste}");
        }
    }
}

#[test]
fn problems_are_found_as_people_name_them() {
    let sandbox = Sandbox::with(&CORE);
    for name in ["n-queens", "N_Queens", "51", "https://leetcode.com/problems/n-queens/"] {
        sandbox.study(&format!("hint {name} 1")).says(0, &["hint n_queens 2"]);
    }
    sandbox.study("paste 9663").says(0, &["fn main"]);
    sandbox.study("paste n_quens").refuses(&["Did you mean n_queens"]);
    sandbox.study("paste 51 --approach bitmsk").refuses(&["Did you mean bitmask?"]);
    sandbox.study("paste 51 --judge CSES").refuses(&["not on CSES", "--judge leetcode"]);
}

#[test]
fn the_workspace_is_found_from_inside_or_by_flag() {
    let (sandbox, outside) = (Sandbox::with(&CORE), tempfile::tempdir().unwrap());
    let from = |folder: &std::path::Path| {
        let mut command = sandbox.command();
        command.current_dir(folder);
        command
    };
    Reply::of(from(&sandbox.path("problems/n_queens/src")).arg("list")).says(0, &["n_queens"]);
    Reply::of(from(outside.path()).arg("list")).refuses(&["git clone", "--workspace"]);
    let mut by_flag = from(outside.path());
    Reply::of(by_flag.arg("--workspace").arg(sandbox.path("")).arg("list")).says(0, &["n_queens"]);
}

#[test]
fn an_output_file_is_replaced_only_if_nothing_is_lost() {
    let sandbox = Sandbox::with(&CORE);
    sandbox.study("paste 52 -o out.rs").ok();
    sandbox.study("paste 9663 -o out.rs").ok();
    sandbox.write("out.rs", "// my work");
    sandbox.study("paste 52 -o out.rs").refuses(&["--force"]);
    assert_eq!(sandbox.read("out.rs"), "// my work");
}

#[cfg(target_os = "linux")]
#[test]
fn copying_without_a_display_says_why() {
    let sandbox = Sandbox::with(&CORE);
    let mut tool = sandbox.command();
    tool.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY");
    let reply = Reply::of(tool.args(["paste", "52", "--copy"]));
    reply.refuses(&["cannot reach a clipboard", "-o FILE"]);
}

//! `cargo study` with no command, driven by its keys.

use crate::judge::with_faulty_attempt;
use crate::sandbox::Sandbox;
use crate::terminal::{Terminal, eventually};
use pretty_assertions::assert_eq;
use rustix::process::{Pid, Signal, kill_process};
use std::os::unix::fs::symlink;

const KEYS: &str = "h hint   t tree   e edit   p copy   n next   l list   q quit";
const FILE: &str = "practice/permutations.rs";
const CTRL_C: &str = "\x03";

/// It has no desktop, and its browser opens nothing. Its editor copies `draft.rs` over the file.
fn sit(sandbox: &Sandbox) -> Terminal {
    sandbox.write("bin/editor", "echo \"$@\" > edited; cp draft.rs \"$1\"");
    let _ = symlink("/bin/true", sandbox.path("bin/xdg-open"));
    let path = format!("{}:{}", sandbox.path("bin").display(), std::env::var("PATH").unwrap());
    let mut command = sandbox.command();
    command.env("PATH", path).env("VISUAL", "sh bin/editor --wait").env("EDITOR", "false");
    Terminal::run(command.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY"))
}

fn events(sandbox: &Sandbox) -> Vec<String> {
    let record = sandbox.read("practice/record.txt");
    record.lines().map(|line| line.split_once(' ').unwrap().1.into()).collect()
}

#[test]
#[ignore = "several builds; `.ci/run` runs it"]
fn a_problem_is_solved_with_every_key() {
    let sandbox = Sandbox::with(&["permutations", "n_queens", "n_queens_count"]);
    let right = sandbox.read("problems/permutations/src/used_flags.rs");
    let mut terminal = sit(&sandbox);
    let first = terminal.shows(KEYS);
    assert!(first.contains("nums = [1,2,3]") && first.contains(FILE), "{first}");
    assert!(include_str!("../../GUIDE.md").contains(KEYS));
    terminal.press("h").shows("Hint 1 of 3");
    terminal.press("h").shows("Hint 2 of 3");

    sandbox.write(FILE, "fn");
    terminal.shows("Compile Error.");
    sandbox.write("draft.rs", &right.replace("in 0..", "in 1.."));
    terminal.press("e").shows("Press t to see");
    assert_eq!(sandbox.read("edited"), format!("{FILE}\n"));
    terminal.press("t").shows("Wrote target/study/permutations.html.");
    let page = sandbox.read("target/study/permutations.html");
    let printed = sandbox.study("judge --uncounted").out;
    let command = printed.lines().last().unwrap().replace("--open", "--format html");
    let command = command.replace("cargo study", "").replace('\'', "");
    assert!(page == sandbox.study(&command).out, "`t` did not open {command}");
    terminal.press("c").shows("in 0..");

    sandbox.write(FILE, &right);
    assert!(terminal.shows("Accepted\r").contains("Hint 2 of 3"));
    terminal.shows("Solved with 1 failed verdict and 3 hints.");
    terminal.shows("The lesson is in problems/permutations/README.md.");
    terminal.press("p").shows("cannot reach a clipboard");
    assert_eq!(sandbox.read("target/study/paste.rs"), sandbox.study("paste").ok().out);

    terminal.press("n").shows("Solve it in practice/n_queens.rs");
    terminal.press("n").shows("Solve it in practice/n_queens_count.rs");
    terminal.press("l").shows("✓  permutations");
    terminal.press("51\r").shows("Solve it in practice/n_queens.rs");
    terminal.press("l").shows("3 of 3");
    terminal.press("\x1b").shows(KEYS);
    terminal.press("q").ends_with(0);

    let before = events(&sandbox);
    let mut again = sit(&sandbox);
    again.shows("Solve it in practice/n_queens.rs");
    again.press(CTRL_C).ends_with(130);
    assert_eq!(events(&sandbox), before);
    assert_eq!(sandbox.temporary_files(), 0);
}

#[test]
fn keys_answer_while_an_attempt_runs_and_leaving_ends_it() {
    let sandbox = with_faulty_attempt();
    sandbox.write(FILE, &sandbox.read("mine.rs"));
    sandbox.edit("problems/permutations/problem.toml", "number = 46", "number = 46\nseconds = 600");
    for (key, code) in [("q", 0), (CTRL_C, 130)] {
        sandbox.write("ids", "");
        let mut command = sandbox.command();
        command.env("FAULT", "starts a child").env("IDS", sandbox.path("ids"));
        let mut terminal = Terminal::run(&mut command);
        assert!(eventually(|| !sandbox.read("ids").is_empty()));
        terminal.press("h").shows("Hint ");
        terminal.shows("Judging practice/permutations.rs…");
        terminal.press(key).ends_with(code);
        let is_gone = |id: &str| {
            std::fs::read_to_string(format!("/proc/{id}/status"))
                .ok()
                .is_none_or(|it| it.contains("zombie"))
        };
        assert!(eventually(|| sandbox.read("ids").split(' ').all(is_gone)));
        assert!(eventually(|| sandbox.temporary_files() == 0));
    }
}

#[test]
fn a_signal_leaves_the_terminal_as_it_was() {
    let sandbox = Sandbox::with(&["permutations"]);
    let mut terminal = sit(&sandbox);
    terminal.wait_until_it_reads_keys();
    kill_process(Pid::from_child(&terminal.tool), Signal::TERM).unwrap();
    terminal.ends_with(130);
}

#[test]
fn a_review_that_is_due_comes_once_and_keeps_the_place_in_the_course() {
    let sandbox = Sandbox::with(&["permutations", "n_queens", "n_queens_count"]);
    sandbox.write("practice/record.txt", "2001-01-01T00:00:00Z permutations accepted\n");
    sandbox.study("start n_queens").ok();
    let mut terminal = sit(&sandbox);
    assert!(terminal.shows(KEYS).contains("1 review due: press n."));
    let review = terminal.press("n").shows(KEYS);
    assert!(review.contains("Review permutations") && !review.contains("README"), "{review}");
    terminal.press("n").shows("Solve it in practice/n_queens.rs");
    terminal.press("n").shows("Solve it in practice/n_queens_count.rs");
    terminal.press("q").ends_with(0);
}

#[test]
fn a_failure_that_is_only_looked_at_again_is_not_counted() {
    let sandbox = Sandbox::with(&["permutations"]);
    sandbox.study("start 46").ok();
    sandbox.edit(FILE, "todo!()", "vec![nums]");
    let mut terminal = sit(&sandbox);
    terminal.shows("Wrong Answer.");
    terminal.press("n").shows("the last problem of your route");
    terminal.press("q").ends_with(0);
    assert_eq!(events(&sandbox), ["permutations started"]);
}

#[test]
fn with_no_terminal_it_prints_the_help() {
    let sandbox = Sandbox::with(&["permutations"]);
    sandbox.study("").refuses(&["Usage: cargo study", "Commands:"]);
    assert!(!sandbox.path("practice").exists());
}

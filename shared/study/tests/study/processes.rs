//! Signals, a full disk, and the build cache.
#![cfg(target_os = "linux")]

use crate::judge::{with_fault, with_faulty_attempt};
use crate::sandbox::{Reply, Sandbox};
use crate::terminal::eventually;
use pretty_assertions::assert_eq;
use rustix::process::{Pid, Signal, kill_process};
use std::os::unix::fs::PermissionsExt;
use std::process::{Child, Stdio};

/// The tool, and the ids of a running attempt and of its child.
fn judging(sandbox: &Sandbox) -> (Child, Vec<String>) {
    sandbox.write("ids", "");
    let mut command = sandbox.command();
    command.args(["judge", "46", "mine.rs", "--time-limit", "600"]);
    let tool = command.env("FAULT", "starts a child").env("IDS", sandbox.path("ids")).spawn();
    assert!(eventually(|| !sandbox.read("ids").is_empty()));
    (tool.unwrap(), sandbox.read("ids").split(' ').map(String::from).collect())
}

fn all_are(state: &str, ids: &[String]) -> bool {
    let status = |id| std::fs::read_to_string(format!("/proc/{id}/status"));
    eventually(|| ids.iter().all(|id| status(id).unwrap_or("(zombie)".into()).contains(state)))
}

#[test]
fn ctrl_z_pauses_the_attempt_and_ctrl_c_leaves_no_process_and_no_file() {
    let sandbox = with_faulty_attempt();
    let (mut tool, ids) = judging(&sandbox);
    let send = |signal| kill_process(Pid::from_child(&tool), signal).unwrap();
    send(Signal::TSTP);
    assert!(all_are("(stopped)", &[&ids[..], &[tool.id().to_string()]].concat()));
    send(Signal::CONT);
    assert!(all_are("(sleeping)", &ids));
    send(Signal::INT);
    assert_eq!(tool.wait().unwrap().code(), Some(130));
    assert_eq!(sandbox.temporary_files(), 0);
    assert!(all_are("(zombie)", &ids));
}

#[test]
fn a_killed_tool_leaves_none_either() {
    let sandbox = with_faulty_attempt();
    let (mut tool, ids) = judging(&sandbox);
    tool.kill().unwrap();
    tool.wait().unwrap();
    assert!(all_are("(zombie)", &ids) && eventually(|| sandbox.temporary_files() == 0));
}

#[test]
fn a_full_disk_is_an_error_and_no_panic() {
    let sandbox = Sandbox::with(&["n_queens_count"]);
    for args in ["list", "hint 52", "start 52", "next", "tree 52", "new a"] {
        let full = Stdio::from(std::fs::File::create("/dev/full").unwrap());
        Reply::of(sandbox.command().args(args.split(' ')).stdout(full)).refuses(&["No space left"]);
    }
}

#[test]
fn rustc_is_asked_again_only_for_another_source_or_compiler() {
    let sandbox = with_faulty_attempt();
    let (log, rustc) = (sandbox.path("log"), sandbox.path("rustc"));
    let builds_with = |version: &str, source: &str| {
        let script = format!(
            "#!/bin/sh\n[ \"$1\" = -vV ] && exec echo rustc {version} {log:?}\n\
             echo >> {log:?}; exec rustc \"$@\""
        );
        // Another process writes it, since a file that is open in a fork of ours cannot be run.
        let mut writer = std::process::Command::new("sh");
        Reply::of(writer.args(["-c", r#"printf %s "$1" > "$0""#]).arg(&rustc).arg(script)).ok();
        std::fs::set_permissions(&rustc, PermissionsExt::from_mode(0o755)).unwrap();
        sandbox.write("log", "");
        sandbox.write("mine.rs", source);
        with_fault(&sandbox, "", "paste 15649 --file mine.rs --edition 2021 --rustc ./rustc");
        sandbox.read("log").len()
    };
    let (right, wrong) = ("fn main() {}", "fn main() { a }");
    let runs = [("1", right), ("1", right), ("2", right), ("2", wrong), ("2", wrong)];
    assert_eq!(
        runs.map(|(version, source)| builds_with(version, source) > 0),
        [true, false, true, true, false]
    );
}

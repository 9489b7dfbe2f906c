//! A learner's work in git.

use crate::sandbox::{Reply, Sandbox, real_workspace};
use pretty_assertions::assert_eq;
use std::process::Command;

const RECORD: &str = "practice/record.txt";
const FILE: &str = "practice/permutations.rs";

fn git(sandbox: &Sandbox, args: &str) -> Reply {
    let mut git = Command::new("git");
    git.current_dir(sandbox.path("")).env("GIT_CONFIG_GLOBAL", sandbox.path("no settings"));
    for variable in ["GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE"] {
        git.env_remove(variable);
    }
    git.args(["-c", "user.name=learner", "-c", "user.email=learner@example.com"]);
    Reply::of(git.args(args.split(' ')))
}

fn commit(sandbox: &Sandbox) {
    git(sandbox, "add -A").ok();
    git(sandbox, "commit -m work").ok();
}

fn pull(to: &Sandbox, from: &Sandbox) -> Reply {
    git(to, &format!("pull --no-rebase --no-edit {} main", from.path("").display()))
}

/// A repository with a started problem, and its clone.
fn machines() -> [Sandbox; 2] {
    let [home, away] = [Sandbox::with(&["permutations", "n_queens"]), Sandbox::with(&[])];
    for file in [".gitignore", ".gitattributes"] {
        home.write(file, &std::fs::read_to_string(real_workspace().join(file)).unwrap());
    }
    home.study("start permutations").ok();
    for sandbox in [&home, &away] {
        git(sandbox, "init --initial-branch main").ok();
    }
    commit(&home);
    git(&away, &format!("fetch {} main", home.path("").display())).ok();
    git(&away, "reset --hard FETCH_HEAD").ok();
    [home, away]
}

#[test]
#[ignore = "needs git"]
fn work_on_two_machines_merges_and_gives_both_the_same_ticks_and_reviews() {
    let [home, away] = machines();
    let right = home.read("problems/permutations/src/used_flags.rs");
    home.write(FILE, &right);
    home.study("judge").says(0, &["Accepted"]);
    home.study("review 46").ok();
    away.study("hint").ok();
    away.write("mine.rs", &format!("// Away.\n{right}"));
    away.study("judge mine.rs").says(0, &["Accepted"]);
    away.study("next --skip").says(0, &["Next is n_queens"]);
    for sandbox in [&home, &away] {
        sandbox.write("practice/Cargo.lock", "");
        commit(sandbox);
    }
    let ignored = git(&home, "ls-files --others practice").ok().out.replace("practice/", "");
    assert_eq!(ignored, ".lock\nCargo.lock\nCargo.toml\nlib.rs\n");

    pull(&home, &away).ok();
    pull(&away, &home).ok();
    assert_eq!(away.path("practice/accepted/permutations").read_dir().unwrap().count(), 2);
    let list = home.study("list --json").json();
    assert_eq!(list[0]["accepted"], true);
    assert_eq!(away.study("list --json").json(), list);

    // Without its stamp, today's layout goes through the migration unchanged.
    std::fs::remove_file(away.path("practice/.layout-4")).unwrap();
    assert_eq!(away.study("list --json").json(), list);
    assert_eq!(git(&away, "status --short").ok().out, "");
}

#[test]
#[ignore = "needs git"]
fn a_conflict_leaves_no_markers_in_the_lockfile() {
    let [home, away] = machines();
    for (sandbox, name) in [(&home, "mine"), (&away, "theirs")] {
        sandbox.edit("Cargo.lock", "name = \"subsets\"", &format!("name = \"{name}\""));
        commit(sandbox);
    }
    let ours = home.read("Cargo.lock");
    pull(&home, &away).says(1, &["Cargo.lock"]);
    assert_eq!(home.read("Cargo.lock"), ours);
}

#[test]
fn the_order_of_the_records_lines_does_not_matter() {
    let sandbox = Sandbox::with(&["permutations", "n_queens"]);
    // The other machine's clock is an hour ahead.
    let ahead = std::time::SystemTime::now() + std::time::Duration::from_secs(3600);
    sandbox.write(RECORD, &format!("{} n_queens started\n", humantime::format_rfc3339(ahead)));
    sandbox.write(FILE, &sandbox.read("problems/permutations/src/used_flags.rs"));
    for command in ["hint 46", "judge 46", "review 46", "next"] {
        sandbox.study(command).ok();
    }
    let tie = ["failed", "accepted"].map(|it| format!("2001-01-01T00:00:00.500Z n_queens {it}\n"));
    let record = sandbox.read(RECORD) + &tie.concat();
    let mut lines = Vec::from_iter(record.lines());
    for turn in 0..lines.len() {
        sandbox.write(RECORD, &lines.join("\n"));
        let list = sandbox.study("list").ok().out;
        let [first, second] = [1, 2].map(|row| list.lines().nth(row).unwrap().replace("  ", ""));
        let words = |row: &str| row.replace(' ', "");
        assert!(words(&first).contains("justnow01begun"), "{list}");
        assert!(words(&second).contains("ago10due"), "{list}");
        assert!(sandbox.study("hint 1").ok().err.contains("This is n_queens"));
        lines.reverse();
        lines.rotate_left(turn);
    }
}

#[test]
fn lines_of_a_released_record_that_share_a_second_keep_their_order() {
    let sandbox = Sandbox::with(&["permutations"]);
    let events = ["started", "failed", "accepted", "review", "started"];
    sandbox.write(
        RECORD,
        &events.map(|it| format!("2001-01-01T00:00:00Z permutations {it}\n")).concat(),
    );
    let entry = &sandbox.study("list --json").json()[0];
    assert!(entry["in_review"] == true && entry["solves"][0]["failed_verdicts"] == 1, "{entry}");
}

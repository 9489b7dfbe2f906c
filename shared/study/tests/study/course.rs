//! The real course. These walks are slow, so `.ci/run` runs them.

use crate::sandbox::{Reply, Sandbox, real_workspace, tool};
use serde_json::Value;
use std::sync::Mutex;

fn study(args: &[&str]) -> Reply {
    Reply::of(tool().current_dir(real_workspace()).args(args))
}

/// The course's entries in `list --json`. A user's own problems may be unfinished.
fn course() -> Vec<Value> {
    let list = study(&["list", "--json"]).json();
    list.as_array().unwrap().iter().filter(|p| !p["chapter"].is_null()).cloned().collect()
}

fn name(problem: &Value) -> &str {
    problem["name"].as_str().unwrap()
}

/// Each judge with its approaches, the default first.
fn judges(problem: &Value) -> impl Iterator<Item = (&String, Vec<&str>)> {
    let judges = problem["judges"].as_object().unwrap().iter();
    judges.map(|(judge, all)| {
        (judge, all.as_array().unwrap().iter().filter_map(Value::as_str).collect())
    })
}

/// Checks each problem in a sandbox of its own, on every core. `ONLY=NAME` picks one problem.
fn walk(check: impl Fn(&Sandbox, &Value) + Sync) {
    let mut problems = course();
    problems.retain(|problem| std::env::var("ONLY").ok().is_none_or(|only| only == name(problem)));
    let (queue, failed) = (Mutex::new(problems), Mutex::new(Vec::new()));
    let next = || queue.lock().unwrap().pop();
    std::thread::scope(|scope| {
        for _ in 0..std::thread::available_parallelism().unwrap().get() {
            scope.spawn(|| {
                while let Some(problem) = next() {
                    let job = || check(&Sandbox::with_lesson(name(&problem)), &problem);
                    if std::panic::catch_unwind(std::panic::AssertUnwindSafe(job)).is_err() {
                        failed.lock().unwrap().push(name(&problem).to_string());
                    }
                }
            });
        }
    });
    assert_eq!(failed.into_inner().unwrap(), [""; 0]);
}

#[test]
#[ignore = "walks the course"]
fn the_short_route_has_every_chapter() {
    let course = course();
    let short = Vec::from_iter(course.iter().filter(|problem| problem["short"] == true));
    assert!((18..=22).contains(&short.len()));
    for problem in &course {
        assert!(short.iter().any(|it| it["chapter"] == problem["chapter"]), "{problem}");
    }
}

#[test]
#[ignore = "walks the course"]
fn pictures_and_generated_tables_are_fresh() {
    study(&["docs", "--check"]).says(0, &["up to date"]);
}

#[test]
#[ignore = "draws real lessons"]
fn the_textbook_queens_walk_the_four_by_four_board_as_the_lessons_say() {
    let walk = [
        "├─ row 0, col 0",
        "│  ├─ row 1, col 2  ■ dead end",
        "│  └─ row 1, col 3",
        "│     ├─ row 2, col 1  ■ dead end",
        "├─ row 0, col 1",
    ];
    for (problem, approach) in [("n_queens", "board_scan"), ("n_queens_count", "promising")] {
        let tree = |n| study(&["tree", problem, n, "--approach", approach]);
        let text = tree("4").says(0, &["17 nodes, 44 pruned, 2 solutions"]).out;
        let entered =
            text.lines().skip_while(|l| !l.starts_with('├')).filter(|l| !l.contains("pruned"));
        let labels = entered.map(|line| line.split("  →").next().unwrap());
        assert_eq!(Vec::from_iter(labels.take(walk.len())), walk);
        tree("8").says(0, &["2057 nodes, 13664 pruned, 92 solutions"]);
    }
}

#[test]
#[ignore = "walks the course"]
fn every_problem_is_complete() {
    walk(|sandbox, problem| {
        let name = name(problem);
        let read = |file: &str| sandbox.read(&format!("problems/{name}/{file}"));
        let page = read("README.md");
        let own_parts = if problem["exercise"] == true {
            assert_gives_nothing_away(name, &page);
            &["How to get there"][..]
        } else {
            &["generated: compare", "generated: exercises", "Usual mistakes"]
        };
        let blocks = ["generated: statement", "generated: commands", "generated: solution"];
        for part in blocks.iter().chain(&["**Time and space.**", "(tree.svg)"]).chain(own_parts) {
            assert!(page.contains(part), "{name}'s page lacks {part}");
        }
        // Copied by hand, the default must compile. LeetCode declares the types in `nodes` itself.
        let default = judges(problem).next().unwrap().1[0];
        let source = read(&format!("src/{default}.rs")).replace("use backtrack::nodes::", "");
        for path in ["crate::", "super::", "backtrack::"] {
            assert!(!source.contains(path), "{name}'s default uses {path}");
        }
        let library = read("src/lib.rs");
        let exports = Vec::from_iter(library.lines().filter_map(|it| it.strip_prefix("pub use ")));
        let is_default = |export: &&str| export.starts_with(&format!("{default}::"));
        let is_right = |export: &&str| is_default(export) || !export.contains("Solution");
        assert!(is_default(&exports[0]) && exports.iter().all(is_right), "{name}: {exports:?}");
        sandbox.study(&format!("hint {name} 3")).says(0, &["Hint 3 of 3: "]);
    });
}

#[test]
#[ignore = "builds every problem's tests"]
fn every_approach_has_a_test_for_every_judge() {
    let mut cargo = std::process::Command::new(env!("CARGO"));
    cargo.args(["test", "--workspace", "--test", "solutions", "--no-run", "--message-format=json"]);
    let built = Reply::of(cargo.current_dir(real_workspace())).ok().out;
    let built = Vec::from_iter(built.lines().map(|line| line.parse::<Value>().unwrap()));
    for problem in &course() {
        let name = name(problem);
        let is_its = |it: &&Value| {
            let manifest = std::path::Path::new(it["manifest_path"].as_str().unwrap_or_default());
            it["target"]["name"] == "solutions" && manifest.with_file_name("").ends_with(name)
        };
        let tests = built.iter().find(is_its).unwrap()["executable"].as_str().unwrap();
        let list = Reply::of(std::process::Command::new(tests).arg("--list")).ok().out;
        let has_two_judges = judges(problem).count() > 1;
        for (judge, approaches) in judges(problem) {
            let prefix = if has_two_judges && judge != "leetcode" { judge } else { "" };
            for approach in approaches {
                let start = format!("{approach}::{prefix}");
                assert!(list.lines().any(|test| test.starts_with(&start)), "{name}: {start}");
            }
        }
    }
}

/// An exercise keeps its code, its tree and its links to lessons inside one fold.
fn assert_gives_nothing_away(name: &str, page: &str) {
    let (open, folded) = page.split_once("<details>").expect("an exercise has a fold");
    assert!(folded.trim_end().ends_with("</details>"), "{name} has text after its fold");
    for spoiler in ["```rust", "tree.svg", "](../", "Time and space"] {
        assert!(!open.contains(spoiler), "{name} has {spoiler} outside its fold");
    }
}

#[test]
#[ignore = "compiles the page's examples"]
fn the_code_in_the_method_runs() {
    let mut rustdoc = std::process::Command::new("rustdoc");
    rustdoc.current_dir(real_workspace()).args(["--test", "--edition=2024", "problems/METHOD.md"]);
    let reply = Reply::of(&mut rustdoc).ok();
    assert!(!reply.out.contains(" 0 passed"), "{}", reply.out);
}

#[test]
#[ignore = "walks the course"]
fn every_problem_works_with_every_command() {
    walk(|sandbox, problem| {
        let name = name(problem);
        let tree = sandbox.study(&format!("tree {name} --format json")).json();
        assert!(tree["nodes"].as_u64() > Some(3), "{name}");
        sandbox.study(&format!("compare {name}")).says(0, &["agree"]);

        for (judge, approaches) in judges(problem) {
            let target = format!("{name} --judge {judge}");
            sandbox.study(&format!("start {target}")).says(0, &["Wrote"]);
            std::fs::remove_dir_all(sandbox.path("practice")).unwrap();

            // The default goes last, and so is the one left in paste.rs.
            for approach in approaches.into_iter().rev() {
                sandbox.write("paste.rs", &paste(sandbox, &target, approach));
                let verdict = sandbox.study(&format!("judge {target} paste.rs --time-limit 120"));
                assert!(verdict.out.starts_with("Accepted\n"), "{target} {approach}: {verdict:?}");
            }
            // The default must also keep the judge's own limits, and earn no note.
            let report = sandbox.study(&format!("judge {target} paste.rs --json")).json();
            let mut notes = report["notes"].as_array().unwrap().clone();
            // The plain Sudoku is slow on one grid that is harder than the judge's.
            notes.retain(|note| name != "sudoku_solver" || note["kind"] != "beyond_judge");
            assert!(report["verdict"] == "Accepted" && notes.is_empty(), "{target}: {report}");
            let stress = format!("stress {target} paste.rs --seed 1 --runs 5");
            sandbox.study(&stress).says(0, &["No difference"]);
        }
    });
}

#[test]
#[ignore = "walks the course; `.ci/run` installs rustc 1.70 and sets OLD_RUSTC"]
fn every_paste_compiles_cleanly_on_every_compiler() {
    let old_rustc = std::env::var("OLD_RUSTC").expect("OLD_RUSTC");
    walk(|sandbox, problem| {
        for (judge, approaches) in judges(problem) {
            let target = format!("{} --judge {judge}", name(problem));
            for approach in approaches {
                // A user makes the paste with today's compiler, whichever the judge has.
                sandbox.write("paste.rs", &paste(sandbox, &target, approach));
                for (rustc, year) in [("rustc", 2024), (&old_rustc, 2018), (&old_rustc, 2021)] {
                    let mut command = sandbox.command();
                    command.args(
                        format!("paste {target} --file paste.rs --edition {year}").split(' '),
                    );
                    let checked = Reply::of(command.args(["--rustc", rustc])).ok();
                    assert!(!checked.err.contains("warning"), "{approach}: {}", checked.err);
                }
            }
        }
    });
}

#[test]
#[ignore = "walks the course"]
fn default_pastes_are_short() {
    let (mut methods, mut programs) = (Vec::new(), Vec::new());
    for problem in &course() {
        for (judge, all) in judges(problem) {
            let paste = study(&["paste", name(problem), "--judge", judge, "--approach", all[0]]);
            let lines = paste.ok().out.lines().count();
            let pastes = if judge == "leetcode" { &mut methods } else { &mut programs };
            pastes.push((lines, name(problem).to_string()));
        }
    }
    for (mut pastes, median, longest) in [(methods, 35, 100), (programs, 55, 120)] {
        pastes.sort();
        assert!(pastes[pastes.len() / 2].0 <= median, "the median is over {median}: {pastes:?}");
        assert!(pastes[pastes.len() - 1].0 <= longest, "one is over {longest}: {pastes:?}");
    }
}

/// A paste that compiles without warnings, and holds nothing of the workspace.
fn paste(sandbox: &Sandbox, target: &str, approach: &str) -> String {
    let paste = sandbox.study(&format!("paste {target} --approach {approach}")).ok();
    assert!(!paste.err.contains("warning"), "{}", paste.err);
    for unwanted in ["cfg(test)", "View", "problems/", "limits::"] {
        assert!(!paste.out.contains(unwanted), "{unwanted} in {}", paste.err);
    }
    paste.out
}

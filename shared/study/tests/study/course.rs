//! Every problem of the course, through every command.

use crate::sandbox::{Reply, Sandbox, real_workspace};
use pretty_assertions::assert_eq;
use serde_json::Value;
use std::process::Command;
use std::sync::Mutex;

fn study(args: &[&str]) -> Reply {
    Reply::of(Command::new(env!("CARGO_BIN_EXE_study")).current_dir(real_workspace()).args(args))
}

/// The course's entries in `list --json`. A user's own problems may be unfinished.
fn course() -> Vec<Value> {
    let list = study(&["list", "--json"]).json();
    list.as_array().unwrap().iter().filter(|p| !p["chapter"].is_null()).cloned().collect()
}

fn name(problem: &Value) -> &str {
    problem["name"].as_str().unwrap()
}

fn judges(problem: &Value) -> impl Iterator<Item = (&String, Vec<&str>)> {
    let judges = problem["judges"].as_object().unwrap().iter();
    judges.map(|(judge, all)| {
        (judge, all.as_array().unwrap().iter().filter_map(Value::as_str).collect())
    })
}

/// Checks each problem in a sandbox of its own, on every core.
fn walk(check: impl Fn(&Sandbox, &Value) + Sync) {
    let queue = Mutex::new(course());
    let next = || queue.lock().unwrap().pop();
    std::thread::scope(|scope| {
        for _ in 0..std::thread::available_parallelism().unwrap().get() {
            scope.spawn(|| {
                while let Some(problem) = next() {
                    check(&Sandbox::with(&[name(&problem)]), &problem);
                }
            });
        }
    });
}

#[test]
fn the_twenty_problems_are_listed_in_order() {
    let expected = "letter_combinations subsets combinations permutations subsets_ii permutations_ii \
        generate_parentheses combination_sum combination_sum_ii palindrome_partitioning \
        restore_ip_addresses word_search unique_paths_iii n_queens n_queens_count chessboard_queens \
        n_queens_completion k_equal_subsets sudoku_solver grid_paths";
    assert_eq!(Vec::from_iter(course().iter().map(name)), Vec::from_iter(expected.split(' ')));
}

#[test]
fn pictures_and_generated_tables_are_fresh() {
    study(&["docs", "--check"]).says(0, &["up to date"]);
}

#[test]
fn every_problem_is_complete_and_works_with_every_command() {
    walk(|sandbox, problem| {
        let name = name(problem);
        let read = |file: &str| sandbox.read(&format!("problems/{name}/{file}"));
        for part in ["generated: statement", "generated: compare", "(tree.svg)", "mistakes"] {
            assert!(read("README.md").contains(part), "{name}'s lesson lacks {part}");
        }
        assert!(read("tests/properties.rs").contains("#[test]"), "{name}");
        assert!(read("problem.toml").contains("teaching_input"), "{name}");
        sandbox.study(&format!("hint {name} 3")).says(0, &["Hint 3 of 3: "]);

        let tree = sandbox.study(&format!("tree {name} --format json")).json();
        assert!(tree["nodes"].as_u64() > Some(3) && tree["tree"]["scene"].is_object(), "{name}");

        for (judge, approaches) in judges(problem) {
            let attempt = format!("practice/{name}.rs");
            sandbox.study(&format!("start {name} --judge {judge}")).says(0, &["Wrote"]);
            assert!(sandbox.read(&attempt).contains("Example output"), "{name}");
            std::fs::remove_file(sandbox.path(&attempt)).unwrap();

            // The default goes last, and so is the one left in paste.rs.
            for approach in approaches.into_iter().rev() {
                assert!(read("tests/table.rs").contains(&format!("fn {approach}(")), "{approach}");
                paste_and_judge(sandbox, name, judge, approach, &[]);
            }
            let stress = format!("stress {name} paste.rs --seed 1 --runs 5 --time-limit 60");
            let reply = sandbox.study(&stress).says(0, &["No difference"]);
            assert!(reply.err.to_lowercase().contains(&format!("for {judge}")), "{reply:?}");
        }
    });
}

#[test]
#[ignore = "`.ci/run` installs the old compiler, and sets PASTE_RUSTC and PASTE_EDITION"]
fn every_paste_passes_with_another_compiler_or_edition() {
    let [rustc, edition] =
        ["PASTE_RUSTC", "PASTE_EDITION"].map(|name| std::env::var(name).expect(name));
    walk(|sandbox, problem| {
        for (judge, approaches) in judges(problem) {
            for approach in approaches {
                let flags = ["--edition", &edition, "--rustc", &rustc];
                paste_and_judge(sandbox, name(problem), judge, approach, &flags);
            }
        }
    });
}

/// Checks that the paste is clean, compiles without warnings and passes its table.
fn paste_and_judge(sandbox: &Sandbox, problem: &str, judge: &str, approach: &str, flags: &[&str]) {
    let run = |command: &str, args: &[&str], flags: &[&str]| {
        Reply::of(
            sandbox.command().args([command, problem, "--judge", judge]).args(args).args(flags),
        )
    };
    // A user makes the paste with today's compiler, whichever the judge has.
    let edition_only: Vec<&str> =
        flags.iter().copied().take_while(|&flag| flag != "--rustc").collect();
    let paste = run("paste", &["--approach", approach], &edition_only).ok();
    assert_eq!(paste.err.lines().count(), 1, "{}", paste.err);
    for unwanted in ["cfg(test)", "View", "problems/", env!("CARGO_MANIFEST_DIR")] {
        assert!(!paste.out.contains(unwanted), "{unwanted} in {}", paste.err);
    }
    sandbox.write("paste.rs", &paste.out);
    let verdict = run("judge", &["paste.rs", "--time-limit", "120"], flags);
    assert!(verdict.out.starts_with("Accepted\n"), "{}{verdict:?}", paste.err);
}

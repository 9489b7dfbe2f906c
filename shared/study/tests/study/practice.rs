//! A learner's way from `start` to `paste`.

use crate::sandbox::{Reply, Sandbox};
use pretty_assertions::assert_eq;
use std::io::{BufRead, BufReader};
use std::process::Stdio;
use std::sync::mpsc::channel;
use std::time::Duration;

#[test]
#[ignore = "compiles many programs"]
fn start_fail_hint_pass_paste() {
    let (sandbox, file) = (Sandbox::with(&["n_queens_count"]), "practice/n_queens_count.rs");
    let judge = || sandbox.study("judge n_queens_count --time-limit 60");
    let is_accepted = || sandbox.study("list --json").json()[0]["accepted"] == true;
    judge().refuses(&["cargo study start n_queens_count"]);

    sandbox.study("start n_queens_count").says(0, &["LeetCode 52"]);
    judge().says(1, &["Runtime Error", "not yet implemented"]);
    sandbox.edit(file, "todo!()", "n / 2");
    judge().says(1, &["Wrong Answer\n1/3", "n = 1", "Expected:\n  1\nYours:\n  0"]);
    assert!(!is_accepted());

    let first = sandbox.study("hint n_queens_count").says(0, &["Hint 1 of 3"]);
    assert!(!first.out.contains("diagonal"));
    sandbox.study("hint n_queens_count 4").refuses(&["hints 1 to 3"]);

    let solution = "fn place(n: i32, cols: Vec<i32>) -> i32 {
            if cols.len() == n as usize { return 1 }
            let is_free = |&c: &i32| cols.iter().rev().zip(1..).all(|(&q, d)| q != c && (q - c).abs() != d);
            (0..n).filter(is_free).map(|c| place(n, [&cols[..], &[c]].concat())).sum()
        }
        place(n, vec![])";
    sandbox.edit(file, "n / 2", solution);
    judge().says(0, &["Accepted\n3/3"]);
    assert!(is_accepted());
    let paste = sandbox.study(&format!("paste n_queens_count --file {file}")).says(0, &[solution]);
    assert!(!paste.out.contains("struct Solution"));
}

#[test]
fn start_never_overwrites_and_gives_each_judge_a_file() {
    let sandbox = Sandbox::with(&["n_queens_count"]);
    sandbox.write("practice/n_queens_count.rs", "// mine");
    sandbox.write(".vscode/settings.json", "{}");
    sandbox.study("start 52").says(0, &["already exists", "--again"]);
    sandbox.study("judge 9663").refuses(&["cargo study start n_queens_count --judge boj"]);
    sandbox.study("start 9663").says(0, &["Wrote practice/n_queens_count_boj.rs"]);
    sandbox.study("start 9663").says(0, &["already exists"]);
    assert_eq!(sandbox.read("practice/n_queens_count.rs"), "// mine");
    assert_eq!(sandbox.read(".vscode/settings.json"), "{}");
    let modules = "pub mod n_queens_count;\npub mod n_queens_count_boj;\n";
    assert!(sandbox.read("practice/lib.rs").ends_with(&format!("\n\n{modules}")));
}

#[test]
#[ignore = "compiles many programs"]
fn a_started_program_is_judged_as_a_program() {
    let sandbox = Sandbox::with(&["n_queens_count"]);
    sandbox.study("start n_queens_count --judge boj").ok();
    sandbox.study("judge n_queens_count").says(1, &["Runtime Error", "BOJ 9663"]);
}

#[test]
#[ignore = "several builds; `.ci/run` runs it"]
fn a_released_practice_folder_can_be_gone_on_with() {
    let sandbox = Sandbox::with(&["permutations", "n_queens"]);
    sandbox.add_released_practice();
    let (program, queens) = ("practice/permutations.rs", "practice/n_queens.rs");
    let before = [sandbox.read(program), sandbox.read(queens)];
    sandbox.study("next").says(0, &["practice/permutations_boj.rs already exists", "--judge boj"]);
    sandbox.study("start 46").says(0, &["Wrote practice/permutations.rs"]);
    sandbox.study("start 51 --again").ok();
    assert_eq!(
        ["practice/permutations_boj.rs", &sandbox.kept("aside/n_queens/leetcode_1")]
            .map(|f| sandbox.read(f)),
        before
    );
    assert_eq!(sandbox.study("list --json").json()[1]["accepted"], false);
}

#[test]
#[ignore = "several builds; `.ci/run` runs it"]
fn a_tick_lasts_while_the_file_holds_accepted_code_and_every_version_is_kept() {
    let (sandbox, file) =
        (Sandbox::with(&["permutations", "n_queens"]), "practice/permutations.rs");
    let is_accepted = || sandbox.study("list --json").json()[0]["accepted"] == true;
    let kept = |shelf: &str, n: u32| {
        sandbox.read(&sandbox.kept(&format!("{shelf}/permutations/leetcode_{n}")))
    };
    let right = sandbox.read("problems/permutations/src/used_flags.rs");
    sandbox.study("next").says(0, &["Next is permutations", "Wrote practice/permutations.rs"]);
    let fresh = sandbox.read(file);

    sandbox.write(file, &right);
    for _ in 0..2 {
        sandbox
            .study("judge 46")
            .says(0, &["leetcode_1_", "paste permutations --file", "Next is n_queens"]);
    }
    let commented = format!("{right}\n// Mine.\n");
    sandbox.write(file, &commented);
    assert!(is_accepted());
    assert_eq!(sandbox.study("judge 46 --json").json()["verdict"], "Accepted");
    assert_eq!([kept("accepted", 1), kept("accepted", 2)], [right.clone(), commented]);
    sandbox.study("next").says(0, &["Wrote practice/n_queens.rs"]);

    sandbox.edit(file, "path.pop();", "");
    let broken = sandbox.read(file);
    assert!(!is_accepted());
    sandbox.study("list").says(0, &["~  permutations"]);
    sandbox.study("next --skip").says(0, &["Next is permutations", "has changed since"]);
    for _ in 0..2 {
        sandbox.study("start permutations --again").says(0, &["practice/aside/permutations/"]);
    }
    assert_eq!([kept("aside", 1), kept("aside", 2)], [broken, fresh.clone()]);
    assert_eq!(sandbox.read(file), fresh);

    sandbox.write(file, &right);
    sandbox.write("practice/.accepted/n_queens.leetcode", "gone.rs\n");
    sandbox.study("next").says(0, &["solved the whole course"]);
}

#[test]
fn run_shows_the_prints_and_both_answers() {
    let (sandbox, file) = (Sandbox::with(&["permutations"]), "practice/permutations.rs");
    sandbox.study("start 46").ok();
    sandbox.edit(file, "todo!()", r#"println!("got {nums:?}"); vec![nums]"#);
    sandbox.study("run 46 [-7]").says(0, &["It printed:\n  got [-7]\n", "The answers agree"]);
    sandbox.write("example.txt", "\u{feff}Input: nums = [4,\u{a0}5]\r\nOutput: [[4,5],[5,4]]\r\n");
    let both = ["  [[4,5]]\n", "  [[4,5],[5,4]]\n", "The answers differ"];
    let legal = sandbox.study("run 46 --input example.txt").says(1, &both);
    assert!(!legal.out.contains("does not allow"));
    sandbox.study("run 46 [4,4]").says(1, &["does not allow this input"]);
    sandbox.study("run 46 4 5").refuses(&["takes 1 argument", "give it '[1,2,3]'"]);
}

#[test]
#[ignore = "compiles many programs"]
fn run_wraps_as_the_judge_does_and_takes_a_program() {
    let sandbox = Sandbox::with(&["permutations"]);
    sandbox.study("start 46").ok();
    let overflows = "vec![vec![nums[0] + i32::MAX - i32::MAX]]";
    sandbox.edit("practice/permutations.rs", "todo!()", overflows);
    sandbox
        .study("run 46 [1]")
        .says(0, &["permutations.rs, line 22", "add with overflow", "agree"]);

    let echo = "fn main() { print!(\"{}\", std::io::read_to_string(std::io::stdin()).unwrap()); }";
    sandbox.write("echo.rs", echo);
    sandbox
        .study("run permutations 2 1 --file echo.rs")
        .says(1, &[":\n  2 1\nOurs", ":\n  1\n  2\n"]);
}

#[test]
fn watch_judges_each_save_of_the_attempt_and_its_modules() {
    let sandbox = Sandbox::with(&["two_factors"]);
    sandbox.write("a.rs", "mod answer;\nfn main() { println!(\"{}\", answer::TEXT); }");
    sandbox.write("answer.rs", "const TEXT: &str = 1;");
    let mut watch = sandbox.command();
    watch.args([
        "judge",
        "two_factors",
        "a.rs",
        "--watch",
        "--json",
        "--cases",
        "problems/two_factors/cases.toml",
    ]);
    let mut watch = watch.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    let (lines, (sender, reports)) =
        (BufReader::new(watch.stdout.take().unwrap()).lines(), channel());
    std::thread::spawn(move || lines.map_while(Result::ok).try_for_each(|line| sender.send(line)));
    let next_report = || reports.recv_timeout(Duration::from_secs(120)).unwrap_or_default();

    let first = next_report();
    sandbox.write("answer.rs", "pub const TEXT: &str = \"7 7\";");
    let second = next_report();
    watch.kill().and_then(|()| watch.wait()).unwrap();
    assert!(
        first.contains("Compile Error") && second.contains("Wrong Answer"),
        "{first}\n{second}"
    );
}

#[test]
#[ignore = "compiles many programs"]
fn watch_does_not_count_unfinished_code_as_a_failed_verdict() {
    let (sandbox, file) = (Sandbox::with(&["permutations"]), "practice/permutations.rs");
    sandbox.study("start 46").ok();
    let stub = sandbox.read(file);
    let mut watch = sandbox.command();
    watch.args(["judge", "46", "--watch"]).stdout(Stdio::null()).stderr(Stdio::piped());
    let mut watch = watch.spawn().unwrap();
    let lines = BufReader::new(watch.stderr.take().unwrap()).lines().map_while(Result::ok);
    let mut rounds = lines.filter(|line| line.starts_with("Watching"));
    for body in ["vec![", "vec![nums]"] {
        rounds.next();
        sandbox.write(file, &stub.replace("todo!()", body));
    }
    rounds.next();
    watch.kill().and_then(|()| watch.wait()).unwrap();
    assert_eq!(sandbox.read("practice/record.txt").matches(" failed\n").count(), 1);
}

#[test]
fn a_problem_is_found_by_what_its_judges_page_shows() {
    let sandbox = Sandbox::with(&["n_queens", "n_queens_count", "two_factors"]);
    let known_as = "[judges.cses]\nnumber = 7\nknown_as = 'A Product'";
    sandbox.edit("problems/two_factors/problem.toml", "[judges.cses]", known_as);
    let start = |typed: &str| Reply::of(sandbox.command().args(["start", typed]));
    for (typed, file) in [
        ("https://leetcode.com/problems/n-queens/description/?envType=a/b#c", "n_queens.rs"),
        ("leetcode.cn/problems/n-queens/", "n_queens.rs"),
        ("51.\u{a0}N-Queens", "n_queens.rs"),
        ("N-Queens - LeetCode", "n_queens.rs"),
        ("https://www.acmicpc.net/submit/9663", "n_queens_count_boj.rs"),
        ("9663번: N-Queen", "n_queens_count_boj.rs"),
        ("a product", "two_factors.rs"),
        ("CSES - A Product", "two_factors.rs"),
    ] {
        start(typed).says(0, &[&format!("practice/{file}")]);
    }
    for another_problem in ["7. Reverse Integer", "https://www.acmicpc.net/problem/51", "510"] {
        start(another_problem).refuses(&["no problem is called"]);
    }
}

#[test]
#[ignore = "compiles many programs"]
fn a_programs_input_may_be_given_as_arguments() {
    let sandbox = Sandbox::with(&["permutations"]);
    sandbox.study("compare permutations 3 2").says(0, &["permutations: 3 2\n"]);
}

//! Each verdict, from a learner's file.

use crate::sandbox::{Reply, Sandbox};
use pretty_assertions::assert_eq;

const PERMUTE: &str = "
impl Solution {
    pub fn permute(nums: Vec<i32>) -> Vec<Vec<i32>> {
        // first
        let mut all = vec![vec![]];
        for num in nums {
            let insert = |p: &Vec<i32>, at| [&p[..at], &[num], &p[at..]].concat();
            all = all.iter().flat_map(|p| (0..=p.len()).map(move |at| insert(p, at))).collect();
        }
        // last
        all
    }
}";

/// Judges a right `permute` after one edit.
fn judge(old: &str, new: &str, flags: &str) -> Reply {
    let sandbox = Sandbox::with(&["permutations"]);
    sandbox.write("mine.rs", &PERMUTE.replace(old, new));
    let reply = sandbox.study(&format!("judge permutations mine.rs {flags}"));
    assert_eq!(sandbox.temporary_files(), 0);
    reply
}

const PATIENT: &str = "--time-limit 60";

#[test]
fn accepted_in_any_outer_order_with_debug_prints_a_bom_and_crlf() {
    let sandbox = Sandbox::with(&["permutations"]);
    let noisy = PERMUTE.replace("// first", r#"println!("[[1]]"); eprintln!("{:?}", nums);"#);
    let file = format!("\u{feff}struct Solution;\n{noisy}\nfn main() {{}}").replace('\n', "\r\n");
    sandbox.write("mine.rs", &file);
    let reply =
        sandbox.study(&format!("judge 46 mine.rs {PATIENT}")).says(0, &["Accepted\n5/5 cases"]);
    assert!(!reply.out.contains("[[1]]"));
}

#[test]
fn wrong_answer_lists_what_is_missing_and_extra() {
    let edit = r#"all[0].sort(); println!("my note");"#;
    let texts = [
        "Wrong Answer\n0/5",
        "nums = [1,2,3]",
        "Missing (1):\n  [3,2,1]",
        "(1):\n  [1,2,3]",
        "my note",
    ];
    judge("// last", edit, PATIENT).says(1, &texts);
}

#[test]
fn a_case_with_only_a_count_is_still_compared_in_full() {
    let edit = "if all.len() > 100 { all[0][0] = 9 }";
    judge("// last", edit, PATIENT).says(1, &["Wrong Answer\n4/5", "Missing (1)"]);
}

#[test]
fn boards_are_drawn_as_boards() {
    let sandbox = Sandbox::with(&["n_queens"]);
    sandbox.write(
        "mine.rs",
        "impl Solution { pub fn solve_n_queens(_: i32) -> Vec<Vec<String>> { vec![] } }",
    );
    let boards = "  . . Q .    . Q . .\n  Q . . .    . . . Q\n";
    sandbox.study(&format!("judge 51 mine.rs {PATIENT}")).says(1, &["Missing (2)", boards]);
}

#[test]
fn time_limit() {
    judge("// first", "while nums.len() > 0 {}", "--time-limit 0.2")
        .says(1, &["Time Limit Exceeded"]);
}

#[test]
fn memory_limit() {
    let endless = "let mut kept = vec![]; while nums.len() > 0 { kept.push(std::hint::black_box([1u8; 999].to_vec())) }";
    judge("// first", endless, "--time-limit 60 --memory-limit 32")
        .says(1, &["Memory Limit Exceeded"]);
    let huge = "std::hint::black_box(vec![1u8; 1 << 60]);";
    judge("// first", huge, PATIENT).says(1, &["Memory Limit Exceeded"]);
}

#[test]
fn output_limit() {
    let endless = r#"while nums.len() > 0 { println!("{}", "spam ".repeat(99)) }"#;
    for limits in ["--time-limit 60 --output-limit 1", "--time-limit 1 --output-limit 9999"] {
        let reply = judge("// first", endless, limits).says(1, &["Output Limit Exceeded"]);
        assert!(reply.out.lines().count() < 40);
    }
}

#[test]
fn runtime_errors_point_to_the_learners_line() {
    let overflow = "let _ = std::hint::black_box(i32::MAX) + nums[0];";
    let reply =
        judge("// first", overflow, PATIENT).says(1, &["Runtime Error", "mine.rs:4:", "overflow"]);
    assert!(!reply.out.to_lowercase().contains("backtrace"));
    judge("// first", "std::process::exit(0);", PATIENT)
        .says(1, &["Runtime Error", "instead of returning"]);
}

#[test]
fn compile_errors_point_to_the_learners_line() {
    let with_removed_lines =
        "#[derive(Debug)]\nstruct Solution;\n\nconst A: i32 = true;\nimpl Solution";
    judge("impl Solution", with_removed_lines, "")
        .says(1, &["Compile Error", "mine.rs:5:", "5 | const A"]);
    judge("// last", "all.push(", "").says(1, &["Compile Error", "mine.rs:10:"]);
    judge("permute", "permutations", "").says(1, &["Compile Error", "fn permute(nums: Vec<i32>)"]);
}

#[test]
fn a_program_may_use_any_edition_and_trailing_spaces_but_not_another_order() {
    let sandbox = Sandbox::with(&["permutations"]);
    let program = r#"
        #![deny(dead_code)]
        fn extend(line: String, n: u32, left: u32, async: &mut String) {
            if left == 0 { return async.push_str(&(line + "\r\n")); }
            for next in (1..n + 1).map(|next| format!("{} ", next)) {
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
    sandbox
        .study(&format!("judge permutations mine.rs {PATIENT}"))
        .says(0, &["Accepted", "BOJ 15649"]);
    sandbox.edit("mine.rs", "(1..n + 1)", "(1..n + 1).rev()");
    sandbox
        .study(&format!("judge permutations mine.rs {PATIENT}"))
        .says(1, &["out of order from line 1"]);
}

#[test]
fn a_validator_takes_any_right_answer() {
    let sandbox = Sandbox::with(&["n_queens_completion"]);
    sandbox.write(
        "one.toml",
        "version = 1\n[[boj]]\nname = 'a'\ninput = \"4\\n0 0 0 0\"\noutput = '2 4 1 3'",
    );
    for (line, code) in [("3 1 4 2", 0), ("1 2 3 4", 1), ("-1", 1), ("", 1)] {
        sandbox.write("mine.rs", &format!("fn main() {{ println!({line:?}) }}"));
        sandbox.study(&format!("judge 30242 mine.rs --cases one.toml {PATIENT}")).says(code, &[]);
    }
}

#[cfg(target_os = "linux")]
#[test]
fn ctrl_c_leaves_no_process_and_no_file() {
    use rustix::process::{Pid, Signal, kill_process};

    let sandbox = Sandbox::with(&["permutations"]);
    let spawn = r#"let child = std::process::Command::new("sleep").arg("600").spawn().unwrap();
        std::fs::write(std::env::var("PIDS").unwrap(), format!("{} {}", std::process::id(), child.id())).unwrap();
        while nums.len() > 0 {}"#;
    sandbox.write("mine.rs", &PERMUTE.replace("// first", spawn));
    sandbox.write("pids", "");
    let mut command = sandbox.command();
    command
        .args(["judge", "46", "mine.rs", "--time-limit", "600"])
        .env("PIDS", sandbox.path("pids"));
    let mut tool = command.spawn().unwrap();
    let eventually = |holds: &dyn Fn() -> bool| {
        (0..6000).any(|_| {
            std::thread::sleep(std::time::Duration::from_millis(10));
            holds()
        })
    };
    assert!(eventually(&|| !sandbox.read("pids").is_empty()));

    kill_process(Pid::from_child(&tool), Signal::INT).unwrap();
    assert_eq!(tool.wait().unwrap().code(), Some(130));
    assert_eq!(sandbox.temporary_files(), 0);
    for pid in sandbox.read("pids").split(' ') {
        assert!(eventually(&|| std::fs::read_link(format!("/proc/{pid}/exe")).is_err()));
    }
}

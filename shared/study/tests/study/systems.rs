//! No file is lost, and the verdict does not depend on the system or on the cache.

use crate::sandbox::{Reply, Sandbox};
use pretty_assertions::assert_eq;

const MINE: &str = "fn main() {}\n";

#[test]
fn an_output_file_that_is_the_only_copy_of_an_attempt_is_never_replaced() {
    let sandbox = Sandbox::with(&["permutations"]);
    let paste = |flags: &str| sandbox.study(&format!("paste 15649 {flags}"));
    let is_kept = |file: &str| {
        paste(&format!("-o {file}")).refuses(&["--force"]);
        assert_eq!(sandbox.read(file), MINE);
    };
    sandbox.write("same.rs", MINE);
    paste("--file same.rs -o same.rs").ok();
    is_kept("same.rs");

    sandbox.write("forced.rs", &format!("{MINE}\n\n"));
    paste("--file forced.rs -o ./forced.rs --force").ok();
    is_kept("forced.rs");

    for _ in 0..2 {
        paste("-o copy.rs").ok();
        paste("--file same.rs -o copy.rs").ok();
    }
    std::fs::remove_file(sandbox.path("same.rs")).unwrap();
    is_kept("copy.rs");
}

#[cfg(unix)]
#[test]
fn an_attempt_behind_a_link_is_put_aside_whole_and_its_file_stays() {
    let sandbox = Sandbox::with(&["permutations"]);
    sandbox.write("notes/mine.rs", "// mine");
    sandbox.write("practice/lib.rs", "");
    let link = |to: &str| std::os::unix::fs::symlink(to, sandbox.path("practice/permutations.rs"));
    link("../notes/mine.rs").unwrap();
    sandbox.study("start 46 --again").ok();
    let kept = ["notes/mine.rs", &sandbox.kept("aside/permutations/leetcode_1")];
    assert_eq!(kept.map(|file| sandbox.read(file)), ["// mine"; 2]);
    assert!(sandbox.read("practice/permutations.rs").contains("todo!()"));

    std::fs::remove_file(sandbox.path("practice/permutations.rs")).unwrap();
    link("../notes/gone.rs").unwrap();
    sandbox.study("start 46 --again").says(0, &["Wrote practice/permutations.rs"]);
}

#[cfg(unix)]
#[test]
#[ignore = "compiles many programs"]
fn a_method_and_a_program_get_the_judges_stack_whatever_the_system_gives() {
    let dig = "fn dig(kilobytes: usize) {
        let frame = std::hint::black_box([1u8; 1024]);
        if kilobytes > 0 { dig(kilobytes - 1) }
        std::hint::black_box(&frame);
    }
    fn dig_as_told() { dig(std::env::var(\"DEPTH\").unwrap().parse().unwrap()) }";
    let method = "impl Solution { pub fn total_n_queens(_: i32) -> i32 { dig_as_told(); 1 } }";
    let program = "#[allow(unused)] pub fn main() -> Result<(), Box<dyn std::error::Error>> {
        dig_as_told(); Ok(println!(\"1\")) }";
    let sandbox = Sandbox::with(&["n_queens_count"]);
    // A program may use its memory limit, which is 128 MB here.
    for (entry, [fits, overflows]) in [(method, ["3000", "9000"]), (program, ["50000", "200000"])] {
        sandbox.write("mine.rs", &format!("{dig}\n{entry}"));
        let run = |depth: &str| {
            let mut shell = std::process::Command::new("sh");
            shell.args(["-c", "ulimit -s 1024; exec \"$0\" run n_queens_count 1 --file mine.rs"]);
            shell.arg(sandbox.command().get_program()).current_dir(sandbox.path(""));
            Reply::of(shell.env("DEPTH", depth))
        };
        run(fits).says(0, &["The answers agree"]);
        run(overflows).says(1, &["ran out of stack"]);
    }
}

#[test]
#[ignore = "compiles many programs"]
fn a_program_that_is_damaged_in_the_cache_is_built_again() {
    let sandbox = Sandbox::with(&["permutations"]);
    sandbox.write("mine.rs", &sandbox.read("problems/permutations/src/used_flags.rs"));
    let judge = || {
        let mut tool = sandbox.command();
        Reply::of(tool.env("STUDY_CACHE", "cache").args(["judge", "46", "mine.rs", "--json"]))
            .json()
    };
    let generated = judge()["generated"].clone();
    for entry in std::fs::read_dir(sandbox.path("cache")).unwrap() {
        let program = entry.unwrap().path().join("bundle");
        if program.is_file() {
            std::fs::write(program, "").unwrap();
        }
    }
    assert_eq!(judge()["generated"], generated);
}

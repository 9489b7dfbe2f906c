//! `tree --file` on code that belongs to no problem.

use crate::sandbox::Sandbox;

#[test]
#[cfg(target_os = "linux")]
fn a_bare_method_is_drawn_outside_a_workspace() {
    use crate::own_problems::COIN_ROWS;
    use crate::sandbox::{Reply, tool};
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("mine.rs"), COIN_ROWS).unwrap();
    // A browser that opens nothing.
    let path = format!("{}:{}", folder.path().display(), std::env::var("PATH").unwrap());
    std::os::unix::fs::symlink("/bin/true", folder.path().join("xdg-open")).unwrap();
    let study = |args: &str| {
        let mut tool = tool();
        tool.current_dir(&folder).env("HOME", folder.path()).env("PATH", &path);
        Reply::of(tool.args(args.split(' ')))
    };
    study("tree --file mine.rs [1,2] 3").says(0, &["7 nodes", "[[1,1,1],[1,2],[2,1]]"]);
    study("tree --file mine.rs").refuses(&["takes 2 argument(s)", "`fn coin_rows(coins"]);
    study("tree --file mine.rs [1] 1 --open");
    assert!(folder.path().join("backtrack-study-pages/program.html").is_file());
    study("tree n_queens").refuses(&["not in a workspace"]);
    std::fs::write(folder.path().join("mine.rs"), format!("use backtrack::*;{COIN_ROWS}")).unwrap();
    study("tree --file mine.rs [1] 1").refuses(&["--workspace DIR"]);
}

#[test]
#[ignore = "compiles many programs"]
fn a_first_word_is_a_problem_only_if_the_file_is_for_it() {
    let sandbox = Sandbox::with(&["permutations"]);
    let method = |text: &str| sandbox.write("mine.rs", &format!("impl Solution {{ {text} }}"));
    method("pub fn double(n: i32) -> i32 { 2 * n }");
    sandbox.study("tree --file mine.rs 46").says(0, &["Answer: 92"]);
    sandbox.study("tree --file mine.rs -46").says(0, &["Answer: -92"]);
    sandbox.study("tree permutation --file mine.rs").refuses(&["Did you mean permutations?"]);

    method("pub fn permute(nums: Vec<i32>) -> Vec<Vec<i32>> { vec![nums] }");
    sandbox.study("tree --file mine.rs 46 [7]").says(0, &["permutations by", "Answer: [[7]]"]);
    sandbox.study("tree --file mine.rs [4,6]").says(0, &["Answer: [[4,6]]"]);

    let echo = "fn main() { print!(\"{}\", std::io::read_to_string(std::io::stdin()).unwrap()) }";
    sandbox.write("mine.rs", echo);
    sandbox.study("tree --file mine.rs 3 2").says(0, &["Answer: 3 2"]);
}

//! A mistake in one problem's files is located, and harms no other problem.

use crate::sandbox::Sandbox;

fn check(file: &str, old: &str, new: &str, cause: &str) {
    let (sandbox, path) =
        (Sandbox::with(&["n_queens", "permutations"]), format!("problems/n_queens/{file}"));
    let line = 1 + sandbox.read(&path).lines().position(|line| line.contains(old)).unwrap();
    sandbox.edit(&path, old, new);
    sandbox.study("start n_queens").refuses(&[&format!("{file}:{line}: "), cause]);
    sandbox.study("start 46").ok();
    sandbox.study("list").says(0, &["permutations"]);
}

#[test]
fn in_metadata() {
    check("problem.toml", "title =", "title", "");
    check("problem.toml", "title =", "titel =", "unknown field `titel`");
    check("problem.toml", "version = 1", "version = 2", "`version = 1` only");
    check("problem.toml", "\"attack_marks\"", "\"marks\"", "src/marks.rs");
    check("problem.toml", "default = \"board_scan\"", "default = \"x\"", "one of `approaches`");
    check("problem.toml", "n: i32", "n: TreeNode", "`TreeNode` is beyond this tool");
    check("problem.toml", "judges.leetcode", "judges.atcoder", "unknown variant `atcoder`");
}

#[test]
fn in_a_table() {
    check("cases.toml", "n = 4", "n = [4]", "[4] is not of the type i32");
    check("cases.toml", "n = 4", "4, 4", "takes 1 argument(s), not 2");
    check("cases.toml", "count = 92", "count = -1", "`count`");
}

#[test]
fn a_wrong_count_names_the_table_that_holds_it() {
    let sandbox = Sandbox::with(&["n_queens"]);
    sandbox.write("mine.toml", "version = 1\n[[leetcode]]\nname = 'a'\ninput = '4'\ncount = 3");
    sandbox.study("start n_queens").ok();
    sandbox.study("judge n_queens --cases mine.toml").refuses(&["mine.toml:4: ", "finds 2"]);
}

//! Where `next` goes.

use crate::sandbox::Sandbox;

fn tick(sandbox: &Sandbox, name: &str) {
    sandbox.write(&format!("practice/.accepted/{name}.leetcode"), "gone.rs\n");
}

#[test]
fn next_goes_on_from_where_you_are_and_comes_back_to_what_was_skipped() {
    let sandbox = Sandbox::with(&["permutations", "n_queens", "n_queens_count"]);
    sandbox.study("next").says(0, &["Next is permutations"]);
    sandbox.study("next --skip").says(0, &["Next is n_queens,"]);
    sandbox.study("next").says(0, &["Next is n_queens,", "already exists"]);
    tick(&sandbox, "n_queens");
    sandbox.study("next").says(0, &["Next is n_queens_count"]);
    tick(&sandbox, "n_queens_count");
    sandbox.study("next").says(0, &["Next is permutations"]);
}

#[test]
fn the_short_route_is_remembered_until_it_is_left() {
    let sandbox = Sandbox::with(&["permutations", "n_queens", "n_queens_count"]);
    for name in ["permutations", "n_queens_count"] {
        sandbox.edit(
            &format!("problems/{name}/problem.toml"),
            "[course]",
            "[course]\nshort = true",
        );
    }
    sandbox.study("list").says(0, &["permutations    short", "0 of 2 on the short route"]);
    sandbox.study("next --short").says(0, &["of 2 problems", "Next is permutations"]);
    tick(&sandbox, "permutations");
    sandbox.study("next").says(0, &["Next is n_queens_count"]);
    tick(&sandbox, "n_queens_count");
    sandbox.study("next").says(0, &["solved the short route"]);
    sandbox.study("list").says(0, &["2 of 2 on the short route, which you follow"]);
    sandbox.study("next --full").says(0, &["Next is n_queens,"]);
}

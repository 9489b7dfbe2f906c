//! What a paste leaves out, and the lessons' copy of it.

use crate::sandbox::Sandbox;

const CRATE: &str = "problems/n_queens_count";
const LIMIT: &str = "n must be 0 to 18";

fn sandbox() -> Sandbox {
    Sandbox::with(&["n_queens_count"])
}

#[test]
fn a_paste_has_no_limit_checks_and_the_short_main() {
    let paste = sandbox().study("paste 9663").says(0, &["fn main", "parse().unwrap()"]).out;
    for gone in ["limits", LIMIT, "give N", "mod paste", "expect("] {
        assert!(!paste.contains(gone), "{gone} in {paste}");
    }
}

#[test]
#[ignore = "several builds; `.ci/run` runs it"]
fn the_other_commands_keep_the_checks() {
    let reply = sandbox().study("compare n_queens_count 19");
    assert!(reply.code != 0 && format!("{}{}", reply.out, reply.err).contains(LIMIT), "{reply:?}");
}

#[test]
fn a_check_whose_value_is_used_stays() {
    let sandbox = sandbox();
    let limits = format!("{CRATE}/src/limits.rs");
    sandbox.write(&limits, &(sandbox.read(&limits) + "pub fn size(n: i32) -> i32 { n.abs() }\n"));
    sandbox.edit(&format!("{CRATE}/src/bitmask.rs"), "1 << n", "1 << crate::limits::size(n)");
    let paste = sandbox.study("paste 52").says(0, &["fn size"]).out;
    assert!(!paste.contains(LIMIT), "{paste}");
}

#[test]
fn a_paste_drops_only_the_checks_that_are_marked_as_limits() {
    let sandbox = sandbox();
    let approach = r#"pub struct Solution;
impl Solution {
    pub fn total_n_queens(n: i32) -> i32 {
        assert!(is_small(n), "too large"); // limit
        assert!(
            n >= 0,
            "wrapped by rustfmt"
        ); // limit
        assert_ne!(n, 13, "unlucky"); // limit
        assert!(n != 99, "not marked");
        let most = 9; // limit
        n.min(most)
    }
}
fn is_small(n: i32) -> bool { n < 10 }
"#;
    sandbox.write(&format!("{CRATE}/src/bitmask.rs"), &approach.replace('\n', "\r\n"));
    let paste = sandbox.study("paste 52").says(0, &["not marked", "let most"]).out;
    for gone in ["too large", "is_small", "wrapped", "unlucky"] {
        assert!(!paste.contains(gone), "{gone} in {paste}");
    }
    assert_eq!(paste.matches("// limit").count(), 1, "{paste}");
}

#[test]
fn a_paste_module_without_a_main_is_an_ordinary_module() {
    let sandbox = sandbox();
    sandbox.write(&format!("{CRATE}/src/paste.rs"), "pub fn greet() {}");
    sandbox.write(&format!("{CRATE}/src/main.rs"), "mod paste;\nfn main() { paste::greet() }");
    sandbox.study("paste 9663").says(0, &["pub fn greet", "fn main"]);
}

#[test]
fn a_lesson_shows_the_paste_and_goes_stale_with_the_source() {
    let (sandbox, readme) = (sandbox(), format!("{CRATE}/README.md"));
    let block = |name: &str| format!("<!-- generated: {name} -->\n<!-- end -->\n");
    sandbox.write(&readme, &(block("solution") + &block("solution promising")));
    sandbox.study("docs 52").says(0, &["Updated"]);
    for (name, approach) in [("solution", "bitmask"), ("solution promising", "promising")] {
        let paste = sandbox.study(&format!("paste 52 --approach {approach}")).ok().out;
        let expected = format!("<!-- generated: {name} -->\n```rust\n{paste}```\n<!-- end -->");
        assert!(sandbox.read(&readme).contains(&expected), "{}", sandbox.read(&readme));
    }
    sandbox.study("docs 52 --check").says(0, &["up to date"]);

    sandbox.edit(&format!("{CRATE}/src/bitmask.rs"), "Three masks", "Masks");
    sandbox.study("docs 52 --check").says(1, &["README.md is stale"]);

    sandbox.write(&readme, &block("solution promisng"));
    sandbox.study("docs 52").refuses(&["README.md", "Did you mean promising?"]);
}

#[test]
fn a_lesson_leaves_out_the_engine_that_a_paste_carries() {
    let (sandbox, readme) = (Sandbox::with(&["n_queens"]), "problems/n_queens/README.md");
    sandbox.write(readme, "<!-- generated: solution -->\n<!-- end -->\n");
    sandbox.study("docs 51").ok();
    let lesson = sandbox.read(readme);
    assert!(lesson.contains("Backtrack for") && !lesson.contains("mod backtrack"), "{lesson}");
}

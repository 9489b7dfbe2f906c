//! A problem made from a judge's page, and then solved with the other commands.

use crate::new::{cargo_test, solve_in};
use crate::sandbox::{Reply, Sandbox};
use pretty_assertions::assert_eq;
use std::fs::File;

const LEETCODE: &str = include_str!("../fixtures/pages/leetcode.txt");
pub const BOJ: &str = include_str!("../fixtures/pages/boj.txt");
const CSES: &str = include_str!("../fixtures/pages/cses.txt");
pub const COIN_ROWS: &str = include_str!("../fixtures/pages/coin_rows.rs");
const STAIRS: &str = "let n: usize = input.trim().parse().unwrap();
    (1..=n).for_each(|row| println!(\"{:>n$}\", \"#\".repeat(row)));";

pub fn new_from(sandbox: &Sandbox, page: &str, code: Option<&str>) -> Reply {
    sandbox.write("page.txt", page);
    sandbox.write("code.rs", code.unwrap_or_default());
    sandbox.study(&format!("new --from page.txt {}", code.map_or("", |_| "--code code.rs")))
}

pub fn starter(signature: &str) -> String {
    format!("impl Solution {{\n    pub fn {signature} {{\n        \n    }}\n}}")
}

pub fn toml_of(sandbox: &Sandbox, file: &str) -> toml::Table {
    sandbox.read(&format!("problems/{file}")).parse().unwrap()
}

/// Each row's input and output.
pub fn rows(sandbox: &Sandbox, name: &str, judge: &str) -> Vec<[String; 2]> {
    let table = toml_of(sandbox, &format!("{name}/cases.toml"));
    let texts =
        |row: &toml::Value| ["input", "output"].map(|key| row[key].as_str().unwrap().into());
    table[judge].as_array().unwrap().iter().map(texts).collect()
}

#[test]
fn a_leetcode_page_is_read_however_it_was_saved() {
    let untidy =
        format!("\u{feff}{}", LEETCODE.replace('\n', " \r\n\r\n").replace(": ", ":\u{a0}"));
    for page in [LEETCODE, &untidy] {
        let sandbox = Sandbox::with(&[]);
        sandbox.write("page.txt", page);
        sandbox.write("code.rs", COIN_ROWS);
        let mut new = sandbox.command();
        new.args(["new", "--from", "-", "--code", "code.rs"]);
        Reply::of(new.stdin(File::open(sandbox.path("page.txt")).unwrap()))
            .says(0, &["LeetCode 9001, Coin Rows", "`fn coin_rows(", "2 examples", "any order"]);
        assert_eq!(
            rows(&sandbox, "coin_rows", "leetcode"),
            [
                ["coins = [1,2], total = 3", "[[2,1],[1,2],[1,1,1]]"],
                ["coins = [5], total = 3", "[]"]
            ]
        );
        let statement =
            &toml_of(&sandbox, "coin_rows/problem.toml")["judges"]["leetcode"]["statement"];
        assert!(statement.as_str().unwrap().starts_with("You are given some coins"), "{statement}");
        let rules = sandbox.read("problems/coin_rows/rules.rs");
        assert!(rules.contains("//   1 <= coinValues[i] <= 104\n\npub mod"), "{rules}");
    }
}

#[test]
fn the_code_keeps_its_header_and_a_deleted_problem_frees_its_name() {
    let sandbox = Sandbox::with(&[]);
    assert!(sandbox.read("Cargo.lock").contains("name = \"subsets\""));
    let code = "// Header.\n\nuse std::mem;\n\npub struct Solution;\n\n\
                // Mine.\nimpl Solution { pub fn f(n: i32) -> Option<Box<ListNode>> { None } }\n";
    sandbox.write("code.rs", code);
    sandbox.study("new subsets --code code.rs").ok();
    let declared = code.replace("pub struct", "backtrack::declare_node!(ListNode);\n\npub struct");
    assert_eq!(sandbox.read("problems/subsets/src/search.rs"), declared);
    sandbox.study("hint subsets").refuses(&["has no hints"]);
}

#[test]
fn a_programs_page_gives_its_limits_and_only_its_examples() {
    let sandbox = Sandbox::with(&[]);
    let indented: String = BOJ.lines().map(|line| format!("    {line}\n")).collect();
    new_from(&sandbox, &indented, None)
        .says(0, &["BOJ 99001, 계단 그리기.", "0.5 s", "128 MB", "the lines from `맨 위의"]);
    assert_eq!(rows(&sandbox, "boj_99001", "boj"), [["2", " #\n##"], ["1", "#"]]);
    new_from(&sandbox, CSES, None).says(0, &["CSES, Even Halves.", "512 MB", "several answers"]);
    assert_eq!(rows(&sandbox, "even_halves", "cses"), [["10", "4\n6"]]);
    new_from(&sandbox, CSES, None).refuses(&["here already", "even_halves"]);
}

#[test]
fn a_pages_text_stays_text() {
    let sandbox = Sandbox::with(&[]);
    let odd = r#"@name@ """ ''' \n */ <b> {x}"#;
    let page = LEETCODE.replace("Coin Rows", odd).replace("A row is", odd);
    let page = page.replace("<= 4", &format!("{odd}\r}} \u{202e}\u{1b}[2J"));
    new_from(&sandbox, &page, Some(COIN_ROWS)).ok();
    let problem = toml_of(&sandbox, "name_n_b_x/problem.toml");
    assert_eq!(problem["title"].as_str(), Some(odd));
    assert!(problem["judges"]["leetcode"]["statement"].as_str().unwrap().contains(odd));
    let rules = sandbox.read("problems/name_n_b_x/rules.rs");
    assert!(rules.contains(&format!("//   1 <= coinValues.length {odd}}} [2J\n")), "{rules}");
    assert!(sandbox.read("problems/name_n_b_x/README.md").contains(r"\*/ \<b\>"));
}

#[test]
fn what_cannot_be_run_is_refused_and_leaves_nothing_behind() {
    let sandbox = Sandbox::with(&["n_queens"]);
    let class = "struct Purse {}\nimpl Purse { fn new() -> Self {} fn add(&self, coin: i32) {} }";
    let own_output = LEETCODE.replace("Output: [", "Output: 2, coins = [");
    let (no_example, _) = LEETCODE.split_once("Example 1").unwrap();
    for (page, code, cause) in [
        (LEETCODE, Some(class), "a class with a constructor"),
        (LEETCODE, Some(&starter("f(purse: &Purse, n: i32) -> i32")), "`Purse` is beyond"),
        (LEETCODE, Some(&starter("f(n: i32) -> i32")), "the input has 2 value(s)"),
        (LEETCODE, Some("fn main() {}"), "no method in an `impl Solution`"),
        (LEETCODE, None, "add --code FILE"),
        (&own_output, Some(COIN_ROWS), "is not one value"),
        (no_example, Some(COIN_ROWS), "no example"),
        (&LEETCODE.replace("9001.", "51."), None, "`cargo study start n_queens`"),
        (&BOJ.replace("성공", "인터랙티브"), None, "interactive"),
        (BOJ, Some(COIN_ROWS), "no `fn main`"),
    ] {
        new_from(&sandbox, page, code).refuses(&[cause]);
    }
    assert_eq!(std::fs::read_dir(sandbox.path("problems")).unwrap().count(), 1);
}

#[test]
fn a_verdict_says_what_was_not_tried_and_names_the_order() {
    let sandbox = Sandbox::with(&[]);
    new_from(&sandbox, LEETCODE, Some(COIN_ROWS)).ok();
    let steps = ["Accepted\n2/2", "Only the table was run", "--approach brute_force", "`generate`"];
    let verdict = sandbox.study("judge 9001").says(0, &steps).out;
    assert!(!verdict.contains("yours makes"), "{verdict}");
    sandbox.study("run 9001").says(0, &["The table's (example 1)", "The answers agree"]);
    sandbox.study("run 9001 [] 0").says(0, &["[[]]", "It is not checked"]);

    sandbox.edit("problems/coin_rows/cases.toml", "\"outer\"", "\"exact\"");
    sandbox.study("judge 9001").says(1, &["in another order", "set `order = \"outer\"`"]);
}

#[test]
#[ignore = "compiles many programs"]
fn inputs_are_generated_only_with_a_generator_and_a_second_approach() {
    let sandbox = Sandbox::with(&[]);
    let new = ["new", "--signature", &starter("same(n: i32) -> i32")];
    Reply::of(sandbox.command().args(new)).ok();
    solve_in(&sandbox, "problems/same/src/search.rs", "n");
    sandbox.write("problems/same/src/brute_force.rs", &sandbox.read("problems/same/src/search.rs"));
    sandbox.edit("problems/same/problem.toml", "[\"search\"", "[\"brute_force\", \"search\"");
    let verdict = sandbox.study("judge same").says(0, &["Only the table", "`generate`"]).out;
    assert!(!verdict.contains("brute_force"), "{verdict}");
    sandbox.edit("problems/same/rules.rs", "1..=6", "2..=4");
    sandbox.study("judge same").says(0, &["So did 3 generated inputs."]);
}

#[test]
#[ignore = "compiles many programs"]
fn an_unwritten_brute_force_is_passed_over() {
    let sandbox = Sandbox::with(&[]);
    crate::new::new(&sandbox, "same", "fn same(n: i32) -> i32").ok();
    solve_in(&sandbox, "problems/same/src/search.rs", "n");
    sandbox.study("tree same").says(0, &["Answer: 1"]);
    for command in ["compare same", "run same"] {
        let out = sandbox.study(command).ok().out;
        assert!(!out.contains("brute_force"), "{out}");
    }
    let verdict = sandbox.study("judge same").says(0, &["brute_force.rs."]).out;
    assert!(!verdict.contains("`approaches`"), "{verdict}");
}

#[test]
#[ignore = "compiles many programs"]
fn another_answer_is_not_called_wrong_where_several_are_right() {
    let sandbox = Sandbox::with(&[]);
    new_from(&sandbox, CSES, None).ok();
    solve_in(&sandbox, "problems/even_halves/src/search.rs", "drop(input); println!(\"2\\n8\");");
    let check = "pub fn check(input: &str, right: &str, given: &str) -> Result<(), String>";
    sandbox.study("judge even_halves").says(1, &["Different Answer", "may be right", check]);

    let sums = "let sum = |text: &str| text.lines().flat_map(str::parse::<i32>).sum::<i32>();";
    let body = "if sum(right) == sum(given) { Ok(()) } else { Err(format!(\"not {input}\")) }";
    let with_check = format!("use cases::Dice;\n{check} {{ {sums} {body} }}");
    sandbox.edit("problems/even_halves/rules.rs", "use cases::Dice;", &with_check);
    sandbox.study("judge even_halves").says(0, &["Accepted"]);
    sandbox.edit("problems/even_halves/src/search.rs", "n8", "n9");
    sandbox.study("judge even_halves").says(1, &["Wrong Answer", "not 10"]);
}

#[test]
#[ignore = "builds crates with cargo"]
fn every_command_works_on_the_one_file() {
    let sandbox = Sandbox::with(&[]);
    new_from(&sandbox, LEETCODE, Some(COIN_ROWS)).ok();
    new_from(&sandbox, BOJ, None).ok();
    solve_in(&sandbox, "problems/boj_99001/src/search.rs", STAIRS);
    let tree = "Option<Rc<RefCell<TreeNode>>>";
    let editor = format!(
        "// Definition for a binary tree node.\n// pub struct TreeNode {{\n// }}\n\
         use std::rc::Rc;\nuse std::cell::RefCell;\n{}",
        starter(&format!("left_side(root: {tree}) -> {tree}"))
    );
    let page = "9002. Left Side\nEasy\nInput: root = [1,2,3,4]\nOutput: [2,4,null]";
    new_from(&sandbox, page, Some(&editor)).says(0, &["Solve it in"]);
    solve_in(&sandbox, "problems/left_side/src/search.rs", "root?.borrow().left.clone()");

    let tested = cargo_test(&sandbox, "").ok();
    assert_eq!(tested.out.matches("::example_1 ... ok").count(), 3);
    assert!(!tested.err.contains("-->"), "a warning: {}", tested.err);
    for command in ["judge 99001", "run 99001", "tree 99001", "judge 9002", "paste 9002"] {
        sandbox.study(command).ok();
    }
    sandbox.study("tree coin_rows").says(0, &["7 nodes", "3 solutions"]);
    let program = sandbox.read("problems/boj_99001/src/search.rs");
    assert_eq!(sandbox.study("paste 99001").ok().out, program);
    let method = COIN_ROWS.replace("fn coin_rows", "pub fn coin_rows");
    assert_eq!(sandbox.study("paste 9001").ok().out, method);
}

#[test]
#[ignore = "downloads a crate, and builds with cargo"]
fn code_that_names_one_of_the_judges_crates_passes_cargo_test() {
    let sandbox = Sandbox::with(&[]);
    let code = "use itertools::Itertools;
        impl Solution { pub fn down(n: i32) -> Vec<i32> { (1..=n).sorted().rev().collect() } }";
    new_from(&sandbox, "7. Down\nEasy\nInput: n = 2\nOutput: [2,1]", Some(code)).ok();
    cargo_test(&sandbox, "").says(0, &["search::example_1 ... ok"]);
}

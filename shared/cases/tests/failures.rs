//! What the two sides of a failed `assert_eq!` show.

use cases::internal::read_table;
use cases::{Answer, Case};
use pretty_assertions::assert_eq;
use serde_json::{Value, json};

fn case(order: &str, judge: &str, output: &str) -> Case {
    let file = tempfile::NamedTempFile::new().unwrap();
    let row = format!("[[{judge}]]\nname = 'a'\ninput = '1'\noutput = '''{output}'''");
    std::fs::write(&file, format!("version = 1\norder = '{order}'\n{row}")).unwrap();
    read_table(file.path(), judge).unwrap().remove(0)
}

fn sides(given: Answer, expected: Answer) -> [String; 2] {
    assert!(given != expected);
    [given, expected].map(|answer| format!("{answer:?}"))
}

fn shown(order: &str, given: Value, expected: Value) -> [String; 2] {
    let case = case(order, "leetcode", &expected.to_string());
    sides(case.returned(given), case.expected())
}

#[test]
fn each_side_says_whose_it_is() {
    assert_eq!(shown("exact", json!(3), json!(4)), ["returned: 3", "expected: 4"]);
}

#[test]
fn boards_are_drawn_and_only_the_unmatched_ones() {
    let [a, b, both] = [["Q.", ".Q"], [".Q", "Q."], ["Q.", "Q."]];
    let missing = "expected: 3 items\n  missing  . Q    Q .\n  missing  Q .    . Q";
    assert_eq!(shown("outer", json!([both]), json!([a, b, both])), ["returned: 1 item", missing]);
    let [given, _] = shown("exact", json!([["1", "."], ["2", "1"]]), json!([]));
    assert_eq!(given, "returned: 2 items\n1 .\n2 1");
}

#[test]
fn a_long_answer_is_cut_down_to_where_it_differs() {
    let text =
        |skipped| String::from_iter((1..=900).filter(|&n| n != skipped).map(|n| format!("{n}\n")));
    let case = case("exact", "boj", &text(0));
    let [given, expected] = sides(case.printed(&text(500)), case.expected());
    assert!(given.starts_with("printed: 899 lines\nline 498: 498\nline 499: 499\nline 500: 501\n"));
    assert!(expected.contains("line 500: 500\n") && expected.lines().count() < 10, "{expected}");

    let word = |letter: &str| json!("a".repeat(900) + letter + &"a".repeat(900));
    let [given, expected] = shown("exact", word("b"), word("c"));
    assert!(given.contains("aba") && expected.contains("aca") && given.len() < 150, "{given}");

    let [given, _] = shown("outer", json!(vec![7; 900]), json!([7]));
    assert!(given.ends_with("extra  7\n  extra  … and 895 more"), "{given}");
}

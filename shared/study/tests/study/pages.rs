//! Pages that are easy to misread. Right code must be accepted, and wrong code must not.

use crate::own_problems::{BOJ, new_from, rows, starter, toml_of};
use crate::sandbox::Sandbox;
use pretty_assertions::assert_eq;
use unicode_normalization::UnicodeNormalization;

fn boj(heading: &str, asked: &str, examples: &[(&str, &str)]) -> String {
    let example = |((input, output), number): (&(&str, &str), u32)| {
        format!("예제 입력 {number} 복사\n{input}\n예제 출력 {number} 복사\n{output}\n")
    };
    let examples: String = examples.iter().zip(1..).map(example).collect();
    format!(
        "7번\n{heading}\n시간 제한\t메모리 제한\n1 초\t128 MB\n문제\n푼다.\n출력\n{asked}\n{examples}"
    )
}

fn program(body: &str) -> String {
    format!(
        "fn main() {{ let input = std::io::read_to_string(std::io::stdin()).unwrap(); {body} }}"
    )
}

fn leetcode(statement: &str, example: &str) -> String {
    format!("7. Mine\nEasy\n{statement}\n\nExample 1:\nInput: n = 2\nOutput: {example}\n")
}

fn method(body: &str) -> String {
    format!("impl Solution {{ pub fn mine(n: i32) -> Vec<i32> {{ {body} }} }}")
}

#[test]
fn spaces_are_kept_unless_the_copy_put_them_there() {
    for (examples, expected, are_kept) in [
        (&[("a b", "1"), (" a b ", "3")][..], &[["a b", "1"], [" a b ", "3"]][..], true),
        (&[(" a\nb", " 3\n4")], &[["a\nb", "3\n4"]], false),
        (&[("  a \n  b ", "   # \n  ## ")], &[["a\nb", " #\n##"]], false),
        (&[("2\n1 2 ", "3")], &[["2\n1 2 ", "3"]], false),
        (&[("", " #\n##")], &[["", " #\n##"]], false),
    ] {
        let sandbox = Sandbox::with(&[]);
        new_from(&sandbox, &boj("Mine", "", examples), None).ok();
        assert_eq!(rows(&sandbox, "mine", "boj"), expected);
        let table = toml_of(&sandbox, "mine/cases.toml");
        assert_eq!(table.contains_key("keep_spaces"), are_kept, "{examples:?}");
    }
}

#[test]
fn a_sentence_below_an_output_is_dropped_only_if_it_is_korean_and_not_asked_for() {
    for (asked, below, output, said) in [
        ("", "2\nNo such pair was found.", "2\nNo such pair was found.", "are taken for output"),
        ("", "2\n둘을 고르면 된다.", "2", "are not taken for output"),
        ("없으면 \"답이 없다.\"를 출력한다.", "2\n답이 없다.", "2\n답이 없다.", ""),
    ] {
        let sandbox = Sandbox::with(&[]);
        new_from(&sandbox, &boj("Mine", asked, &[("1", below)]), None).says(0, &[said]);
        assert_eq!(rows(&sandbox, "mine", "boj"), [["1", output]]);
    }
}

#[test]
fn the_number_title_and_limits_are_found_in_every_copy() {
    let (_, from_title) = BOJ.split_once("채점 현황\n").unwrap();
    let (_, from_statement) = BOJ.split_once("50.000%\n").unwrap();
    let whole = &["BOJ 99001, 계단 그리기.", "0.5 s", "128 MB"][..];
    for (page, said) in [
        (format!("https://acmicpc.net/problem/99001?from=list\n{from_title}"), whole),
        (BOJ.nfd().collect(), whole),
        (format!("문제\n문제집\nStairs \n\n{from_statement}"), &["BOJ, Stairs.", "No limits"]),
    ] {
        new_from(&Sandbox::with(&[]), &page, None).says(0, said);
    }
}

#[test]
fn a_page_of_another_site_is_told_which_sites_are_read() {
    let sandbox = Sandbox::with(&[]);
    for page in [
        "7. 加一\n简单\n示例 1：\n输入：n = 2\n输出：3",
        "A - Add\nTime Limit: 2 sec / Memory Limit: 1024 MiB\nInput\nN\nOutput\nSample Input 1\n2",
        "A. Add\ntime limit per test1 second\nInput\nn\nExample\nInput\nCopy\n2\nOutput\nCopy\n3",
        "더하기\n문제 설명\n제한사항\n입출력 예\nn\tresult\n2\t3",
    ] {
        new_from(&sandbox, page, None).refuses(&["LeetCode (in English), BOJ and CSES"]);
    }
}

#[test]
fn what_a_statement_allows_becomes_a_setting() {
    let free = "Return them in any order.";
    for (statement, example, order, has_several) in [
        (free, "[1,3]\nExplanation: [3,1] is also accepted.", Some("outer"), false),
        (free, "[1,3]\nNote that [3,1], [0,4], etc. are also accepted.", Some("outer"), true),
        ("If two pairs fit, any of them is considered correct.", "[1,3]", None, true),
        ("The cards come in any order. Return them sorted.", "[1,3]", Some("exact"), false),
    ] {
        let sandbox = Sandbox::with(&[]);
        let said = new_from(&sandbox, &leetcode(statement, example), Some(&method(""))).ok().out;
        assert_eq!(said.contains("perhaps not of the answer"), order == Some("exact"));
        let table = toml_of(&sandbox, "mine/cases.toml");
        assert_eq!(table.get("order").and_then(|order| order.as_str()), order, "{statement}");
        let judge = &toml_of(&sandbox, "mine/problem.toml")["judges"]["leetcode"];
        assert_eq!(judge.get("several_answers").is_some(), has_several, "{example}");
    }
    let page = leetcode("The numbers in both lists may be returned in any order.", "[[1],[2,3]]");
    let code = starter("mine(n: i32) -> Vec<Vec<i32>>");
    let said = new_from(&Sandbox::with(&[]), &page, Some(&code)).says(0, &["several answers"]).out;
    assert!(!said.contains("outer"), "{said}");
    for (power, tolerance) in [("10-2", Some(0.01)), ("10-6", None)] {
        let sandbox = Sandbox::with(&[]);
        let page = leetcode(&format!("Answers within {power} are accepted."), "0.33333");
        new_from(&sandbox, &page, Some(&starter("mine(n: i32) -> f64"))).ok();
        let table = toml_of(&sandbox, "mine/cases.toml");
        assert_eq!(table.get("tolerance").and_then(|it| it.as_float()), tolerance);
    }
}

#[test]
#[ignore = "compiles many programs"]
fn the_verdict_follows_the_page() {
    let spaces = boj("Mine", "", &[("a", "0"), (" a b ", "3")]);
    let twice = boj("Mine 스페셜 저지", "", &[("2", "1 2"), ("2", "2 1")]);
    let thirds = |asked| boj("Mine", asked, &[("3", "0.333333333333333333333")]);
    let allowed = "절대/상대 오차는 10-9까지 허용한다.";
    let third = program("println!(\"{}\", 1.0 / 3.0_f64)");
    let sorted = leetcode("Values may come in any order. Return them sorted.", "[1,2]");
    let gray = leetcode("Return any valid Gray code.", "[0,1,3,2]");
    for (page, code, exit, said) in [
        (&spaces, &program("println!(\"{}\", input.matches(' ').count())"), 0, "Accepted"),
        (&twice, &program("println!(\"1 2\")"), 0, "Accepted"),
        (&twice, &program("println!(\"1 1\")"), 1, "Different Answer"),
        (&thirds(allowed), &third, 0, "Accepted"),
        (&thirds(allowed), &program("println!(\"0.3333\")"), 1, "Wrong Answer"),
        (&thirds(""), &third, 1, "as in `tolerance = 1e-9`"),
        (&sorted, &method("vec![n, 1]"), 1, "Wrong Answer"),
        (&gray, &method("(0..1 << n).collect()"), 1, "pub fn check("),
    ] {
        let sandbox = Sandbox::with(&[]);
        new_from(&sandbox, page, Some(code)).ok();
        let verdict = sandbox.study("judge mine").says(exit, &[said]).out;
        assert!(page != &gray || !verdict.contains("order ="), "{verdict}");
    }
}

//! What the probes are planned from, checked without compiling anything.

use super::usage::Usage;
use super::*;
use pretty_assertions::assert_eq;
use syn::Expr;

fn drawn_functions(source: &str) -> Vec<String> {
    let calls = Calls::of(&syn::parse_str(source).unwrap()).with_search();
    calls.search.iter().map(|&f| calls.functions[f].signature.ident.to_string()).collect()
}

#[test]
fn only_the_search_is_drawn() {
    let table: [(&str, &[&str]); 6] = [
        ("fn gcd(a: u8) { gcd(a) } fn go() { for _ in 0..2 { gcd(1); go() } }", &["go"]),
        ("fn fill() { fill(); fill() } fn go() { fill(); go(); go() }", &["go"]),
        ("fn even() { odd(); odd() } fn odd() { even() }", &["even", "odd"]),
        ("impl S { fn new() -> S { S(Vec::new()) } fn len(&self) { self.0.len() } }", &[]),
        ("impl S { fn solve() { solve() } } fn solve() {}", &[]),
        ("fn solve() { fn solve() { println!(\"{}\", solve()) } solve() }", &["solve"]),
    ];
    for (source, expected) in table {
        assert_eq!(drawn_functions(source), expected, "{source}");
    }
}

#[test]
fn state_is_changed_back_and_a_memo_is_written_afterwards() {
    let table = [
        ("v.push(1); go(v); v.pop(); go(v);", "state"),
        ("v[0] += 1; go(v); v[0] -= 1; go(v);", "state"),
        ("if v[0] > 0 { return; } go(v); go(v); v[0] = 7;", "memo"),
        ("if v[0] > 0 { return; } v[0] = 1; go(v); go(v);", "traversal"),
        ("go(v); v.push(1); go(v);", "none"),
    ];
    for (body, expected) in table {
        let file = syn::parse_str(&format!("fn go(v: &mut V) {{ {body} }}")).unwrap();
        let usage = Usage::of(&Calls::of(&file).with_search(), 0);
        let found = match (usage.state.contains("v"), usage.memos.contains("v"), usage.is_traversal)
        {
            (true, false, false) => "state",
            (false, true, false) => "memo",
            (false, false, true) => "traversal",
            (false, false, false) => "none",
            _ => "several",
        };
        assert_eq!(found, expected, "{body}");
    }
}

#[test]
fn a_refusal_names_the_part_that_decided() {
    let reasons = |condition: &str, refuses: [bool; 2]| -> Vec<String> {
        let condition: Expr = syn::parse_str(condition).unwrap();
        let parts = conditions::parts(&condition, refuses).into_iter();
        parts.flat_map(|(_, refusals)| refusals).flatten().map(|reason| reason.text).collect()
    };
    assert_eq!(
        reasons("!used[i] && fits", [true, false]),
        ["`used[i]` is true", "`fits` is false"]
    );
    assert_eq!(
        reasons("a || (b && c)", [false, true]),
        ["`a` is true", "`b && c` is true", "`b && c` is true"]
    );
}

#[test]
fn a_variable_may_be_named_in_a_script_without_capitals() {
    let pattern = syn::parse::Parser::parse_str(syn::Pat::parse_single, "(길, None, _spare, row)");
    assert_eq!(syntax::bindings(&pattern.unwrap()), ["길", "row"]);
}

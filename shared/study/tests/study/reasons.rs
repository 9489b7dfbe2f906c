//! What a tree says of a dead end, a repeat or a result is what really happened.

use crate::sandbox::{Reply, Sandbox};
use pretty_assertions::assert_eq;

fn draw(functions: &str, main: &str) -> Reply {
    let sandbox = Sandbox::with(&[]);
    sandbox.write("a.rs", &format!("{functions}\nfn main() {{ {main} }}"));
    sandbox.study("tree --file a.rs")
}

const SUMS: &str = "fn go(from: u32, left: u32, ways: &mut u32) {
    if left == 0 { *ways += 1; return; }
    for part in from..4 {
        if part > left { break; }
        go(part + 1, left - part, ways);
    }
}";
const COUNT: &str = "let mut ways = 0; go(1, 4, &mut ways); println!(\"{ways}\");";

#[test]
#[ignore = "several builds; `.ci/run` runs it"]
fn a_dead_end_gives_the_reason_that_decided_it() {
    let texts =
        ["dead end: `break` skipped the rest", "dead end: the loop had no turn, with from = 4"];
    let out = draw(SUMS, COUNT).says(0, &texts).out;
    assert!(!out.contains("`left == 0` is false"), "{out}");

    let reaches = "fn go(steps: u32, at: u32) -> bool {
        if steps == 0 { return at == 4; }
        go(steps - 1, at + 1) || go(steps - 1, at + 2)
    }";
    draw(reaches, "println!(\"{}\", go(2, 0));")
        .says(0, &["dead end: `at == 4` is false, with at = 2"]);
}

#[test]
#[ignore = "several builds; `.ci/run` runs it"]
fn a_run_without_end_is_cut_where_it_repeats() {
    let stuck = SUMS.replace("for part in from..4 {", "let part = from; while part < 4 {");
    let turn =
        "a.rs:3: The run did not end. This turn of the loop repeats, with `from = 3`, `left = 1`";
    let skips = draw(&stuck.replace("break", "continue"), COUNT).says(1, &[turn]).out;
    assert!(skips.lines().count() < 12, "{skips}");
    // The count grows, and nothing else does.
    draw(&stuck, &COUNT.replace("1, 4", "1, 1")).says(1, &["repeats, with `from = 1`, `left = 1`"]);

    let same = SUMS.replace("part + 1, left - part", "part, left");
    draw(&same, COUNT)
        .says(1, &["2 nodes", "a.rs:1: The run did not end. This call repeats its caller"]);

    // Equal turns that come to an end are no cycle.
    let slow =
        "fn go(n: u32) { let mut turns = 0..5; for _ in &mut turns { if n > 0 { go(n - 1) } } }";
    let sandbox = Sandbox::with(&[]);
    sandbox.write("a.rs", &format!("{slow}\nfn main() {{ go(40) }}"));
    let out = sandbox.study("tree --file a.rs --time-limit 0.2").says(1, &["too long to draw"]).out;
    assert!(!out.contains("did not end"), "{out}");
}

#[test]
#[ignore = "several builds; `.ci/run` runs it"]
fn a_call_that_repeats_an_earlier_one_is_marked() {
    let fib = "fn fib(n: u32) -> u32 { if n < 2 { n } else { fib(n - 1) + fib(n - 2) } }";
    let out = draw(fib, "println!(\"{}\", fib(5));").ok().out;
    let marked = out.lines().filter(|line| line.contains("repeats an earlier call"));
    let calls: Vec<&str> =
        marked.filter_map(|line| Some(&line[line.find("fib")?..][..6])).collect();
    assert_eq!(calls, ["fib(2)", "fib(3)", "fib(2)"]);
}

#[test]
#[ignore = "several builds; `.ci/run` runs it"]
fn solutions_are_marked_only_where_the_run_confirms_them() {
    let both = |join: &str| {
        format!(
            "fn go(items: &[u32], sum: u32) -> u32 {{
                let Some((item, rest)) = items.split_first() else {{ return sum / 2 }};
                let (with, without) = (go(rest, sum + item), go(rest, sum));
                {join}
            }}"
        )
    };
    let sums = "println!(\"{}\", go(&[2, 4, 6], 0));";
    let hanoi = "fn go(n: u32, a: u8, b: u8, c: u8, moves: &mut u32) {
        if n == 1 { *moves += 1 } else {
            go(n - 1, a, c, b, moves); go(1, a, b, c, moves); go(n - 1, b, a, c, moves)
        }
    }";
    let halves = "fn go(items: &[u32], sum: u32, all: &mut Vec<u32>) {
        let Some((item, rest)) = items.split_first() else { return all.push(sum) };
        go(rest, sum + item, all);
        go(rest, sum, all);
    }";
    let by_value = "fn go(word: String, mut all: Vec<String>) -> Vec<String> {
        if word.len() == 2 { all.push(word); return all; }
        for letter in ['a', 'b'] { all = go(format!(\"{word}{letter}\"), all); }
        all
    }";
    let chain = "fn go(left: u32, step: u32) -> bool { left == 0 || left >= step && go(left - step, step + 1) }
        fn is_run(sum: u32) -> bool { (1..sum).any(|first| go(sum, first)) }";
    let list = "let mut all = vec![]; go(&[1, 3], 0, &mut all);";
    for (functions, main, solutions) in [
        // The halves are 6, 3, 4, 1, 5, 2, 3 and 0.
        (&*both("with + without"), sums, 7),
        (&both("with.max(without)"), sums, 1),
        (hanoi, "let mut moves = 0; go(3, 1, 2, 3, &mut moves); println!(\"{moves}\");", 0),
        (halves, &format!("{list} println!(\"{{}}\", all.len());"), 4),
        (halves, &format!("{list} println!(\"{{}}\", all[0]);"), 0),
        (by_value, "println!(\"{:?}\", go(String::new(), vec![]));", 4),
        (chain, "println!(\"{}\", is_run(9));", 1),
    ] {
        let out = draw(functions, main).ok().out;
        assert_eq!(out.matches('✓').count(), solutions, "{out}");
    }
}

#[test]
#[ignore = "several builds; `.ci/run` runs it"]
fn a_candidate_shows_its_own_value_and_a_helper_its_caller() {
    let best = "fn go(items: &[u32], sum: u32, best: &mut u32) {
        *best = (*best).max(sum);
        for at in 0..items.len() {
            go(&items[at + 1..], sum + pick(items, at), best);
        }
    }
    fn pick(items: &[u32], at: usize) -> u32 { items[at] }";
    let main = "let mut best = 0; go(&[5, 1], 0, &mut best); println!(\"{best}\");";
    draw(best, main).says(0, &["sum = 1) for at = 1  ✓ solution at: 1; sum = 1"]);
    let texts = ["a.rs:7: It panicked", "in `pick`, which the search came to from line 4"];
    draw(&best.replace("items[at] }", "items[at + 1] }"), main).says(1, &texts);
}

const TILES: &str = "fn go(tiles: &[char], used: &mut [bool], count: &mut u32) {
    for at in 0..tiles.len() {
        if used[at] || tiles[at] == ' ' { continue; }
        used[at] = true;
        *count += 1;
        go(tiles, used, count);
        used[at] = false;
    }
}";

#[test]
#[ignore = "several builds; `.ci/run` runs it"]
fn a_count_names_what_it_counted_and_marks_a_repeat() {
    let count = |tiles: &str| {
        let main =
            format!("let mut n = 0; go(&{tiles}, &mut [false; 2], &mut n); print!(\"{{n}}\");");
        draw(TILES, &main)
    };
    let different = count("['A', 'B']").says(0, &["\"A\"", "\"AB\"", "\"B\"", "\"BA\""]).out;
    assert_eq!(different.matches("found before").count(), 0);
    let equal = count("['A', 'A']").says(0, &["4 solutions"]).out;
    assert_eq!(equal.matches("found before").count(), 2, "{equal}");
}

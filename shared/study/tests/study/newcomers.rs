//! The notes on a newcomer's mistakes in Rust, and silence on those that only look like them.

use crate::sandbox::Sandbox;

/// What `judge` says of these items, beside a method with this body.
fn judged(items: &str, body: &str) -> String {
    let sandbox = Sandbox::with(&["n_queens_count"]);
    let method = format!("impl Solution {{ pub fn total_n_queens(n: i32) -> i32 {{\n{body}\n}} }}");
    sandbox.write("mine.rs", &format!("{items}\n{method}"));
    sandbox.study("judge 52 mine.rs").says(1, &[]).out
}

#[track_caller]
fn assert_notes(out: &str, notes: &[&str]) {
    let found: Vec<&str> = out.split("\nNote: ").skip(1).collect();
    let are_right = found.iter().zip(notes).all(|(found, wanted)| found.contains(wanted));
    assert!(found.len() == notes.len() && are_right, "wanted {notes:?}, got:\n{out}");
}

#[test]
fn a_closure_that_calls_itself_and_a_nested_fn_that_reads_its_surroundings() {
    let closure = "let walk = |row: i32| if row < n { walk(row + 1); walk(row + 2) }; 0";
    assert_notes(&judged("", closure), &["`walk` is a closure, and a closure cannot call itself"]);
    let nested = "let m = 1; fn walk() -> i32 { n + m } walk()";
    let out = judged("", nested);
    assert_notes(&out, &["keep the `fn`, and pass it everything"]);
    assert_eq!(out.matches("error[E0434]").count(), 1, "{out}");
}

#[test]
fn a_mut_of_a_mut_and_each_way_to_move_a_path() {
    let borrowed_or_moved = "
        fn a(path: &mut Vec<i32>) { a(&mut path) }
        fn twice(seen: &mut Vec<i32>) { twice(&mut seen); twice(&mut seen) }
        fn b(mut owned: Vec<i32>, all: &mut Vec<Vec<i32>>) { all.push(owned); owned.pop(); }
        fn c(shared: &mut Vec<i32>, all: &mut Vec<Vec<i32>>) { all.push(*shared) }
        fn d(word: String, all: &mut Vec<String>) { loop { all.push(word) } }
        fn e(lent: &mut Vec<i32>, all: &mut Vec<Vec<i32>>) { all.push(lent) }
        struct F { path: String, all: Vec<String> }
        impl F { fn f(&mut self) { self.all.push(self.path) } }";
    let out = judged(borrowed_or_moved, "n");
    assert_eq!(out.matches("\nNote: ").count(), 7, "{out}");
    for name in ["path", "seen"] {
        assert!(out.contains(&format!("Pass it on as `{name}`, not `&mut {name}`")), "{out}");
    }
    for path in ["owned", "shared", "word", "lent", "self.path"] {
        assert!(out.contains(&format!("all.push({path}.clone())`")), "{path}: {out}");
    }
}

#[test]
fn errors_with_the_same_codes_and_other_causes_get_no_note() {
    let others = "
        fn a() { let walk = |row: i32| wlak(row); }
        fn b(path: Vec<i32>) { c(&mut path) }
        fn c(path: &mut Vec<i32>) { let path = path.to_vec(); c(&mut path) }
        fn d(path: Vec<i32>) { d(path); d(path) }
        fn e(path: &[i32], all: &mut Vec<Vec<i32>>) { all.push(path) }
        fn f(path: &Vec<u8>, all: &mut Vec<Vec<i32>>) { all.push(path) }
        fn g(flag: bool) -> bool { -flag }
        struct H;
        fn h(h: H, all: &mut Vec<H>) { all.push(h); all.push(h) }
        fn i(path: Vec<H>, all: &mut Vec<Vec<H>>) { all.push(path); all.push(path) }";
    assert_notes(&judged(others, "n"), &[]);
}

#[test]
#[ignore = "compiles many programs"]
fn a_usize_that_goes_below_zero() {
    let advice = "A `usize` cannot go below zero";
    assert_notes(&judged("", "let last: usize = -1; n"), &[advice]);
    assert_notes(&judged("", "let v = [n]; let step = -1; v[step]"), &[advice]);

    let counting = "let mut i = n as usize;\nwhile i >= 0 && i < 99 {\ni -= 1;\n}\n0";
    assert_notes(&judged("", counting), &["`i >= 0` is always true"]);
    let indexing = judged("", "vec![0; 9][n as usize - 9]");
    assert!(indexing.contains("That index stands for -5, but a `usize` cannot"), "{indexing}");
    let signed = judged("", "let i = n as usize;\nif i >= 0 {\ni32::MIN - n\n} else { 0 }");
    assert!(signed.contains("subtract with overflow") && !signed.contains(advice), "{signed}");
}

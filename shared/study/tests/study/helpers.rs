//! The helper crate's searches, pasted and traced.

use crate::sandbox::Sandbox;

const PUZZLE: &str = "
    #[derive(Clone)] struct Bits { left: i32, ones: i32 }
    impl backtrack::Backtrack for Bits {
        type Choice = i32;
        type Choices = std::ops::Range<i32>;
        fn is_solution(&self) -> bool { self.left == 0 }
        fn choices(&self) -> Self::Choices { 0..2 }
        fn choose(&mut self, bit: i32) { self.left -= 1; self.ones += bit }
        fn unchoose(&mut self, bit: i32) { self.left += 1; self.ones -= bit }
    }";

/// Each helper with a call of it. For three bits, each call gives 8.
const CALLS: [(&str, &str); 4] = [
    ("solutions", "(bits(), |_| ()).count() as i32"),
    ("best", "(&mut bits(), |b| b.ones + 8, |b| b.ones + 8).unwrap().0"),
    ("estimate", "(&mut bits(), 1, 0).solutions as i32"),
    ("count_parallel", "(&bits()) as i32"),
];

/// Each type with a use of it, which gives 8 as well.
const TYPES: [(&str, &str); 3] = [
    ("Limits", "backtrack::Limits::new().max_nodes(99).count(&mut bits()).value as i32"),
    (
        "Closures",
        "backtrack::count(&mut backtrack::Closures::new(
            bits().left, |&left| left == 0, |_| 0..2, |left, _| *left -= 1, |left, _| *left += 1,
        )) as i32",
    ),
    (
        "ExactCover",
        "{ let mut cover = backtrack::cover::ExactCover::new(bits().left as usize, 0);
           for option in 0..2 * n as usize { cover.add(&[option / 2]); }
           cover.count() as i32 }",
    ),
];

fn calling(calls: &[(&str, &str)]) -> Sandbox {
    adding(calls.iter().map(|(name, call)| format!("backtrack::{name}{call}")))
}

fn adding(terms: impl IntoIterator<Item = String>) -> Sandbox {
    let sum: String = terms.into_iter().map(|term| format!(" + {term}")).collect();
    let body = format!("let bits = || Bits {{ left: n, ones: 0 }}; 0{sum}");
    let method = format!("impl Solution {{ pub fn total_n_queens(n: i32) -> i32 {{ {body} }} }}");
    let sandbox = Sandbox::with(&["n_queens_count"]);
    sandbox.write("mine.rs", &format!("{PUZZLE}\n{method}\n"));
    sandbox
}

#[test]
#[ignore = "several builds; `.ci/run` runs it"]
fn all_answer_under_tree_and_best_is_drawn() {
    // `best` enters 7 states and meets 2 leaves.
    let texts = ["Answer: 32", "improve(left = 0, ones = 0)", "7 nodes, 0 pruned, 2 solutions"];
    calling(&CALLS).study("tree 52 3 --file mine.rs").says(0, &texts);
}

#[test]
#[ignore = "several builds; `.ci/run` runs it"]
fn closures_are_drawn_and_an_exact_cover_is_not() {
    let drawn = ["explore(2) for choice = 1", "15 nodes, 0 pruned, 8 solutions"];
    for (search, texts) in [(TYPES[1].1, drawn), (TYPES[2].1, ["exact cover is not drawn"; 2])] {
        let sandbox = adding([search.to_string()]);
        // With no `impl Backtrack`, only the type says that the search is on the engine.
        let source =
            sandbox.read("mine.rs").replace(PUZZLE, "struct Bits { left: i32, ones: i32 }");
        sandbox.write("mine.rs", &source);
        sandbox.study("tree 52 3 --file mine.rs").says(0, &texts).says(0, &["Answer: 8"]);
    }
}

#[test]
#[ignore = "a matrix of compilers; `.ci/run` installs rustc 1.70 and sets OLD_RUSTC"]
fn a_paste_holds_only_the_helper_that_it_calls() {
    for call in CALLS {
        let sandbox = calling(&[call]);
        let paste = sandbox.study("paste 52 --file mine.rs").ok().out;
        for (name, _) in CALLS {
            assert_eq!(paste.contains(&format!("fn {name}<")), name == call.0, "{name}: {paste}");
        }
        check_on_every_compiler(&sandbox, &paste);
    }
    for (used, search) in TYPES {
        let sandbox = adding([search.to_string()]);
        let paste = sandbox.study("paste 52 --file mine.rs").ok().out;
        for (name, _) in TYPES {
            assert_eq!(paste.contains(&format!("struct {name}")), name == used, "{name}: {paste}");
        }
        assert!(!paste.contains("mod general"), "{paste}");
        check_on_every_compiler(&sandbox, &paste);
    }
}

#[test]
#[ignore = "a matrix of compilers; `.ci/run` installs rustc 1.70 and sets OLD_RUSTC"]
fn a_cover_with_capacities_is_pasted() {
    // Any of three options may be taken.
    let sandbox = adding(["{ let mut cover = backtrack::cover::ExactCover::new(4, 0);
           (0..4).for_each(|item| { cover.set_times(item, 0..=if item == 0 { 3 } else { 1 }); });
           (1..=bits().left as usize).for_each(|item| { cover.add(&[0, item]); });
           cover.count() as i32 }"
        .into()]);
    let paste = sandbox.study("paste 52 --file mine.rs").ok().out;
    check_on_every_compiler(&sandbox, &paste);
    sandbox.write("pasted.rs", &paste);
    sandbox.study("run 52 3 --file pasted.rs").says(1, &[" ms:\n  8\nOurs"]);
}

fn check_on_every_compiler(sandbox: &Sandbox, paste: &str) {
    let old_rustc = std::env::var("OLD_RUSTC").expect("OLD_RUSTC");
    for (rustc, year) in [("rustc", 2024), (&old_rustc, 2018), (&old_rustc, 2021)] {
        let command = format!("paste 52 --file mine.rs --edition {year} --rustc {rustc}");
        let checked = sandbox.study(&command).ok();
        assert!(!checked.err.contains("warning"), "{}", checked.err);
        assert_eq!(checked.out, paste, "{rustc}, {year}");
    }
}

#[test]
#[ignore = "`.ci/run` installs rustc 1.70 and sets OLD_RUSTC"]
fn an_old_compiler_shows_the_error_in_the_code() {
    let old_rustc = std::env::var("OLD_RUSTC").expect("OLD_RUSTC");
    let command = format!("paste 52 --file mine.rs --edition 2021 --rustc {old_rustc}");
    adding(["lost".to_string()]).study(&command).refuses(&["cannot find value `lost`"]);
}

#[test]
#[ignore = "`.ci/run` installs rustc 1.70 and sets OLD_RUSTC"]
fn what_a_paste_leaves_out_need_not_suit_an_old_compiler() {
    let old_rustc = std::env::var("OLD_RUSTC").expect("OLD_RUSTC");
    let sandbox = Sandbox::with(&["n_queens_count"]);
    let file = "problems/n_queens_count/src/bitmask.rs";
    let unused = "pub fn unused() -> Vec<i32> { Vec::from_iter(0..3) }";
    sandbox.write(file, &(sandbox.read(file) + unused));
    sandbox.study(&format!("paste 52 --approach bitmask --edition 2018 --rustc {old_rustc}")).ok();
}

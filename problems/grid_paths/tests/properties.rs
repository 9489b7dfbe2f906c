//! Every approach against a brute force, and at its limits.

#[path = "../rules.rs"]
pub mod rules;

use cases::Dice;
use grid_paths::{dead_end_check, split_check};
use pretty_assertions::assert_eq;

const PROGRAM: &str = env!("CARGO_BIN_EXE_grid_paths");
const METHODS: [fn(&str) -> u64; 2] =
    [split_check::Solution::count_paths, dead_end_check::Solution::count_paths];

/// Follows every walk that matches, with no looking ahead, and sees where each one ends.
fn brute_force(description: &str) -> u64 {
    fn walks(moves: &[u8], n: i32, (row, col): (i32, i32), seen: u64) -> u64 {
        if !(0..n).contains(&row) || !(0..n).contains(&col) || seen & 1 << (row * n + col) != 0 {
            return 0;
        }
        let [wanted, rest @ ..] = moves else { return u64::from((row, col) == (n - 1, 0)) };
        [(b'D', 1, 0), (b'U', -1, 0), (b'L', 0, -1), (b'R', 0, 1)]
            .iter()
            .filter(|(letter, ..)| wanted == letter || *wanted == b'?')
            .map(|(_, down, right)| {
                walks(rest, n, (row + down, col + right), seen | 1 << (row * n + col))
            })
            .sum()
    }
    walks(description.as_bytes(), (description.len() as i32 + 1).isqrt(), (0, 0), 0)
}

#[test]
fn open_grids_have_the_published_counts() {
    // OEIS A000532
    for (n, expected) in (1..).zip([1, 1, 2, 8, 86, 1770]) {
        assert_eq!(METHODS.map(|count| count(&"?".repeat(n * n - 1))), [expected; 2], "n = {n}");
    }
}

#[test]
fn small_grids_agree_with_brute_force() {
    let mut dice = Dice::new(1625);
    for _ in 0..200 {
        let moves = dice.pick(&[3, 8, 15, 24]);
        let description = dice.text(moves..=moves, "????????????????????????DULR");
        let expected = brute_force(&description);
        assert_eq!(METHODS.map(|count| count(&description)), [expected; 2], "{description}");
    }
}

#[test]
fn the_judges_grid_agrees_with_brute_force() {
    let mut dice = Dice::new(7);
    let descriptions = std::iter::repeat_with(|| rules::cses::generate(&mut dice));
    let mut matched = 0;
    // More question marks than this would keep the brute force too long.
    for description in descriptions.filter(|d| d.matches('?').count() <= 34).take(60) {
        assert!(rules::cses::is_legal(&description), "{description}");
        let expected = brute_force(&description);
        matched += usize::from(expected > 0);
        assert_eq!(METHODS.map(|count| count(&description)), [expected; 2], "{description}");
    }
    assert!((15..=50).contains(&matched), "zero must be common, and so must more: {matched}");
}

#[test]
fn the_largest_grid_agrees_with_brute_force() {
    let description = "RRRRRRRDLLLLLLLD".repeat(2) + "RRRRRRRD" + &"?".repeat(23);
    assert!(brute_force(&description) > 1);
    assert_eq!(METHODS.map(|count| count(&description)), [brute_force(&description); 2]);
}

#[test]
fn bad_descriptions_panic_with_the_cause() {
    for count in METHODS {
        assert_eq!(cases::panic_message(|| count("RDx")), "moves must be out of ?DULR, not 'x'");
        for moves in [47, 80] {
            let message = cases::panic_message(|| count(&"?".repeat(moves)));
            assert_eq!(message, format!("give n * n - 1 moves, with n from 1 to 8, not {moves}"));
        }
    }
}

#[test]
fn the_program_reads_untidy_input_and_refuses_bad_input() {
    assert_eq!(cases::run(PROGRAM, "\u{feff}\r\n r?L \r\n\r\n"), "1\n");
    for (input, cause) in [
        ("", "input ended"),
        ("RDX", "out of ?DULR"),
        (&"?".repeat(47), "such as 48, not 47"),
        (&"?".repeat(80), "3 to 63 characters"),
        ("RDL RDL", "one input only"),
    ] {
        let error = cases::refusal(PROGRAM, input);
        assert!(error.contains(cause), "{input:?}: {error}");
    }
}

#[test]
fn the_table_holds_legal_inputs() {
    for case in cases::load("cses") {
        assert!(rules::cses::is_legal(&case.input), "case: {}", case.name);
    }
}

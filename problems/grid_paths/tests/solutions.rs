#[path = "../rules.rs"]
mod rules;

use cases::{Case, Dice};
use pretty_assertions::assert_eq;

#[cases::each_approach(cses = small)]
mod approach {
    fn program(case: &Case) {
        let output = cases::run(PROGRAM, &case.input);
        assert_eq!(case.printed(&output), case.expected());
    }

    fn cses(case: &Case) {
        let output = Solution::count_paths(case.input.trim()).to_string();
        assert_eq!(case.printed(&output), case.expected());
    }

    #[test]
    fn open_grids_have_the_published_counts() {
        // OEIS A000532
        for (n, expected) in (1..).zip([1, 1, 2, 8, 86, 1770]) {
            assert_eq!(Solution::count_paths(&"?".repeat(n * n - 1)), expected, "n = {n}");
        }
    }

    #[test]
    fn other_sizes_agree_with_brute_force() {
        let mut dice = Dice::new(1625);
        let small = dice.list(50..=50, |dice| {
            let moves = dice.pick(&[3, 8, 15, 24]);
            dice.text(moves..=moves, "????????????????????????DULR")
        });
        let largest = "RRRRRRRDLLLLLLLD".repeat(2) + "RRRRRRRD" + &"?".repeat(23);
        assert!(brute_force(&largest) > 1);
        for moves in small.into_iter().chain([largest]) {
            assert_eq!(Solution::count_paths(&moves), brute_force(&moves), "{moves}");
        }
    }

    #[test]
    fn refuses_bad_descriptions() {
        let refusal = |moves: &str| cases::panic_message(|| Solution::count_paths(moves));
        assert_eq!(refusal("RDx"), "moves must be out of ?DULR, not 'x'");
        for moves in [47, 80] {
            let cause = format!("give n * n - 1 moves, with n from 1 to 8, not {moves}");
            assert_eq!(refusal(&"?".repeat(moves)), cause);
        }
    }
}

/// More question marks would keep the brute force too long.
fn small(input: &str) -> Option<String> {
    (input.matches('?').count() <= 32).then(|| brute_force(input.trim()).to_string())
}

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
fn main_takes_small_letters() {
    assert_eq!(cases::run(env!("CARGO_BIN_EXE_grid_paths"), "r?L"), "1\n");
}

#[test]
fn both_kinds_of_answer_are_common() {
    let percent = CSES.percent_with_answer("0");
    assert!((16..=84).contains(&percent), "{percent}% of the generated inputs give 0");
}

#[test]
fn main_handles_untidy_input_and_failed_output() {
    let paste = env!("CARGO_BIN_EXE_grid_paths_paste");
    cases::check_main("cses", env!("CARGO_BIN_EXE_grid_paths"), paste, &[]);
}

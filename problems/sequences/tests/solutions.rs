#[path = "../rules.rs"]
mod rules;

use backtrack::stdout::spaced;
use cases::Case;
use pretty_assertions::assert_eq;

#[cases::each_approach(boj = small)]
mod approach {
    fn program(case: &Case) {
        let output = cases::run(PROGRAM, &case.input);
        assert_eq!(case.printed(&output), case.expected());
    }

    #[test]
    fn every_size_agrees_with_brute_force() {
        for n in 0..=8 {
            for m in 0..=4 {
                assert_eq!(sequences(n, m as usize), brute_force(n, m), "{m} of {n}");
            }
        }
    }

    #[test]
    fn the_largest_has_every_answer_once_and_in_order() {
        let answers = sequences(7, 7);
        assert_eq!(answers.len(), 7usize.pow(7));
        assert!(answers.is_sorted_by(|earlier, later| earlier < later));
    }

    #[test]
    fn limits() {
        assert_eq!(cases::panic_message(|| sequences(9, 1)), "n must be 0 to 8, not 9");
        assert_eq!(cases::panic_message(|| sequences(1, 8)), "m must be 0 to 7, not 8");
    }
}

fn small(input: &str) -> Option<String> {
    let [n, m] = cases::numbers(input)[..] else { panic!("give N and M") };
    let answers = (m <= 4).then(|| brute_force(n, m as u32))?;
    Some(Vec::from_iter(answers.iter().map(spaced)).join("\n"))
}

/// Counts in base `n`, with digits from 1.
fn brute_force(n: usize, m: u32) -> Vec<Vec<usize>> {
    let digits = |code: usize| (0..m).rev().map(|place| code / n.pow(place) % n + 1).collect();
    (0..n.pow(m)).map(digits).collect()
}

#[test]
fn main_handles_untidy_input_and_failed_output() {
    let paste = env!("CARGO_BIN_EXE_sequences_paste");
    cases::check_main("boj", env!("CARGO_BIN_EXE_sequences"), paste, &[]);
}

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
            for m in 0..=6 {
                assert_eq!(multisets(n, m as usize), brute_force(n, m), "{m} of {n}");
            }
        }
    }

    #[test]
    fn limits() {
        assert_eq!(multisets(2, 12), brute_force(2, 12));
        assert_eq!(cases::panic_message(|| multisets(13, 1)), "n must be 0 to 12, not 13");
        assert_eq!(cases::panic_message(|| multisets(1, 13)), "m must be 0 to 12, not 13");
    }
}

fn small(input: &str) -> Option<String> {
    let [n, m] = cases::numbers(input)[..] else { panic!("give N and M") };
    let answers = (m <= 5).then(|| brute_force(n, m as u32))?;
    Some(Vec::from_iter(answers.iter().map(spaced)).join("\n"))
}

/// Counts through all nᵐ sequences, and keeps those that are sorted.
fn brute_force(n: usize, m: u32) -> Vec<Vec<usize>> {
    let digits = |code: usize| (0..m).rev().map(move |place| code / n.pow(place) % n + 1);
    (0..n.pow(m))
        .map(digits)
        .filter(|digits| digits.clone().is_sorted())
        .map(Vec::from_iter)
        .collect()
}

#[test]
fn main_handles_untidy_input_and_failed_output() {
    let paste = env!("CARGO_BIN_EXE_multisets_paste");
    cases::check_main("boj", env!("CARGO_BIN_EXE_multisets"), paste, &[]);
}

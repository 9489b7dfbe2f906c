#[path = "../rules.rs"]
mod rules;

use cases::Case;
use pretty_assertions::assert_eq;
use rules::boj::read;

#[cases::each_approach(boj = to_print)]
mod approach {
    fn program(case: &Case) {
        let output = cases::run(PROGRAM, &case.input);
        assert_eq!(case.printed(&output), case.expected());
    }

    fn boj(case: &Case) {
        let output = least_difference(&read(&case.input).unwrap()).to_string();
        assert_eq!(case.printed(&output), case.expected());
    }

    #[test]
    fn refuses_what_is_past_the_limits() {
        for (bonus, cause) in [
            (vec![vec![0; 26]; 26], "give an even number of players, 2 to 24"),
            (vec![vec![0; 3]; 3], "give an even number of players, 2 to 24"),
            (vec![vec![0; 3]; 2], "give a square matrix"),
            (vec![vec![1_000_001; 2]; 2], "give bonuses from 0 to 1,000,000"),
        ] {
            assert_eq!(cases::panic_message(|| least_difference(&bonus)), cause);
        }
    }
}

fn to_print(input: &str) -> String {
    brute_force(&read(input).unwrap()).to_string()
}

/// Counts through all 2ⁿ masks. A pair adds, subtracts or cancels, by the teams of its players.
fn brute_force(bonus: &[Vec<i32>]) -> i32 {
    let n = bonus.len();
    let difference = |mask: i32| {
        let sign = |a: usize, b: usize| ((mask >> a) & 1) + ((mask >> b) & 1) - 1;
        (0..n * n).map(|at| sign(at / n, at % n) * bonus[at / n][at % n]).sum::<i32>().abs()
    };
    (0..1_i32 << n)
        .filter(|mask| mask.count_ones() as usize == n / 2)
        .map(difference)
        .min()
        .unwrap()
}

#[test]
fn main_handles_untidy_input_and_failed_output() {
    let paste = env!("CARGO_BIN_EXE_team_split_paste");
    cases::check_main("boj", env!("CARGO_BIN_EXE_team_split"), paste, &[]);
}

#[path = "../rules.rs"]
mod rules;

use cases::Case;
use pretty_assertions::assert_eq;

#[cases::each_approach(boj = small)]
mod approach {
    fn program(case: &Case) {
        let output = cases::run(PROGRAM, &case.input);
        assert_eq!(case.printed(&output), case.expected());
    }

    fn boj(case: &Case) {
        let output = most_bishops(&board(&case.input)).to_string();
        assert_eq!(case.printed(&output), case.expected());
    }

    #[test]
    fn refuses_what_is_past_the_limits() {
        let refusal =
            |rows, cols| cases::panic_message(|| most_bishops(&vec![vec![true; cols]; rows]));
        assert_eq!(refusal(13, 13), "give at most 12 rows, not 13");
        assert_eq!(refusal(2, 3), "give a square board");
    }
}

fn small(input: &str) -> Option<String> {
    let allowed = board(input);
    let open = allowed.iter().flatten().filter(|&&is_open| is_open).count();
    (open <= 20).then(|| brute_force(&allowed).to_string())
}

fn board(input: &str) -> Vec<Vec<bool>> {
    let rows = rules::boj::read(input).unwrap();
    rows.iter().map(|row| row.iter().map(|&square| square == 1).collect()).collect()
}

/// Lists every peaceful set of squares, with no notion of colours, diagonal numbers or bounds.
fn brute_force(allowed: &[Vec<bool>]) -> usize {
    let n = allowed.len();
    let mut sets: Vec<Vec<usize>> = vec![vec![]];
    for at in (0..n * n).filter(|at| allowed[at / n][at % n]) {
        let is_safe = |other: &usize| (other / n).abs_diff(at / n) != (other % n).abs_diff(at % n);
        let open = sets.iter().filter(|set| set.iter().all(is_safe));
        sets.extend(open.map(|set| [&set[..], &[at]].concat()).collect::<Vec<_>>());
    }
    sets.iter().map(Vec::len).max().unwrap()
}

#[test]
fn an_open_board_holds_two_fewer_than_twice_its_side() {
    for n in 2..=12 {
        assert_eq!(bishops::most_bishops(&vec![vec![true; n]; n]), 2 * n - 2);
    }
}

#[test]
fn main_handles_untidy_input_and_failed_output() {
    let paste = env!("CARGO_BIN_EXE_bishops_paste");
    cases::check_main("boj", env!("CARGO_BIN_EXE_bishops"), paste, &[]);
}

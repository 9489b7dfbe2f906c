#[path = "../rules.rs"]
mod rules;

use backtrack::stdout::spaced;
use cases::Case;
use pretty_assertions::assert_eq;
use rules::cses::{generate, is_legal};
use std::collections::BTreeSet;

#[cases::each_approach]
mod approach {
    fn program(case: &Case) {
        let output = cases::run(PROGRAM, &case.input);
        assert_eq!(case.printed(&output), case.expected());
    }

    fn cses(case: &Case) {
        let (x, y) = rules::cses::read(&case.input).unwrap();
        let board = tour(8, 8, (y - 1, x - 1)).unwrap();
        let output = Vec::from_iter(board.iter().map(spaced)).join("\n");
        assert_eq!(case.printed(&output), case.expected());
    }

    #[test]
    fn small_boards_agree_with_brute_force() {
        for (rows, cols) in [(1, 1), (2, 5), (3, 3), (3, 4), (4, 3), (3, 5), (4, 4)] {
            for start in 0..rows * cols {
                let tours = brute_force(rows, cols, start);
                let is_right = match tour(rows, cols, (start / cols, start % cols)) {
                    Some(board) => {
                        let steps = board.concat();
                        tours
                            .iter()
                            .any(|path| path.iter().zip(1..).all(|(&at, step)| steps[at] == step))
                    }
                    None => tours.is_empty(),
                };
                assert!(is_right, "{rows} by {cols} from {start}");
            }
        }
    }

    #[test]
    fn refuses_what_is_past_the_limits() {
        assert_eq!(cases::panic_message(|| tour(8, 8, (0, 8))), "start on the board");
        let message = cases::panic_message(|| tour(7, 7, (0, 1)));
        assert_eq!(message, "give a board of 8 by 8, or at most 25 squares");
    }
}

/// So no input need be generated.
#[test]
fn the_table_holds_every_start() {
    let inputs: BTreeSet<String> = cases::load("cses").into_iter().map(|case| case.input).collect();
    assert_eq!(inputs.len(), 64);
}

/// Every tour from `start`, as a list of squares, grown a step at a time in no special order.
fn brute_force(rows: usize, cols: usize, start: usize) -> Vec<Vec<usize>> {
    let is_jump =
        |a: usize, b: usize| (a / cols).abs_diff(b / cols) * (a % cols).abs_diff(b % cols) == 2;
    let mut paths = vec![vec![start]];
    for last in 0..rows * cols - 1 {
        let mut longer = Vec::new();
        for path in paths {
            let onward =
                (0..rows * cols).filter(|&at| is_jump(path[last], at) && !path.contains(&at));
            longer.extend(onward.map(|at| [&path[..], &[at]].concat()));
        }
        paths = longer;
    }
    paths
}

#[test]
fn the_validator_takes_the_judges_example_and_names_each_fault() {
    let example = &cases::load("cses")[0].output;
    assert_eq!(rules::cses::check("2 1", "", &example.replace('\n', " \r\n")), Ok(()));
    for (input, output, fault) in [
        ("2 1", String::new(), "print 8 lines of 8 numbers"),
        ("2 1", example.replace('\n', " "), "print 8 lines of 8 numbers"),
        ("2 1", example.replace("64", "63"), "no square has the number 64"),
        ("2 1", example.replace("61 64", "64 61"), "60 to 61 is not a knight's move"),
        ("1 2", example.clone(), "put the 1 in column 1 of row 2"),
    ] {
        assert_eq!(rules::cses::check(input, "", &output), Err(fault.to_string()));
    }
}

#[test]
fn inputs_are_legal() {
    cases::check_program_rules("cses", generate, is_legal);
}

#[test]
fn main_says_when_there_is_no_tour() {
    assert_eq!(cases::run(env!("CARGO_BIN_EXE_knights_tour"), "3x3 1 1"), "no tour\n");
}

#[test]
fn main_handles_untidy_input_and_failed_output() {
    let paste = env!("CARGO_BIN_EXE_knights_tour_paste");
    cases::check_main("cses", env!("CARGO_BIN_EXE_knights_tour"), paste, &[]);
}

//! Every approach against a validator and a separate solver, and at its limits.

#[path = "../rules.rs"]
pub mod rules;

use cases::Dice;
use pretty_assertions::assert_eq;
use sudoku_solver::{fewest_candidates, row_by_row, tightest_constraint};

type Grid = [u8; 81];
type Board = Vec<Vec<char>>;
type Solve = fn(Grid) -> Result<Grid, String>;

const PROGRAM: &str = env!("CARGO_BIN_EXE_sudoku_solver");
const SOLVERS: [Solve; 3] =
    [row_by_row::solve, fewest_candidates::solve, tightest_constraint::solve];
const METHODS: [fn(&mut Board); 3] = [
    row_by_row::Solution::solve_sudoku,
    fewest_candidates::Solution::solve_sudoku,
    tightest_constraint::Solution::solve_sudoku,
];

const NO_SOLUTION: &str = "the puzzle has no solution";
/// From Peter Norvig's essay "Solving Every Sudoku Puzzle".
const NORVIG_IMPOSSIBLE: &str =
    ".....5.8....6.1.43..........1.5........1.6...3.......553.....61........4.........";
/// The result of hill climbing on the number of states that `tightest_constraint` enters.
const SLOWEST_IMPOSSIBLE: &str =
    ".....7958..................7........89....4.74.........7.8.....98.1....6.6......3";
/// Takes `tightest_constraint` 132 states, and 825,115 if it does not count dead ends.
const HIDDEN_CONTRADICTION: &str =
    "...........1.....2.96...4.8.2.............8.4....8.2...84.92...5.........6.......";

/// Reads digits and dots, and leaves the rest of the grid blank.
fn grid(text: &str) -> Grid {
    let mut symbols = text.chars().filter(|&c| c == '.' || c.is_ascii_digit());
    std::array::from_fn(|_| symbols.next().and_then(|c| c.to_digit(10)).unwrap_or(0) as u8)
}

fn lines(grid: &Grid) -> String {
    grid.chunks(9).map(|row| format!("{row:?}\n").replace(['[', ',', ']'], "")).collect()
}

fn assert_solves(givens: &Grid, solved: &Grid) {
    assert_eq!(rules::boj::check(&lines(givens), "", &lines(solved)), Ok(()), "{givens:?}");
}

/// The same puzzle to a person: digits renamed, lines shuffled, and perhaps transposed.
fn disguise(givens: &Grid, dice: &mut Dice) -> Grid {
    let [rows, cols] = [(); 2].map(|_| {
        let bands = dice.distinct(3..=3, 0..=2).into_iter();
        Vec::from_iter(bands.flat_map(|band| dice.distinct(3..=3, band * 3..=band * 3 + 2)))
    });
    let digits = [vec![0], dice.distinct(9..=9, 1..=9)].concat();
    let (down, across) = dice.pick(&[(9, 1), (1, 9)]);
    std::array::from_fn(|square| {
        let source = rows[square / 9] * down + cols[square % 9] * across;
        digits[usize::from(givens[source as usize])] as u8
    })
}

#[test]
fn boards_with_one_solution_are_filled_in() {
    let mut dice = Dice::new(37);
    for _ in 0..30 {
        let (board,) = rules::leetcode::generate(&mut dice);
        assert!(rules::leetcode::is_legal((board.clone(),)), "{board:?}");
        for solve_sudoku in METHODS {
            let mut filled = board.clone();
            solve_sudoku(&mut filled);
            let [givens, solved] = [&board, &filled].map(|b| grid(&String::from_iter(b.concat())));
            assert_solves(&givens, &solved);
        }
    }
}

#[test]
fn one_changed_square_is_solved_or_refused_as_the_rules_say() {
    let mut dice = Dice::new(2580);
    let mut errors = Vec::new();
    for _ in 0..150 {
        let mut givens = grid(&rules::boj::generate(&mut dice));
        givens[dice.size(0..=80)] = dice.size(0..=9) as u8;
        let is_solvable = rules::boj::is_legal(&lines(&givens));
        for solve in SOLVERS {
            assert_eq!(solve(givens).is_ok(), is_solvable, "{givens:?}");
            match solve(givens) {
                Ok(solved) => assert_solves(&givens, &solved),
                Err(error) => errors.push(error),
            }
        }
    }
    assert!(errors.iter().any(|error| error == NO_SOLUTION));
    assert!(errors.iter().any(|error| error.starts_with("the givens clash")));
}

#[test]
fn the_default_solves_the_table_in_disguise() {
    let mut dice = Dice::new(9);
    for case in [cases::load("leetcode"), cases::load("boj")].concat() {
        for _ in 0..10 {
            let givens = disguise(&grid(&case.input), &mut dice);
            assert_solves(&givens, &sudoku_solver::solve(givens).unwrap());
        }
    }
}

#[test]
fn the_default_refuses_sparse_impossible_grids() {
    let mut dice = Dice::new(0);
    for givens in [NORVIG_IMPOSSIBLE, SLOWEST_IMPOSSIBLE, HIDDEN_CONTRADICTION].map(grid) {
        assert!(!rules::boj::is_legal(&lines(&givens)));
        assert_eq!(cases::refusal(PROGRAM, &lines(&givens)), format!("error: {NO_SOLUTION}"));
        for _ in 0..5 {
            assert_eq!(
                sudoku_solver::solve(disguise(&givens, &mut dice)).unwrap_err(),
                NO_SOLUTION
            );
        }
    }
}

#[test]
fn bad_givens_are_named() {
    for solve in SOLVERS {
        for (givens, error) in [
            (grid("......... 5.......5"), "the givens clash: row 2 has two 5s"),
            (grid("...7..... ...7....."), "the givens clash: column 4 has two 7s"),
            (grid("......1.. ........1"), "the givens clash: box 3 has two 1s"),
            (grid("12345678. ........9"), NO_SOLUTION),
            ([10; 81], "digits must be 0 to 9, not 10"),
        ] {
            assert_eq!(solve(givens).unwrap_err(), error);
        }
    }
}

#[test]
fn bad_boards_panic_with_the_cause() {
    for solve_sudoku in METHODS {
        for (mut board, cause) in [
            (vec![vec!['.'; 9]; 8], "give 9 rows of 9 squares"),
            (vec![vec!['.'; 10]; 9], "give 9 rows of 9 squares"),
            (vec![vec!['0'; 9]; 9], "squares must be '.' or '1' to '9', not '0'"),
            (vec![vec!['1'; 9]; 9], "the givens clash: row 1 has two 1s"),
        ] {
            assert!(!rules::leetcode::is_legal((board.clone(),)));
            assert_eq!(cases::panic_message(|| solve_sudoku(&mut board)), cause);
        }
    }
}

#[test]
fn the_program_reads_untidy_input_and_refuses_bad_input() {
    let example = &cases::load("boj")[0];
    let untidy = format!("\u{feff}{}", example.input.replace('\n', " \r\n\t"));
    assert_eq!(example.printed(&cases::run(PROGRAM, &untidy)), example.expected());
    for (input, cause) in [
        (String::new(), "input ended: give row 1, column 1"),
        ("0 ".repeat(80), "input ended: give row 9, column 9"),
        ("0 10".to_string(), "row 1, column 2 as a whole number from 0 to 9"),
        ("0 ".repeat(82), "one input only"),
        ("4 ".repeat(81), "the givens clash: row 1 has two 4s"),
    ] {
        let error = cases::refusal(PROGRAM, &input);
        assert!(error.contains(cause), "{input:?}: {error}");
    }
}

#[test]
fn the_validator_names_each_fault() {
    let solved = grid(&cases::load("boj")[0].output);
    let fault = |givens, actual: &str| rules::boj::check(&lines(&grid(givens)), "", actual);
    let changed = |square: usize, digit| {
        lines(&std::array::from_fn(|i| if i == square { digit } else { solved[i] }))
    };
    // Every row and column of this grid is right, but no box is.
    let shifted = std::array::from_fn(|square| ((square / 9 + square) % 9 + 1) as u8);
    assert_eq!(fault("1", &lines(&solved).replace('\n', " \r\n")), Ok(()));
    for (givens, actual, cause) in [
        ("", lines(&solved).replace(' ', ""), "print 9 lines of 9 digits"),
        ("", changed(80, 0), "row 9, column 9 is still blank"),
        ("2", lines(&solved), "was given as 2, not 1"),
        ("", changed(8, 1), "the second 1 in its row"),
        ("", changed(72, 1), "the second 1 in its column"),
        ("", lines(&shifted), "the second 2 in its box"),
    ] {
        let error = fault(givens, &actual).unwrap_err();
        assert!(error.contains(cause), "{actual}: {error}");
    }
}

#[test]
fn the_table_holds_legal_inputs_and_valid_answers() {
    for case in cases::load("leetcode") {
        assert!(rules::leetcode::is_legal(case.args()), "case: {}", case.name);
    }
    for case in cases::load("boj") {
        assert!(rules::boj::is_legal(&case.input), "case: {}", case.name);
        assert_solves(&grid(&case.input), &grid(&case.output));
    }
    assert!(!rules::leetcode::is_legal((vec![vec!['.'; 9]; 9],)), "it has many solutions");
}

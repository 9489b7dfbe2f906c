#[path = "../rules.rs"]
mod rules;

#[path = "solutions/bands.rs"]
mod bands_on_hard_grids;

use cases::{Case, Dice};
use pretty_assertions::assert_eq;
use rules::{boj, leetcode};

type Grid = [u8; 81];

type Solve = fn(Grid) -> Result<Grid, String>;

const MAIN: &str = env!("CARGO_BIN_EXE_sudoku_solver");

const NO_SOLUTION: &str = "the puzzle has no solution";

/// From Peter Norvig's essay "Solving Every Sudoku Puzzle".
const NORVIG_IMPOSSIBLE: &str =
    ".....5.8....6.1.43..........1.5........1.6...3.......553.....61........4.........";

/// From hill climbing on the number of states.
const SLOW_IMPOSSIBLE: &str =
    ".....7958..................7........89....4.74.........7.8.....98.1....6.6......3";

/// Quick for `tightest_constraint` only because it counts failures.
const HIDDEN_CONTRADICTION: &str =
    "...........1.....2.96...4.8.2.............8.4....8.2...84.92...5.........6.......";

#[cases::each_approach(leetcode = brute_force, boj = to_print)]
mod approach {
    fn leetcode(case: &Case) {
        let (mut board,) = case.args();
        Solution::solve_sudoku(&mut board);
        assert_eq!(case.returned(board), case.expected());
    }

    fn program(case: &Case) {
        let output = cases::run(PROGRAM, &case.input);
        assert_eq!(case.printed(&output), case.expected());
    }

    fn boj(case: &Case) {
        let mut board = board(&case.input);
        Solution::solve_sudoku(&mut board);
        let output = lines(&grid(&String::from_iter(board.concat())));
        assert_eq!(case.printed(&output), case.expected());
    }
}

/// The approaches that also take a grid of numbers.
const SOLVERS: [(&str, Solve); 4] = [
    ("row_by_row", sudoku_solver::row_by_row::solve),
    ("fewest_candidates", sudoku_solver::fewest_candidates::solve),
    ("tightest_constraint", sudoku_solver::tightest_constraint::solve),
    ("bands", sudoku_solver::bands::solve),
];

/// Keeps every way to fill the blanks so far. That is too many if there are over 30 blanks.
fn brute_force(board: Vec<Vec<char>>) -> Option<Vec<Vec<char>>> {
    let blanks = Vec::from_iter((0..81).filter(|at| board[at / 9][at % 9] == '.'));
    let see = |a: usize, b: usize| {
        a / 9 == b / 9 || a % 9 == b % 9 || (a / 27, a % 9 / 3) == (b / 27, b % 9 / 3)
    };
    let mut ways = vec![(blanks.len() <= 30).then(|| board.concat())?];
    for at in blanks {
        let seen = Vec::from_iter((0..81).filter(|&other| see(at, other)));
        for way in std::mem::take(&mut ways) {
            let free = ('1'..='9').filter(|&digit| seen.iter().all(|&other| way[other] != digit));
            ways.extend(free.map(|digit| [&way[..at], &[digit], &way[at + 1..]].concat()));
        }
    }
    Some(ways[0].chunks(9).map(Vec::from).collect())
}

fn to_print(input: &str) -> Option<String> {
    Some(lines(&grid(&String::from_iter(brute_force(board(input))?.concat()))))
}

#[test]
#[ignore = "takes a minute"]
fn a_plain_search_gives_up_in_the_end() {
    for solve in [sudoku_solver::row_by_row::solve, sudoku_solver::fewest_candidates::solve] {
        assert!(cases::panic_message(|| solve(grid(NORVIG_IMPOSSIBLE))).starts_with("gave up"));
    }
}

/// Reads digits and dots, and leaves the rest of the grid blank.
fn grid(text: &str) -> Grid {
    let mut symbols = text.chars().filter(|&c| c == '.' || c.is_ascii_digit());
    std::array::from_fn(|_| symbols.next().and_then(|c| c.to_digit(10)).unwrap_or(0) as u8)
}

fn board(text: &str) -> Vec<Vec<char>> {
    let symbols = grid(text).map(|digit| char::from(b".123456789"[usize::from(digit)]));
    symbols.chunks(9).map(Vec::from).collect()
}

fn lines(grid: &Grid) -> String {
    grid.chunks(9).map(|row| format!("{row:?}\n").replace(['[', ',', ']'], "")).collect()
}

fn assert_solves(givens: &Grid, solved: &Grid) {
    assert_eq!(boj::check(&lines(givens), "", &lines(solved)), Ok(()), "{givens:?}");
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
fn one_changed_square_is_solved_or_refused_as_the_rules_say() {
    let mut dice = Dice::new(2580);
    let mut errors = Vec::new();
    for _ in 0..25 {
        let mut givens = grid(&boj::generate(&mut dice));
        givens[dice.size(0..=80)] = dice.size(0..=9) as u8;
        let is_solvable = boj::is_legal(&lines(&givens));
        for (approach, solve) in SOLVERS {
            let answer = solve(givens);
            assert_eq!(answer.is_ok(), is_solvable, "{approach}: {givens:?}");
            match answer {
                Ok(solved) => assert_solves(&givens, &solved),
                Err(error) => errors.push(error),
            }
        }
    }
    assert!(errors.iter().any(|error| error == NO_SOLUTION));
    assert!(errors.iter().any(|error| error.starts_with("the givens clash")));
}

#[test]
#[ignore = "takes a second"]
fn the_crate_solves_the_table_in_disguise() {
    let mut dice = Dice::new(9);
    for case in [cases::load("leetcode"), cases::load("boj")].concat() {
        for _ in 0..10 {
            let givens = disguise(&grid(&case.input), &mut dice);
            assert_solves(&givens, &sudoku_solver::solve(givens).unwrap());
        }
    }
}

#[test]
#[ignore = "takes seconds"]
fn the_crate_refuses_sparse_impossible_grids() {
    let mut dice = Dice::new(0);
    for givens in [NORVIG_IMPOSSIBLE, SLOW_IMPOSSIBLE, HIDDEN_CONTRADICTION].map(grid) {
        assert!(!boj::is_legal(&lines(&givens)));
        assert_eq!(cases::refusal(MAIN, &lines(&givens)), format!("error: {NO_SOLUTION}"));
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
    for (_, solve) in SOLVERS {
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
fn the_validator_names_each_fault() {
    let solved = grid(&cases::load("boj")[0].output);
    let fault = |givens, actual: &str| boj::check(&lines(&grid(givens)), "", actual);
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
fn main_and_the_table_give_solutions() {
    for case in [cases::load("leetcode"), cases::load("boj")].concat() {
        let givens = grid(&case.input);
        assert_solves(&givens, &grid(&case.output));
        assert_solves(&givens, &grid(&cases::run(MAIN, &lines(&givens))));
    }
    cases::check_program_io(MAIN, "boj");
}

#[test]
fn main_refuses_sparse_impossible_grids() {
    for givens in [NORVIG_IMPOSSIBLE, HIDDEN_CONTRADICTION].map(grid) {
        assert_eq!(cases::refusal(MAIN, &lines(&givens)), format!("error: {NO_SOLUTION}"));
    }
}

#[test]
fn leetcode_allows_only_a_puzzle_with_one_solution() {
    for givens in ["", "11", "12345678. ........9"] {
        assert!(!leetcode::is_legal((board(givens),)), "{givens}");
    }
}

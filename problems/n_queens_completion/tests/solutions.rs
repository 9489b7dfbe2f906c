#[path = "../rules.rs"]
mod rules;

use cases::{Case, Dice};
use pretty_assertions::assert_eq;
use std::sync::LazyLock;

#[cases::each_approach(boj = small)]
mod approach {
    fn program(case: &Case) {
        let output = cases::run(PROGRAM, &case.input);
        assert_eq!(case.printed(&output), case.expected());
    }

    fn boj(case: &Case) {
        let output = written(Solution::complete(&givens(&case.input)));
        assert_eq!(case.printed(&output), case.expected());
    }

    /// These givens may attack each other, though the judge's do not.
    #[test]
    fn small_boards_agree_with_brute_force() {
        let mut dice = Dice::new(30242);
        for n in (0..=8).flat_map(|n| [n; 200]) {
            let givens = dice.list(n..=n, |dice| dice.chance(30).then(|| dice.size(0..=n - 1)));
            let (right, answer) = (completions(&givens), Solution::complete(&givens));
            assert!(answer.map_or(right.is_empty(), |cols| right.contains(&cols)), "{givens:?}");
        }
    }

    #[test]
    fn refuses_what_is_past_the_limits() {
        let refusal = |givens: &[_]| cases::panic_message(|| Solution::complete(givens));
        assert_eq!(refusal(&[None; 25]), "give at most 24 rows, not 25");
        assert_eq!(refusal(&[None, Some(2)]), "columns must be below 2");
    }
}

fn givens(input: &str) -> Vec<Option<usize>> {
    cases::numbers::<usize>(input)[1..].iter().map(|col| col.checked_sub(1)).collect()
}

fn written(completion: Option<Vec<usize>>) -> String {
    completion.map_or("-1".into(), |cols| cols.iter().map(|col| format!("{} ", col + 1)).collect())
}

fn small(input: &str) -> Option<String> {
    let givens = givens(input);
    (givens.len() <= 8).then(|| written(completions(&givens).into_iter().next()))
}

fn completions(givens: &[Option<usize>]) -> Vec<Vec<usize>> {
    static PEACEFUL: LazyLock<[Vec<Vec<usize>>; 9]> =
        LazyLock::new(|| std::array::from_fn(peaceful_boards));
    let keeps_givens = |cols: &&Vec<usize>| {
        givens.iter().zip(*cols).all(|(given, col)| given.is_none_or(|given| given == *col))
    };
    PEACEFUL[givens.len()].iter().filter(keeps_givens).cloned().collect()
}

/// Lists all n! orders of the columns, and keeps those with no two queens on a diagonal.
fn peaceful_boards(n: usize) -> Vec<Vec<usize>> {
    let mut orders = vec![vec![]];
    for col in 0..n {
        let insert = |order: &[usize], at| [&order[..at], &[col], &order[at..]].concat();
        orders = orders.iter().flat_map(|o| (0..=col).map(|at| insert(o, at))).collect();
    }
    orders.retain(|cols| (0..n).all(|a| (0..a).all(|b| cols[a].abs_diff(cols[b]) != a - b)));
    orders
}

#[test]
fn the_validator_takes_any_completion_and_names_each_fault() {
    let check = |actual| rules::boj::check("5\n1 0 0 0 0", "1 3 5 2 4", actual);
    assert_eq!(check("1 4 2 5 3 \r\n"), Ok(()));
    for (actual, fault) in [
        ("-1", "there is a completion"),
        ("", "print 5 columns"),
        ("1 3 5 2", "print 5 columns"),
        ("1 3 5 2 0", "print 5 columns"),
        ("1 3 5\n2 4", "on one line"),
        ("2 4 1 3 5", "row 1 has moved"),
        ("1 3 5 2 2", "rows 4 and 5 attack"),
        ("1 2 5 3 4", "rows 1 and 2 attack"),
    ] {
        let error = check(actual).unwrap_err();
        assert!(error.contains(fault), "{actual:?}: {error}");
    }
    assert!(rules::boj::check("2\n0 0", "-1", "1 2").unwrap_err().contains("print -1"));
}

#[test]
fn the_approaches_agree_on_boards_too_large_for_the_brute_force() {
    let mut dice = Dice::new(20);
    for input in dice.list(200..=200, rules::boj::generate) {
        let plain = written(n_queens_completion::row_by_row::Solution::complete(&givens(&input)));
        let fast =
            written(n_queens_completion::fewest_squares::Solution::complete(&givens(&input)));
        assert_eq!(rules::boj::check(&input, &plain, &fast), Ok(()), "{input}");
        assert_eq!(rules::boj::check(&input, &fast, &plain), Ok(()), "{input}");
    }
}

#[test]
fn main_and_the_table_give_valid_completions() {
    let main = env!("CARGO_BIN_EXE_n_queens_completion");
    for case in cases::load("boj").iter().filter(|case| !case.name.starts_with("slowest")) {
        for output in [&case.output, &cases::run(main, &case.input)] {
            assert_eq!(
                rules::boj::check(&case.input, &case.output, output),
                Ok(()),
                "{}",
                case.name
            );
        }
    }
    assert_eq!(cases::run(main, "4\n1 2 3 4"), "-1\n");
    cases::check_program_io(main, "boj");
}

#[test]
fn the_largest_board_is_completed() {
    let largest = n_queens_completion::fewest_squares::Solution::complete(&[None; 24]);
    assert_eq!(largest.map(|columns| columns.len()), Some(24));
}

#[test]
fn both_kinds_of_answer_are_common() {
    let percent = BOJ.percent_with_answer("-1");
    assert!((10..=70).contains(&percent), "{percent}% of the generated inputs give -1");
}

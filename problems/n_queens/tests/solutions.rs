#[path = "../rules.rs"]
mod rules;

use cases::Case;
use pretty_assertions::assert_eq;
use std::collections::BTreeSet;

/// OEIS A000170, from n = 0.
const PUBLISHED: [usize; 11] = [1, 1, 0, 0, 2, 10, 4, 40, 92, 352, 724];

#[cases::each_approach(leetcode = brute_force)]
mod approach {
    fn leetcode(case: &Case) {
        let (n,) = case.args();
        let answer = Solution::solve_n_queens(n);
        assert_eq!(case.returned(answer), case.expected());
    }

    #[test]
    fn boards_are_valid_different_and_as_many_as_published() {
        for (n, published) in PUBLISHED.into_iter().enumerate() {
            let boards = Solution::solve_n_queens(n as i32);
            assert_eq!(boards.iter().find(|board| !is_valid(board, n)), None);
            assert_eq!(boards.len(), published, "n = {n}");
            assert_eq!(BTreeSet::from_iter(boards).len(), published, "n = {n}");
        }
    }

    #[test]
    #[ignore = "slow"]
    fn the_largest_size_has_as_many_boards_as_published() {
        assert_eq!(Solution::solve_n_queens(12).len(), 14200);
    }
}

/// Lists all n! orders of the columns, and keeps those with no two queens on a diagonal.
fn brute_force(n: i32) -> Option<Vec<Vec<String>>> {
    let n = Some(n as usize).filter(|&n| n <= 7)?;
    let mut orders = vec![vec![]];
    for col in 0..n {
        let insert = |order: &[usize], at| [&order[..at], &[col], &order[at..]].concat();
        orders = orders.iter().flat_map(|o| (0..=col).map(|at| insert(o, at))).collect();
    }
    orders.retain(|cols| (0..n).all(|a| (0..a).all(|b| cols[a].abs_diff(cols[b]) != a - b)));
    let row = |&col: &usize| ".".repeat(col) + "Q" + &".".repeat(n - 1 - col);
    Some(orders.iter().map(|cols| cols.iter().map(row).collect()).collect())
}

fn is_valid(board: &[String], n: usize) -> bool {
    let is_row = |row: &String| row.len() == n && row.replace('.', "") == "Q";
    let col = |row: usize| board[row].find('Q').unwrap();
    let at_peace = |a: usize, b: usize| col(a) != col(b) && col(a).abs_diff(col(b)) != a - b;
    board.len() == n && board.iter().all(is_row) && (0..n).all(|a| (0..a).all(|b| at_peace(a, b)))
}

#[test]
fn the_iterator_goes_on_after_a_pause() {
    let mut boards = n_queens::bitmask::boards(8);
    let first = Vec::from_iter(boards.by_ref().take(3));
    assert_eq!([first, boards.collect()].concat(), Vec::from_iter(n_queens::bitmask::boards(8)));
}

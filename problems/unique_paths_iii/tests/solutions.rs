#[path = "../rules.rs"]
mod rules;

use cases::Case;
use pretty_assertions::assert_eq;
use std::collections::HashMap;

#[cases::each_approach(leetcode = brute_force)]
mod approach {
    fn leetcode(case: &Case) {
        let (grid,) = case.args();
        let answer = Solution::unique_paths_iii(grid);
        assert_eq!(case.returned(answer), case.expected());
    }

    #[test]
    fn grids_past_the_judges_size_are_counted() {
        let mut open = vec![vec![0; 5]; 5];
        (open[0][0], open[4][0]) = (1, 2);
        assert_eq!(Solution::unique_paths_iii(open), 86); // OEIS A000532
        assert_eq!(Solution::unique_paths_iii(vec![[&[1][..], &[0; 34], &[2]].concat()]), 1);
    }
}

/// Counts the walks for each pair of a last square and a set of visited squares, a step at a time.
fn brute_force(grid: Vec<Vec<i32>>) -> i32 {
    let (squares, cols) = (grid.concat(), grid[0].len());
    let touch =
        |a: usize, b: usize| (a / cols).abs_diff(b / cols) + (a % cols).abs_diff(b % cols) == 1;
    let open: Vec<usize> = (0..squares.len()).filter(|&i| squares[i] != -1).collect();
    let start = squares.iter().position(|&square| square == 1).unwrap();
    let mut walks = HashMap::from([((start, 1u32 << start), 1)]);
    for _ in 1..open.len() {
        let mut longer = HashMap::new();
        for ((last, seen), count) in walks {
            for &next in open.iter().filter(|&&next| touch(last, next) && seen & 1 << next == 0) {
                *longer.entry((next, seen | 1 << next)).or_default() += count;
            }
        }
        walks = longer;
    }
    walks.iter().filter(|((last, _), _)| squares[*last] == 2).map(|(_, count)| count).sum()
}

#[test]
fn both_kinds_of_answer_are_common() {
    let percent = LEETCODE.percent_with_answer("0");
    assert!((17..=83).contains(&percent), "{percent}% of the generated inputs give 0");
}

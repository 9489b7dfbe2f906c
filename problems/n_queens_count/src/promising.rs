// The N-Queens count, with one array and a promising test.
//
// Each row holds one queen, so a board is just the column of each row. Two queens share a diagonal
// when they are as many columns apart as they are rows apart.

use backtrack::Backtrack;
use std::ops::Range;

pub struct Solution;

impl Solution {
    /// Panics unless `n` is 0 to 18: larger counts do not fit an `i32`.
    pub fn total_n_queens(n: i32) -> i32 {
        assert!((0..=18).contains(&n), "n must be 0 to 18, not {}", n);
        count(n as usize) as i32
    }
}

/// The number of solutions on an `n` × `n` board. Panics if `n` is above 20.
pub fn count(n: usize) -> u64 {
    assert!(n <= 20, "n must be 0 to 20, not {}", n);
    backtrack::count(&mut Queens { n, columns: Vec::new() })
}

struct Queens {
    n: usize,
    /// The column of each row's queen so far.
    columns: Vec<usize>,
}

impl Backtrack for Queens {
    type Choice = usize;
    type Choices = Range<usize>;

    fn is_solution(&self) -> bool {
        self.columns.len() == self.n
    }

    fn choices(&self) -> Range<usize> {
        0..self.n
    }

    fn is_promising(&self, col: usize) -> bool {
        let row = self.columns.len();
        self.columns.iter().enumerate().all(|(r, &c)| c != col && c.abs_diff(col) != row - r)
    }

    fn choose(&mut self, col: usize) {
        self.columns.push(col);
    }

    fn unchoose(&mut self, _col: usize) {
        self.columns.pop();
    }
}

//! Cuts a count into jobs that are small enough to share out evenly.
//!
//! The jobs and their order depend only on the size of the board, so every machine agrees on them.
//! They are made on demand: the largest board has millions.

use n_queens_count::batched::Start;

pub fn of(starts: &[Start]) -> impl Iterator<Item = Start> {
    starts.iter().flat_map(|start| split(start, rows_to_split(start.n)))
}

/// Up to n = 19 a start takes milliseconds. Past two rows, merely listing the jobs would be slow.
fn rows_to_split(n: usize) -> usize {
    n.saturating_sub(19).min(2)
}

/// Every way to add queens to `start` in `rows` more rows, taken from the middle outwards.
fn split(start: &Start, rows: usize) -> Vec<Start> {
    let Start { n, ref queens, weight } = *start;
    let empty_rows = (0..n).filter(|&row| queens.iter().all(|&(r, _)| r != row));
    match empty_rows.min_by_key(|row| (2 * row).abs_diff(n - 1)) {
        Some(row) if rows > 0 => (0..n)
            .filter(|&col| !is_attacked(queens, row, col))
            .map(|col| Start { n, queens: [&queens[..], &[(row, col)]].concat(), weight })
            .flat_map(|child| split(&child, rows - 1))
            .collect(),
        _ => vec![Start { n, queens: queens.clone(), weight }],
    }
}

fn is_attacked(queens: &[(usize, usize)], row: usize, col: usize) -> bool {
    queens.iter().any(|&(r, c)| c == col || r.abs_diff(row) == c.abs_diff(col))
}

#[cfg(test)]
mod tests {
    use super::*;
    use n_queens_count::{batched, bitmask};

    #[test]
    fn splitting_loses_and_repeats_nothing() {
        for n in 0..=11 {
            for rows in 0..=2 {
                let starts = batched::starts(n);
                let jobs = starts.iter().flat_map(|start| split(start, rows));
                let count: u64 = jobs.map(|job| crate::count_from(&job)).sum();
                assert_eq!(count, bitmask::count(n), "n = {n}, {rows} rows");
            }
        }
    }
}

// Row order: leave both edges of the board for last.
//
// A queen near the middle attacks more squares than one near an edge, so it should come early.
// The search skips the top three rows, goes down to the bottom, and then turns back for them.
//
// Turning back needs the diagonals that have slid off the side of the board. They survive in the
// 32 - n spare bits of a lane, if `falling`, which slides left on the way down, keeps the board in
// its low bits, and `rising`, which slides right, keeps it in its high bits.

use super::symmetry::Start;

/// A row that the start left empty.
pub struct Row {
    /// How far it is from the row filled just before it, and in which direction.
    pub distance: u32,
    pub upward: bool,
    /// The squares that the start's queens do not attack.
    pub open: u32,
    /// How far left of the other masks `rising` keeps the board.
    pub spare_bits: u32,
}

/// The rows left to fill, in the order to fill them.
pub fn empty_rows(start: &Start) -> Vec<Row> {
    let n = start.n;
    let spare_bits = 32 - n;
    // The way down may be no longer than the spare bits, so a board above 18 starts lower.
    let first = n.saturating_sub(spare_bits + 1).max(3).min(n);

    let mut rows = Vec::new();
    let mut previous = first;
    for row in (first..n).chain((0..first).rev()) {
        if start.queens.iter().all(|&(queen_row, _)| queen_row != row) {
            rows.push(Row {
                distance: row.abs_diff(previous) as u32,
                upward: row < previous,
                open: open_squares(start, row),
                spare_bits: spare_bits as u32,
            });
            previous = row;
        }
    }
    rows
}

fn open_squares(start: &Start, row: usize) -> u32 {
    start.queens.iter().fold(vacant_columns(start), |open, &(queen_row, col)| {
        let (queen, distance) = (1 << col, row.abs_diff(queen_row));
        open & !(queen << distance | queen >> distance)
    })
}

pub fn vacant_columns(start: &Start) -> u32 {
    start.queens.iter().fold((1 << start.n) - 1, |vacant, &(_, col)| vacant & !(1 << col))
}

//! Moving about a rectangular grid.

/// A row and a column, counted from 0 at the upper left.
pub type Square = (usize, usize);

/// Up to four squares, held without allocating.
pub type Neighbours = std::iter::Flatten<std::array::IntoIter<Option<Square>, 4>>;

/// The squares above, below, left and right of a square that lie inside the grid.
///
/// ```
/// let next_to_corner: Vec<_> = backtrack::grid::neighbours((0, 0), 2, 3).collect();
/// assert_eq!(next_to_corner, [(1, 0), (0, 1)]);
/// ```
pub fn neighbours((row, col): Square, rows: usize, cols: usize) -> Neighbours {
    let up = (row > 0).then(|| (row - 1, col));
    let down = (row + 1 < rows).then_some((row + 1, col));
    let left = (col > 0).then(|| (row, col - 1));
    let right = (col + 1 < cols).then_some((row, col + 1));
    // Under edition 2018, `.into_iter()` on an array would yield references.
    IntoIterator::into_iter([up, down, left, right]).flatten()
}

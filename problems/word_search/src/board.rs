// The limits of a word search, and where a path over its board may go.

use backtrack::grid::{Square, neighbours};
use std::iter::Copied;
use std::slice::Iter;

/// Each further letter can multiply the search by three.
pub fn check_limits(board: &[Vec<char>], word: &str) {
    let (squares, letters) = (board.iter().flatten().count(), word.chars().count());
    assert!(board.iter().all(|row| row.len() == board[0].len()), "rows must be equally long");
    assert!(squares <= 64, "give at most 64 squares, not {}", squares);
    assert!(letters <= 18, "give a word of at most 18 letters, not {}", letters);
}

pub type Squares<'a> = Copied<Iter<'a, Square>>;

/// The squares to offer, listed once so that the search never allocates.
pub struct Moves {
    everywhere: Vec<Square>,
    beside: Vec<Vec<Square>>,
    cols: usize,
}

impl Moves {
    pub fn on(board: &[Vec<char>]) -> Moves {
        let (rows, cols) = (board.len(), board.first().map_or(0, Vec::len));
        let everywhere: Vec<Square> = (0..rows * cols).map(|i| (i / cols, i % cols)).collect();
        let beside = everywhere.iter().map(|&at| neighbours(at, rows, cols).collect()).collect();
        Moves { everywhere, beside, cols }
    }

    /// A path starts anywhere, and goes on to a neighbour of its last square.
    pub fn after(&self, path: &[Square]) -> Squares<'_> {
        match path.last() {
            None => self.everywhere.iter().copied(),
            Some(&(row, col)) => self.beside[row * self.cols + col].iter().copied(),
        }
    }
}

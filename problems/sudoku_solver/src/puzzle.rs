// The grid, and what is the same whatever the search: checking givens and LeetCode's board.

/// The 81 squares, row after row. 0 is a blank.
pub type Grid = [u8; 81];

pub const NO_SOLUTION: &str = "the puzzle has no solution";

/// The row, the column and the box of a square.
pub fn units(square: usize) -> [usize; 3] {
    let (row, col) = (square / 9, square % 9);
    [row, col, row / 3 * 3 + col / 3]
}

/// A search only tests the digits that it places, so it would not notice givens that clash.
pub fn check_givens(givens: &Grid) -> Result<(), String> {
    let mut seen = [[[false; 10]; 9]; 3];
    for (square, &digit) in givens.iter().enumerate().filter(|(_, digit)| **digit != 0) {
        if digit > 9 {
            return Err(format!("digits must be 0 to 9, not {digit}"));
        }
        for (kind, &unit) in units(square).iter().enumerate() {
            if std::mem::replace(&mut seen[kind][unit][usize::from(digit)], true) {
                let name = ["row", "column", "box"][kind];
                return Err(format!("the givens clash: {name} {} has two {digit}s", unit + 1));
            }
        }
    }
    Ok(())
}

/// Fills in LeetCode's board, or panics with the reason why it cannot be.
pub fn fill_board(board: &mut [Vec<char>], solve: fn(Grid) -> Result<Grid, String>) {
    assert!(board.len() == 9 && board.iter().all(|row| row.len() == 9), "give 9 rows of 9 squares");
    let givens = std::array::from_fn(|square| match board[square / 9][square % 9] {
        '.' => 0,
        digit @ '1'..='9' => digit as u8 - b'0',
        other => panic!("squares must be '.' or '1' to '9', not {:?}", other),
    });
    let solved = solve(givens).unwrap_or_else(|error| panic!("{}", error));
    for (square, digit) in board.iter_mut().flatten().zip(solved) {
        *square = char::from(b'0' + digit);
    }
}

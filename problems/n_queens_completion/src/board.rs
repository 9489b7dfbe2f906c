// A board whose queens may be placed in any order of rows.

pub struct Board {
    /// The column of each row's queen, if it has one.
    pub queens: Vec<Option<usize>>,
    /// A queen sets bit `col` here, bit `col + n - row` in `falling` and `col + row` in `rising`.
    columns: u64,
    falling: u64,
    rising: u64,
}

impl Board {
    /// A board that holds all the givens, or `None` if two of them attack each other.
    pub fn new(givens: &[Option<usize>]) -> Option<Board> {
        let n = givens.len();
        assert!(n <= 24, "give at most 24 rows, not {}", n);
        assert!(givens.iter().flatten().all(|&col| col < n), "columns must be below {}", n);
        let mut board = Board { queens: vec![None; n], columns: 0, falling: 0, rising: 0 };
        for (row, &given) in givens.iter().enumerate() {
            let Some(col) = given else { continue };
            if board.free_squares(row) & (1 << col) == 0 {
                return None;
            }
            board.place(row, col);
        }
        Some(board)
    }

    pub fn empty_rows(&self) -> impl Iterator<Item = usize> + '_ {
        (0..self.queens.len()).filter(move |&row| self.queens[row].is_none())
    }

    /// A mask of the squares in an empty row that no queen attacks, from above or below.
    pub fn free_squares(&self, row: usize) -> u64 {
        let n = self.queens.len();
        let attacked = self.columns | (self.falling >> (n - row)) | (self.rising >> row);
        !attacked & ((1 << n) - 1)
    }

    pub fn place(&mut self, row: usize, col: usize) {
        self.queens[row] = Some(col);
        self.toggle(row, col);
    }

    pub fn remove(&mut self, row: usize, col: usize) {
        self.queens[row] = None;
        self.toggle(row, col);
    }

    fn toggle(&mut self, row: usize, col: usize) {
        self.columns ^= 1 << col;
        self.falling ^= 1 << (col + self.queens.len() - row);
        self.rising ^= 1 << (col + row);
    }
}

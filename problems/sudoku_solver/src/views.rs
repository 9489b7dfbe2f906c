//! How `cargo study tree` labels and draws each approach.
#![allow(dead_code, reason = "each approach is included again, to reach its private state")]

use crate::puzzle::Grid;
use backtrack::view::Scene;

fn scene(grid: &Grid) -> Option<Scene> {
    let symbol = |&digit: &u8| if digit == 0 { ' ' } else { char::from(b'0' + digit) };
    let rows = grid.chunks(9).map(|row| row.iter().map(symbol).collect()).collect();
    Some(Scene::Grid { rows, box_size: 3 })
}

/// Counts rows and columns from 1, as Sudoku players do.
fn label(square: usize, digit: u8) -> String {
    format!("r{}c{} = {digit}", square / 9 + 1, square % 9 + 1)
}

mod row_by_row {
    include!("row_by_row.rs");
    use backtrack::view::{Scene, View};

    impl View for Sudoku {
        const RULE: &'static str =
            "A digit is promising when it is not in the blank's row, column or box.";

        fn label(&self, digit: u8) -> String {
            super::label(self.blanks[self.filled], digit)
        }

        fn square(&self, _digit: u8) -> Option<(usize, usize)> {
            let square = self.blanks[self.filled];
            Some((square / 9, square % 9))
        }

        fn scene(&self) -> Option<Scene> {
            super::scene(&self.marks.grid)
        }
    }
}

mod fewest_candidates {
    include!("fewest_candidates.rs");
    use backtrack::view::{Scene, View};

    impl View for Sudoku {
        const RULE: &'static str =
            "A digit is promising when it is not in the tightest blank's row, column or box.";

        fn label(&self, (square, digit): (usize, u8)) -> String {
            super::label(square, digit)
        }

        fn square(&self, (square, _): (usize, u8)) -> Option<(usize, usize)> {
            Some((square / 9, square % 9))
        }

        fn scene(&self) -> Option<Scene> {
            super::scene(&self.marks.grid)
        }
    }
}

mod tightest_constraint {
    include!("tightest_constraint.rs");
    use backtrack::view::{Scene, View};

    impl View for Sudoku {
        const RULE: &'static str =
            "Only the options left to the tightest constraint are offered, so all are promising.";

        fn label(&self, pick: Pick) -> String {
            let (square, digit) = placement(pick);
            let reason = ["", " (row)", " (col)", " (box)"][pick.0 / 81];
            super::label(square, digit as u8 + 1) + reason
        }

        fn square(&self, pick: Pick) -> Option<(usize, usize)> {
            let (square, _) = placement(pick);
            Some((square / 9, square % 9))
        }

        fn scene(&self) -> Option<Scene> {
            super::scene(&self.grid)
        }
    }
}

//! How `cargo study tree` labels and draws each approach.
#![allow(dead_code, reason = "each approach is included again, to reach its private state")]

use crate::board::Board;
use backtrack::view::Scene;

fn scene(board: &Board) -> Option<Scene> {
    let size = board.queens.len();
    let queens = (0..size).filter_map(|row| Some((row, board.queens[row]?))).collect();
    Some(Scene::Board { size, queens, blocked: vec![] })
}

mod row_by_row {
    include!("row_by_row.rs");
    use backtrack::view::{Scene, View};

    impl View for Completion {
        const RULE: &'static str =
            "A square is promising when no queen attacks it, from above or below.";

        fn label(&self, col: usize) -> String {
            format!("row {}, col {col}", self.rows[self.filled])
        }

        fn square(&self, col: usize) -> Option<(usize, usize)> {
            Some((self.rows[self.filled], col))
        }

        fn scene(&self) -> Option<Scene> {
            super::scene(&self.board)
        }
    }
}

mod fewest_squares {
    include!("fewest_squares.rs");
    use backtrack::view::{Scene, View};

    impl View for Completion {
        const RULE: &'static str =
            "A square of the tightest row is promising when no queen attacks it.";

        fn label(&self, (row, col): (usize, usize)) -> String {
            format!("row {row}, col {col}")
        }

        fn square(&self, square: (usize, usize)) -> Option<(usize, usize)> {
            Some(square)
        }

        fn scene(&self) -> Option<Scene> {
            super::scene(&self.board)
        }
    }
}

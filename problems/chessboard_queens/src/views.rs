//! How `cargo study tree` labels and draws each approach.
#![allow(dead_code, reason = "each approach is included again, to reach its private state")]

mod attack_marks {
    include!("attack_marks.rs");
    use backtrack::view::{Scene, View};

    impl View for Board {
        const RULE: &'static str =
            "A square is promising when it is neither reserved nor attacked.";

        fn label(&self, col: usize) -> String {
            format!("row {}, col {col}", self.queens.len())
        }

        fn square(&self, col: usize) -> Option<(usize, usize)> {
            Some((self.queens.len(), col))
        }

        fn scene(&self) -> Option<Scene> {
            let size = self.reserved.len();
            let squares = (0..size).flat_map(|row| (0..size).map(move |col| (row, col)));
            let blocked = squares.filter(|&(row, col)| self.reserved[row][col]).collect();
            let queens = self.queens.iter().copied().enumerate().collect();
            Some(Scene::Board { size, queens, blocked })
        }
    }
}

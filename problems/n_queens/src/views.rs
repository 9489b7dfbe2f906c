//! How `cargo study tree` labels and draws each approach.
#![allow(dead_code, reason = "each approach is included again, to reach its private state")]

mod board_scan {
    include!("board_scan.rs");
    use backtrack::view::{Scene, View};

    impl View for Board {
        const RULE: &'static str =
            "A square is promising when its column, up-left and up-right are clear.";

        fn label(&self, col: usize) -> String {
            format!("row {}, col {col}", self.row)
        }

        fn square(&self, col: usize) -> Option<(usize, usize)> {
            Some((self.row, col))
        }

        fn scene(&self) -> Option<Scene> {
            let queens = self.squares.iter().filter_map(|row| row.iter().position(|&c| c == 'Q'));
            Some(Scene::queens(self.squares.len(), queens))
        }
    }
}

mod attack_marks {
    include!("attack_marks.rs");
    use backtrack::view::{Scene, View};

    impl View for Board {
        const RULE: &'static str =
            "A square is promising when neither its column nor a diagonal is marked.";

        fn label(&self, col: usize) -> String {
            format!("row {}, col {col}", self.queens.len())
        }

        fn square(&self, col: usize) -> Option<(usize, usize)> {
            Some((self.queens.len(), col))
        }

        fn scene(&self) -> Option<Scene> {
            Some(Scene::queens(self.n, self.queens.iter().copied()))
        }
    }
}

mod bitmask {
    include!("bitmask.rs");
    use backtrack::view::{Scene, View};

    impl View for Board {
        const RULE: &'static str = "Only free squares are offered, so every choice is promising.";

        fn label(&self, col: usize) -> String {
            format!("row {}, col {col}", self.queens.len())
        }

        fn square(&self, col: usize) -> Option<(usize, usize)> {
            Some((self.queens.len(), col))
        }

        fn scene(&self) -> Option<Scene> {
            Some(Scene::queens(self.n, self.queens.iter().copied()))
        }
    }
}

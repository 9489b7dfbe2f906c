//! How `cargo study tree` labels and draws each approach.
#![allow(dead_code, reason = "each approach is included again, to reach its private state")]

mod visited_marks {
    include!("visited_marks.rs");
    use backtrack::view::{Scene, View};

    impl View for Walk {
        const RULE: &'static str = "A free square is promising when it is not marked, and the end \
                                    only when no free square is left.";

        fn label(&self, (row, col): Square) -> String {
            let kind = match self.grid[row][col] {
                WALL => "wall",
                END => "end",
                _ if self.path.contains(&(row, col)) => "back to",
                _ => "to",
            };
            format!("{kind} ({row},{col})")
        }

        fn square(&self, square: Square) -> Option<Square> {
            Some(square)
        }

        fn scene(&self) -> Option<Scene> {
            let symbol = |square: &i32| match *square {
                WALL => '#',
                START => 'S',
                END => 'E',
                _ => ' ',
            };
            let rows = self.grid.iter().map(|row| row.iter().map(symbol).collect()).collect();
            Some(Scene::Walk { rows, head: self.path.last().copied() })
        }
    }
}

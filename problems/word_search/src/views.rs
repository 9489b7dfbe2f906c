//! How `cargo study tree` labels and draws each approach.
#![allow(dead_code, reason = "each approach is included again, to reach its private state")]

mod visited_marks {
    include!("visited_marks.rs");
    use backtrack::view::{Scene, View};

    impl View for Spelling<'_> {
        const RULE: &'static str =
            "A square is promising when it is not marked and holds the word's next letter.";

        fn label(&self, (row, col): Square) -> String {
            format!("{} at ({row},{col})", self.board[row][col])
        }

        fn square(&self, square: Square) -> Option<Square> {
            Some(square)
        }

        fn scene(&self) -> Option<Scene> {
            let rows = self.board.iter().map(String::from_iter).collect();
            Some(Scene::Walk { rows, head: self.path.last().copied() })
        }
    }
}

mod rare_end_first {
    include!("rare_end_first.rs");
    use backtrack::view::{Scene, View};

    impl Spelling<'_> {
        /// The letter that belongs on a square, even while the path has it.
        fn letter(&self, (row, col): Square) -> char {
            let taken_at = || self.path.iter().position(|&at| at == (row, col)).unwrap();
            self.board[row][col].unwrap_or_else(|| self.word[taken_at()])
        }
    }

    impl View for Spelling<'_> {
        const RULE: &'static str = "A square is promising when it is not in the path and holds \
                                    the next letter, reading from the word's rarer end.";

        fn label(&self, (row, col): Square) -> String {
            format!("{} at ({row},{col})", self.letter((row, col)))
        }

        fn square(&self, square: Square) -> Option<Square> {
            Some(square)
        }

        fn scene(&self) -> Option<Scene> {
            let text = |row: usize| (0..self.board[row].len()).map(move |c| self.letter((row, c)));
            let rows = (0..self.board.len()).map(|row| text(row).collect()).collect();
            Some(Scene::Walk { rows, head: self.path.last().copied() })
        }
    }
}

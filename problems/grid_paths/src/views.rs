//! How `cargo study tree` labels and draws each approach.
#![allow(dead_code, reason = "each approach is included again, to reach its private state")]

use crate::walk::{DIRECTIONS, WIDTH, Walk, beside};
use backtrack::grid::Square;
use backtrack::view::Scene;

fn without_border(square: usize) -> Square {
    (square / WIDTH - 1, square % WIDTH - 1)
}

fn destination(walk: &Walk, direction: usize) -> Square {
    without_border(beside(walk.head, direction))
}

fn label(walk: &Walk, direction: usize) -> String {
    let (row, col) = destination(walk, direction);
    format!("{} to ({row},{col})", &DIRECTIONS[direction..=direction])
}

fn scene(walk: &Walk) -> Scene {
    let n = walk.goal / WIDTH;
    let mut rows = vec![" ".repeat(n); n];
    rows[0].replace_range(..1, "S");
    rows[n - 1].replace_range(..1, "E");
    Scene::Walk { rows, head: Some(without_border(walk.head)) }
}

mod split_check {
    include!("split_check.rs");
    use backtrack::view::{Scene, View};

    impl View for Search {
        const RULE: &'static str = "A move is promising unless it reaches the goal early or splits \
                                    the free squares in two.";

        fn label(&self, direction: usize) -> String {
            super::label(&self.walk, direction)
        }

        fn square(&self, direction: usize) -> Option<(usize, usize)> {
            Some(super::destination(&self.walk, direction))
        }

        fn scene(&self) -> Option<Scene> {
            Some(super::scene(&self.walk))
        }
    }
}

mod dead_end_check {
    include!("dead_end_check.rs");
    use backtrack::view::{Scene, View};

    impl View for Search {
        const RULE: &'static str = "A move is promising unless it reaches the goal early, splits \
                                    the free squares in two or leaves a neighbour with \
                                    too few exits.";

        fn label(&self, direction: usize) -> String {
            super::label(&self.walk, direction)
        }

        fn square(&self, direction: usize) -> Option<(usize, usize)> {
            Some(super::destination(&self.walk, direction))
        }

        fn scene(&self) -> Option<Scene> {
            Some(super::scene(&self.walk))
        }
    }
}

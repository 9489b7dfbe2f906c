// Grid Paths, pruning a move that splits the grid.
//
// The path must cover every square, so the free squares must stay in one piece. A flood fill could
// check that, but the commonest split shows in the four squares around the head.

use crate::walk::{Walk, beside};
use backtrack::Backtrack;
use backtrack::bits::SetBits;

pub struct Solution;

impl Solution {
    /// Panics unless `description` is n² - 1 characters out of `?DULR`, with n from 1 to 8.
    pub fn count_paths(description: &str) -> u64 {
        backtrack::count(&mut Search { walk: Walk::new(description) })
    }
}

struct Search {
    walk: Walk,
}

impl Backtrack for Search {
    type Choice = usize;
    type Choices = SetBits;

    /// The goal is pruned until the last move, so it is the last square left.
    fn is_solution(&self) -> bool {
        self.walk.moves_left() == 0
    }

    fn choices(&self) -> SetBits {
        self.walk.legal_moves()
    }

    fn is_promising(&self, direction: usize) -> bool {
        let next = beside(self.walk.head, direction);
        !self.walk.ends_early(next) && !self.walk.splits_the_grid(next)
    }

    fn choose(&mut self, direction: usize) {
        self.walk.advance(direction);
    }

    fn unchoose(&mut self, direction: usize) {
        self.walk.retreat(direction);
    }
}

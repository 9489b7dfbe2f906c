// Grid Paths, pruning a move that splits the grid or leaves a dead end behind.
//
// The path needs a way into each free square and another way out. A move can take one only from
// the neighbours that it passes by, so looking at those finds a dead end as soon as it is made.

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

impl Search {
    /// Whether a neighbour of the head has too few exits, unless the path enters it now.
    fn strands_a_neighbour(&self, next: usize) -> bool {
        let walk = &self.walk;
        let exits_needed = |square: usize| if square == walk.goal { 1 } else { 2 };
        SetBits(walk.exits(walk.head))
            .map(|direction| beside(walk.head, direction))
            .any(|square| square != next && walk.exits(square).count_ones() < exits_needed(square))
    }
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
        !self.walk.ends_early(next)
            && !self.walk.splits_the_grid(next)
            && !self.strands_a_neighbour(next)
    }

    fn choose(&mut self, direction: usize) {
        self.walk.advance(direction);
    }

    fn unchoose(&mut self, direction: usize) {
        self.walk.retreat(direction);
    }
}

// A walk from the upper left of a square grid to its lower left.
//
// The squares are numbered row by row inside a border that is never free, so a move is an addition
// and the edge needs no test of its own.

use backtrack::bits::SetBits;

/// The largest grid with its border.
pub const WIDTH: usize = 10;
/// A direction is an index into these letters, and a set of directions has a bit for each.
pub const DIRECTIONS: &str = "UDLR";
const UP_AND_DOWN: u32 = 0b0011;
const LEFT_AND_RIGHT: u32 = 0b1100;

pub fn beside(square: usize, direction: usize) -> usize {
    [square - WIDTH, square + WIDTH, square - 1, square + 1][direction]
}

pub struct Walk {
    pub head: usize,
    pub goal: usize,
    /// The directions that the description allows at each move.
    allowed: Vec<u32>,
    moves_made: usize,
    free: [bool; WIDTH * WIDTH],
}

impl Walk {
    /// Panics unless `description` is n² - 1 characters out of `?DULR`, with n from 1 to 8.
    pub fn new(description: &str) -> Walk {
        let directions = |letter: char| match DIRECTIONS.find(letter) {
            Some(direction) => 1 << direction,
            None if letter == '?' => UP_AND_DOWN | LEFT_AND_RIGHT,
            None => panic!("moves must be out of ?DULR, not {:?}", letter),
        };
        let allowed: Vec<u32> = description.chars().map(directions).collect();
        let Some(n) = (1..=WIDTH - 2).find(|n| n * n - 1 == allowed.len()) else {
            panic!("give n * n - 1 moves, with n from 1 to 8, not {}", allowed.len())
        };
        let mut free = [false; WIDTH * WIDTH];
        for row in 1..=n {
            free[row * WIDTH + 1..][..n].fill(true);
        }
        let (head, goal) = (WIDTH + 1, n * WIDTH + 1);
        free[head] = false;
        Walk { head, goal, allowed, moves_made: 0, free }
    }

    pub fn moves_left(&self) -> usize {
        self.allowed.len() - self.moves_made
    }

    /// The directions that lead from `square` to a free square.
    pub fn exits(&self, square: usize) -> u32 {
        let exit = |direction| u32::from(self.free[beside(square, direction)]) << direction;
        exit(0) | exit(1) | exit(2) | exit(3)
    }

    /// The exits from the head that match the description.
    pub fn legal_moves(&self) -> SetBits {
        SetBits(self.exits(self.head) & self.allowed[self.moves_made])
    }

    pub fn ends_early(&self, next: usize) -> bool {
        next == self.goal && self.moves_left() > 1
    }

    /// Blocked ahead and open on both sides: the path has closed a loop with itself or the border,
    /// and whichever way it turns, it can never reach the other side.
    pub fn splits_the_grid(&self, next: usize) -> bool {
        matches!(self.exits(next), UP_AND_DOWN | LEFT_AND_RIGHT)
    }

    pub fn advance(&mut self, direction: usize) {
        self.head = beside(self.head, direction);
        self.free[self.head] = false;
        self.moves_made += 1;
    }

    pub fn retreat(&mut self, direction: usize) {
        self.moves_made -= 1;
        self.free[self.head] = true;
        self.head = beside(self.head, direction ^ 1); // Opposite directions differ in the last bit.
    }
}

// Unique Paths III, with marks on the grid and a count of the squares left.
//
// Choosing marks a square as visited, and unchoosing frees it for the next walk. The count says in
// O(1) whether the walk has covered the grid. Until it has, a step onto the end is pruned.

use backtrack::Backtrack;
use backtrack::grid::{Neighbours, Square, neighbours};

const WALL: i32 = -1;
const FREE: i32 = 0;
const START: i32 = 1;
const END: i32 = 2;

pub struct Solution;

impl Solution {
    /// Panics unless `grid` is a rectangle of at most 36 squares, each -1 to 2, with one start and
    /// one end.
    pub fn unique_paths_iii(grid: Vec<Vec<i32>>) -> i32 {
        let squares = grid.concat();
        let count = |kind: i32| squares.iter().filter(|&&square| square == kind).count();
        assert!(grid.iter().all(|row| row.len() == grid[0].len()), "rows must be equally long");
        assert!(squares.len() <= 36, "give at most 36 squares, not {}", squares.len());
        assert!(squares.iter().all(|s| (WALL..=END).contains(s)), "squares must be -1 to 2");
        assert!(count(START) == 1 && count(END) == 1, "give one start (1) and one end (2)");

        let (rows, cols) = (grid.len(), grid[0].len());
        let start = squares.iter().take_while(|&&square| square != START).count();
        let path = vec![(start / cols, start % cols)];
        let visited = vec![vec![false; cols]; rows];
        backtrack::count(&mut Walk { grid, visited, path, steps_left: count(FREE) + 1 }) as i32
    }
}

struct Walk {
    grid: Vec<Vec<i32>>,
    visited: Vec<Vec<bool>>,
    path: Vec<Square>,
    /// One for each free square not yet visited, and one for the end.
    steps_left: usize,
}

impl Backtrack for Walk {
    type Choice = Square;
    type Choices = Neighbours;

    fn is_solution(&self) -> bool {
        self.steps_left == 0
    }

    fn choices(&self) -> Neighbours {
        neighbours(self.path[self.path.len() - 1], self.grid.len(), self.grid[0].len())
    }

    fn is_promising(&self, (row, col): Square) -> bool {
        let wanted = if self.steps_left == 1 { END } else { FREE };
        self.grid[row][col] == wanted && !self.visited[row][col]
    }

    fn choose(&mut self, (row, col): Square) {
        self.visited[row][col] = true;
        self.path.push((row, col));
        self.steps_left -= 1;
    }

    fn unchoose(&mut self, (row, col): Square) {
        self.steps_left += 1;
        self.path.pop();
        self.visited[row][col] = false;
    }
}

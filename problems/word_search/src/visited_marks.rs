// Word Search, with a mark on each visited square.
//
// Grow a path one letter at a time. Choosing marks a square, so that the path cannot cross itself.
// Unchoosing clears the mark, because another path may need that square.

use crate::board::{Moves, Squares, check_limits};
use backtrack::Backtrack;
use backtrack::grid::Square;

pub struct Solution;

impl Solution {
    /// Panics unless `board` is a rectangle of at most 64 squares and `word` has at most 18 letters.
    pub fn exist(board: Vec<Vec<char>>, word: String) -> bool {
        check_limits(&board, &word);
        let moves = &Moves::on(&board);
        let visited = board.iter().map(|row| vec![false; row.len()]).collect();
        let word = word.chars().collect();
        backtrack::first(&mut Spelling { board, word, moves, visited, path: Vec::new() }).is_some()
    }
}

struct Spelling<'a> {
    board: Vec<Vec<char>>,
    word: Vec<char>,
    moves: &'a Moves,
    visited: Vec<Vec<bool>>,
    path: Vec<Square>,
}

impl<'a> Backtrack for Spelling<'a> {
    type Choice = Square;
    type Choices = Squares<'a>;

    fn is_solution(&self) -> bool {
        self.path.len() == self.word.len()
    }

    fn choices(&self) -> Squares<'a> {
        self.moves.after(&self.path)
    }

    fn is_promising(&self, (row, col): Square) -> bool {
        !self.visited[row][col] && self.board[row][col] == self.word[self.path.len()]
    }

    fn choose(&mut self, (row, col): Square) {
        self.visited[row][col] = true;
        self.path.push((row, col));
    }

    fn unchoose(&mut self, (row, col): Square) {
        self.path.pop();
        self.visited[row][col] = false;
    }
}

// Word Search, from the end of the word whose letters are rarer.
//
// A path that spells the word also spells it backwards, so either end will do. A rare letter prunes
// the most, and the nearer the root it comes, the less of the state-space tree is ever entered.

use crate::board::{Moves, Squares, check_limits};
use backtrack::Backtrack;
use backtrack::grid::Square;

pub struct Solution;

impl Solution {
    /// Panics unless `board` is a rectangle of at most 64 squares and `word` has at most 18 letters.
    pub fn exist(board: Vec<Vec<char>>, word: String) -> bool {
        check_limits(&board, &word);
        let supply = |letter: char| board.iter().flatten().filter(|&&c| c == letter).count();
        if word.chars().any(|letter| word.matches(letter).count() > supply(letter)) {
            return false;
        }
        // Where the two ends tie, the next letters inwards decide.
        let backwards = word.chars().rev().map(supply).lt(word.chars().map(supply));
        let word = if backwards { word.chars().rev().collect() } else { word.chars().collect() };

        let moves = &Moves::on(&board);
        let board = board.into_iter().map(|row| row.into_iter().map(Some).collect()).collect();
        backtrack::first(&mut Spelling { board, word, moves, path: Vec::new() }).is_some()
    }
}

struct Spelling<'a> {
    /// The path takes its letters off the board, so a visited square matches nothing.
    board: Vec<Vec<Option<char>>>,
    word: Vec<char>,
    moves: &'a Moves,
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
        self.board[row][col] == Some(self.word[self.path.len()])
    }

    fn choose(&mut self, (row, col): Square) {
        self.board[row][col] = None;
        self.path.push((row, col));
    }

    fn unchoose(&mut self, (row, col): Square) {
        self.path.pop();
        self.board[row][col] = Some(self.word[self.path.len()]);
    }
}

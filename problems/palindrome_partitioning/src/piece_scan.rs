// Palindrome partitions, by reading each piece from both ends.
//
// Cut pieces off the front of the text. A choice is the length of the next piece, and it is
// promising when that piece is a palindrome.

use backtrack::Backtrack;
use std::ops::RangeInclusive;

pub struct Solution;

impl Solution {
    /// The partitions in lexicographic order. Panics unless `s` is at most 18 ASCII characters.
    pub fn partition(s: String) -> Vec<Vec<String>> {
        assert!(s.is_ascii(), "give ASCII characters only");
        // Eighteen equal letters already make over a million pieces.
        assert!(s.len() <= 18, "give at most 18 characters, not {}", s.len());
        let mut start = Partition { text: &s, start: 0, pieces: Vec::new() };
        backtrack::all(&mut start, |found| found.pieces.iter().map(|&piece| piece.into()).collect())
    }
}

struct Partition<'a> {
    text: &'a str,
    /// Where the next piece begins.
    start: usize,
    pieces: Vec<&'a str>,
}

impl Backtrack for Partition<'_> {
    type Choice = usize;
    type Choices = RangeInclusive<usize>;

    fn is_solution(&self) -> bool {
        self.start == self.text.len()
    }

    fn choices(&self) -> RangeInclusive<usize> {
        1..=self.text.len() - self.start
    }

    fn is_promising(&self, len: usize) -> bool {
        let piece = &self.text[self.start..self.start + len];
        piece.bytes().eq(piece.bytes().rev())
    }

    fn choose(&mut self, len: usize) {
        self.pieces.push(&self.text[self.start..self.start + len]);
        self.start += len;
    }

    fn unchoose(&mut self, len: usize) {
        self.start -= len;
        self.pieces.pop();
    }
}

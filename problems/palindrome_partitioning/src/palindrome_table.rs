// Palindrome partitions, with a table of the pieces that are palindromes.
//
// A choice is the length of the next piece. Many paths reach the same place in the text and test
// the same pieces there, so test every piece once, before the search.

use backtrack::Backtrack;
use std::ops::RangeInclusive;

pub struct Solution;

impl Solution {
    /// The partitions in lexicographic order. Panics unless `s` is at most 18 ASCII characters.
    pub fn partition(s: String) -> Vec<Vec<String>> {
        assert!(s.is_ascii(), "give ASCII characters only");
        // Eighteen equal letters already make over a million pieces.
        assert!(s.len() <= 18, "give at most 18 characters, not {}", s.len());
        let is_palindrome = palindrome_table(s.as_bytes());
        let mut start = Partition { text: &s, is_palindrome, start: 0, pieces: Vec::new() };
        backtrack::all(&mut start, |found| found.pieces.iter().map(|&piece| piece.into()).collect())
    }
}

/// Whether each piece is a palindrome, by its start and then its length.
fn palindrome_table(text: &[u8]) -> Vec<Vec<bool>> {
    let n = text.len();
    // Pieces of no letters or one are palindromes. A longer one needs equal ends around another.
    let mut table = vec![vec![true; n + 1]; n];
    for len in 2..=n {
        for start in 0..=n - len {
            table[start][len] = text[start] == text[start + len - 1] && table[start + 1][len - 2];
        }
    }
    table
}

struct Partition<'a> {
    text: &'a str,
    is_palindrome: Vec<Vec<bool>>,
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
        self.is_palindrome[self.start][len]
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

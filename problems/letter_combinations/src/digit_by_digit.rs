// Letter combinations, one digit at a time.
//
// Each level of the state-space tree is one digit, and its choices are the letters on that key.
// No letter can spoil a string, so there is nothing to prune.

use crate::keypad::keys;
use backtrack::Backtrack;
use std::str::Chars;

pub struct Solution;

impl Solution {
    /// Panics unless `digits` is at most 10 of the digits 2 to 9.
    pub fn letter_combinations(digits: String) -> Vec<String> {
        if digits.is_empty() {
            return Vec::new(); // The judge wants no strings, where the search finds one empty one.
        }
        let mut start = Spelling { keys: keys(&digits), path: String::new() };
        backtrack::all(&mut start, |found| found.path.clone())
    }
}

struct Spelling {
    /// The letters on each digit's key.
    keys: Vec<&'static str>,
    path: String,
}

impl Backtrack for Spelling {
    type Choice = char;
    type Choices = Chars<'static>;

    fn is_solution(&self) -> bool {
        self.path.len() == self.keys.len()
    }

    fn choices(&self) -> Chars<'static> {
        self.keys[self.path.len()].chars()
    }

    fn choose(&mut self, letter: char) {
        self.path.push(letter);
    }

    fn unchoose(&mut self, _letter: char) {
        self.path.pop();
    }
}

// Balanced parentheses, by exhaustive search.
//
// Build all 4ⁿ strings of 2n brackets, and test each only when it is complete. Nothing is pruned,
// so half the state-space tree lies below a first ")" that no ending can mend.

use backtrack::Backtrack;
use std::str::Chars;

pub struct Solution;

impl Solution {
    /// The strings in lexicographic order. Panics unless `n` is 0 to 12.
    pub fn generate_parenthesis(n: i32) -> Vec<String> {
        assert!((0..=12).contains(&n), "n must be 0 to 12, not {}", n);
        let mut start = Brackets { len: 2 * n as usize, path: String::new() };
        backtrack::all(&mut start, |found| found.path.clone())
    }
}

fn is_balanced(brackets: &str) -> bool {
    let mut unclosed = 0;
    for bracket in brackets.chars() {
        unclosed += if bracket == '(' { 1 } else { -1 };
        if unclosed < 0 {
            return false;
        }
    }
    unclosed == 0
}

struct Brackets {
    /// The length of a complete string.
    len: usize,
    path: String,
}

impl Backtrack for Brackets {
    type Choice = char;
    type Choices = Chars<'static>;

    fn is_solution(&self) -> bool {
        self.path.len() == self.len && is_balanced(&self.path)
    }

    fn choices(&self) -> Chars<'static> {
        // A complete string that failed the test is a dead end.
        let brackets = if self.path.len() < self.len { "()" } else { "" };
        brackets.chars()
    }

    fn choose(&mut self, bracket: char) {
        self.path.push(bracket);
    }

    fn unchoose(&mut self, _bracket: char) {
        self.path.pop();
    }
}

// Balanced parentheses, by counting those opened and closed.
//
// Keep closed ≤ opened ≤ n true after every choice. A path that obeys this can always be finished,
// so the search has no dead ends, and a full-length path needs no test.

use backtrack::Backtrack;

pub struct Solution;

impl Solution {
    /// The strings in lexicographic order. Panics unless `n` is 0 to 12.
    pub fn generate_parenthesis(n: i32) -> Vec<String> {
        assert!((0..=12).contains(&n), "n must be 0 to 12, not {}", n);
        let mut start = Brackets { pairs: n as usize, opened: 0, closed: 0, path: String::new() };
        backtrack::all(&mut start, |found| found.path.clone())
    }
}

struct Brackets {
    pairs: usize,
    opened: usize,
    closed: usize,
    path: String,
}

impl Backtrack for Brackets {
    type Choice = char;
    type Choices = [char; 2];

    fn is_solution(&self) -> bool {
        self.closed == self.pairs
    }

    fn choices(&self) -> [char; 2] {
        ['(', ')']
    }

    fn is_promising(&self, bracket: char) -> bool {
        match bracket {
            '(' => self.opened < self.pairs,
            _ => self.closed < self.opened,
        }
    }

    fn choose(&mut self, bracket: char) {
        self.path.push(bracket);
        match bracket {
            '(' => self.opened += 1,
            _ => self.closed += 1,
        }
    }

    fn unchoose(&mut self, bracket: char) {
        match bracket {
            '(' => self.opened -= 1,
            _ => self.closed -= 1,
        }
        self.path.pop();
    }
}

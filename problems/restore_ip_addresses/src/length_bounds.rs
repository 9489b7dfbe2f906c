// IP addresses, by cutting off one to three digits at a time.
//
// A choice is the length of the next part. Test the part, and also what it leaves: each part still
// to come needs one to three digits. After the fourth, that allows no digits at all.

use backtrack::Backtrack;
use std::ops::RangeInclusive;

const PARTS: usize = 4;
const MAX_DIGITS: usize = 3;

pub struct Solution;

impl Solution {
    /// Takes any number of digits. Panics if `s` holds anything else.
    pub fn restore_ip_addresses(s: String) -> Vec<String> {
        assert!(s.bytes().all(|byte| byte.is_ascii_digit()), "give the digits 0 to 9 only");
        let mut start = Address { digits: &s, start: 0, parts: Vec::new() };
        backtrack::all(&mut start, |found| found.parts.join("."))
    }
}

/// Whether `part` is 0 to 255, with no leading zero.
fn is_valid(part: &str) -> bool {
    part == "0" || (!part.starts_with('0') && part.parse::<u8>().is_ok())
}

struct Address<'a> {
    digits: &'a str,
    /// Where the next part begins.
    start: usize,
    parts: Vec<&'a str>,
}

impl Backtrack for Address<'_> {
    type Choice = usize;
    type Choices = RangeInclusive<usize>;

    fn is_solution(&self) -> bool {
        self.parts.len() == PARTS
    }

    fn choices(&self) -> RangeInclusive<usize> {
        1..=MAX_DIGITS.min(self.digits.len() - self.start)
    }

    fn is_promising(&self, len: usize) -> bool {
        let (part, rest) = self.digits[self.start..].split_at(len);
        let parts_to_come = PARTS - self.parts.len() - 1;
        is_valid(part) && (parts_to_come..=MAX_DIGITS * parts_to_come).contains(&rest.len())
    }

    fn choose(&mut self, len: usize) {
        self.parts.push(&self.digits[self.start..self.start + len]);
        self.start += len;
    }

    fn unchoose(&mut self, len: usize) {
        self.start -= len;
        self.parts.pop();
    }
}

/// The letters on the keys 2 to 9.
const KEYS: [&str; 8] = ["abc", "def", "ghi", "jkl", "mno", "pqrs", "tuv", "wxyz"];

/// The letters that each digit can stand for. Panics unless `digits` is at most 10 of 2 to 9.
pub fn keys(digits: &str) -> Vec<&'static str> {
    assert!(digits.chars().all(|digit| ('2'..='9').contains(&digit)), "digits must be 2 to 9");
    // Ten digits can spell a million strings.
    assert!(digits.len() <= 10, "give at most 10 digits, not {}", digits.len());
    digits.bytes().map(|digit| KEYS[usize::from(digit - b'2')]).collect()
}

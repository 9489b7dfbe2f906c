//! The inputs that each judge allows, for `cargo study stress` and the property tests.

pub mod leetcode {
    use cases::Dice;

    /// Draws from a few letters, so that palindromes are common. Leaves long strings to the table.
    pub fn generate(dice: &mut Dice) -> (String,) {
        let letters = dice.text(2..=4, "abcdefghijklmnopqrstuvwxyz");
        (dice.text(1..=11, &letters),)
    }

    pub fn is_legal((s,): (String,)) -> bool {
        (1..=16).contains(&s.len()) && s.chars().all(|c| c.is_ascii_lowercase())
    }
}

//! The inputs that each judge allows, for `cargo study stress` and the property tests.

pub mod leetcode {
    use cases::Dice;

    /// Draws from a few values, so that repeats are common. Leaves length 8 to the table.
    pub fn generate(dice: &mut Dice) -> (Vec<i32>,) {
        let values = dice.distinct(1..=6, -10..=10);
        (dice.list(1..=7, |dice| dice.pick(&values)),)
    }

    pub fn is_legal((nums,): (Vec<i32>,)) -> bool {
        (1..=8).contains(&nums.len()) && nums.iter().all(|num| (-10..=10).contains(num))
    }
}

pub mod cses {
    use cases::Dice;

    /// Draws from a few letters, so that repeats are common. Leaves length 8 to the table.
    pub fn generate(dice: &mut Dice) -> String {
        let letters = dice.text(1..=6, "abcdefghijklmnopqrstuvwxyz");
        dice.text(1..=7, &letters)
    }

    pub fn is_legal(input: &str) -> bool {
        let letters = input.trim();
        (1..=8).contains(&letters.len()) && letters.chars().all(|c| c.is_ascii_lowercase())
    }
}

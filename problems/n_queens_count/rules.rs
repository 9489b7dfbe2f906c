//! The inputs that each judge allows, for `cargo study stress` and the property tests.

pub mod leetcode {
    use cases::Dice;

    pub fn generate(dice: &mut Dice) -> (i32,) {
        (dice.int(1..=9),)
    }

    pub fn is_legal((n,): (i32,)) -> bool {
        (1..=9).contains(&n)
    }
}

pub mod boj {
    use cases::Dice;

    /// Leaves the slowest sizes to the table.
    pub fn generate(dice: &mut Dice) -> String {
        dice.int(1..=12).to_string()
    }

    pub fn is_legal(input: &str) -> bool {
        matches!(input.trim().parse(), Ok(1..=14))
    }
}

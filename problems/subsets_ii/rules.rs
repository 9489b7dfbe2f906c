//! The inputs that each judge allows, for `cargo study stress` and the property tests.

pub mod leetcode {
    use cases::Dice;

    /// Draws from a few values, so that repeats are common.
    pub fn generate(dice: &mut Dice) -> (Vec<i32>,) {
        let values = dice.distinct(1..=8, -10..=10);
        (dice.list(1..=10, |dice| dice.pick(&values)),)
    }

    pub fn is_legal((nums,): (Vec<i32>,)) -> bool {
        (1..=10).contains(&nums.len()) && nums.iter().all(|num| (-10..=10).contains(num))
    }
}

//! The inputs that each judge allows, for `cargo study stress` and the property tests.

pub mod leetcode {
    use cases::Dice;

    pub fn generate(dice: &mut Dice) -> (Vec<i32>,) {
        (dice.distinct(1..=10, -10..=10),)
    }

    pub fn is_legal((nums,): (Vec<i32>,)) -> bool {
        (1..=10).contains(&nums.len())
            && nums.iter().all(|num| (-10..=10).contains(num))
            && (0..nums.len()).all(|i| !nums[..i].contains(&nums[i]))
    }
}

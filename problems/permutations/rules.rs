//! The inputs that each judge allows, for `cargo study stress` and the property tests.

pub mod leetcode {
    use cases::Dice;

    pub fn generate(dice: &mut Dice) -> (Vec<i32>,) {
        (dice.distinct(1..=6, -10..=10),)
    }

    pub fn is_legal((nums,): (Vec<i32>,)) -> bool {
        (1..=6).contains(&nums.len())
            && nums.iter().all(|num| (-10..=10).contains(num))
            && (0..nums.len()).all(|i| !nums[..i].contains(&nums[i]))
    }
}

pub mod boj {
    use cases::Dice;

    pub fn generate(dice: &mut Dice) -> String {
        let n = dice.int(1..=8);
        format!("{n} {}", dice.int(1..=n))
    }

    pub fn is_legal(input: &str) -> bool {
        let numbers: Vec<Result<u8, _>> = input.trim().split(' ').map(str::parse).collect();
        matches!(numbers[..], [Ok(n @ 1..=8), Ok(m @ 1..)] if m <= n)
    }
}

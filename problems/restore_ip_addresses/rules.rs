//! The inputs that each judge allows, for `cargo study stress` and the property tests.

pub mod leetcode {
    use cases::Dice;

    /// Half are the digits of four numbers at or near the edges of a part's range.
    pub fn generate(dice: &mut Dice) -> (String,) {
        if dice.chance(50) {
            let part = |dice: &mut Dice| {
                let range = dice.pick(&[0..=1, 0..=99, 100..=255, 254..=256]);
                dice.int(range).to_string()
            };
            return (dice.list(4..=4, part).concat(),);
        }
        let longest = dice.pick(&[12, 20]);
        let digits = dice.pick(&["012", "01256", "0123456789"]);
        (dice.text(1..=longest, digits),)
    }

    pub fn is_legal((s,): (String,)) -> bool {
        (1..=20).contains(&s.len()) && s.chars().all(|c| c.is_ascii_digit())
    }
}

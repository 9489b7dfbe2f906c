//! The inputs that the judge allows, for `cargo study stress` and the property tests.

pub mod cses {
    use cases::Dice;

    /// From an empty board to one so full that it rarely has a solution.
    pub fn generate(dice: &mut Dice) -> String {
        let percent = dice.size(0..=60);
        let square = |dice: &mut Dice| if dice.chance(percent) { '*' } else { '.' };
        (0..8).map(|_| dice.list(8..=8, square).iter().collect::<String>() + "\n").collect()
    }

    pub fn is_legal(input: &str) -> bool {
        let is_row = |row: &str| row.len() == 8 && row.chars().all(|c| c == '.' || c == '*');
        input.trim().lines().count() == 8 && input.trim().lines().all(is_row)
    }
}

//! The inputs that the judge allows, for `cargo study stress` and the property tests.

pub mod cses {
    use backtrack::grid::{Square, neighbours};
    use cases::Dice;

    /// A real path with some moves hidden, and sometimes one changed. Random letters match nothing.
    pub fn generate(dice: &mut Dice) -> String {
        let hidden_percent = if dice.is_large() { 85 } else { dice.pick(&[20, 50, 60, 70]) };
        let mut moves: Vec<char> = random_path(dice)
            .windows(2)
            .map(|step| if dice.chance(hidden_percent) { '?' } else { letter(step[0], step[1]) })
            .collect();
        if dice.chance(50) {
            moves[dice.size(0..=47)] = dice.pick(&['D', 'U', 'L', 'R']);
        }
        moves.into_iter().collect()
    }

    pub fn is_legal(input: &str) -> bool {
        input.trim().len() == 48 && input.trim().chars().all(|c| "?DULR".contains(c))
    }

    /// Starts from a zigzag. Joining the end to a neighbour, and reversing the part after that
    /// neighbour, gives another path over every square.
    fn random_path(dice: &mut Dice) -> Vec<Square> {
        let zigzag = |i: usize| (i / 7, [i % 7, 6 - i % 7][i / 7 % 2]);
        let mut path: Vec<Square> = (0..49).map(zigzag).collect();
        let mut changes = 0;
        while changes < 300 || path[48] != (6, 0) {
            let joined = dice.pick(&neighbours(path[48], 7, 7).collect::<Vec<_>>());
            let index = path.iter().position(|&square| square == joined).unwrap();
            path[index + 1..].reverse();
            changes += 1;
        }
        path
    }

    fn letter(from: Square, to: Square) -> char {
        match (to.0 > from.0, to.0 < from.0, to.1 < from.1) {
            (true, _, _) => 'D',
            (_, true, _) => 'U',
            (_, _, true) => 'L',
            _ => 'R',
        }
    }
}

//! The inputs that the judge allows, for `cargo study stress` and the property tests.

pub mod leetcode {
    use cases::Dice;

    pub fn generate(dice: &mut Dice) -> (String,) {
        let alphabet = dice.pick(&["()", "(()", "())"]);
        let (mut s, letters) = if dice.is_large() {
            let letters = dice.pick(&[5, 5, 12, 20]);
            (dice.text(25 - letters..=25 - letters, alphabet), letters)
        } else {
            (dice.text(1..=9, alphabet), dice.size(0..=2))
        };
        for _ in 0..letters {
            s.insert(dice.size(0..=s.len()), dice.pick(&['a', 'z']));
        }
        (s,)
    }

    pub fn is_legal((s,): (String,)) -> bool {
        let letters = s.chars().filter(char::is_ascii_lowercase).count();
        let parentheses = s.matches(['(', ')']).count();
        (1..=25).contains(&s.len()) && parentheses <= 20 && letters + parentheses == s.len()
    }
}

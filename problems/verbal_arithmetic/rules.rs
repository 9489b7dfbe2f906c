//! The inputs that the judge allows, for `cargo study stress` and the property tests.

pub mod leetcode {
    use cases::Dice;
    use std::collections::HashSet;

    /// Spells a true sum in letters. Half the time it changes one word, which may spoil it.
    pub fn generate(dice: &mut Dice) -> (Vec<String>, String) {
        if dice.is_large() {
            return generate_large(dice);
        }
        let mut letters: Vec<char> = ('A'..='Z').collect();
        dice.shuffle(&mut letters);
        let spell = |number: i32| -> String {
            number.to_string().bytes().map(|digit| letters[usize::from(digit - b'0')]).collect()
        };
        let sizes: &[i32] = if dice.chance(95) { &[3, 12, 30, 120] } else { &[1200, 1_999_999] };
        let largest = dice.pick(sizes);
        let mut numbers = dice.list(2..=5, |dice| dice.int(0..=largest));
        let sum: i32 = numbers.iter().sum();
        if dice.chance(50) {
            numbers[0] = dice.int(0..=5 * largest);
        }
        (numbers.into_iter().map(spell).collect(), spell(sum))
    }

    /// A true sum of long numbers. Half the time it needs the digits 1 to 9, and a zero is put
    /// before its first number and its result. No word may start with zero, so that may spoil it.
    fn generate_large(dice: &mut Dice) -> (Vec<String>, String) {
        let mut letters: Vec<char> = ('A'..='Z').collect();
        dice.shuffle(&mut letters);
        let numbers = if dice.chance(50) {
            sum_without_zero(dice)
        } else {
            dice.list(2..=3, |dice| dice.int(1_000_000..=3_300_000))
        };
        let spell = |digits: String| -> String {
            digits.bytes().map(|digit| letters[usize::from(digit - b'0')]).collect()
        };
        let mut words: Vec<String> = numbers.iter().map(i32::to_string).map(spell).collect();
        words[0] = spell(format!("{:07}", numbers[0]));
        (words, spell(format!("{:07}", numbers.iter().sum::<i32>())))
    }

    /// Two numbers of six digits that, with their sum, have every digit but 0.
    fn sum_without_zero(dice: &mut Dice) -> Vec<i32> {
        loop {
            let (a, b) = (dice.int(100_000..=499_999), dice.int(100_000..=499_999));
            let digits = format!("{a}{b}{}", a + b);
            if !digits.contains('0') && ('1'..='9').all(|digit| digits.contains(digit)) {
                return vec![a, b];
            }
        }
    }

    pub fn is_legal((words, result): (Vec<String>, String)) -> bool {
        let letters: HashSet<char> = words.concat().chars().chain(result.chars()).collect();
        (2..=5).contains(&words.len())
            && words.iter().chain([&result]).all(|word| (1..=7).contains(&word.len()))
            && letters.len() <= 10
            && letters.iter().all(char::is_ascii_uppercase)
    }
}

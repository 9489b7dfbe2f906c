//! The inputs that the judge allows, for `cargo study stress` and the property tests.

pub mod boj {
    use backtrack::stdout::spaced;
    use cases::Dice;

    /// Mostly small boards, from sparse to nearly open.
    pub fn generate(dice: &mut Dice) -> String {
        let n = match dice.is_large() {
            true => 10,
            false if dice.chance(97) => dice.size(1..=6),
            false => dice.size(7..=10),
        };
        let percent = dice.size(20..=90);
        let rows = dice
            .list(n..=n, |dice| spaced(dice.list(n..=n, |dice| u8::from(dice.chance(percent)))));
        format!("{n}\n{}\n", rows.join("\n"))
    }

    pub fn is_legal(input: &str) -> bool {
        read(input).is_some_and(|rows| {
            rows.len() <= 10 && rows.iter().flatten().all(|&square| square <= 1)
        })
    }

    /// The square matrix that follows its size.
    pub fn read(input: &str) -> Option<Vec<Vec<u8>>> {
        let (size, rest) = input.trim().split_once('\n')?;
        let n: usize = size.trim().parse().ok()?;
        let row = |line: &str| line.split_whitespace().map(|word| word.parse().ok()).collect();
        let rows: Vec<Vec<u8>> = rest.lines().map(row).collect::<Option<_>>()?;
        (rows.len() == n && rows.iter().all(|row| row.len() == n)).then_some(rows)
    }
}

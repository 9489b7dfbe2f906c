//! The inputs that each judge allows, for `cargo study stress` and the property tests.

use cases::Dice;

pub mod leetcode {
    use super::{blank_out, full_grid, solutions};
    use cases::Dice;

    pub fn generate(dice: &mut Dice) -> (Vec<Vec<char>>,) {
        let full = full_grid(dice);
        let mut givens = blank_out(&full, dice);
        // Give a digit that a second solution gets wrong, until there is no second solution.
        while let Some(other) = solutions(&givens, 2).into_iter().find(|found| *found != full) {
            let differing: Vec<usize> = (0..81).filter(|&i| other[i] != full[i]).collect();
            let square = dice.pick(&differing);
            givens[square] = full[square];
        }
        let symbol = |&digit: &usize| char::from(b".123456789"[digit]);
        (givens.chunks(9).map(|row| row.iter().map(symbol).collect()).collect(),)
    }

    pub fn is_legal((board,): (Vec<Vec<char>>,)) -> bool {
        let givens: Option<Vec<usize>> =
            board.iter().flatten().map(|&symbol| ".123456789".find(symbol)).collect();
        board.len() == 9
            && board.iter().all(|row| row.len() == 9)
            && givens.is_some_and(|givens| solutions(&givens, 2).len() == 1)
    }
}

pub mod boj {
    use super::{blank_out, full_grid, solutions, units};
    use cases::Dice;

    pub fn generate(dice: &mut Dice) -> String {
        let givens = blank_out(&full_grid(dice), dice);
        let digits: Vec<String> = givens.iter().map(usize::to_string).collect();
        digits.chunks(9).map(|row| row.join(" ") + "\n").collect()
    }

    pub fn is_legal(input: &str) -> bool {
        read(input).is_some_and(|givens| !solutions(&givens, 1).is_empty())
    }

    /// Any solution is right, so the expected one is not needed.
    pub fn check(input: &str, _expected: &str, actual: &str) -> Result<(), String> {
        let givens = read(input).ok_or("the input is not 9 lines of 9 digits")?;
        let grid = read(actual).ok_or("print 9 lines of 9 digits, with spaces between them")?;
        let mut met = [[false; 10]; 27];
        for (square, (&given, &digit)) in givens.iter().zip(&grid).enumerate() {
            let place = format!("row {}, column {}", square / 9 + 1, square % 9 + 1);
            if digit == 0 {
                return Err(format!("{place} is still blank"));
            }
            if given != 0 && digit != given {
                return Err(format!("{place} was given as {given}, not {digit}"));
            }
            for unit in units(square) {
                if std::mem::replace(&mut met[unit][digit], true) {
                    let unit = ["row", "column", "box"][unit / 9];
                    return Err(format!("{place} holds the second {digit} in its {unit}"));
                }
            }
        }
        Ok(())
    }

    fn read(text: &str) -> Option<Vec<usize>> {
        let digit = |word: &str| word.parse().ok().filter(|_| word.len() == 1);
        let row = |line: &str| line.split_whitespace().map(digit).collect::<Option<Vec<usize>>>();
        let rows: Vec<Vec<usize>> = text.trim().lines().map(row).collect::<Option<_>>()?;
        (rows.len() == 9 && rows.iter().all(|row| row.len() == 9)).then(|| rows.concat())
    }
}

/// The three boxes on a diagonal share no row or column, so any digits in them have a solution.
fn full_grid(dice: &mut Dice) -> Vec<usize> {
    let mut grid = [0; 81];
    for corner in [0, 30, 60] {
        for (place, digit) in dice.distinct(9..=9, 1..=9).into_iter().enumerate() {
            grid[corner + place / 3 * 9 + place % 3] = digit as usize;
        }
    }
    solutions(&grid, 1).remove(0)
}

/// Leaves 26 digits or more: sparser grids can keep a plain search busy for seconds. A large input
/// has so few that a search must guess.
fn blank_out(full: &[usize], dice: &mut Dice) -> Vec<usize> {
    let blanks = if dice.is_large() { 55..=55 } else { 1..=if dice.chance(90) { 42 } else { 50 } };
    let mut givens = full.to_vec();
    for square in dice.distinct(blanks, 0..=80) {
        givens[square as usize] = 0;
    }
    givens
}

/// A square's row, column and box, numbered from 0 to 26.
fn units(square: usize) -> [usize; 3] {
    [square / 9, 9 + square % 9, 18 + square / 27 * 3 + square % 9 / 3]
}

/// At most `wanted` solutions.
fn solutions(givens: &[usize], wanted: usize) -> Vec<Vec<usize>> {
    let mut missing = [0b11_1111_1110; 27];
    for square in (0..81).filter(|&square| givens[square] != 0) {
        if candidates(&missing, square) & 1 << givens[square] == 0 {
            return Vec::new();
        }
        missing = with_digit(missing, square, givens[square]);
    }
    let mut search =
        Search { grid: givens.to_vec(), dead_ends: [1; 27], found: Vec::new(), wanted };
    search.fill(missing);
    search.found
}

/// For each unit, one bit for each digit that it still needs.
type Missing = [u16; 27];

fn candidates(missing: &Missing, square: usize) -> u16 {
    let [row, col, block] = units(square);
    missing[row] & missing[col] & missing[block]
}

fn with_digit(mut missing: Missing, square: usize, digit: usize) -> Missing {
    for unit in units(square) {
        missing[unit] &= !(1 << digit);
    }
    missing
}

/// It prefers units where it has met dead ends, so that a mangled sparse grid cannot stall it.
struct Search {
    grid: Vec<usize>,
    dead_ends: [u64; 27],
    found: Vec<Vec<usize>>,
    wanted: usize,
}

impl Search {
    fn fill(&mut self, missing: Missing) {
        let (mut tightest, mut least_slack, mut placeable) = (None, u64::MAX, [0; 27]);
        for square in 0..81 {
            if self.grid[square] != 0 {
                continue;
            }
            let (digits, [row, col, block]) = (candidates(&missing, square), units(square));
            if digits == 0 {
                return units(square).into_iter().for_each(|unit| self.dead_ends[unit] += 1);
            }
            placeable[row] |= digits;
            placeable[col] |= digits;
            placeable[block] |= digits;
            let dead_ends = self.dead_ends[row] + self.dead_ends[col] + self.dead_ends[block];
            let slack = u64::from(digits.count_ones() - 1) * 1_000_000_000 / dead_ends;
            if slack < least_slack {
                (tightest, least_slack) = (Some(square), slack);
            }
            if slack == 0 {
                placeable = missing; // The move is forced, so the rest can wait.
                break;
            }
        }
        let Some(square) = tightest else { return self.found.push(self.grid.clone()) };
        if placeable != missing {
            return (0..27)
                .for_each(|u| self.dead_ends[u] += u64::from(placeable[u] != missing[u]));
        }
        let mut digits = candidates(&missing, square);
        while digits != 0 && self.found.len() < self.wanted {
            self.grid[square] = digits.trailing_zeros() as usize;
            self.fill(with_digit(missing, square, self.grid[square]));
            digits &= digits - 1;
        }
        self.grid[square] = 0;
    }
}

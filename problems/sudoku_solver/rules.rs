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
    use super::{blank_out, constraints, full_grid, solutions};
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
        let mut met = [false; 324];
        for (square, (&given, &digit)) in givens.iter().zip(&grid).enumerate() {
            let place = format!("row {}, column {}", square / 9 + 1, square % 9 + 1);
            if digit == 0 {
                return Err(format!("{place} is still blank"));
            }
            if given != 0 && digit != given {
                return Err(format!("{place} was given as {given}, not {digit}"));
            }
            for constraint in constraints((square, digit)) {
                if std::mem::replace(&mut met[constraint], true) {
                    let unit = ["square", "row", "column", "box"][constraint / 81];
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

/// A square, and a digit from 1 to 9.
type Placement = (usize, usize);

fn full_grid(dice: &mut Dice) -> Vec<usize> {
    let mut placements = allowed_by(&[0; 81]);
    dice.shuffle(&mut placements);
    search(&placements, 1).remove(0)
}

/// Leaves 26 digits or more: sparser grids can keep a plain search busy for seconds.
fn blank_out(full: &[usize], dice: &mut Dice) -> Vec<usize> {
    let blanks = dice.distinct(1..=55, 0..=80);
    (0..81).map(|square| if blanks.contains(&square) { 0 } else { full[square as usize] }).collect()
}

/// At most `wanted` solutions.
fn solutions(givens: &[usize], wanted: usize) -> Vec<Vec<usize>> {
    search(&allowed_by(givens), wanted)
}

fn allowed_by(givens: &[usize]) -> Vec<Placement> {
    let all = (0..81).flat_map(|square| (1..=9).map(move |digit| (square, digit)));
    all.filter(|&(square, digit)| givens[square] == 0 || givens[square] == digit).collect()
}

/// The square, and the digit in its row, column and box. A solution has each of the 324 once.
fn constraints((square, digit): Placement) -> [usize; 4] {
    let (row, col) = (square / 9, square % 9);
    let of_unit = |unit: usize| 81 + unit * 9 + digit - 1;
    [square, of_unit(row), of_unit(9 + col), of_unit(18 + row / 3 * 3 + col / 3)]
}

fn search(placements: &[Placement], wanted: usize) -> Vec<Vec<usize>> {
    let mut cover = Cover { grid: vec![0; 81], dead_ends: [0; 324], found: Vec::new(), wanted };
    cover.extend(placements, [false; 324]);
    cover.found
}

/// An exact cover search. It counts dead ends, so that a mangled sparse grid cannot stall it.
struct Cover {
    grid: Vec<usize>,
    dead_ends: [i32; 324],
    found: Vec<Vec<usize>>,
    wanted: usize,
}

impl Cover {
    fn extend(&mut self, placements: &[Placement], met: [bool; 324]) {
        let mut options = [0; 324];
        placements.iter().flat_map(|&p| constraints(p)).for_each(|c| options[c] += 1);
        let slack = |&c: &usize| (options[c] - 1) * 1_000_000 / (1 + self.dead_ends[c]);
        let Some(tightest) = (0..324).filter(|&c| !met[c]).min_by_key(slack) else {
            return self.found.push(self.grid.clone());
        };
        self.dead_ends[tightest] += i32::from(options[tightest] == 0);
        for &placement in placements.iter().filter(|&&p| constraints(p).contains(&tightest)) {
            let mut met = met;
            constraints(placement).iter().for_each(|&c| met[c] = true);
            let fits = |&p: &Placement| constraints(p).iter().all(|&c| !met[c]);
            self.grid[placement.0] = placement.1;
            self.extend(&placements.iter().copied().filter(fits).collect::<Vec<_>>(), met);
            if self.found.len() == self.wanted {
                return;
            }
        }
    }
}

//! Puzzles as items and options, in a form that every solver can take.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

/// The plain items and the coloured items of an option.
pub type Items<'a> = (&'a [usize], &'a [(usize, u32)]);

#[derive(Default)]
pub struct Problem {
    pub required: usize,
    pub optional: usize,
    pub options: Vec<Vec<usize>>,
    /// The coloured items of each option. It is empty if the puzzle has no colours.
    pub colours: Vec<Vec<(usize, u32)>>,
    /// How often each required item is covered. It is empty if that is always once.
    pub times: Vec<RangeInclusive<u32>>,
}

impl Problem {
    fn new(required: usize, optional: usize, options: Vec<Vec<usize>>) -> Problem {
        Problem { required, optional, options, ..Problem::default() }
    }

    pub fn options(&self) -> impl Iterator<Item = Items<'_>> {
        let colours = self.colours.iter().map(Vec::as_slice).chain(std::iter::repeat(&[][..]));
        self.options.iter().map(Vec::as_slice).zip(colours)
    }
}

/// The rows of each piece, with `/` between them.
const PENTOMINOES: &str = ".##/##./.#. ##### ####/#... ###./..## ###/##. ###/.#./.#. #.#/### \
                           #../#../### #../##./.## .#./###/.#. ####/.#.. ##./.#./.##";

/// The items are the twelve pieces, and then the squares.
pub fn pentominoes(rows: usize, cols: usize) -> Problem {
    let mut options = Vec::new();
    for (piece, picture) in PENTOMINOES.split(' ').enumerate() {
        for shape in orientations(picture) {
            for (top, left) in (0..rows * cols).map(|square| (square / cols, square % cols)) {
                if shape.iter().all(|(row, col)| top + row < rows && left + col < cols) {
                    let squares = shape.iter().map(|(row, col)| (top + row) * cols + left + col);
                    options.push([piece].into_iter().chain(squares.map(|at| 12 + at)).collect());
                }
            }
        }
    }
    Problem::new(12 + rows * cols, 0, options)
}

fn orientations(picture: &str) -> BTreeSet<BTreeSet<(usize, usize)>> {
    let mut shape = BTreeSet::new();
    for (row, line) in picture.split('/').enumerate() {
        shape.extend(line.match_indices('#').map(|(col, _)| (row, col)));
    }
    let mirrored = |step: usize| {
        let last = shape.iter().map(|&(row, _)| row).max().unwrap_or(0);
        let mirror =
            |&(row, col): &_| if step.is_multiple_of(2) { (col, row) } else { (last - row, col) };
        shape = shape.iter().map(mirror).collect();
        shape.clone()
    };
    (0..8).map(mirrored).collect()
}

/// Two copies of each number k up to `n`, with k places between them.
pub fn langford(n: usize) -> Problem {
    let places = |k: usize| (0..2 * n - k - 1).map(move |at| vec![k - 1, n + at, n + at + k + 1]);
    Problem::new(3 * n, 0, (1..=n).flat_map(places).collect())
}

/// Rows and columns are required, and diagonals are optional.
pub fn queens(n: usize) -> Problem {
    let lines = |row, col| vec![row, n + col, 2 * n + row + col, 5 * n - 2 + row - col];
    let options = (0..n * n).map(|square| lines(square / n, square % n)).collect();
    Problem::new(2 * n, 4 * n - 2, options)
}

/// A full grid with boxes of `side` × `side`, of which `blanks` squares are erased at random.
pub fn sudoku_grid(side: usize, blanks: usize, seed: u64) -> Vec<Option<usize>> {
    let n = side * side;
    let mut is_blank: Vec<bool> = (0..n * n).map(|square| square < blanks).collect();
    fastrand::Rng::with_seed(seed).shuffle(&mut is_blank);
    let digit = |row: usize, col: usize| (row % side * side + row / side + col) % n;
    (0..n * n).map(|square| (!is_blank[square]).then(|| digit(square / n, square % n))).collect()
}

pub fn sudoku(side: usize, grid: &[Option<usize>]) -> Problem {
    let (n, mut options) = (side * side, Vec::new());
    for (square, given) in grid.iter().enumerate() {
        let (row, col) = (square / n, square % n);
        let block = row / side * side + col / side;
        for digit in (0..n).filter(|&digit| given.is_none_or(|given| given == digit)) {
            let needs = [square, row * n + digit, col * n + digit, block * n + digit];
            options.push((0..4).map(|kind| kind * n * n + needs[kind]).collect());
        }
    }
    Problem::new(4 * n * n, 0, options)
}

/// The dominoes on a board. The items are its squares.
pub fn dominoes(rows: usize, cols: usize) -> Problem {
    let squares = rows * cols;
    let across = (0..squares).filter(|at| at % cols + 1 < cols).map(|at| vec![at, at + 1]);
    let down = (0..squares - cols).map(|at| vec![at, at + cols]);
    Problem::new(squares, 0, across.chain(down).collect())
}

/// Each day has an early and a late shift, for one person each. Nobody works twice in a day, or
/// early after a late shift.
#[derive(Clone)]
pub struct Rota {
    pub days: usize,
    pub people: usize,
    pub shifts_each: RangeInclusive<u32>,
}

impl Rota {
    /// Everyone has every third day off.
    pub fn can_work(&self, person: usize, day: usize) -> bool {
        !(person + day).is_multiple_of(3)
    }
}

/// The items are the shifts, the people, and each person's rest between two shifts in a row.
pub fn rota(rota: &Rota) -> Problem {
    let (shifts, people) = (2 * rota.days, rota.people);
    let mut problem = Problem::new(shifts + people, (shifts + 1) * people, Vec::new());
    for (shift, person) in (0..shifts * people).map(|at| (at / people, at % people)) {
        if rota.can_work(person, shift / 2) {
            let rest = shifts + people + person * (shifts + 1) + shift;
            problem.options.push(vec![shift, shifts + person, rest, rest + 1]);
        }
    }
    problem.times = [vec![1..=1; shifts], vec![rota.shifts_each.clone(); people]].concat();
    problem
}

/// The matrices of 0 and 1 whose lines have these sums. An option is a 1.
pub fn matrices(rows: &[u32], cols: &[u32]) -> Problem {
    let lines = |at: usize| vec![at / cols.len(), rows.len() + at % cols.len()];
    let options = (0..rows.len() * cols.len()).map(lines).collect();
    let times = rows.iter().chain(cols).map(|&sum| sum..=sum).collect();
    Problem { times, ..Problem::new(rows.len() + cols.len(), 0, options) }
}

/// Different made-up words, in order. Of the 26 letters, the first are the most common.
pub fn words(len: usize, how_many: usize, seed: u64) -> Vec<Vec<u8>> {
    let (mut words, mut random) = (BTreeSet::new(), fastrand::Rng::with_seed(seed));
    while words.len() < how_many {
        words.insert((0..len).map(|_| random.u8(..26).min(random.u8(..26))).collect());
    }
    Vec::from_iter(words)
}

/// Each row and column is a word. The items are those lines, and the squares with their letters.
pub fn word_squares(words: &[Vec<u8>]) -> Problem {
    let n = words[0].len();
    let mut problem = Problem::new(2 * n, n * n, Vec::new());
    for (word, line) in words.iter().flat_map(|word| (0..2 * n).map(move |line| (word, line))) {
        let square = |at: usize| if line < n { line * n + at } else { at * n + line - n };
        problem.options.push(vec![line]);
        problem.colours.push((0..n).map(|at| (2 * n + square(at), word[at].into())).collect());
    }
    problem
}

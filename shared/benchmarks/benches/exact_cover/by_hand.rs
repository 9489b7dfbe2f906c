//! For each puzzle, the recursion on bit masks that a programmer would write for it alone.

use super::problems::{Problem, Rota};
use backtrack::bits::{SetBits, SetBits64};

/// Always fills the first empty square. That is fastest if the rows of the board are short.
pub fn pentominoes(problem: &Problem) -> u64 {
    fn fill(empty: u64, unused: u32, places: &[[Vec<u64>; 12]]) -> u64 {
        if empty == 0 {
            return 1;
        }
        let mut total = 0;
        for piece in SetBits(unused) {
            for &squares in &places[empty.trailing_zeros() as usize][piece] {
                if squares & !empty == 0 {
                    total += fill(empty ^ squares, unused ^ 1 << piece, places);
                }
            }
        }
        total
    }
    // The places of each piece, by their first square.
    let mut places = vec![<[Vec<u64>; 12]>::default(); 60];
    for option in &problem.options {
        let squares: u64 = option[1..].iter().map(|item| 1 << (item - 12)).sum();
        places[squares.trailing_zeros() as usize][option[0]].push(squares);
    }
    fill((1 << 60) - 1, (1 << 12) - 1, &places)
}

pub fn dominoes(rows: usize, cols: usize) -> u64 {
    fn fill(empty: u64, cols: usize, last_col: u64) -> u64 {
        if empty == 0 {
            return 1;
        }
        let first = empty & empty.wrapping_neg();
        let others = ((first & !last_col) << 1 | first << cols) & empty;
        SetBits64(others).map(|other| fill(empty ^ first ^ 1 << other, cols, last_col)).sum()
    }
    fill((1 << (rows * cols)) - 1, cols, (1..=rows).map(|row| 1 << (row * cols - 1)).sum())
}

/// Places the largest pair first.
pub fn langford(n: usize) -> u64 {
    fn place(k: usize, empty: u32) -> u64 {
        if k == 0 {
            return 1;
        }
        let pair = 1 | 1 << (k + 1);
        SetBits(empty & empty >> (k + 1)).map(|at| place(k - 1, empty ^ pair << at)).sum()
    }
    place(n, (1 << (2 * n)) - 1)
}

pub fn queens(n: usize) -> u64 {
    fn place(free: u32, falling: u32, rising: u32) -> u64 {
        if free == 0 {
            return 1;
        }
        let below = |queen: u32| place(free ^ queen, (falling | queen) << 1, (rising | queen) >> 1);
        SetBits(free & !(falling | rising)).map(|col| below(1 << col)).sum()
    }
    place((1 << n) - 1, 0, 0)
}

/// Fills the blank that has the fewest candidates.
pub fn sudoku(side: usize, grid: &[Option<usize>]) -> u64 {
    fn fill(blanks: &mut [[usize; 3]], unused: &mut [u64]) -> u64 {
        let candidates = |units: [usize; 3]| unused[units[0]] & unused[units[1]] & unused[units[2]];
        let (mut tightest, mut fewest) = (0, u32::MAX);
        for (at, &units) in blanks.iter().enumerate() {
            if candidates(units).count_ones() < fewest {
                (tightest, fewest) = (at, candidates(units).count_ones());
            }
            if fewest <= 1 {
                break;
            }
        }
        let Some(&units) = blanks.get(tightest) else { return 1 };
        blanks.swap(0, tightest);
        let mut total = 0;
        for digit in SetBits64(candidates(units)) {
            units.iter().for_each(|&unit| unused[unit] ^= 1 << digit);
            total += fill(&mut blanks[1..], unused);
            units.iter().for_each(|&unit| unused[unit] ^= 1 << digit);
        }
        total
    }
    let n = side * side;
    let (mut blanks, mut unused) = (Vec::new(), vec![(1 << n) - 1; 3 * n]);
    for (square, given) in grid.iter().enumerate() {
        let (row, col) = (square / n, square % n);
        let units = [row, n + col, 2 * n + row / side * side + col / side];
        match given {
            Some(digit) => units.iter().for_each(|&unit| unused[unit] ^= 1 << digit),
            None => blanks.push(units),
        }
    }
    fill(&mut blanks, &mut unused)
}

/// Shift by shift. `full` holds the people who can work no more, and `owed` counts the shifts that
/// people must still work.
pub fn rota(rota: &Rota) -> u64 {
    fn fill(rota: &Rota, shifts: &[u32], worked: &mut [u32], [last, full, owed]: [u32; 3]) -> u64 {
        if owed as usize > shifts.len() {
            return 0;
        }
        let Some((&able, later)) = shifts.split_first() else { return 1 };
        let mut total = 0;
        for person in SetBits(able & !last & !full) {
            worked[person] += 1;
            let full = full | u32::from(worked[person] == *rota.shifts_each.end()) << person;
            let owed = owed - u32::from(worked[person] <= *rota.shifts_each.start());
            total += fill(rota, later, worked, [1 << person, full, owed]);
            worked[person] -= 1;
        }
        total
    }
    let able = |shift: usize| {
        (0..rota.people).map(|person| u32::from(rota.can_work(person, shift / 2)) << person).sum()
    };
    let shifts: Vec<u32> = (0..2 * rota.days).map(able).collect();
    let owed = rota.shifts_each.start() * rota.people as u32;
    fill(rota, &shifts, &mut vec![0; rota.people], [0, 0, owed])
}

/// Row by row. A column that needs a 1 in every row that is left must get one now.
pub fn matrices(rows: &[u32], cols: &[u32]) -> u64 {
    fn next_row(rows: &[u32], needs: &mut [u32]) -> u64 {
        let Some((&ones, later)) = rows.split_first() else { return 1 };
        let (mut open, mut forced) = (0, 0);
        for (col, &need) in needs.iter().enumerate() {
            open |= u32::from(need > 0) << col;
            forced |= u32::from(need as usize == rows.len()) << col;
        }
        place(ones, open, forced, later, needs)
    }
    fn place(ones: u32, mut open: u32, forced: u32, later: &[u32], needs: &mut [u32]) -> u64 {
        if ones == 0 {
            return if open & forced == 0 { next_row(later, needs) } else { 0 };
        }
        let mut total = 0;
        for col in SetBits(open) {
            open ^= 1 << col;
            needs[col] -= 1;
            total += place(ones - 1, open, forced, later, needs);
            needs[col] += 1;
            if forced >> col & 1 == 1 {
                break;
            }
        }
        total
    }
    next_row(rows, &mut cols.to_vec())
}

/// Square by square, with a trie. A letter must continue both its row and its column.
pub fn word_squares(words: &[Vec<u8>]) -> u64 {
    #[derive(Clone, Default)]
    struct Prefix {
        letters: u32,
        longer: [u32; 26],
    }
    fn fill(trie: &[Prefix], rows_left: usize, col: usize, across: u32, down: &mut [u32]) -> u64 {
        let Some(&above) = down.get(col) else {
            return if rows_left == 1 { 1 } else { fill(trie, rows_left - 1, 0, 0, down) };
        };
        let (in_row, in_col, mut total) = (&trie[across as usize], &trie[above as usize], 0);
        for letter in SetBits(in_row.letters & in_col.letters) {
            down[col] = in_col.longer[letter];
            total += fill(trie, rows_left, col + 1, in_row.longer[letter], down);
        }
        down[col] = above;
        total
    }
    let mut trie = vec![Prefix::default()];
    for word in words {
        let mut at = 0;
        for letter in word.iter().map(|&letter| usize::from(letter)) {
            if trie[at].longer[letter] == 0 {
                trie[at].letters |= 1 << letter;
                trie[at].longer[letter] = trie.len() as u32;
                trie.push(Prefix::default());
            }
            at = trie[at].longer[letter] as usize;
        }
    }
    fill(&trie, words[0].len(), 0, 0, &mut vec![0; words[0].len()])
}

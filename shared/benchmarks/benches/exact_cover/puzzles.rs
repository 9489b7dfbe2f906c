//! The rows of the benchmark.

use super::by_hand;
use super::problems::{self, Problem, Rota};
use std::hint::black_box;

pub struct Puzzle {
    pub name: &'static str,
    /// The row gives the total for these.
    pub problems: Vec<Problem>,
    pub by_hand: Box<dyn Fn() -> Option<u64>>,
}

pub fn all() -> Vec<Puzzle> {
    let rota = Rota { days: 7, people: 6, shifts_each: 2..=3 };
    let (places, rows) = (problems::pentominoes(10, 6), &[2, 3, 4, 1, 5, 2, 3]);
    vec![
        puzzle("Rota: 14 shifts, 6 people", problems::rota(&rota), move || by_hand::rota(&rota)),
        matrices("Matrices, 6 × 6, sums of 2", &[2; 6], &[2; 6]),
        matrices("Matrices, 7 × 7, uneven sums", rows, &[3, 3, 2, 4, 1, 5, 2]),
        word_squares("Word squares, 4 × 4, from 400 words", 4, 400),
        word_squares("Word squares, 5 × 5, from 600 words", 5, 600),
        puzzle("Pentominoes, 6 × 10", problems::pentominoes(10, 6), move || {
            by_hand::pentominoes(&places)
        }),
        puzzle("Langford pairs, 12", problems::langford(12), || by_hand::langford(black_box(12))),
        puzzle("13 queens", problems::queens(13), || by_hand::queens(black_box(13))),
        puzzle("Dominoes, 6 × 8", problems::dominoes(6, 8), || by_hand::dominoes(6, black_box(8))),
        sudokus("Sudoku, 9 × 9: 20 grids with 56 blanks", 3, 56),
        sudokus("Sudoku, 25 × 25: 20 grids with 300 blanks", 5, 300),
        sudokus("Sudoku, 36 × 36: 20 grids with 470 blanks", 6, 470),
    ]
}

fn puzzle(name: &'static str, problem: Problem, by_hand: impl Fn() -> u64 + 'static) -> Puzzle {
    Puzzle { name, problems: vec![problem], by_hand: Box::new(move || Some(by_hand())) }
}

fn matrices(name: &'static str, rows: &'static [u32], cols: &'static [u32]) -> Puzzle {
    puzzle(name, problems::matrices(rows, cols), || by_hand::matrices(rows, cols))
}

fn word_squares(name: &'static str, len: usize, how_many: usize) -> Puzzle {
    let words = problems::words(len, how_many, 1);
    puzzle(name, problems::word_squares(&words), move || by_hand::word_squares(&words))
}

fn sudokus(name: &'static str, side: usize, blanks: usize) -> Puzzle {
    let grids = Vec::from_iter((0..20).map(|seed| problems::sudoku_grid(side, blanks, seed)));
    let problems = grids.iter().map(|grid| problems::sudoku(side, grid)).collect();
    let total = move || grids.iter().map(|grid| by_hand::sudoku(side, grid)).sum();
    // The recursion never asks where a digit can go, and is too slow to time on the large grids.
    let by_hand = move || (side == 3).then(&total);
    Puzzle { name, problems, by_hand: Box::new(by_hand) }
}

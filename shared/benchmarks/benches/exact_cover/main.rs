//! `ExactCover` beside its rivals. A word after `--` keeps only the puzzles that have it.

mod by_hand;
mod problems;
mod puzzles;
#[cfg(feature = "rivals")]
mod rivals;

use backtrack::cover::ExactCover;
use cpu_time::ThreadTime;
use problems::Problem;
use puzzles::Puzzle;
use std::time::Instant;

/// The solvers take turns until this time is over. Each keeps its best, since noise only ever adds.
const SECONDS_PER_PUZZLE: f64 = 6.0;
const LEAST_ROUNDS: u32 = 2;

/// Counts the solutions, or gives `None` if it cannot take such a puzzle.
type Solver = fn(&Puzzle) -> Option<u64>;

const SOLVERS: &[(&str, Solver)] = &[
    ("`count`", |puzzle| puzzle.problems.iter().map(|p| Some(cover(p).count())).sum()),
    ("`state`", |puzzle| {
        puzzle.problems.iter().map(|p| Some(backtrack::count(&mut cover(p).state()))).sum()
    }),
    ("By hand", |puzzle| (puzzle.by_hand)()),
    #[cfg(feature = "rivals")]
    ("`dlx`", |puzzle| puzzle.problems.iter().map(rivals::dlx).sum()),
    #[cfg(feature = "rivals")]
    ("`exact-covers`", |puzzle| puzzle.problems.iter().map(rivals::exact_covers).sum()),
    #[cfg(feature = "rivals")]
    ("`algoxcc`", |puzzle| puzzle.problems.iter().map(rivals::algoxcc).sum()),
];

fn main() {
    let word = std::env::args().skip(1).find(|arg| !arg.starts_with('-')).unwrap_or_default();
    if !cfg!(feature = "rivals") {
        println!("Add `--features rivals` to time other people's crates too.\n");
    }
    let names = Vec::from_iter(SOLVERS.iter().map(|&(name, _)| name));
    println!("| Puzzle | Solutions | {} |", names.join(" | "));
    println!("|---|--:|{}", "--:|".repeat(names.len()));
    for puzzle in puzzles::all() {
        if puzzle.name.to_lowercase().contains(&word.to_lowercase()) {
            compare(&puzzle);
        }
    }
}

fn cover(problem: &Problem) -> ExactCover {
    let mut cover = ExactCover::new(problem.required, problem.optional);
    for (item, times) in problem.times.iter().enumerate() {
        cover.set_times(item, times.clone());
    }
    for (items, colours) in problem.options() {
        match colours {
            [] => cover.add(items),
            _ => cover.add_coloured(items, colours),
        };
    }
    cover
}

/// Prints the time of the first solver, and how many times as long each other one takes.
fn compare(puzzle: &Puzzle) {
    let (start, mut rounds, mut solutions) = (Instant::now(), 0, None);
    let mut best = [f64::INFINITY; SOLVERS.len()];
    while rounds < LEAST_ROUNDS || start.elapsed().as_secs_f64() < SECONDS_PER_PUZZLE {
        for ((name, solver), best) in SOLVERS.iter().zip(&mut best) {
            let start = ThreadTime::now();
            let Some(count) = solver(puzzle) else { continue };
            *best = best.min(start.elapsed().as_secs_f64());
            assert_eq!(count, *solutions.get_or_insert(count), "{name} on {}", puzzle.name);
        }
        rounds += 1;
    }
    print!("| {} | {} | {:.1} ms |", puzzle.name, solutions.unwrap_or(0), best[0] * 1e3);
    for time in &best[1..] {
        if time.is_finite() { print!(" {:.2} |", time / best[0]) } else { print!(" - |") }
    }
    println!();
}

//! Other people's solvers. Each builds its tables, and counts all the solutions on one thread.

use super::problems::{Items, Problem};
use dlx::choose::{mrv_chooser, no_tiebreak, prefer_any};
use dlx::{OptOrder, c, m, mc, x};
use exact_covers::{DlSolver, Solver};
use std::ops::ControlFlow;

/// Knuth's dancing links, in the simplest of its four forms that takes the problem.
pub fn dlx(problem: &Problem) -> Option<u64> {
    let (required, optional) = (problem.required as u32, problem.optional as u32);
    let (items, order) = (required + optional, OptOrder::Seq);
    let plain = || -> Vec<Vec<u32>> {
        problem.options().map(|(items, _)| items.iter().map(|&i| i as u32).collect()).collect()
    };
    let coloured = || -> Vec<Vec<(u32, i32)>> {
        let entries = |(items, colours): Items| {
            let colours = colours.iter().map(|&(item, colour)| (item as u32, colour as i32 + 1));
            items.iter().map(|&item| (item as u32, 0)).chain(colours).collect()
        };
        problem.options().map(entries).collect()
    };
    let bounds = problem.times.iter().map(|times| (*times.start() as i32, *times.end() as i32));
    let bounds = || m::INodes::new(bounds, optional);
    Some(match (problem.times.is_empty(), problem.colours.is_empty()) {
        (true, true) => dance(x::make_problem(required, optional, &plain(), order)),
        (true, false) => dance(c::make_problem(required, optional, &coloured(), order)),
        (false, true) => {
            dance(m::Problem::new(bounds(), x::ONodes::new(items, required, &plain(), order)))
        }
        (false, false) => {
            dance(mc::Problem::new(bounds(), c::ONodes::new(items, required, &coloured(), order)))
        }
    })
}

fn dance(mut links: impl dlx::Solve) -> u64 {
    let mut solver = dlx::Solver::new(&mut links);
    let (mut chooser, mut solutions) = (mrv_chooser(prefer_any(), no_tiebreak()), 0);
    while solver.next_solution(&mut chooser) {
        solutions += 1;
    }
    solutions
}

/// Dancing links with colours. In this version, the crate's dancing cells are only `todo!()`.
pub fn exact_covers(problem: &Problem) -> Option<u64> {
    problem.times.is_empty().then_some(())?;
    let items = Vec::from_iter(0..problem.required + problem.optional);
    let mut solver = DlSolver::new(&items[..problem.required], &items[problem.required..]);
    for (items, colours) in problem.options() {
        let (required, optional): (Vec<usize>, Vec<usize>) =
            items.iter().partition(|&&item| item < problem.required);
        let colours = colours.iter().map(|&(item, colour)| (item, Some(colour)));
        let optional = optional.into_iter().map(|item| (item, None)).chain(colours);
        solver.add_option(required, Vec::from_iter(optional));
    }
    let mut solutions = 0;
    solver.solve(|_| {
        solutions += 1;
        ControlFlow::Continue(())
    });
    Some(solutions)
}

/// Dancing cells with colours. The crate names everything by a string, and stores each solution.
/// For the large Sudokus, that takes gigabytes.
pub fn algoxcc(problem: &Problem) -> Option<u64> {
    (problem.times.is_empty() && problem.required < 1000).then_some(())?;
    let names = |end: usize| Vec::from_iter((0..end).map(|number| number.to_string()));
    let names = names(problem.options.len().max(problem.required + problem.optional));
    let name = |number: usize| names[number].as_str();
    let option = |(number, (items, colours)): (usize, Items)| {
        let (required, optional): (Vec<usize>, Vec<usize>) =
            items.iter().partition(|&&item| item < problem.required);
        let colours = colours.iter().map(|&(item, colour)| (name(item), name(colour as usize)));
        let optional = optional.into_iter().map(|item| (name(item), "")).chain(colours).collect();
        algoxcc::Option::new_validated(
            name(number),
            &required.into_iter().map(name).collect(),
            &optional,
        )
    };
    let named = algoxcc::Problem::new_validated(
        &(0..problem.required).map(name).collect(),
        &(problem.required..problem.required + problem.optional).map(name).collect(),
        &problem.options().enumerate().map(option).collect(),
    );
    Some(algoxcc::solve(&named, true).expect("each item has an option").count() as u64)
}

// Batching: depth-first search, a batch of boards at a time.
//
// Breadth-first search would fill every lane but hold a whole level of the tree. Always advancing
// the deepest row that has a full batch fills the lanes too, and no stack outgrows two batches.

use super::boards::Boards;
use super::lanes::Lanes;
use super::rows::{Row, empty_rows, vacant_columns};
use super::stack::{BATCH, Stack};
use super::symmetry::Start;

/// The solutions that `start` stands for, counted with lanes of type `L`.
// Vector instructions are enabled function by function, so all that uses `L` has to be inlined
// into the caller that enables them.
#[inline(always)]
pub fn count_with<L: Lanes>(start: &Start) -> u64 {
    let rows = empty_rows(start);
    if rows.len() < 2 {
        return start.weight * u64::from(rows.iter().all(|row| row.open != 0));
    }
    let mut stacks = vec![Stack::new(); rows.len()];
    let vacant = vacant_columns(start);
    stacks[0].push_live(Boards { vacant, falling: 0, rising: 0, untried: rows[0].open });

    let mut completions = 0;
    while let Some(depth) = next_depth(&stacks) {
        let (shallow, deep) = stacks.split_at_mut(depth + 1);
        advance::<L>(&mut shallow[depth], &mut deep[0], &rows[depth + 1], &rows[depth + 2..]);
        // A live board in the last row has one column left, and a free square in it.
        completions += std::mem::take(&mut stacks[rows.len() - 1].len) as u64;
    }
    start.weight * completions
}

/// The deepest full batch. With none, the shallowest boards, whose children may fill one.
fn next_depth(stacks: &[Stack]) -> Option<usize> {
    let full = stacks.iter().rposition(|stack| stack.len >= BATCH);
    full.or_else(|| stacks.iter().position(|stack| stack.len > 0))
}

/// Tries one square on each board of a batch.
#[inline(always)]
fn advance<L: Lanes>(stack: &mut Stack, next_stack: &mut Stack, next: &Row, later: &[Row]) {
    for place in stack.pop_batch::<L>() {
        let (parents, children) = stack.read::<L>(place).branch(next, later);
        stack.push_live(parents);
        next_stack.push_live(children);
    }
}

//! Making a tree of a finished replay: saying what each node is, naming it, and nesting the nodes.

use super::agreement::{Reading, WhichCalls};
use super::choices::Namer;
use super::digest::is_nothing;
use super::labels::{self, Arguments};
use super::model::{Counts, Kind, Node, Step, StepKind, Tree};
use super::pictures;
use super::replay::{Drawn, Replay};
use super::solutions;
use super::value::Value;
use super::variables::Variables;
use std::collections::{BTreeSet, HashSet};

/// Fills in the tree's nodes and steps.
pub fn assemble(replay: Replay, tree: &mut Tree) {
    let Replay { plan, marking, mut nodes, mut steps, .. } = replay;
    let mut children: Vec<Vec<usize>> = vec![Vec::new(); nodes.len()];
    (1..nodes.len()).for_each(|index| children[nodes[index].parent].push(index));
    nodes.iter_mut().filter(|it| !it.finds.is_empty()).for_each(|it| it.node.kind = Kind::Solution);

    let searches = marking.searches(plan);
    for (index, children) in children.iter().enumerate() {
        let Some((site, _)) = nodes[index].function else { continue };
        let is_search = searches.contains(&plan.sites[site].recursion);
        let has_calls = children.iter().any(|&child| nodes[child].function.is_some());
        // Where answers are built on the way up, a call that returns nothing may still be a part of one.
        // So may one that gives 0 to a sum or a `max`.
        let knows_dead_ends = marking.is_known
            && marking.calls != WhichCalls::First
            && !matches!(marking.reading, Reading::Amounts | Reading::Best(_));
        settle(&mut nodes[index], !children.is_empty(), has_calls, is_search, knows_dead_ends);
        tree.is_search |= is_search;
    }
    let tallies = marking.tallies(plan);
    name(&mut nodes, &tallies);
    mark_repeats(&mut nodes, &tallies);
    tree.omitted = nodes.iter().fold(Counts::default(), |sum, drawn| sum + drawn.node.omitted);

    // Several searches hang from one root, which is no call and is not counted.
    let root = match children[0][..] {
        [] if nodes[0].node.omitted.is_zero() => return,
        [only] if nodes[0].node.omitted.is_zero() => only,
        _ => 0,
    };
    if root == 0 {
        tell_searches_apart(&mut nodes, &children[0], &tallies);
    }
    if tree.is_search {
        tell_what_is_built(&mut steps, &mut nodes, &tallies);
    }
    let mut numbers = vec![0; nodes.len()];
    tree.root = Some(nest(root, &mut nodes, &children, &mut numbers, &mut 0));
    steps.iter_mut().for_each(|step| step.node = numbers[step.node]);
    tree.steps = steps;
    solutions::name(tree);
}

/// Each solution step has its own entry in its node's `finds`.
fn tell_what_is_built(steps: &mut [Step], nodes: &mut [Drawn], tallies: &BTreeSet<String>) {
    let namer = Namer::new(nodes, tallies);
    let mut recorded: Vec<Vec<String>> = vec![Vec::new(); nodes.len()];
    for step in steps.iter_mut().filter(|step| step.kind == StepKind::Solution) {
        let find = &nodes[step.node].finds[recorded[step.node].len()];
        let solution = namer.solution(step.node, find);
        recorded[step.node].push(solution.recorded.clone());
        step.solution = Some(Box::new(solution));
    }
    let so_far = |node: usize| nodes[node].function.and_then(|_| namer.so_far(node));
    let built: Vec<Option<String>> = (0..nodes.len()).map(so_far).collect();
    for ((drawn, built), mut recorded) in nodes.iter_mut().zip(built).zip(recorded) {
        recorded.retain(|text| !text.is_empty());
        (drawn.node.built, drawn.node.recorded) = (built, recorded);
    }
}

/// Says what a call is, if it returned without making another.
fn settle(
    drawn: &mut Drawn,
    has_children: bool,
    has_calls: bool,
    is_search: bool,
    knows_dead_ends: bool,
) {
    let node = &mut drawn.node;
    if node.kind != Kind::Branch || !drawn.has_returned || has_calls || node.omitted.nodes > 0 {
        return;
    }
    if let Some(refusal) = drawn.refusal.take().filter(|_| !has_children && node.omitted.is_zero())
    {
        (node.reason, node.by_bound, node.memo) =
            (Some(refusal.with_values), refusal.is_bound, refusal.is_lookup);
    }
    if is_search && knows_dead_ends && !node.memo && node.returned.as_deref().is_none_or(is_nothing)
    {
        node.kind = Kind::DeadEnd;
    }
    let has_left_at_once = node.kind == Kind::Branch && node.reason.is_some();
    node.base_case = !node.memo && (!is_search || has_left_at_once);
    if node.kind == Kind::DeadEnd && has_children {
        node.reason = drawn.cut_short.take();
    }
}

/// The same number of calls below them confirms that nothing out of sight was different.
fn mark_repeats(nodes: &mut [Drawn], tallies: &BTreeSet<String>) {
    let mut below: Vec<u64> = nodes.iter().map(|drawn| drawn.node.omitted.nodes).collect();
    for (index, drawn) in nodes.iter().enumerate().rev().filter(|it| it.1.function.is_some()) {
        below[drawn.parent] += 1 + below[index];
    }
    let mut seen = HashSet::new();
    for (drawn, below) in nodes.iter_mut().zip(below).filter(|it| it.0.has_returned && it.1 > 0) {
        let (Some((site, _)), Some(entry)) = (drawn.function, &drawn.entry) else { continue };
        let arguments = entry.0.iter().filter(|(name, _)| !tallies.contains(&**name));
        let arguments: Vec<&Value> = arguments.map(|(_, value)| &**value).collect();
        let is_whole = arguments.iter().all(|value| value.is_whole());
        drawn.node.repeat =
            !seen.insert((site, arguments, drawn.node.returned.clone(), below)) && is_whole;
    }
}

/// Gives each call its label, its `call` and its scene.
fn name(nodes: &mut [Drawn], tallies: &BTreeSet<String>) {
    let calls = nodes.iter().filter_map(|it| Some((it.function?.0, it.entry.as_ref()?)));
    let arguments = Arguments::among(calls, tallies);
    for index in 1..nodes.len() {
        let (earlier, later) = nodes.split_at_mut(index);
        let Drawn { node, parent, function: Some((site, function)), entry, choice, .. } =
            &mut later[0]
        else {
            continue;
        };
        let (caller, unknown) = (&earlier[*parent], Variables::default());
        let (name, entry) = (&function.name, entry.as_ref().unwrap_or(&unknown));
        let before = caller.entry.as_ref();
        node.call = Some(arguments.call(*site, function, before, entry));
        node.scene = Some(pictures::lists(entry, &function.fixed));
        let Some((caller_site, _)) = caller.function else {
            node.label = "start".into();
            continue;
        };
        let choice = labels::values(choice.names, &choice.seen);
        (node.changes, node.choice) =
            labels::changes(before.unwrap_or(&unknown), entry, &choice, tallies);
        if let Some(first) = node.changes.first_mut().filter(|_| *site != caller_site) {
            *first = format!("{name}: {first}");
        }
        node.label = label_or(&node.changes, format!("{name}(…)"));
    }
}

fn tell_searches_apart(nodes: &mut [Drawn], searches: &[usize], tallies: &BTreeSet<String>) {
    let entry = |&search: &usize| nodes[search].entry.clone().unwrap_or_default();
    let entries: Vec<Variables> = searches.iter().map(entry).collect();
    for ((&search, differences), number) in
        searches.iter().zip(labels::among(&entries, tallies)).zip(1..)
    {
        let node = &mut nodes[search].node;
        (node.label, node.changes) =
            (label_or(&differences, format!("search {number}")), differences);
    }
}

fn label_or(changes: &[String], otherwise: String) -> String {
    if changes.is_empty() { otherwise } else { changes.join(", ") }
}

/// Also numbers the nodes in depth-first order, which a lazy iterator need not have followed.
fn nest(
    index: usize,
    nodes: &mut [Drawn],
    children: &[Vec<usize>],
    numbers: &mut [usize],
    count: &mut usize,
) -> Node {
    numbers[index] = *count;
    *count += 1;
    let node = std::mem::take(&mut nodes[index].node);
    let below = children[index].iter().map(|&child| nest(child, nodes, children, numbers, count));
    Node { children: below.collect(), ..node }
}

//! Making a tree of a finished replay: saying what each node is, naming it, and nesting the nodes.

use super::choices::Namer;
use super::digest::is_nothing;
use super::labels::{self, Arguments};
use super::model::{Kind, Node, Step, StepKind, Tree};
use super::pictures;
use super::replay::{Drawn, Replay};
use super::solutions;
use super::value::Value;
use super::variables::Variables;
use std::collections::{BTreeSet, HashSet};

const MOST_RULES: usize = 4;

/// A tree with all that the events tell.
pub fn assemble(replay: Replay) -> Tree {
    let Replay { plan, marking, mut nodes, mut steps, .. } = replay;
    let mut tree = Tree {
        rule: rule(&replay.rules),
        totals: replay.counted,
        knows_solutions: marking.is_known(),
        leftovers: replay.leftovers,
        best: replay.best.into_iter().collect(),
        source: replay.listing,
        ..Tree::default()
    };
    nodes.iter_mut().filter(|it| !it.finds.is_empty()).for_each(|it| it.node.kind = Kind::Solution);

    let searches = marking.searches(plan);
    for index in 0..nodes.len() {
        tree.omitted += nodes[index].node.omitted;
        let Some((site, _)) = nodes[index].function else { continue };
        let is_search = searches.contains(&plan.sites[site].recursion);
        if nodes[index].children.iter().all(|&child| nodes[child].function.is_none()) {
            settle(&mut nodes[index], is_search, marking.knows_dead_ends());
        }
        tree.is_search |= is_search;
    }
    let tallies = marking.tallies(plan);
    name(&mut nodes, &tallies);
    mark_repeats(&mut nodes, &tallies);

    // Several searches hang from one root, which is no call and is not counted.
    let root = match nodes[0].children[..] {
        [] if nodes[0].node.omitted.is_zero() => return tree,
        [only] if nodes[0].node.omitted.is_zero() => only,
        _ => 0,
    };
    if root == 0 {
        tell_searches_apart(&mut nodes, &tallies);
    }
    if tree.is_search {
        tell_what_is_built(&mut steps, &mut nodes, &tallies);
    }
    let mut numbers = vec![0; nodes.len()];
    tree.root = Some(nest(root, &mut nodes, &mut numbers, &mut 0));
    steps.iter_mut().for_each(|step| step.node = numbers[step.node]);
    tree.steps = steps;
    solutions::name(&mut tree);
    tree
}

fn rule(rules: &[&str]) -> String {
    match rules.len() {
        1..=MOST_RULES => format!("A choice is pruned when {}.", rules.join(", or when ")),
        _ => String::new(),
    }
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

/// Says what a call is that has no other drawn below it, if it returned without making one.
fn settle(drawn: &mut Drawn, is_search: bool, knows_dead_ends: bool) {
    let (node, has_children) = (&mut drawn.node, !drawn.children.is_empty());
    if node.kind != Kind::Branch || !drawn.has_returned || node.omitted.nodes > 0 {
        return;
    }
    if let Some(refusal) = drawn.refusal.take().filter(|_| !has_children && node.omitted.is_zero())
    {
        (node.reason, node.by_bound, node.memo) =
            (Some(refusal.with_values), refusal.is_bound, refusal.reason.is_lookup);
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

fn tell_searches_apart(nodes: &mut [Drawn], tallies: &BTreeSet<String>) {
    let searches = nodes[0].children.clone();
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
fn nest(index: usize, nodes: &mut [Drawn], numbers: &mut [usize], count: &mut usize) -> Node {
    numbers[index] = *count;
    *count += 1;
    let Drawn { node, children, .. } = std::mem::take(&mut nodes[index]);
    let below = children.into_iter().map(|child| nest(child, nodes, numbers, count));
    Node { children: below.collect(), ..node }
}

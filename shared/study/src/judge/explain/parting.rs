//! Where the run of an attempt parts from the run of the same code with its mistake mended.

use super::solutions::Missing;
use crate::source::Origin;
use crate::trace::model::{Kind, Node, Step, StepKind, Tree};

/// The attempt's step, and a sentence on what is lost there if that is known.
pub fn find(
    own: &Tree,
    mended: &Tree,
    changed: Option<&Origin>,
    missing: Missing,
) -> Option<(usize, Option<String>)> {
    let (own, mended) = (Traversal::of(own)?, Traversal::of(mended)?);
    let is_changed = |step: &&usize| {
        changed
            .is_some_and(|it| own.line(**step) == Some((&it.file.display().to_string(), it.line)))
    };
    let (steps, loss) = match lost_solution(&own, &mended, missing) {
        Some((solution, name)) => {
            let path = mended.path_to(solution);
            let (depth, call) = own.deepest_along(0, &mended, &path[1..]);
            let (steps, theirs) = (own.steps_of(call), mended.steps_of(path[depth]));
            let same = common_start(&own, &steps, &mended, &theirs);
            let mut their_rest = theirs[same..].iter().map(|&it| &mended.tree.steps[it]);
            let next_call = their_rest.find(|it| it.kind == StepKind::Call);
            let is_refused =
                steps.get(same).is_some_and(|&it| own.tree.steps[it].kind == StepKind::Prune);
            let place = match path.get(depth + 1) {
                None => "in this call",
                Some(&below) if is_refused && next_call.is_some_and(|it| it.node == below) => {
                    "below this choice"
                }
                Some(_) => "below this call",
            };
            let loss = format!("{name} is missing. It would be found {place}.");
            (steps[..steps.len().min(same + 1)].to_vec(), Some(loss))
        }
        None => {
            let [steps, theirs] = [&own, &mended].map(|it| Vec::from_iter(0..it.tree.steps.len()));
            let is_same = |(a, b): &(&Step, &Step)| a.set == b.set && a.locals == b.locals;
            let same_values =
                own.tree.steps.iter().zip(&mended.tree.steps).take_while(is_same).count();
            let same = common_start(&own, &steps, &mended, &theirs).min(same_values);
            // Until the changed line has run, only the way in which the runs are drawn can differ.
            let earliest = steps.iter().find(is_changed).copied().unwrap_or(0);
            (steps.get(..=same.max(earliest))?.to_vec(), None)
        }
    };
    // A line does its harm just before the runs are seen to differ.
    Some((*steps.iter().rev().take(2).find(is_changed).or(steps.last())?, loss))
}

/// The node of the first solution that only the mended program finds, and a name for that solution.
fn lost_solution(own: &Traversal, mended: &Traversal, missing: Missing) -> Option<(usize, String)> {
    let is_lost = |node: usize| {
        let path = mended.path_to(node);
        let (depth, call) = own.deepest_along(0, mended, &path[1..]);
        depth + 1 < path.len() || own.nodes[call].kind != Kind::Solution
    };
    let is_whole = own.tree.omitted.is_zero();
    let mut solutions =
        mended.tree.steps.iter().filter(|step| is_whole && step.kind == StepKind::Solution);
    if !mended.tree.best.is_empty() {
        let best = solutions.next_back().filter(|step| is_lost(step.node))?;
        return Some((best.node, format!("`{}`", best.text.as_ref()?)));
    }
    solutions.find_map(|step| match (&missing, &step.text) {
        (Missing::Items(items), Some(text)) if items.contains(text) => {
            Some((step.node, format!("`{text}`")))
        }
        (Missing::Some, name) if is_lost(step.node) => {
            Some((step.node, name.as_ref().map_or("A solution".into(), |it| format!("`{it}`"))))
        }
        _ => None,
    })
}

/// How many of the steps go through the same lines.
fn common_start(own: &Traversal, steps: &[usize], mended: &Traversal, theirs: &[usize]) -> usize {
    let is_same = |&(&a, &b): &(&usize, &usize)| {
        let (step, other) = (&own.tree.steps[a], &mended.tree.steps[b]);
        let is_same_call = step.kind != StepKind::Call
            || own.nodes[step.node].label == mended.nodes[other.node].label;
        step.kind == other.kind && own.line(a) == mended.line(b) && is_same_call
    };
    steps.iter().zip(theirs).take_while(is_same).count()
}

/// A tree's nodes, in the order in which its steps number them.
struct Traversal<'a> {
    tree: &'a Tree,
    nodes: Vec<&'a Node>,
    parents: Vec<Option<usize>>,
}

impl<'a> Traversal<'a> {
    fn of(tree: &'a Tree) -> Option<Traversal<'a>> {
        let (nodes, parents) = tree.nodes().into_iter().unzip();
        tree.root.as_ref().map(|_| Traversal { tree, nodes, parents })
    }

    fn path_to(&self, node: usize) -> Vec<usize> {
        let mut path = Vec::from_iter(std::iter::successors(Some(node), |&it| self.parents[it]));
        path.reverse();
        path
    }

    /// How far below `call` this tree has the calls on the other's `path`, and its last such call.
    fn deepest_along(&self, call: usize, other: &Traversal, path: &[usize]) -> (usize, usize) {
        let Some((&next, rest)) = path.split_first() else { return (0, call) };
        let is_next = |&child: &usize| {
            self.parents[child] == Some(call)
                && self.nodes[child].kind != Kind::Pruned
                && self.nodes[child].label == other.nodes[next].label
        };
        let children = (call..self.nodes.len()).rev().filter(is_next);
        let below = children.map(|child| self.deepest_along(child, other, rest));
        below.max_by_key(|(depth, _)| *depth).map_or((0, call), |(depth, last)| (depth + 1, last))
    }

    /// A call's own steps, with those that begin or refuse its children.
    fn steps_of(&self, call: usize) -> Vec<usize> {
        let is_its = |step: &Step| match step.kind {
            StepKind::Call | StepKind::Prune => self.parents[step.node] == Some(call),
            _ => step.node == call,
        };
        (0..self.tree.steps.len()).filter(|&at| is_its(&self.tree.steps[at])).collect()
    }

    fn line(&self, step: usize) -> Option<(&String, usize)> {
        self.tree.steps[step].line.map(|at| (&self.tree.source[at].file, self.tree.source[at].line))
    }
}

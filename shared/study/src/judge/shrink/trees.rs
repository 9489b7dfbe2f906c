//! The trees that are one step simpler than a given one, in LeetCode's notation.

use serde_json::Value;
use std::collections::VecDeque;

/// In a larger tree, only so many nodes are tried, evenly spread.
const NODES_TRIED: usize = 64;

/// The tree with a subtree cut off, then with a node replaced by a child, then with a simpler value.
pub fn simpler_trees(tree: &[Value], simpler_values: impl Fn(&Value) -> Vec<Value>) -> Vec<Value> {
    let nodes: Vec<usize> = (0..tree.len()).filter(|&at| !tree[at].is_null()).collect();
    // The places of the children follow from how many nodes come before the parent.
    let children = |at: usize| {
        let rank = nodes.binary_search(&at).ok()?;
        Some([2 * rank + 1, 2 * rank + 2])
    };
    let replacing = |old: usize, new: usize| {
        let (mut values, mut waiting) = (Vec::new(), VecDeque::from([0]));
        while let Some(at) = waiting.pop_front() {
            let at = if at == old { new } else { at };
            values.push(tree.get(at).cloned().unwrap_or_default());
            waiting.extend(children(at).into_iter().flatten());
        }
        while values.pop_if(|value| value.is_null()).is_some() {}
        Value::Array(values)
    };
    let tried = || nodes.iter().copied().step_by(nodes.len().div_ceil(NODES_TRIED).max(1));

    let mut trees: Vec<Value> = tried().map(|at| replacing(at, tree.len())).collect();
    for at in tried() {
        let present = children(at).into_iter().flatten().filter(|&c| children(c).is_some());
        trees.extend(present.map(|child| replacing(at, child)));
    }
    for at in tried().take_while(|_| nodes.len() <= NODES_TRIED) {
        let with = |value: Value| [&tree[..at], &[value], &tree[at + 1..]].concat().into();
        trees.extend(simpler_values(&tree[at]).into_iter().map::<Value, _>(with));
    }
    trees
}

#[cfg(test)]
mod tests {
    use super::*;
    use serde_json::json;

    #[test]
    fn a_step_keeps_the_rest_of_the_tree_in_its_place() {
        let tree = json!([1, 2, 3, null, null, 4]);
        let cut = [json!([]), json!([1, null, 3, 4]), json!([1, 2]), json!([1, 2, 3])];
        let lifted = [json!([2]), json!([3, 4]), json!([1, 2, 4])];
        let simpler = simpler_trees(tree.as_array().unwrap(), |_| vec![]);
        assert_eq!(simpler, [&cut[..], &lifted].concat());
    }
}

//! Giving each solution its name, and marking those that have the values of an earlier one.

use super::model::Tree;
use std::collections::HashMap;

/// A name is the answer that was recorded. If that is only a number, what was built comes first.
pub fn name(tree: &mut Tree) {
    let mut searches: Vec<usize> = Vec::new();
    for (index, (_, parent)) in tree.nodes().into_iter().enumerate() {
        let is_below_a_call = |&it: &usize| it > 0 || tree.is_one_search();
        searches.push(parent.filter(is_below_a_call).map_or(index, |it| searches[it]));
    }
    let mut names: Vec<(Vec<String>, bool)> = vec![Default::default(); searches.len()];
    let mut firsts: HashMap<(Option<usize>, String), usize> = HashMap::new();
    for (index, step) in tree.steps.iter_mut().enumerate() {
        let Some(solution) = &step.solution else { continue };
        let built = solution.built.as_deref().filter(|_| !solution.is_answer);
        let parts = built.into_iter().chain([&*solution.recorded]).filter(|it| !it.is_empty());
        let mut name = parts.collect::<Vec<&str>>().join("; ");
        // Each search may build in a variable of its own.
        let key = (built.map(|_| searches[step.node]), name.clone());
        let is_whole = (solution.is_answer || built.is_some()) && !name.contains(['…', '?']);
        step.same_as =
            Some(*firsts.entry(key).or_insert(index)).filter(|&it| is_whole && it < index);
        let turns = solution.turns.iter().filter(|_| step.same_as.is_some() && built.is_some());
        name.extend(turns.map(|turns| format!("; {turns}")));
        step.text = Some(name).filter(|name| !name.is_empty());
        names[step.node].0.extend(step.text.clone());
        names[step.node].1 |= step.same_as.is_some();
    }
    tree.change_nodes(|index, node| (node.found, node.again) = std::mem::take(&mut names[index]));
}

#[path = "../rules.rs"]
mod rules;

use backtrack::nodes::Tree;
use cases::Case;
use pretty_assertions::assert_eq;

#[cases::each_approach(leetcode = brute_force)]
mod approach {
    fn leetcode(case: &Case) {
        let (root, target): (Vec<Option<i32>>, i32) = case.args();
        let answer = Solution::path_sum(Tree::from_values(&root), target);
        assert_eq!(case.returned(answer), case.expected());
    }

    #[test]
    fn takes_6000_nodes_and_no_more() {
        let mut values = vec![Some(100_000)];
        values.extend([None, Some(100_000)].repeat(5999));
        assert_eq!(Solution::path_sum(Tree::from_values(&values), 600_000_000), [[100_000; 6000]]);
        let root = Tree::from_values(&[Some(0); 6001]);
        assert_eq!(
            cases::panic_message(|| Solution::path_sum(root, 0)),
            "give at most 6,000 nodes"
        );
    }
}

/// Builds no tree. In the notation, places 2k + 1 and 2k + 2 are the children of the k-th value.
fn brute_force(values: Vec<Option<i32>>, target: i32) -> Vec<Vec<i32>> {
    let places = Vec::from_iter((0..values.len()).filter(|&place| values[place].is_some()));
    let parent = |&place: &usize| (place > 0).then(|| places[(place - 1) / 2]);
    let is_leaf = |&&place: &&usize| places.iter().all(|other| parent(other) != Some(place));
    let path_to = |&leaf: &usize| {
        let upwards = Vec::from_iter(std::iter::successors(Some(leaf), parent));
        Vec::from_iter(upwards.iter().rev().flat_map(|&place| values[place]))
    };
    let mut paths = Vec::from_iter(places.iter().filter(is_leaf).map(path_to));
    paths.retain(|path| path.iter().sum::<i32>() == target);
    paths
}

#[test]
fn a_value_needs_a_parent() {
    assert!(!rules::leetcode::is_legal((vec![Some(1), None, None, Some(2)], 0)));
}

#[test]
fn a_sixth_of_the_inputs_have_a_path() {
    let percent = LEETCODE.percent_with_answer("[]");
    assert!(percent <= 83, "{percent}% of the generated inputs give []");
}

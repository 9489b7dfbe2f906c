#[path = "../rules.rs"]
mod rules;

use backtrack::nodes::Tree;
use cases::Case;
use pretty_assertions::assert_eq;

#[cases::each_approach(leetcode = brute_force)]
mod approach {
    fn leetcode(case: &Case) {
        let (root,): (Vec<Option<i32>>,) = case.args();
        let answer = Solution::binary_tree_paths(Tree::from_values(&root));
        assert_eq!(case.returned(answer), case.expected());
    }

    #[test]
    fn refuses_1001_levels() {
        let root = Tree::from_values(&[Some(0), None].repeat(1001));
        let message = cases::panic_message(|| Solution::binary_tree_paths(root));
        assert_eq!(message, "give a tree of at most 1,000 levels");
    }
}

/// Builds no tree. In the notation, places 2k + 1 and 2k + 2 are the children of the k-th value.
fn brute_force(values: Vec<Option<i32>>) -> Vec<String> {
    let mut texts = Vec::from_iter(values[0].map(|root| root.to_string()));
    let mut parents = Vec::new();
    for (place, value) in values.iter().enumerate().skip(1) {
        if let Some(value) = value {
            parents.push((place - 1) / 2);
            texts.push(format!("{}->{value}", texts[(place - 1) / 2]));
        }
    }
    let leaves = (0..texts.len()).filter(|node| !parents.contains(node));
    leaves.map(|leaf| texts[leaf].clone()).collect()
}

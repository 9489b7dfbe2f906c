#[path = "../rules.rs"]
mod rules;

use backtrack::nodes::Tree;
use cases::Case;
use pretty_assertions::assert_eq;
use std::collections::{BTreeSet, VecDeque};

#[cases::each_approach(leetcode = brute_force)]
mod approach {
    fn leetcode(case: &Case) {
        let (n,) = case.args();
        let answer = Vec::from_iter(Solution::generate_trees(n).into_iter().map(Tree::values));
        assert_eq!(case.returned(answer), case.expected());
    }
}

/// Inserts the values in every order. A set drops the trees that come again.
fn brute_force(n: i32) -> BTreeSet<Vec<Option<i32>>> {
    let mut orders = vec![Vec::new()];
    for value in 1..=n {
        let longer = |order: &Vec<i32>| {
            let with_value = |gap| [&order[..gap], &[value], &order[gap..]].concat();
            Vec::from_iter((0..=order.len()).map(with_value))
        };
        orders = orders.iter().flat_map(longer).collect();
    }
    orders.into_iter().map(notation).collect()
}

/// The first value is the root. The smaller ones go left, and the larger ones go right.
fn notation(order: Vec<i32>) -> Vec<Option<i32>> {
    let (mut values, mut waiting) = (Vec::new(), VecDeque::from([order]));
    while waiting.iter().any(|order| !order.is_empty()) {
        let order = waiting.pop_front().unwrap();
        values.push(order.first().copied());
        if let Some((root, rest)) = order.split_first() {
            let (left, right) = rest.iter().partition(|&value| value < root);
            waiting.extend([left, right]);
        }
    }
    values
}

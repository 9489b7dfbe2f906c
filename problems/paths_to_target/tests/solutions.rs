#[path = "../rules.rs"]
mod rules;

use cases::Case;
use pretty_assertions::assert_eq;

#[cases::each_approach(leetcode = brute_force)]
mod approach {
    fn leetcode(case: &Case) {
        let (graph,) = case.args();
        let answer = Solution::all_paths_source_target(graph);
        assert_eq!(case.returned(answer), case.expected());
    }
}

/// Grows all the paths backwards from the target, one edge in each round.
fn brute_force(graph: Vec<Vec<i32>>) -> Vec<Vec<i32>> {
    let (mut paths, mut answers) = (vec![vec![graph.len() as i32 - 1]], Vec::new());
    while !paths.is_empty() {
        let longer = |path: &Vec<i32>| {
            let before = (0..).zip(&graph).filter(|(_, edges)| edges.contains(&path[0]));
            Vec::from_iter(before.map(|(node, _)| [&[node], &path[..]].concat()))
        };
        paths = paths.iter().flat_map(longer).collect();
        answers.extend(paths.iter().filter(|path| path[0] == 0).cloned());
    }
    answers
}

#[test]
fn a_third_of_the_inputs_have_a_solution() {
    let percent = LEETCODE.percent_with_answer("[]");
    assert!(percent <= 66, "{percent}% of the generated inputs give []");
}

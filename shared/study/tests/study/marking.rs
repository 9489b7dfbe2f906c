//! What a tree calls a solution, a prune or a base case is what the run bears out.

use crate::tracing::tree;
use pretty_assertions::assert_eq;
use serde_json::{Value, json};

fn search(name: &str, texts: &[&str]) -> String {
    tree("searches", "", name).says(0, texts).out
}

fn recursion(name: &str, texts: &[&str]) -> String {
    tree("recursions", "", name).says(0, texts).out
}

fn nodes(node: &Value) -> Vec<&Value> {
    let below = node["children"].as_array().unwrap().iter().flat_map(nodes);
    [node].into_iter().chain(below).collect()
}

#[test]
#[ignore = "compiles many programs"]
fn the_solutions_are_the_answers_however_little_is_drawn() {
    let table = [
        ("adds_zero", Some(2)),
        ("adds_none", Some(0)),
        ("chatty", Some(4)),
        ("prints_boards", Some(4)),
        ("stairs", Some(1)),
        ("parent_counts", Some(2)),
        ("words", Some(4)),
        ("counts_empty", Some(4)),
        ("chatty_list", Some(4)),
        ("splits", Some(2)),
        ("reaches", Some(1)),
        ("distinct", Some(3)),
        ("bits", Some(4)),
        ("by_loop", Some(1)),
        ("prints_both", None),
        ("is_hopeless", None),
        ("all_hopeless", None),
        ("last_bits", None),
        ("thinned", None),
    ];
    for (name, solutions) in table {
        let caps = if name == "words" { &["", "--depth 1"][..] } else { &["--max-nodes 4"] };
        for cap in caps {
            let tree = tree("searches", &format!("--format json {cap}"), name).json();
            let found = json!([tree["knows_solutions"], tree["solutions"]]);
            assert_eq!(found, json!([solutions.is_some(), solutions.unwrap_or(0)]), "{name}");
        }
    }
}

#[test]
fn a_choice_that_its_parent_counts_is_the_solution_and_no_dead_end() {
    search(
        "parent_counts",
        &["coins = [5], sum = 5) for index = 0, coin = 4  ✓ solution index: 0, 0; coin: 1, 4"],
    );
    assert_eq!(search("words", &[]).matches('✓').count(), 4);
}

#[test]
fn answers_that_are_built_on_the_way_up_are_solutions_only_when_whole() {
    let text =
        search("splits", &[r#"splits("aab")  ✓ solution "a-a-b" and "a-ab""#, "↺ from the memo"]);
    assert_eq!((text.matches('✓').count(), text.contains("dead end")), (1, false));
}

#[test]
#[ignore = "several builds; `.ci/run` runs it"]
fn without_a_confirmed_place_the_tree_gives_the_facts() {
    let text = search("last_bits", &["pushed `\"01\"` to `found`"]);
    search("prints_both", &["printed `xy`", "put `// solution`"]);
    assert!(!text.contains('✓') && !text.contains("dead end"), "{text}");
}

#[test]
#[ignore = "several builds; `.ci/run` runs it"]
fn a_comment_settles_it_by_hand() {
    search("halved", &["halved(2)  ✓ solution", "4 solutions\nAnswer: 8"]);
    search("silent", &["silent(depth = 2, sum = 1)  ✓ solution", "2 solutions"]);
}

#[test]
#[ignore = "several builds; `.ci/run` runs it"]
fn only_a_test_that_holds_back_a_call_is_a_bound() {
    let bounds = |name: &str| {
        let tree = tree("searches", "--format json", name).json();
        assert_eq!(tree["best"], json!(["best"]));
        nodes(&tree["tree"]).iter().filter(|node| node["by_bound"] == true).count()
    };
    assert_eq!([bounds("cheapest"), bounds("bounded")], [0, 2]);
    search(
        "cheapest",
        &["✓ solution path = [2,2]; best = 4\n", "dead end: `cost < *best` is false"],
    );
}

#[test]
#[ignore = "several builds; `.ci/run` runs it"]
fn a_prune_keeps_its_reason_and_the_end_of_a_loop_is_no_prune() {
    search("packs", &["bin = 0  ✗ pruned: `bins[bin] + item <= 3` is false", "1 pruned"]);
    search("by_loop", &["2 nodes, 1 pruned"]);
}

#[test]
#[ignore = "several builds; `.ci/run` runs it"]
fn recursion_that_is_no_search_has_calls_base_cases_and_results() {
    let table: [(&str, &[&str]); 7] = [
        (
            "towers",
            &["towers(discs = 2, from = 1, to = 3)  printed `1 3`", "● base case", "7 calls"],
        ),
        ("rabbits", &["\nrabbits(4)  → 3", "rabbits(0)  ● base case  → 0", "9 calls"]),
        ("remembered", &["└─ remembered(2)  ↺ from the memo  → 2", "7 calls"]),
        ("largest", &["largest(low = 0, high = 1)  ● base case  → 38"]),
        ("halves", &["\nhalves([43,38])\n", "halves([38])  ● base case"]),
        ("flood", &["added `1` to `area`", "3 calls"]),
        ("countdown", &["\ncountdown(2)  → 7", "3 calls"]),
    ];
    for (name, texts) in table {
        let text = recursion(name, texts);
        assert!(
            ["solution", "pruned", "dead end"].iter().all(|word| !text.contains(word)),
            "{text}"
        );
    }
}

#[test]
fn the_calls_of_a_lazy_iterator_are_inside_those_that_made_it() {
    recursion(
        "lazy",
        &["\nlazy(\"\")", "\n├─ lazy(\"a\")", "\n│  └─ lazy(\"ab\")  ✓ solution", "4 solutions"],
    );
}

#[test]
#[ignore = "a second build; `.ci/run` runs it"]
fn a_recursive_helper_is_drawn_if_the_solutions_are_found_there() {
    search("stages", &["second_stage(\"2b\")  ✓ solution", "4 solutions"]);
}

#[test]
#[ignore = "a second build; `.ci/run` runs it"]
fn a_number_that_wraps_is_said_to() {
    recursion(
        "doubles",
        &["value = 144", "program.rs:60: A number overflowed here", "Answer: 144"],
    );
}

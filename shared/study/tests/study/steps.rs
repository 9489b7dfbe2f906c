//! What a step shows belongs to its line at that moment, and looking changes nothing.

use crate::sandbox::Sandbox;
use crate::tracing::tree;
use pretty_assertions::assert_eq;
use serde_json::{Value, json};

fn recording(program: &str, flags: &str, name: &str) -> Value {
    serde_json::from_str(&tree(program, &format!("--format json {flags}"), name).out).unwrap()
}

fn steps<'a>(tree: &'a Value, kind: &str) -> Vec<&'a Value> {
    tree["steps"].as_array().unwrap().iter().filter(|step| step["type"] == kind).collect()
}

fn line<'a>(tree: &'a Value, step: &Value) -> &'a str {
    tree["source"][step["line"].as_u64().unwrap() as usize]["text"].as_str().unwrap().trim()
}

fn value<'a>(pairs: &'a Value, name: &str) -> Option<&'a Value> {
    pairs.as_array()?.iter().find(|pair| pair[0] == name).map(|pair| &pair[1])
}

#[test]
#[ignore = "several builds; `.ci/run` runs it"]
fn a_failure_has_the_variables_of_its_own_line_however_little_is_drawn() {
    for (how, helper) in
        [("in_helper", json!("is_free")), ("in_loop", json!(null)), ("in_closure", json!(null))]
    {
        for cap in ["", "--depth 1", "--max-nodes 1"] {
            let tree = recording("debugged", cap, how);
            let failure = steps(&tree, "failure")[0];
            assert!(line(&tree, failure).contains("taken[other]"), "{how} {cap}");
            assert_eq!(value(&failure["locals"], "other"), Some(&json!("3")), "{how} {cap}");
            assert_eq!(
                (&failure["helper"], failure["is_below"] == true),
                (&helper, !cap.is_empty())
            );
        }
    }
}

#[test]
fn a_failure_outside_the_recursion_has_no_variables() {
    let after = recording("debugged", "", "in_main");
    let failure = steps(&after, "failure")[0];
    assert!(line(&after, failure).starts_with("\"in_main\""));
    assert_eq!([&failure["locals"], &failure["set"]], [&Value::Null; 2]);
    tree("debugged", "", "before").says(1, &["failed before any recursive call", "It panicked"]);
}

#[test]
fn lines_are_stepped_inside_a_helper_and_inside_a_condition() {
    let tree = recording("debugged", "", "in_helper");
    let in_helper = steps(&tree, "inner").into_iter().filter(|step| step["helper"] == "is_free");
    let lines: Vec<&str> = in_helper.map(|step| line(&tree, step)).collect();
    assert_eq!(lines[..2], ["let mut other = seat;", "while other < taken.len() {"]);

    let tree = recording("debugged", "", "either");
    let of_root = steps(&tree, "line").into_iter().filter(|step| step["node"] == 0);
    let lines: Vec<&str> = of_root.map(|step| line(&tree, step)).collect();
    let operands =
        ["|| left > 0 && either(left - 3, tries)", "|| left > 0 && either(left - 2, tries)"];
    assert_eq!(lines[2..], operands);
}

#[test]
fn a_return_and_a_solution_show_what_their_line_has_changed() {
    let tree = recording("debugged", "", "either");
    assert_eq!(value(&steps(&tree, "return").pop().unwrap()["set"], "tries"), Some(&json!("3")));

    let tree = recording("searches", "", "bounded");
    assert_eq!(value(&steps(&tree, "solution")[0]["set"], "best"), Some(&json!("2")));
}

#[test]
fn tracing_changes_no_answer() {
    let tree = recording("debugged", "", "shown");
    assert_eq!(tree["answer"], "<0 1\n<1 2");
    assert_eq!(value(&tree["steps"][0]["set"], "path"), Some(&json!("?")));
    assert_eq!(recording("debugged", "", "unchecked")["answer"], "0");
}

#[test]
fn a_search_on_the_engine_is_stepped_through_its_own_code_too() {
    let reply =
        Sandbox::with(&["n_queens"]).study("tree n_queens 4 --approach bitmask --format json");
    let tree = reply.json();
    assert!(line(&tree, &tree["steps"][0]).starts_with("fn explore"));
    let own = steps(&tree, "inner").into_iter().find(|step| step["helper"] == "choose").unwrap();
    let file = &tree["source"][own["line"].as_u64().unwrap() as usize]["file"];
    assert!(file.as_str().unwrap().ends_with("bitmask.rs"), "{file}");
}

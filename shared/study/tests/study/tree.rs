//! `tree`, `compare` and `docs`.

use crate::sandbox::{Reply, Sandbox};
use pretty_assertions::assert_eq;
use serde_json::{Value, json};

fn totals(tree: &Value) -> Value {
    json!([tree["nodes"], tree["pruned"], tree["solutions"]])
}

fn drawn(node: &Value) -> usize {
    1 + node["children"].as_array().unwrap().iter().map(drawn).sum::<usize>()
}

#[test]
fn the_four_queens_tree_begins_as_the_lesson_says() {
    let text =
        Sandbox::with_lesson("n_queens_count").study("tree 52 4 --approach on_engine").ok().out;
    let entered = text
        .lines()
        .skip_while(|line| !line.starts_with("explore"))
        .filter(|l| !l.contains("pruned"));
    let expected = [
        "explore(columns = [])",
        "├─ row 0, col 0",
        "│  ├─ row 1, col 2  ■ dead end",
        "│  └─ row 1, col 3",
        "│     ├─ row 2, col 1  ■ dead end",
        "├─ row 0, col 1",
    ];
    assert_eq!(entered.take(6).collect::<Vec<_>>(), expected);
    assert!(
        text.contains("\n17 nodes, 44 pruned, 2 solutions\n") && !text.contains('\x1b'),
        "{text}"
    );
}

#[test]
fn the_first_lesson_gives_its_six_answers_in_order() {
    let tree = Sandbox::with(&["permutations"]).study("tree permutations --format json").json();
    let children = |node: &Value| node["children"].as_array().unwrap().clone();
    let leaves = children(&tree["tree"]).into_iter().flat_map(|node| children(&node));
    let paths =
        leaves.filter(|n| n["kind"] == "solution").map(|n| n["scene"]["lists"][0][1].to_string());
    let digits: Vec<String> =
        paths.map(|path| path.replace(|c: char| !c.is_numeric(), "")).collect();
    assert_eq!(digits, ["12", "13", "21", "23", "31", "32"]);
}

#[test]
#[ignore = "several builds; `.ci/run` runs it"]
fn totals_are_exact_however_little_is_drawn() {
    let sandbox = Sandbox::with(&["n_queens", "n_queens_count"]);
    let whole = sandbox.study("tree n_queens 8 --format json").json();
    let shallow = sandbox.study("tree n_queens_count n=8 --format json --depth 1").json();
    let few = sandbox.study("tree 9663 8 --format json --max-nodes 5").json();
    assert_eq!([&whole, &shallow, &few].map(totals), [(); 3].map(|()| json!([2057, 13664, 92])));
    assert_eq!([&whole, &shallow, &few].map(|tree| drawn(&tree["tree"])), [2057 + 13664, 9, 5]);
    assert_eq!(totals(&shallow["omitted"]), json!([2057 - 9, 13664, 92]));
}

#[test]
#[ignore = "several builds; `.ci/run` runs it"]
fn editing_a_pruning_rule_changes_the_tree_and_makes_the_lesson_stale() {
    let sandbox = Sandbox::with(&["n_queens_count"]);
    let approach = "problems/n_queens_count/src/promising.rs";
    sandbox.edit(approach, "c.abs_diff(col) != row - r", "r < row");
    // Rooks: 1 + 4 + 12 + 24 + 24 states.
    sandbox.study("tree 52 4").says(0, &["65 nodes, 100 pruned, 24 solutions"]);
    sandbox.study("compare 52 4").says(1, &["DIFFERS", "The answers differ."]);
    sandbox.study("docs 52 --check").says(1, &["tree.svg is stale", "README.md is stale"]);
}

#[test]
#[ignore = "several builds; `.ci/run` runs it"]
fn compare_has_a_row_for_each_approach() {
    let text =
        Sandbox::with(&["n_queens"]).study("compare n_queens 4").says(0, &["answers agree"]).out;
    let row = |name| text.lines().find(|l| l.starts_with(name)).unwrap().split_whitespace().take(4);
    assert_eq!(Vec::from_iter(row("board_scan")), ["board_scan", "17", "44", "2"]);
    assert_eq!(Vec::from_iter(row("bitmask")), ["bitmask", "17", "0", "2"]);
}

#[test]
fn what_cannot_be_drawn_is_explained() {
    let sandbox = Sandbox::with(&["n_queens_count", "permutations"]);
    let signature = ["fn permute(nums: Vec<i32>)", "give it '[1,2,3]'"];
    for args in ["[1,2", "nums=3", "[1] [2]", "[1.5]", "[3000000000]", "k=[1]"] {
        sandbox.study(&format!("tree permutations {args}")).refuses(&signature);
    }
    sandbox.study("tree 52 -1").refuses(&["It refuses this input: n must be 0 to 18, not -1"]);
    sandbox.study("tree 52 18 --time-limit 0.2").says(1, &["too long to draw", "--time-limit"]);
}

#[test]
#[ignore = "several builds; `.ci/run` runs it"]
fn a_closed_pipe_is_no_error() {
    let sandbox = Sandbox::with(&["n_queens"]);
    for format in ["text", "json"] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let reply =
            Reply::of(sandbox.command().args(["tree", "51", "--format", format]).stdout(writer));
        assert_eq!((reply.code, reply.err.as_str()), (0, ""));
    }
}

#[test]
#[ignore = "several builds; `.ci/run` runs it"]
fn an_attempt_on_the_engine_is_drawn_however_often_it_searches() {
    let sandbox = Sandbox::with(&["n_queens_count"]);
    let attempt = "
        use backtrack::Backtrack;
        #[derive(Clone, Copy)] struct Step;
        struct Steps<T>(i32, T);
        impl<T> Backtrack for Steps<T> where T: Copy {
            type Choice = Step;
            type Choices = [Step; 2];
            fn is_solution(&self) -> bool { self.0 == 0 }
            fn choices(&self) -> [Step; 2] { [Step; 2] }
            fn choose(&mut self, _: Step) { self.0 -= 1 }
            fn unchoose(&mut self, _: Step) { self.0 += 1 }
        }
        impl Solution {
            pub fn total_n_queens(n: i32) -> i32 {
                let all = backtrack::count(&mut Steps(n, ()));
                backtrack::first(&mut Steps(n, ()));
                all as i32
            }
        }";
    sandbox.write("mine.rs", attempt);
    let texts = ["└─ explore(Steps(2", "for choice = Step", "10 nodes, 0 pruned, 5 solutions"];
    sandbox.study("tree 52 2 --file mine.rs").says(0, &texts);
    sandbox
        .study("tree 52 2 --file mine.rs --max-nodes 2")
        .says(0, &["for choice = Step", "10 nodes"]);
}

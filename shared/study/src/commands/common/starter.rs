//! The file that a learner first opens.

use crate::course::{Form, Interface, NodeType, Problem};
use anyhow::Result;
use cases::internal::read_text;

/// For a lesson. In an exercise or a review, the learner must think of it.
const RECIPE: &str = "\
    Write one recursive function. If the path is a solution, record it. Otherwise, for each\n\
    promising option: choose, explore, unchoose.\n\n";

/// The task as a comment, and code to fill in.
pub fn starter(problem: &Problem, form: &Form, is_review: bool) -> Result<String> {
    let target = problem.target(form);
    let recipe = if problem.is_exercise() || is_review { "" } else { RECIPE };
    let mut header = format!(
        "{}\n{recipe}\
         Try it:    cargo study run {target}\n\
         Judge it:  cargo study judge {target}\n",
        statement(problem, form)?
    );
    if !problem.hints.is_empty() {
        header += &format!("Stuck?     cargo study hint {}\n", problem.name);
    }
    let comment = |line: &str| format!("// {line}").trim_end().to_string() + "\n";
    Ok(header.lines().map(comment).collect::<String>() + "\n" + &skeleton(form))
}

/// With the title, the address, the limits and the table's first case.
pub fn statement(problem: &Problem, form: &Form) -> Result<String> {
    let mut text = format!("{} ({})\n", problem.title, form.title());
    text.extend(problem.address(form).map(|address| address + "\n"));
    text += &format!("\n{}\n", form.statement.trim());
    text.extend(constraints(problem).map(|lines| format!("\n{lines}")));
    let seconds = form.seconds.map(|seconds| format!("Time limit: {seconds} s\n"));
    let memory = form.megabytes.map(|megabytes| format!("Memory limit: {megabytes} MB\n"));
    text.extend(
        seconds.into_iter().chain(memory).reduce(|a, b| a + &b).map(|it| format!("\n{it}")),
    );
    let cases = form.cases()?;
    if let Some((case, _)) = cases.iter().find(|(case, _)| !case.output.is_empty()) {
        let block =
            |text: &str| -> String { text.trim().lines().map(|l| format!("    {l}\n")).collect() };
        text += &format!(
            "\nExample input:\n{}Example output:\n{}",
            block(&case.input),
            block(&case.output)
        );
    }
    for node in form.interface.nodes() {
        text += match node {
            NodeType::Tree => {
                "\nA TreeNode has `val`, and `left` and `right`, each a whole tree.\n"
            }
            NodeType::List => "\nA ListNode has `val`, and `next`, the rest of the list.\n",
        };
    }
    Ok(text)
}

/// A lesson's are in its statement. `new` puts a page's in a comment at the top of `rules.rs`.
fn constraints(problem: &Problem) -> Option<String> {
    let rules = read_text(&problem.rules_file()).ok().filter(|_| problem.course.is_none())?;
    let top = rules.lines().take_while(|line| line.is_empty() || line.starts_with("//"));
    top.filter_map(|line| Some(format!("{}\n", line.strip_prefix("// ")?))).reduce(|a, b| a + &b)
}

fn skeleton(form: &Form) -> String {
    match &form.interface {
        Interface::Method(signature) => format!(
            "{}pub struct Solution;\n\nimpl Solution {{\n    pub {signature} {{\n        todo!()\n    }}\n}}\n",
            signature.imports()
        ),
        Interface::Program => "fn main() {\n    \
                 let input = std::io::read_to_string(std::io::stdin()).unwrap();\n    \
                 todo!()\n}\n"
            .into(),
    }
}

//! Beginning an attempt: the file that a learner first opens.

use super::progress::remember;
use crate::course::{Form, Interface, NodeType, Problem, Workspace};
use crate::files::create;
use crate::progress::record::Record;
use crate::progress::schedule::Activity;
use crate::progress::{editor, history, practice};
use anyhow::{Result, bail};

/// For a lesson. In an exercise or a review, the learner must think of it.
const RECIPE: &str = "\
    Write one recursive function. If the path is a solution, record it. Otherwise, for each\n\
    promising option: choose, explore, unchoose.\n\n";

/// Writes the practice file unless it exists, and says what to do with it.
pub fn begin(
    workspace: &Workspace,
    record: &mut Record,
    problem: &Problem,
    form: &Form,
) -> Result<String> {
    let (file, target) = (practice::file(workspace, problem, form), problem.target(form));
    let is_guided = !problem.is_exercise() && !record.progress(problem).is_in_review;
    let text = format!("{}\n{}", header(problem, form, is_guided)?, skeleton(form));
    let report = if create(&file, &text)? {
        remember(record, problem, Activity::Started);
        format!("Wrote {} for {}.", file.display(), form.title())
    } else {
        format!(
            "{} already exists, and is left as it is. For a fresh try: cargo study start {target} --again",
            file.display()
        )
    };
    editor::list_attempts(workspace)?;
    Ok(format!(
        "{report}\nSolve it there, then run `cargo study judge {target}`. With --watch, each save is judged.\n"
    ))
}

/// Puts the present attempt aside first.
pub fn begin_again(
    workspace: &Workspace,
    record: &mut Record,
    problem: &Problem,
    form: &Form,
) -> Result<String> {
    // A mistake in the table should stop this before anything has moved.
    form.cases()?;
    let aside = history::put_aside(workspace, problem, form)?;
    let moved = aside.map(|aside| format!("Your attempt is now in {}.\n", aside.display()));
    let moved = moved.unwrap_or_default();
    match begin(workspace, record, problem, form) {
        Ok(begun) => Ok(moved + &begun),
        Err(error) => bail!("{error:#}\n{moved}"),
    }
}

/// The statement and the table's first case, as a comment.
fn header(problem: &Problem, form: &Form, is_guided: bool) -> Result<String> {
    let Problem { name, title, .. } = problem;
    let mut text = format!("{title} ({})\n", form.title());
    text.extend(form.url.iter().map(|url| format!("{url}\n")));
    text += &format!("\n{}\n", form.statement.trim());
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
    let (target, recipe) = (problem.target(form), if is_guided { RECIPE } else { "" });
    text += &format!(
        "\n{recipe}\
         Try it:    cargo study run {target}\n\
         Judge it:  cargo study judge {target}\n\
         Stuck?     cargo study hint {name}\n"
    );
    Ok(text.lines().map(|line| format!("// {line}").trim_end().to_string() + "\n").collect())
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

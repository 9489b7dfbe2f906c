//! The command that opens an attempt's tree.

use crate::course::{Form, Input, Interface, Problem};
use crate::files::write_scratch;
use crate::judge::task::Task;
use crate::wording::shell_word;
use serde_json::Value;

/// A longer input is passed to `tree` in a file.
const LONGEST_ARGUMENTS: usize = 1000;

pub fn tree_command(task: &Task, input: &Input, step: Option<usize>) -> String {
    let Task { problem, form, attempt, .. } = task;
    let (target, input) = (problem.target(form), input_words(problem, form, input));
    let file = shell_word(&attempt.file.display().to_string());
    let step = step.map(|step| format!(" --step {step}")).unwrap_or_default();
    format!("cargo study tree {target} {input} --file {file} --open{step}")
}

/// The words that give this input to `tree`, quoted for a shell.
pub fn input_words(problem: &Problem, form: &Form, input: &Input) -> String {
    let text = form.write_input(input);
    let mut args: Vec<String> = match form.interface {
        Interface::Method(_) => input.iter().map(Value::to_string).collect(),
        Interface::Program if text.lines().count() == 1 => {
            text.split_whitespace().map(String::from).collect()
        }
        Interface::Program => vec![text.trim_end().replace('\n', "\\n")],
    };
    let is_like_flag = |arg: &String| arg.starts_with('-') && arg.parse::<f64>().is_err();
    let has_spaces_that_count = text.lines().any(|line| line != line.trim());
    if text.len() > LONGEST_ARGUMENTS || has_spaces_that_count || args.iter().any(is_like_flag) {
        let saved = problem.workspace.cache().join(format!("{}.input", problem.name));
        if write_scratch(&saved, &text).is_ok() {
            args = vec!["--input".into(), saved.display().to_string()];
        }
    }
    args.iter().map(|arg| shell_word(arg)).collect::<Vec<String>>().join(" ")
}

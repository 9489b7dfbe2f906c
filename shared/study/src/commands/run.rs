//! `run`: an attempt on the learner's own input, beside our answer.

use super::common::meant::{Meant, OptionalTarget};
use super::common::output::print;
use super::common::search_args::SearchArgs;
use crate::bundle;
use crate::course::{Form, Input, Workspace};
use crate::first_rules;
use crate::judge::{
    Allowance, Exam, Reference, Rules, Task, Trial, show_compile_error, show_notes,
};
use crate::progress::practice;
use crate::run::{Compiler, Outcome, both};
use crate::wording::{duration, shorten, titled, titled_excerpt};
use anyhow::Result;
use cases::Case;
use cases::internal::Expected;
use serde_json::Value;
use std::path::PathBuf;

/// The learner's prints are what they came to see, so many more are shown than of an answer.
const PRINTED_LINES: usize = 1000;
const PRINTED_WIDTH: usize = 2000;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    target: OptionalTarget,
    #[command(flatten)]
    input: SearchArgs,
    /// The attempt [default: the one in practice/]
    #[arg(long)]
    file: Option<PathBuf>,
    #[command(flatten)]
    compiler: Compiler,
}

pub fn run(workspace: &Workspace, args: Args) -> Result<bool> {
    let (Meant { problem, judge, .. }, given) = args.input.find(workspace, &args.target)?;
    let (attempt, form) = practice::attempt(&problem, args.file, judge)?;
    let input = given.input_for(form)?;
    let (compiler, limits) = (args.compiler.for_judge(form.judge), args.input.limits());
    let allowance = Allowance { usual: limits, utmost: limits };
    let task = Task { problem: &problem, form, attempt: &attempt, compiler, allowance };

    let has_ours = problem.course.is_some() || Reference::may_exist(&task);
    let (ours, yours) = both(|| has_ours.then(|| run_ours(&task, &input)), || task.build_attempt());
    let exam = Exam::for_own_inputs(&task)?;
    let mut trial = match yours {
        Ok(yours) => Trial::new(&task, &exam, yours)?,
        Err(error) => return print(&show_compile_error(error)?).map(|()| false),
    };

    let yours = trial.solve(&[], &input, limits)?;
    let mut text = titled_excerpt("Input", &form.write_input(&input));
    // Without an answer, a program's output is only something that it printed.
    let is_cut_short = form.interface.is_program() && yours.answer.is_err();
    let printed = format!("{}{}", if is_cut_short { &yours.run.stdout } else { "" }, yours.printed);
    if !printed.trim().is_empty() {
        text += &titled("It printed", &first_lines(&printed));
    }
    text += &answer("Yours", form, &yours, yours.answer.as_ref().err().map(|f| f.reason.clone()));
    let (shown, expected) = match ours {
        Some(Ok((name, ours))) => {
            (answer(&format!("Ours ({name})"), form, &ours, ours.refusal()), ours.answer.ok())
        }
        Some(Err(error)) => (titled("Ours gave no answer", &format!("{error:#}")), None),
        None => answer_in_table(&task, &input)?,
    };
    text += &shown;
    text += &show_notes(&trial.report.notes);

    let mut is_right = yours.answer.is_ok();
    if let Some(expected) = expected.as_ref().filter(|_| is_right) {
        let difference = trial.grader.fault(&input, expected, &yours)?.map(|fault| fault.reason);
        is_right = difference.is_none();
        text += if is_right { "\nThe answers agree.\n" } else { "\nThe answers differ.\n" };
        text.extend(difference);
    }
    if !(is_right && expected.is_some()) && is_illegal(&task, input) {
        text +=
            "\nThe problem's rules.rs does not allow this input, so the judge would not send it.\n";
    }
    print(&text).map(|()| is_right)
}

/// A lesson's default approach; in a problem of the user's own, the one that can be trusted.
fn run_ours<'a>(task: &Task<'a>, input: &Input) -> Result<(&'a str, Outcome)> {
    let Task { problem, form, .. } = *task;
    let Reference { approach, solver } = match problem.course {
        Some(_) => {
            let solver = bundle::build_reference(problem, form, &problem.default)?;
            Reference { approach: &problem.default, solver }
        }
        None => Reference::choose(task)?,
    };
    Ok((approach, solver.solve(input, task.allowance.utmost)?))
}

/// With no other approach, only a row of the table can say what is right.
fn answer_in_table(task: &Task, input: &Input) -> Result<(String, Option<Value>)> {
    let rows = task.form.cases()?;
    Ok(match rows.iter().find(|(_, row)| row == input) {
        Some((Case { name, expected: Expected::Value(answer), .. }, _)) => {
            let shown = task.form.interface.show_answer(answer);
            (titled_excerpt(&format!("The table's ({name})"), &shown), Some(answer.clone()))
        }
        _ => ("\nIt is not checked: the table has no answer for this input.\n".into(), None),
    })
}

fn is_illegal(task: &Task, input: Input) -> bool {
    if first_rules::is_unchanged(task.problem, task.form) {
        return false;
    }
    let rules = Rules::build(task.problem, task.form);
    rules.and_then(|rules| rules.is_legal(&input)).is_ok_and(|is_legal| !is_legal)
}

fn answer(whose: &str, form: &Form, outcome: &Outcome, why_not: Option<String>) -> String {
    match &outcome.answer {
        Ok(answer) => {
            let title = format!("{whose}, in {}", duration(outcome.seconds));
            titled_excerpt(&title, &form.interface.show_answer(answer))
        }
        Err(_) => titled(&format!("{whose} gave no answer"), &why_not.unwrap_or_default()),
    }
}

fn first_lines(text: &str) -> String {
    let shown = text.lines().take(PRINTED_LINES).map(|line| shorten(line, PRINTED_WIDTH) + "\n");
    let left_out = text.lines().count().saturating_sub(PRINTED_LINES);
    shown.chain((left_out > 0).then(|| format!("… and {left_out} more lines"))).collect()
}

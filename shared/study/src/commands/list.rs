//! `list`: the problems in course order, with how each was solved.

use super::common::output::print;
use super::common::progress::{readable_problems, reminder, warn_of_damage};
use crate::course::{Problem, Workspace};
use crate::progress::record::Record;
use crate::progress::route::{has_tick, mark};
use crate::progress::schedule::{Progress, Solve};
use crate::run::in_parallel;
use crate::wording::{columns, from_now};
use anyhow::Result;
use serde_json::{Map, Value, json};
use std::time::SystemTime;

const ABOUT_THE_PROBLEM: [&str; 3] = ["Chapter", "", "Problem"];
const ABOUT_THE_SOLVE: [&str; 4] = ["Solved", "Failed", "Hints", "Review"];
const ABOUT_THE_CODE: [&str; 2] = ["Judges", "Approaches, default first"];

#[derive(clap::Args)]
pub struct Args {
    /// Print JSON
    #[arg(long)]
    json: bool,
}

pub fn run(workspace: &Workspace, args: Args) -> Result<()> {
    let (problems, record) = (readable_problems(workspace)?, Record::read(workspace));
    warn_of_damage(&record);
    if args.json {
        let entries: Value = in_parallel(&problems, |it| entry(&record, it)).into();
        return print(&format!("{entries:#}\n"));
    }
    let marks: Vec<&str> = in_parallel(&problems, |it| mark(&record, it));
    let any_is_solved = problems.iter().any(|problem| record.progress(problem).due().is_some());
    let short = Vec::from_iter(problems.iter().zip(&marks).filter(|(it, _)| it.is_short()));
    let row = |problem: [&str; 3], route: &str, solve: [&str; 4], code: [&str; 2]| -> Vec<String> {
        let route: &[&str] = if short.is_empty() { &[] } else { &[route] };
        let cells = [&problem[..], route, if any_is_solved { &solve } else { &[] }, &code].concat();
        cells.into_iter().map(String::from).collect()
    };
    let mut rows = vec![row(ABOUT_THE_PROBLEM, "Route", ABOUT_THE_SOLVE, ABOUT_THE_CODE)];
    let mut last_chapter = "";
    for (problem, mark) in problems.iter().zip(&marks) {
        let chapter = problem.course.as_ref().map_or("Your own", |course| &course.chapter);
        let approaches = match problem.is_exercise() {
            true => "(an exercise)".into(),
            false => problem.approaches_from(&problem.default).join(", "),
        };
        rows.push(row(
            [if chapter == last_chapter { "" } else { chapter }, mark, &problem.name],
            if problem.is_short() { "short" } else { "" },
            last_solve(record.progress(problem)).each_ref().map(String::as_str),
            [&problem.judges(), &approaches],
        ));
        last_chapter = chapter;
    }
    let accepted = marks.iter().filter(|&&mark| mark == "✓").count();
    let mut text =
        format!("{}\n{accepted} of {} accepted (✓)\n", columns(&rows, 0..0), problems.len());
    if !short.is_empty() {
        let accepted = short.iter().filter(|(_, mark)| **mark == "✓").count();
        let how = match record.is_on_short_route {
            true => "which you follow",
            false => "which `cargo study next --short` follows",
        };
        text += &format!("{accepted} of {} on the short route, {how}\n", short.len());
    }
    if marks.contains(&"~") {
        text += "~ has changed since it was accepted: judge it again.\n";
    }
    print(&(text + &reminder(&record, &problems)))
}

/// The cells under [`ABOUT_THE_SOLVE`].
fn last_solve(progress: &Progress) -> [String; 4] {
    let (Some(solve), Some(due)) = (progress.solves.last(), progress.due()) else {
        return Default::default();
    };
    let [failed, hints] = counts(solve).map(|count| count.map_or("?".into(), |n| n.to_string()));
    let review = match progress.is_due() {
        true if progress.is_in_review => "begun".into(),
        true => "due".into(),
        false => from_now(due),
    };
    [from_now(solve.time), failed, hints, review]
}

/// The failed verdicts and the hints, where they are known.
fn counts(solve: &Solve) -> [Option<usize>; 2] {
    let effort = solve.effort.as_ref();
    [effort.map(|effort| effort.failures), effort.map(|effort| effort.hints)]
}

fn entry(record: &Record, problem: &Problem) -> Value {
    let all = problem.approaches_from(&problem.default);
    let approaches =
        |judge| json!(Vec::from_iter(all.iter().filter(|it| problem.serves(it, judge))));
    let judges: Map<String, Value> =
        problem.forms.iter().map(|form| (form.judge.to_string(), approaches(form.judge))).collect();
    let in_utc = |time: SystemTime| humantime::format_rfc3339_seconds(time).to_string();
    let solve = |solve: &Solve| {
        let [failed, hints] = counts(solve);
        json!({ "time": in_utc(solve.time), "failed_verdicts": failed, "hints": hints })
    };
    let progress = record.progress(problem);
    json!({
        "name": problem.name,
        "title": problem.title,
        "chapter": problem.course.as_ref().map(|course| &course.chapter),
        "exercise": problem.is_exercise(),
        "short": problem.is_short(),
        "judges": judges,
        "accepted": has_tick(record, problem),
        "solves": progress.solves.iter().map(solve).collect::<Value>(),
        "review_due": progress.due().map(in_utc),
        "in_review": progress.is_in_review,
    })
}

//! LeetCode's page: `51. N-Queens`, the statement, `Input:` and `Output:` lines, `Constraints:`.

use super::{AnyOrder, Example, Page, Phrases};
use super::{after, after_label, has_label, is_example_heading, joined, until};
use crate::source::method::CLASS_REFUSAL;

/// How far below the heading its difficulty may stand.
const HEADING_LINES: usize = 4;

pub fn read(lines: &[&str]) -> Page {
    // The panel of test results has a bare `Input` too, and may be copied first.
    let is_input = |line: &str| line.contains(':') && has_label(line, "input");
    let top = until(lines, |line| is_example_heading(line) || is_input(line));
    let place = heading_place(top);
    let (number, title) = place.and_then(|at| heading(top[at])).unzip();
    let below = &top[place.map_or(0, |at| at + 1)..];
    let statement = joined(&below[until(below, is_prose).len()..]);

    let rest = until(&lines[top.len()..], is_footer);
    let is_constraints = |line: &str| has_label(line, "constraints");
    let examples = until(rest, is_constraints);
    let is_follow_up = |line: &str| line.trim().to_lowercase().starts_with("follow");
    let (said, explained) = (Phrases::of(&statement), Phrases::of(&joined(examples)));
    // Other sites have a bare `Input` under `Example` too, but no such heading.
    let starts = (0..examples.len()).filter(|&at| place.is_some() || is_input(examples[at]));
    Page {
        number,
        title: title.map(String::from),
        constraints: joined(until(after(rest, is_constraints), is_follow_up)),
        examples: starts.filter_map(|at| example(&examples[at..])).collect(),
        refusal: said.ask_for_a_class().then_some(CLASS_REFUSAL),
        any_order: match explained.deny_that_order_matters() {
            true => AnyOrder::OfTheAnswer,
            false => said.any_order(),
        },
        allows_several_answers: said.allow_any_answer(),
        tolerance: said.tolerance(),
        statement,
        ..Page::default()
    }
}

fn heading(line: &str) -> Option<(u32, &str)> {
    let (number, title) = line.trim().split_once(". ")?;
    Some((number.parse().ok()?, title.trim()))
}

/// The last heading above the statement, as a list of problems may come first. A numbered line
/// after some prose is one only if a difficulty follows.
fn heading_place(top: &[&str]) -> Option<usize> {
    let is_difficulty = |line: &&str| ["easy", "medium", "hard"].iter().any(|d| has_label(line, d));
    let has_difficulty = |at: usize| {
        top[at..].iter().filter(|line| !line.is_empty()).take(HEADING_LINES).any(is_difficulty)
    };
    let opening = until(top, |line| is_prose(line) && heading(line).is_none()).len();
    (0..top.len()).rfind(|&at| heading(top[at]).is_some() && (at < opening || has_difficulty(at)))
}

/// The site's buttons and tags have a few words each.
fn is_prose(line: &str) -> bool {
    line.split_whitespace().count() > 4 || line.ends_with(['.', ':'])
}

/// Below this come the counts, the discussion and the editor, which may quote other examples.
fn is_footer(line: &str) -> bool {
    let line = line.trim().to_lowercase();
    line == "accepted" || line.starts_with("seen this question") || line.starts_with("discussion (")
}

/// The example whose input starts at the first line.
fn example(lines: &[&str]) -> Option<Example> {
    let first = after_label(lines[0], "input")?;
    let lines = until(&lines[1..], |line| is_example_heading(line) || has_label(line, "input"));
    let input = until(lines, |line| has_label(line, "output"));
    let (label, below) = lines[input.len()..].split_first()?;
    let mut output = after_label(label, "output").into_iter().chain(below.iter().copied());
    let start = output.find(|line| !line.is_empty())?;
    // A long list goes on in lines of its own, until words begin an explanation.
    let is_open = start.starts_with('[') && start.matches('[').count() > start.matches(']').count();
    let more = output.take_while(|line| is_open && !line.trim().starts_with(char::is_alphabetic));
    Some(Example {
        input: joined(&[&[first], input].concat()),
        output: joined(&[start].into_iter().chain(more).collect::<Vec<&str>>()),
        explanation: joined(below),
    })
}

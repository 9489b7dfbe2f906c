//! CSES's page: the title, `Time limit:`, the statement, `Constraints`, and `Example`.

use super::samples::{self, RawExample};
use super::{Page, Phrases, after, after_label, amount, has_label, is_example_heading};
use super::{joined, number_in_address, until};

const TABS: &str = "task submit results statistics tests analysis hacking queue";
/// The list beside the problem is copied straight after the last output. It is headed by one of
/// these, or by a name such as "Introductory Problems".
const SIDE_HEADINGS: &str = "sorting and searching|dynamic programming|graph algorithms|\
                             range queries|tree algorithms|mathematics|string algorithms|geometry|\
                             advanced techniques|bitwise operations|your submissions";

pub fn is_its_page(lines: &[&str]) -> bool {
    until(lines, is_example_heading).iter().any(|line| is_limit(line))
}

pub fn read(lines: &[&str]) -> Page {
    let top = until(lines, is_example_heading);
    let (above, below) = match top.iter().rposition(|line| is_limit(line)) {
        Some(last) => (until(top, is_limit), &top[last + 1..]),
        None => (&top[..0], top),
    };
    let limits = top[above.len()..top.len() - below.len()].join(" ").to_lowercase();
    let title = above.iter().rfind(|line| !is_tabs(line) && !line.contains("cses.fi/"));
    // The page does not show its number, but its address does.
    let number = |line: &&str| number_in_address(line, "/task/");
    let is_constraints = |line: &str| has_label(line, "constraints");
    let statement = joined(until(below, is_constraints));
    let said = Phrases::of(&statement);
    let samples = Vec::from_iter((top.len()..lines.len()).filter_map(|at| sample(&lines[at..])));
    let (examples, guesses) = samples::examples(&samples, below);
    Page {
        number: above.iter().find_map(number),
        title: title.map(|title| title.trim().trim_start_matches("CSES - ").into()),
        constraints: joined(after(below, is_constraints)),
        seconds: amount(&limits, " s"),
        megabytes: amount(&limits, "mb"),
        examples,
        guesses,
        tolerance: said.tolerance(),
        allows_several_answers: said.allow_any_answer() || said.any_order().is_allowed(),
        statement,
        ..Page::default()
    }
}

/// A browser may put spaces, line breaks or nothing between them.
fn is_tabs(line: &str) -> bool {
    TABS.split(' ').fold(line.to_lowercase(), |rest, tab| rest.replace(tab, "")).trim().is_empty()
}

fn is_limit(line: &str) -> bool {
    let line = line.trim_start_matches(|c: char| !c.is_alphanumeric());
    has_label(line, "time limit") || has_label(line, "memory limit")
}

fn is_side_heading(line: &str) -> bool {
    let line = line.trim().to_lowercase();
    line.trim_end_matches([' ', 'i']).ends_with(" problems")
        || SIDE_HEADINGS.split('|').any(|heading| heading == line)
}

/// The example whose `Input:` is the first line.
fn sample<'a>(lines: &'a [&'a str]) -> Option<RawExample<'a>> {
    after_label(lines[0], "input")?;
    let is_end = |line: &str| {
        let is_labelled = has_label(line, "input") || has_label(line, "explanation");
        is_labelled || is_example_heading(line) || is_side_heading(line)
    };
    let lines = until(&lines[1..], is_end);
    let input = until(lines, |line| has_label(line, "output"));
    Some(RawExample { input: input.to_vec(), below: lines.get(input.len() + 1..)?.to_vec() })
}

//! A problem as a browser copies it from a judge's page, with the site's words around it.

mod boj;
mod cses;
mod leetcode;
mod phrases;
mod samples;

pub use phrases::{AnyOrder, Phrases};

use crate::course::Judge;
use anyhow::{Result, bail, ensure};
use cases::internal::plain_spaces;
use unicode_normalization::UnicodeNormalization;

/// Far above any judge's page, its discussion included.
const MOST_MEGABYTES: usize = 1;

/// What a page says. With no page, all of it is empty.
#[derive(Default)]
pub struct Page {
    pub judge: Judge,
    pub number: Option<u32>,
    pub title: Option<String>,
    pub statement: String,
    /// As text only, since copying turns 10⁴ into 104.
    pub constraints: String,
    pub seconds: Option<f64>,
    pub megabytes: Option<u64>,
    pub examples: Vec<Example>,
    /// Why the tool cannot run such a problem, if the page shows that.
    pub refusal: Option<&'static str>,
    pub any_order: AnyOrder,
    pub allows_several_answers: bool,
    /// How far a number may be off.
    pub tolerance: Option<f64>,
    /// What was guessed while reading, in sentences.
    pub guesses: Vec<String>,
}

/// As the page writes it.
pub struct Example {
    pub input: String,
    pub output: String,
    /// What LeetCode says below the output.
    pub explanation: String,
}

impl Page {
    /// Tells the judge from the page's headings, unless one is given.
    pub fn read(text: &str, judge: Option<Judge>) -> Result<Page> {
        ensure!(
            text.len() <= MOST_MEGABYTES << 20,
            "the page is over {MOST_MEGABYTES} MB: copy the text of one problem"
        );
        // macOS may save a Korean syllable as its two or three letters.
        let text: String = plain_spaces(text).nfc().filter(|&c| is_shown(c)).collect();
        // A program's example may have spaces at its edges, so only a common indent is dropped.
        let text = textwrap::dedent(&text);
        let lines: Vec<&str> = text.lines().collect();
        let judge = judge.unwrap_or(match () {
            () if boj::is_its_page(&lines) => Judge::Boj,
            () if cses::is_its_page(&lines) => Judge::Cses,
            () => Judge::Leetcode,
        });
        let page = match judge {
            Judge::Leetcode => {
                leetcode::read(&Vec::from_iter(lines.iter().map(|it| it.trim_end())))
            }
            Judge::Boj => boj::read(&lines),
            Judge::Cses => cses::read(&lines),
        };
        let seconds = page.seconds.filter(|&seconds| seconds > 0.0);
        Ok(Page { judge, seconds, megabytes: page.megabytes.filter(|&size| size > 0), ..page })
    }

    pub fn ensure_usable(&self) -> Result<()> {
        if let Some(refusal) = self.refusal {
            bail!(refusal);
        }
        let headings = match self.judge {
            Judge::Boj => "`예제 입력 1` and `예제 출력 1`",
            Judge::Leetcode | Judge::Cses => "`Input:` and `Output:`",
        };
        ensure!(
            !self.examples.is_empty(),
            "the page has no example under {headings}. This tool reads pages of LeetCode (in \
             English), BOJ and CSES. If it is one of those, copy all of it. If not, leave out \
             --from, and write the table yourself"
        );
        Ok(())
    }
}

/// rustc refuses a comment that holds a mark of the direction of writing.
fn is_shown(c: char) -> bool {
    let is_direction = matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    matches!(c, '\n' | '\t') || !(c.is_control() || is_direction)
}

/// What follows a label such as `Input:` on its line. A label alone needs no colon.
fn after_label<'a>(line: &'a str, label: &str) -> Option<&'a str> {
    let (start, rest) = line.split_once([':', '：']).unwrap_or((line, ""));
    start.trim().eq_ignore_ascii_case(label).then_some(rest.trim())
}

fn has_label(line: &str, label: &str) -> bool {
    after_label(line, label).is_some()
}

/// `Example`, `Example 2` or `Example 2:`.
fn is_example_heading(line: &str) -> bool {
    has_label(line.trim_end_matches(|c: char| c.is_ascii_digit() || ": ".contains(c)), "example")
}

/// The lines before the first that is an end.
fn until<'a, 'b>(lines: &'a [&'b str], is_end: impl Fn(&str) -> bool) -> &'a [&'b str] {
    &lines[..lines.iter().position(|line| is_end(line)).unwrap_or(lines.len())]
}

/// The lines after the first that is a start, or none.
fn after<'a>(lines: &'a [&'a str], is_start: impl Fn(&str) -> bool) -> &'a [&'a str] {
    lines.get(until(lines, is_start).len() + 1..).unwrap_or_default()
}

/// The lines as one text, with no blank line at either end.
fn joined(lines: &[&str]) -> String {
    Vec::from_iter(lines.iter().map(|line| line.trim_end())).join("\n").trim_matches('\n').into()
}

/// The number that stands before `unit`, as in `0.5 초` or `512MB`.
fn amount<T: std::str::FromStr>(line: &str, unit: &str) -> Option<T> {
    let before = line.to_lowercase().split_once(unit)?.0.trim_end().to_string();
    before.rsplit(|c: char| !c.is_ascii_digit() && c != '.').next()?.parse().ok()
}

/// The problem's number, if the line is its address. `before` is the part in front of the number.
fn number_in_address(line: &str, before: &str) -> Option<u32> {
    line.split_once(before)?.1.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok()
}

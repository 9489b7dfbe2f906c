//! The examples of a program, parted from what the page and the copying put around them.

use super::{Example, until};
use crate::wording::shorten;

const LONGEST_QUOTE: usize = 50;

/// The lines under an example's two headings, with their spaces.
pub struct RawExample<'a> {
    pub input: Vec<&'a str>,
    /// An explanation may follow the output, under no heading.
    pub below: Vec<&'a str>,
}

/// The examples, and a sentence on each guess that was made. `statement` is the page above them.
pub fn examples(samples: &[RawExample], statement: &[&str]) -> (Vec<Example>, Vec<String>) {
    let (mut blocks, mut guesses) = (Vec::new(), Vec::new());
    for (RawExample { input, below }, number) in samples.iter().zip(1..) {
        let (output, guess) = output(without_blank_ends(below), statement);
        guesses.extend(guess.map(|guess| format!("In example {number}, {guess}")));
        blocks.extend([input, output].map(|lines| without_blank_ends(lines).to_vec()));
    }
    // With no input to compare with, the spaces may be part of a drawing.
    if blocks.iter().step_by(2).any(|input| !input.is_empty()) {
        if drop_margin(&mut blocks, |lines| lines.first_mut(), |line| line.strip_prefix(' ')) {
            guesses.push("Every input and output began with a space, which is dropped.".into());
        }
        drop_margin(&mut blocks, |lines| lines.last_mut(), |line| line.strip_suffix([' ', '\t']));
    }
    let example = |pair: &[Vec<&str>]| {
        let output: Vec<&str> = pair[1].iter().map(|line| line.trim_end()).collect();
        Example { input: pair[0].join("\n"), output: output.join("\n"), explanation: String::new() }
    };
    (blocks.chunks(2).map(example).collect(), guesses)
}

/// Only a Korean sentence is taken for an explanation, as programs seldom print one. Any other is
/// kept: to drop it would accept a program that fails to print it.
fn output<'a>(below: &'a [&'a str], statement: &[&str]) -> (&'a [&'a str], Option<String>) {
    let is_quoted = |line: &str| statement.iter().any(|said| said.contains(line.trim()));
    let is_korean = |line: &str| line.trim_end().ends_with("다.");
    let is_sentence = |line: &str| {
        let words = line.split(' ').filter(|word| word.contains(char::is_alphabetic));
        is_korean(line) || (line.trim_end().ends_with(['.', ':']) && words.count() >= 4)
    };
    let before = until(below, |line| is_sentence(line) && !is_quoted(line));
    let Some(sentence) = below.get(before.len()).filter(|_| !before.is_empty()) else {
        return (below, None);
    };
    let lines = format!("the lines from `{}` on", shorten(sentence.trim(), LONGEST_QUOTE));
    match is_korean(sentence) {
        true => (before, Some(format!("{lines} are not taken for output."))),
        false => {
            let advice = "If they only explain it, delete them in cases.toml.";
            (below, Some(format!("{lines} are taken for output. {advice}")))
        }
    }
}

fn without_blank_ends<'a>(lines: &'a [&'a str]) -> &'a [&'a str] {
    let end = lines.iter().rposition(|line| !line.is_empty()).map_or(0, |last| last + 1);
    &lines[until(&lines[..end], |line| !line.is_empty()).len()..end]
}

/// Drops the spaces that every block has at one edge, and says whether there were any. A copy puts
/// them on each line, or only on the outer one.
fn drop_margin<'a>(
    blocks: &mut [Vec<&'a str>],
    outer: for<'b> fn(&'b mut Vec<&'a str>) -> Option<&'b mut &'a str>,
    strip: fn(&str) -> Option<&str>,
) -> bool {
    let strip_all = |lines: Vec<&mut &'a str>| {
        let all_have_one = lines.iter().all(|line| strip(line).is_some());
        for line in lines.into_iter().filter(|_| all_have_one) {
            *line = strip(line).unwrap_or(line);
        }
        all_have_one
    };
    let mut had_margin = false;
    while strip_all(blocks.iter_mut().flatten().filter(|line| !line.is_empty()).collect())
        || strip_all(blocks.iter_mut().filter_map(outer).collect())
    {
        had_margin = true;
    }
    had_margin
}

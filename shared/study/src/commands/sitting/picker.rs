//! The course as a list, to pick a problem from.

use super::screen::{Screen, width};
use crate::course::{Problem, Workspace, normalize};
use crate::progress::record::Record;
use crate::progress::route::mark;
use crate::wording::columns;
use anyhow::Result;
use console::{Key, Term, style, truncate_str};

/// Below the list: a gap, two lines, and the cursor.
const FOOTER_ROWS: usize = 4;

pub enum Picked {
    Problem(usize),
    /// The key that ended it.
    Nothing(Key),
}

/// Typing narrows the list to the problems that have those letters, or that number.
pub fn pick(workspace: &Workspace, problems: &[Problem], present: &str) -> Result<Picked> {
    let (terminal, lines) = (Term::stdout(), lines(workspace, problems));
    let mut at = problems.iter().position(|problem| problem.name == present).unwrap_or(0);
    let (mut typed, mut fitting) = (String::new(), Vec::from_iter(0..problems.len()));
    loop {
        let height = usize::from(terminal.size().0).saturating_sub(FOOTER_ROWS).max(1);
        let last = fitting.len().saturating_sub(1);
        let top = at.saturating_sub(height / 2).min(fitting.len().saturating_sub(height));
        let mut screen = Screen::default();
        for (row, &index) in fitting.iter().enumerate().skip(top).take(height) {
            let line = format!("{} {}", if row == at { ">" } else { " " }, lines[index]);
            let line = style(truncate_str(&line, width(), "…"));
            screen.add(&format!("{}\n", if row == at { line.reverse() } else { line }));
        }
        let found = format!("{} of {}. Type to search: {typed}", fitting.len(), problems.len());
        screen.show(&format!("{found}\n↑ ↓ move  Enter opens  Esc goes back"));

        let key = terminal.read_key_raw()?;
        let searched = typed.len();
        match key {
            Key::Enter if !fitting.is_empty() => return Ok(Picked::Problem(fitting[at])),
            Key::Escape | Key::CtrlC => return Ok(Picked::Nothing(key)),
            Key::ArrowUp => at = at.saturating_sub(1),
            Key::ArrowDown => at = last.min(at + 1),
            Key::PageUp => at = at.saturating_sub(height),
            Key::PageDown => at = last.min(at + height),
            Key::Home => at = 0,
            Key::End => at = last,
            Key::Backspace => drop(typed.pop()),
            Key::Char(letter) if !letter.is_control() => typed.push(letter),
            _ => {}
        }
        if typed.len() != searched {
            let wanted = normalize(&typed);
            let has_it = |&index: &usize| {
                normalize(&format!("{} {}", lines[index], problems[index].title)).contains(&wanted)
            };
            fitting = (0..problems.len()).filter(has_it).collect();
            let is_named = |&index: &usize| {
                let Problem { name, forms, .. } = &problems[index];
                let mut numbers = forms.iter().filter_map(|form| form.number);
                normalize(name) == wanted || numbers.any(|number| number.to_string() == wanted)
            };
            at = fitting.iter().position(is_named).unwrap_or(0);
        }
    }
}

fn lines(workspace: &Workspace, problems: &[Problem]) -> Vec<String> {
    let record = Record::read(workspace);
    let row = |problem: &Problem| {
        let chapter = problem.course.as_ref().map_or("Your own", |course| &course.chapter);
        let kind = match () {
            () if record.progress(problem).is_due() => "due",
            () if problem.is_short() => "short",
            () if problem.is_exercise() => "exercise",
            () => "",
        };
        let cells = [chapter, mark(&record, problem), &problem.name, kind];
        cells.into_iter().map(String::from).chain([problem.judges()]).collect()
    };
    columns(&Vec::from_iter(problems.iter().map(row)), 0..0).lines().map(String::from).collect()
}

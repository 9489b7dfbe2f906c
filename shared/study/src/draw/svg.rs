//! The tree as a picture for a lesson, on its own background so that it suits any page.

mod figure;
mod layout;
mod markup;
mod thumbnail;

use crate::trace::model::Tree;
use crate::wording::{counted, one_line, shorten};
use figure::PrunedLabels;
use layout::Direction;
use markup::{Drawing, mark, text, text_width};

/// The width of a README on GitHub. A wider picture is shrunk to it.
const PAGE_WIDTH: i32 = 830;
const WIDEST_READABLE: i32 = 1000;
const MARGIN: i32 = 20;
const LINE_HEIGHT: i32 = 19;
const LONGEST_TITLE: usize = 90;
const LONGEST_LINE: usize = 128;

pub fn render(tree: &Tree) -> String {
    let notes = notes(tree);
    let drawing = draw_tree(tree);
    let width = PAGE_WIDTH.max(drawing.width + 2 * MARGIN);
    let left = (width - drawing.width) / 2;
    let top = 56 + LINE_HEIGHT * notes.len() as i32;
    let height = top + drawing.height + 58;

    let title = title(tree);
    let mut body = text("title", MARGIN, 26, &title);
    for (note, line) in notes.iter().zip(0..) {
        body += &text("note", MARGIN, 48 + LINE_HEIGHT * line, note);
    }
    body += &markup::moved(left, top, &drawing.markup);
    body += &markup::moved(MARGIN, height - 24, &legend(tree));
    format!(
        include_str!("svg/frame.svg"),
        width = width,
        height = height,
        title = markup::escape(&format!("{title}. {}.", tree.summary(tree.totals))),
        style = include_str!("svg/style.css"),
        body = body,
    )
}

/// From the top down and with whole labels if that fits the page, or else the next best that does.
fn draw_tree(tree: &Tree) -> Drawing {
    let Some(root) = &tree.root else { return Drawing::default() };
    let draw = |labels, direction| layout::draw(&figure::state(&[root], labels, tree), direction);

    let roomy = draw(PrunedLabels::Whole, Direction::Down);
    if roomy.width + 2 * MARGIN <= PAGE_WIDTH {
        return roomy;
    }
    let compact = draw(PrunedLabels::Endings, Direction::Down);
    let sideways = draw(PrunedLabels::Endings, Direction::Right);
    if compact.width <= WIDEST_READABLE.max(sideways.width) { compact } else { sideways }
}

/// An input as long as a Sudoku is left to the root's thumbnail.
fn title(tree: &Tree) -> String {
    let input = tree.caption.as_ref().unwrap_or(&tree.input);
    let title = format!("{}: {}", tree.title, one_line(input));
    if title.len() <= LONGEST_TITLE && !input.is_empty() { title } else { tree.title.clone() }
}

/// The lines under the title.
fn notes(tree: &Tree) -> Vec<String> {
    let mut notes = wrap(&format!("Approach: {}. {}", tree.approach, tree.rule.replace('`', "")));
    if tree.root.is_none() {
        notes.push(tree.why_empty().into());
    }
    if tree.stopped_early {
        notes.push("The search stops as soon as it has the solution it wants.".into());
    }
    if !tree.omitted.is_zero() {
        notes.push(format!("Counted but not drawn: {}.", tree.summary(tree.omitted)));
    }
    let halts = tree.overflow.iter().chain(&tree.failure);
    notes.extend(halts.flat_map(|halt| wrap(&halt.to_string())));
    notes
}

/// SVG text does not wrap by itself.
fn wrap(paragraph: &str) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in paragraph.split_whitespace() {
        match lines.last_mut() {
            Some(line) if line.len() + word.len() < LONGEST_LINE => *line += &format!(" {word}"),
            _ => lines.push(shorten(word, LONGEST_LINE)),
        }
    }
    lines
}

/// The symbols, with the totals.
fn legend(tree: &Tree) -> String {
    let totals = tree.totals;
    let (calls, shown) = match (tree.is_search, tree.knows_solutions) {
        (false, _) => (counted(totals.nodes, "call"), 1),
        (true, knows) => (counted(totals.nodes, "node") + " entered", if knows { 5 } else { 2 }),
    };
    let entries = [
        ("branch", calls),
        ("pruned", counted(totals.pruned, "choice") + " pruned"),
        ("solution", counted(totals.solutions, "solution")),
        ("dead-end", "dead end".into()),
        ("fruitful", "leads to a solution".into()),
    ];
    let mut legend = String::new();
    let mut x = 0;
    for (kind, words) in entries.into_iter().take(shown) {
        legend += &(mark(kind, x + 8, 0) + &text("legend", x + 22, 0, &words));
        x += text_width(&words) + 48;
    }
    legend
}

//! What each node looks like: a card for a state, and one short list for a run of pruned choices.

use super::markup::{Drawing, mark, moved, text, text_width};
use super::thumbnail;
use crate::trace::model::{Counts, Kind, Node, Scene, Tree};
use crate::wording::shorten;

const LINE_HEIGHT: i32 = 14;
const PADDING: i32 = 5;
const LONGEST_LINE: usize = 24;
const MOST_PRUNED_LINES: usize = 6;

/// A drawing with its corner at 0, 0, and the figures that hang from it.
pub struct Figure {
    pub width: i32,
    pub height: i32,
    pub markup: String,
    /// The class of the edge that leads here.
    pub edge: &'static str,
    pub children: Vec<Figure>,
}

/// How much of a pruned choice's label is written.
#[derive(Clone, Copy)]
pub enum PrunedLabels {
    Whole,
    /// Only what sets it apart from its siblings: "row 1, col 2" becomes "2".
    Endings,
}

/// The last node of `path`, with all that is below it.
pub fn state(path: &[&Node], pruned_labels: PrunedLabels, tree: &Tree) -> Figure {
    let node = path[path.len() - 1];
    let dropped_words = match pruned_labels {
        PrunedLabels::Whole => 0,
        PrunedLabels::Endings => count_shared_words(&node.children),
    };
    let runs = node.children.chunk_by(|a, b| a.kind == Kind::Pruned && b.kind == Kind::Pruned);
    let mut children: Vec<Figure> = runs
        .map(|run| match run[0].kind {
            Kind::Pruned => pruned(run, dropped_words),
            _ => state(&[path, &[&run[0]]].concat(), pruned_labels, tree),
        })
        .collect();
    if !node.omitted.is_zero() {
        children.push(omitted(node.omitted));
    }

    let class = match node.kind {
        Kind::Solution => "solution",
        Kind::DeadEnd => "dead-end",
        Kind::Branch | Kind::Pruned | Kind::Unfinished => "branch",
    };
    let mut figure = card(class, thumbnail::draw(path), &lines(path, tree));
    if class != "branch" {
        figure.markup += &mark(class, figure.width - 2, 0);
    }
    let has_solution = node.kind == Kind::Solution || node.omitted.solutions > 0;
    if has_solution || children.iter().any(|child| child.edge == "fruitful") {
        figure.edge = "fruitful";
    }
    Figure { children, ..figure }
}

/// The text of a card. A label of several variables gets a line for each. Below the root of a
/// search the choice says more than the call, and takes less room.
fn lines(path: &[&Node], tree: &Tree) -> Vec<(&'static str, String)> {
    let (node, is_search) = (path[path.len() - 1], tree.is_search);
    let mut lines: Vec<(&str, String)> = Vec::new();
    if let Some(call) = node.unnamed_call().filter(|_| !is_search || path.len() == 1) {
        lines.extend(call_lines(call).into_iter().map(|line| ("label", line)));
    } else if node.is_named || node.changes.is_empty() {
        lines.push(("label", node.label.clone()));
    } else {
        lines.extend(["detail", "label", "label"].into_iter().zip(node.changes.clone()));
    }
    let is_news = |answer: &&String| {
        let is_in_label = node.label.contains(&answer.replace(' ', ","));
        !tree.best.is_empty() || answer.len() <= LONGEST_LINE && !is_in_label
    };
    let is_board = matches!(node.scene, Some(Scene::Board { .. }));
    lines.extend(
        node.recorded
            .iter()
            .filter(|_| !is_board)
            .find(is_news)
            .map(|answer| ("found", answer.clone())),
    );
    lines.extend(node.memo.then(|| ("aside", "from the memo".into())));
    lines.extend((node.repeat || node.again).then(|| ("aside", "repeat".into())));
    lines.extend((node.base_case && !is_search).then(|| ("aside", "base case".into())));
    let is_telling = |value: &&String| !is_search || value.parse::<i64>().is_ok();
    lines.extend(
        node.returned.iter().filter(is_telling).map(|value| ("aside", format!("→ {value}"))),
    );
    lines.into_iter().map(|(class, line)| (class, shorten(&line, LONGEST_LINE))).collect()
}

/// A call that is too long for one line has its name on the first, and then its arguments.
fn call_lines(call: &str) -> Vec<String> {
    let split = call.split_once('(').filter(|_| call.chars().count() > LONGEST_LINE);
    let Some((name, arguments)) = split else { return vec![call.into()] };
    let arguments = arguments.split_inclusive(", ").map(|argument| argument.trim_end().into());
    [format!("{name}(")].into_iter().chain(arguments).collect()
}

fn omitted(counts: Counts) -> Figure {
    let mut lines = vec![format!("{} more", counts.nodes + counts.pruned), "not drawn".into()];
    if counts.solutions > 0 {
        lines.push(format!("({} ✓)", counts.solutions));
    }
    card("omitted", None, &lines.into_iter().map(|line| ("aside", line)).collect::<Vec<_>>())
}

/// A box around a thumbnail and some lines of text, each with its class.
fn card(class: &'static str, thumbnail: Option<Drawing>, lines: &[(&str, String)]) -> Figure {
    let picture = thumbnail.unwrap_or_default();
    let widest = lines.iter().map(|(_, line)| text_width(line)).fold(picture.width, i32::max);
    let width = widest + 2 * PADDING;
    let text_top = PADDING + picture.height + 2;
    let height = text_top + LINE_HEIGHT * lines.len() as i32 + PADDING;

    let mut markup =
        format!("<rect class=\"card {class}\" width=\"{width}\" height=\"{height}\" rx=\"6\"/>\n");
    if picture.height > 0 {
        markup += &moved((width - picture.width) / 2, PADDING, &picture.markup);
    }
    for ((class, line), row) in lines.iter().zip(0..) {
        markup += &text(class, width / 2, text_top + LINE_HEIGHT * row + LINE_HEIGHT / 2, line);
    }
    Figure { width, height, markup, edge: class, children: vec![] }
}

/// Pruned siblings that were tried one after another.
fn pruned(run: &[Node], dropped_words: usize) -> Figure {
    let ending = |node: &Node| {
        let ending = node.label.splitn(dropped_words + 1, ' ').last().unwrap_or_default();
        shorten(ending, LONGEST_LINE) + if node.by_bound { " (bound)" } else { "" }
    };
    let labels: Vec<String> = run.iter().map(ending).collect();
    let (mut width, mut height, mut markup) = (0, 0, String::new());
    for line in labels.chunks(labels.len().div_ceil(MOST_PRUNED_LINES)).map(|few| few.join("; ")) {
        let middle = height + LINE_HEIGHT / 2 + 1;
        markup += &(mark("pruned", 4, middle) + &text("refused", 11, middle, &line));
        width = width.max(11 + text_width(&line));
        height += LINE_HEIGHT;
    }
    Figure { width, height, markup, edge: "pruned", children: vec![] }
}

/// How many words begin every label. A bare value would not say what it is the value of.
fn count_shared_words(siblings: &[Node]) -> usize {
    let [first, others @ ..] = siblings else { return 0 };
    let shared_with = |other: &Node| {
        first.label.split(' ').zip(other.label.split(' ')).take_while(|(a, b)| a == b).count()
    };
    others.iter().map(shared_with).min().filter(|_| first.is_named).unwrap_or(0)
}

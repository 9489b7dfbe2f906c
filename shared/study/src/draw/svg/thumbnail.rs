//! A small picture of a state, for the scenes that are made of squares.

use super::markup::{Drawing, text};
use crate::trace::model::{Kind, Node, Scene, Square};

/// The side of a square, before scaling.
const SIDE: usize = 10;
/// A scene with more rows or columns than this is drawn only at the root and the solutions.
const SMALL_SCENE: usize = 8;
const LARGEST_SCENE: usize = 12;
const SCALE: f64 = 1.5;

/// The state at the end of `path`, with the choices that it prunes crossed out.
pub fn draw(path: &[&Node]) -> Option<Drawing> {
    let node = path.last()?;
    let (rows, cols, mut markup) = match node.scene.as_ref()? {
        Scene::Lists { .. } => return None,
        Scene::Board { size, queens, blocked } => {
            (*size, *size, board(*size, blocked, node.square) + &pieces(queens, givens(path)))
        }
        Scene::Grid { rows, box_size } => {
            let filled = tiles("chosen", path.iter().filter_map(|node| node.square));
            (rows.len(), widest(rows), grid(rows, &filled) + &boxes(rows, *box_size))
        }
        Scene::Walk { rows, .. } => (rows.len(), widest(rows), grid(rows, &trail(path))),
    };
    let is_landmark = path.len() == 1 || node.kind == Kind::Solution;
    if rows.max(cols) > if is_landmark { LARGEST_SCENE } else { SMALL_SCENE } {
        return None;
    }

    // A letter under a cross could not be read.
    if matches!(node.scene, Some(Scene::Board { .. })) {
        let pruned = node.children.iter().filter(|child| child.kind == Kind::Pruned);
        markup += &shapes("cross", "m3 3 4 4m0-4-4 4", pruned.filter_map(|child| child.square));
    }
    let pixels = |squares: usize| ((squares * SIDE) as f64 * SCALE) as i32;
    Some(Drawing {
        width: pixels(cols),
        height: pixels(rows),
        markup: format!("<g transform=\"scale({SCALE})\">\n{markup}</g>\n"),
    })
}

fn board(size: usize, blocked: &[Square], chosen: Option<Square>) -> String {
    let mut markup = tiles("light", squares(size, size).filter(|(row, col)| (row + col) % 2 == 0));
    markup += &tiles("dark", squares(size, size).filter(|(row, col)| (row + col) % 2 == 1));
    markup += &tiles("wall", blocked.iter().copied());
    markup + &tiles("chosen", chosen)
}

/// The queens that stood there before the search began.
fn givens<'a>(path: &[&'a Node]) -> &'a [Square] {
    if let Some(Scene::Board { queens, .. }) = &path[0].scene { queens } else { &[] }
}

fn pieces(queens: &[Square], givens: &[Square]) -> String {
    let mut markup = tiles("given", givens.iter().copied());
    for queen @ (row, col) in queens {
        let (x, y) = (col * SIDE, row * SIDE);
        let class = if givens.contains(queen) { "queen fixed" } else { "queen" };
        markup += &format!("<use href=\"#queen\" class=\"{class}\" x=\"{x}\" y=\"{y}\"/>\n");
    }
    markup
}

/// Squares of one character each, with `highlight` drawn under the characters.
fn grid(rows: &[String], highlight: &str) -> String {
    let mut walls = Vec::new();
    let mut letters = String::new();
    for (row, line) in rows.iter().enumerate() {
        for (col, letter) in line.chars().enumerate() {
            let (x, y) = centre((row, col));
            match letter {
                '#' => walls.push((row, col)),
                '.' | ' ' => {}
                _ => letters += &text("letter", x, y, &letter.to_string()),
            }
        }
    }
    tiles("plain", squares(rows.len(), widest(rows))) + &tiles("wall", walls) + highlight + &letters
}

fn boxes(rows: &[String], box_size: usize) -> String {
    let is_corner =
        |&(row, col): &Square| row.is_multiple_of(box_size) && col.is_multiple_of(box_size);
    let corners = squares(rows.len(), widest(rows)).filter(is_corner);
    shapes("box", &outline(box_size * SIDE), corners)
}

/// The line through the heads of a walk.
fn trail(path: &[&Node]) -> String {
    let mut heads = path.iter().filter_map(|node| match node.scene {
        Some(Scene::Walk { head, .. }) => head,
        _ => None,
    });
    let points: Vec<_> = heads.clone().map(centre).map(|(x, y)| format!("{x},{y}")).collect();
    // Jumps cross each other, and a thick line would blot them out.
    let is_jump = |(a, b): (Square, Square)| a.0.abs_diff(b.0) + a.1.abs_diff(b.1) > 1;
    let has_jumps = heads.clone().zip(heads.clone().skip(1)).any(is_jump);
    let class = if has_jumps { "trail thin" } else { "trail" };
    let line = format!("<polyline class=\"{class}\" points=\"{}\"/>\n", points.join(" "));
    line + &tiles("chosen", heads.next_back())
}

fn tiles(class: &str, squares: impl IntoIterator<Item = Square>) -> String {
    shapes(class, &outline(SIDE), squares)
}

fn outline(side: usize) -> String {
    format!("h{side}v{side}h-{side}z")
}

/// One path that repeats `shape` from the corner of each square.
fn shapes(class: &str, shape: &str, squares: impl IntoIterator<Item = Square>) -> String {
    let from_corner = |(row, col): Square| format!("M{} {}{shape}", col * SIDE, row * SIDE);
    let path: String = squares.into_iter().map(from_corner).collect();
    if path.is_empty() { path } else { format!("<path class=\"{class}\" d=\"{path}\"/>\n") }
}

fn squares(rows: usize, cols: usize) -> impl Iterator<Item = Square> {
    (0..rows).flat_map(move |row| (0..cols).map(move |col| (row, col)))
}

fn centre((row, col): Square) -> (i32, i32) {
    ((col * SIDE + SIDE / 2) as i32, (row * SIDE + SIDE / 2) as i32)
}

fn widest(rows: &[String]) -> usize {
    rows.iter().map(|row| row.chars().count()).max().unwrap_or(0)
}

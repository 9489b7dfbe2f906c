//! Putting what a picture shows into one line, as the name of a solution.

use super::painter::Painter;
use super::state::State;
use crate::course::PictureKind;
use crate::course::picture::ChessPiece;
use crate::trace::model::{Scene, Square};

/// `trail` is the squares of the calls from the root.
pub fn of(painter: &Painter, state: &State, trail: &[Square]) -> Option<String> {
    match &state.scene {
        Scene::Board { queens, .. } => {
            let is_bishop = painter.picture.piece == Some(ChessPiece::Bishop);
            let pieces = if is_bishop { "bishops" } else { "queens" };
            (!queens.is_empty()).then(|| format!("{pieces} {}", listed(queens)))
        }
        Scene::Grid { rows, .. } => Some(rows.join("/").replace(' ', ".")),
        Scene::Walk { rows, head } => walk(&painter.words(), rows, trail, head.is_some()),
        Scene::Lists { lists } if painter.picture.kind == PictureKind::Sum => {
            let digit = |letter: char| {
                let owned = lists.iter().find(|(_, owner)| owner.contains(&letter.to_string()));
                owned.map(|(digit, _)| digit.as_str())
            };
            let numbers = painter.words().into_iter().map(|word| word.chars().map(digit).collect());
            let mut numbers: Vec<String> = numbers.collect::<Option<_>>()?;
            let result = numbers.pop()?;
            Some(format!("{} = {result}", numbers.join(" + ")))
        }
        Scene::Lists { lists } => {
            let bucket = |(_, amounts): &(String, Vec<String>)| format!("[{}]", amounts.join(","));
            Some(Vec::from_iter(lists.iter().map(bucket)).join(" "))
        }
    }
}

/// Such as `(0,0) ↓→→`, with the word that it spells. Jumps have each of their squares.
fn walk(
    words: &[String],
    rows: &[String],
    mut trail: &[Square],
    is_on_grid: bool,
) -> Option<String> {
    let spelled = |trail: &[Square]| -> Option<String> {
        let letters = trail.iter().map(|&(row, col)| rows[row].chars().nth(col));
        letters.collect::<Option<String>>().filter(|word| words.contains(word))
    };
    // Some find their word one call late, on a square that is no part of it.
    let shorter = &trail[..trail.len().checked_sub(1)?];
    if is_on_grid && spelled(trail).is_none() && !shorter.is_empty() && spelled(shorter).is_some() {
        trail = shorter;
    }
    let arrow = |pair: &[Square]| {
        let change = |from: usize, to: usize| to as i64 - from as i64;
        match (change(pair[0].0, pair[1].0), change(pair[0].1, pair[1].1)) {
            (-1, 0) => Some('↑'),
            (1, 0) => Some('↓'),
            (0, -1) => Some('←'),
            (0, 1) => Some('→'),
            _ => None,
        }
    };
    let arrows: Option<String> = trail.windows(2).map(arrow).collect();
    let path = arrows.map_or_else(|| listed(trail), |it| format!("{} {it}", listed(&trail[..1])));
    let word = spelled(trail).map(|word| format!("\"{word}\" from "));
    Some(word.unwrap_or_default() + path.trim_end())
}

fn listed(squares: &[Square]) -> String {
    Vec::from_iter(squares.iter().map(|(row, col)| format!("({row},{col})"))).join(" ")
}

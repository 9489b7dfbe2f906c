//! Places a tree of figures: subtrees as close as they fit, each parent centred on its children.
//!
//! "Along" runs from the root to the leaves, and "across" from one sibling to the next.

use super::figure::Figure;
use super::markup::{Drawing, moved};
use std::ops::Range;

const LEVEL_GAP: i32 = 34;
const SIBLING_GAP: i32 = 10;
const COUSIN_GAP: i32 = 16;

#[derive(Clone, Copy)]
pub enum Direction {
    Down,
    Right,
}

impl Direction {
    /// Turns x and y into across and along, or back again.
    fn turn(self, x: i32, y: i32) -> (i32, i32) {
        match self {
            Direction::Down => (x, y),
            Direction::Right => (y, x),
        }
    }
}

struct Subtree<'a> {
    figure: &'a Figure,
    /// How far across it is from its parent.
    offset: i32,
    /// The room it takes at each depth.
    levels: Vec<Level>,
    children: Vec<Subtree<'a>>,
}

struct Level {
    /// Measured from the centre of the subtree's root.
    across: Range<i32>,
    along: i32,
}

pub fn draw(root: &Figure, direction: Direction) -> Drawing {
    let tree = arrange(root, direction);
    let start = tree.levels.iter().map(|level| level.across.start).fold(0, i32::min);
    let end = tree.levels.iter().map(|level| level.across.end).fold(0, i32::max);
    let length: i32 = tree.levels.iter().map(|level| level.along + LEVEL_GAP).sum();
    let (width, height) = direction.turn(end - start, length - LEVEL_GAP);
    Drawing { width, height, markup: paint(&tree, (-start, 0), &tree.levels, direction) }
}

fn arrange(figure: &Figure, direction: Direction) -> Subtree<'_> {
    let mut children: Vec<_> = figure.children.iter().map(|f| arrange(f, direction)).collect();
    let (across, along) = direction.turn(figure.width, figure.height);
    let mut levels = vec![Level { across: -across / 2..across / 2, along }];
    levels.extend(pack_side_by_side(&mut children));
    Subtree { figure, offset: 0, levels, children }
}

/// Sets each offset so that no two subtrees overlap and the row is centred. Gives the room it takes.
fn pack_side_by_side(subtrees: &mut [Subtree]) -> Vec<Level> {
    let mut packed: Vec<Level> = Vec::new();
    let mut offset = 0;
    for subtree in subtrees.iter_mut() {
        for (depth, (taken, level)) in packed.iter().zip(&subtree.levels).enumerate() {
            let gap = if depth == 0 { SIBLING_GAP } else { COUSIN_GAP };
            offset = offset.max(taken.across.end + gap - level.across.start);
        }
        subtree.offset = offset;
        for (depth, level) in subtree.levels.iter().enumerate() {
            let level = level.shifted(offset);
            match packed.get_mut(depth) {
                Some(taken) => {
                    taken.across.end = level.across.end;
                    taken.along = taken.along.max(level.along);
                }
                None => packed.push(level),
            }
        }
    }
    let middle = offset / 2;
    subtrees.iter_mut().for_each(|subtree| subtree.offset -= middle);
    packed.iter().map(|level| level.shifted(-middle)).collect()
}

impl Level {
    fn shifted(&self, by: i32) -> Level {
        Level { across: self.across.start + by..self.across.end + by, along: self.along }
    }
}

/// Draws `tree` with its edge arriving at `across`, `along`. `levels` are those of the whole tree,
/// from this depth on, so that cousins line up.
fn paint(
    tree: &Subtree,
    (across, along): (i32, i32),
    levels: &[Level],
    direction: Direction,
) -> String {
    let point = |across, along| {
        let (x, y) = direction.turn(across, along);
        format!("{x} {y}")
    };
    let Figure { width, height, .. } = *tree.figure;
    let (breadth, length) = direction.turn(width, height);
    let level_end = along + levels[0].along;
    let (bend, next_level) = (level_end + LEVEL_GAP / 2, level_end + LEVEL_GAP);

    let mut markup = String::new();
    for child in &tree.children {
        let to = across + child.offset;
        let stem = format!("M{}L{}", point(across, along + length), point(across, level_end));
        let curve = [point(across, bend), point(to, bend), point(to, next_level)].join(" ");
        markup += &format!("<path class=\"edge {}\" d=\"{stem}C{curve}\"/>\n", child.figure.edge);
        markup += &paint(child, (to, next_level), &levels[1..], direction);
    }
    let (x, y) = direction.turn(across - breadth / 2, along);
    markup + &moved(x, y, &tree.figure.markup)
}

//! Finding which of an attempt's variables make the problem's picture, from how their values move.
//! Where the values leave a doubt, there is no picture.

use super::grids::{self, INPUT_GRID};
use super::painter::Painter;
use super::playback::{DEPTH, Playback};
use crate::course::picture::ChessPiece;
use crate::course::{Picture, PictureKind};
use crate::trace::model::{Scene, Square, StepKind};
use crate::trace::value::Value;
use crate::trace::variables::Variables;
use std::collections::{HashMap, HashSet};
use std::rc::Rc;

const MOST_STEPS_READ: usize = 3000;

/// One or two variables that may name a square.
type Names = Vec<String>;

/// A choice that a call made or pruned.
struct Try {
    call: usize,
    /// That call's variables as it began, and as it chose.
    began: Rc<Variables>,
    chose: Rc<Variables>,
    /// The new call's, unless it was pruned.
    entered: Option<Rc<Variables>>,
}

struct Evidence {
    input: Rc<Variables>,
    first: Rc<Variables>,
    tries: Vec<Try>,
    /// The source without spaces and casts, so that `board[r as usize][c]` has `[r][c]` in it.
    code: String,
}

pub fn painter(pictures: &[Picture], run: &Playback) -> Option<Painter> {
    let lines = run.tree.source.iter().map(|line| line.text.replace(" as usize", ""));
    let code = lines.collect::<String>().replace(' ', "");
    let evidence =
        Evidence { input: run.input.clone(), first: run.first()?, tries: tries(run), code };
    pictures.iter().map(without_our_names).find_map(|picture| {
        let mut painter = match picture.kind {
            PictureKind::Walk => evidence.walk(picture),
            _ => evidence.filled_in(&picture).or_else(|| evidence.one_in_each_row(picture)),
        }?;
        if painter.picture.choice.is_empty() {
            painter.picture.choice = evidence.choice(&painter).unwrap_or_default();
        }
        Some(painter)
    })
}

/// A learner's variable may mean something other than ours of the same name.
fn without_our_names(picture: &Picture) -> Picture {
    let of_input = |name: &Option<String>| name.clone().filter(|name| name.starts_with("input."));
    Picture {
        variable: None,
        size: of_input(&picture.size).or(picture.size.clone().filter(|n| n.parse::<u8>().is_ok())),
        blocked: of_input(&picture.blocked),
        choice: Vec::new(),
        head: Vec::new(),
        marks: None,
        finds: None,
        limit: None,
        no_square: None,
        searches: Vec::new(),
        ..picture.clone()
    }
}

fn tries(run: &Playback) -> Vec<Try> {
    let mut entries: HashMap<usize, Rc<Variables>> = HashMap::new();
    let tries = run.sights().take(MOST_STEPS_READ).filter_map(|moment| {
        let (chose, entered) = match moment.step.kind {
            StepKind::Prune => (moment.now, None),
            StepKind::Call => {
                entries.insert(moment.call, moment.now.clone());
                (moment.caller?, Some(moment.now))
            }
            _ => return None,
        };
        let call = run.parents[moment.step.node]?;
        Some(Try { call, began: entries.get(&call)?.clone(), chose, entered })
    });
    tries.collect()
}

fn names(variables: &Variables) -> impl Iterator<Item = String> {
    variables.0.iter().map(|(name, _)| name.to_string())
}

/// Each number or pair alone, and each two numbers in either order.
fn square_names(variables: &Variables) -> Vec<Names> {
    let text = |name: &String| variables.get(name).map_or("", Value::bare);
    let numbers: Vec<String> =
        names(variables).filter(|name| grids::integer(text(name)).is_some()).collect();
    let pairs = names(variables).filter(|name| grids::pair(text(name)).is_some());
    let two =
        numbers.iter().flat_map(|row| numbers.iter().map(|col| vec![row.clone(), col.clone()]));
    let one = pairs.chain(numbers.clone()).map(|name| vec![name]);
    two.filter(|names| names[0] != names[1]).chain(one).collect()
}

/// The one with the highest score, unless another has as much.
fn clear_winner<T>(mut scored: Vec<(usize, T)>) -> Option<T> {
    scored.sort_by_key(|(score, _)| *score);
    let (score, best) = scored.pop()?;
    scored.last().is_none_or(|(second, _)| *second < score).then_some(best)
}

impl Evidence {
    fn painter(&self, picture: Picture) -> Option<Painter> {
        Painter::new(picture, self.input.clone(), self.first.clone())
    }

    fn calls(&self) -> impl Iterator<Item = (&Try, &Variables)> {
        self.tries.iter().filter_map(|tried| Some((tried, &**tried.entered.as_ref()?)))
    }

    fn is_indexed_by(&self, names: &[String]) -> bool {
        match names {
            [pair] => self.code.contains(&format!("[{pair}.0][{pair}.1]")),
            _ => self.code.contains(&format!("[{}]", names.join("]["))),
        }
    }

    /// A variable that the first choice adds one piece, digit or amount to.
    fn filled_in(&self, picture: &Picture) -> Option<Painter> {
        let fitting = names(&self.first).filter_map(|name| {
            let painter =
                self.painter(Picture { variable: Some(name.clone()), ..picture.clone() })?;
            let start = painter.state(&self.first, None, None)?;
            let mut states =
                self.calls().filter_map(|(_, now)| painter.state(now, Some(&start), None));
            let first_move = states.find(|state| *state != start)?;
            first_move.new_square(Some(&start))?;
            let value = self.first.get(&name)?;
            let fits = match (grids::grid(value, None), &start.scene) {
                (_, Scene::Grid { rows, .. }) => !rows.concat().contains(['#', '?']),
                (Some(_), Scene::Board { .. }) => self.stays_a_board(&painter),
                (None, Scene::Board { .. }) => self.lists_pieces(&painter, &name),
                _ => value.items().iter().all(|item| ["0", "None"].contains(&item.text())),
            };
            fits.then_some(painter)
        });
        // A grid says more than a list: it has no doubt of which is the row.
        fitting.min_by_key(|painter| painter.grid(&painter.picture.variable, &self.first).is_none())
    }

    fn stays_a_board(&self, painter: &Painter) -> bool {
        let side = painter.size.unwrap_or(painter.shape.0);
        self.calls().all(|(_, now)| {
            let rows = painter.grid(&painter.picture.variable, now).unwrap_or_default();
            rows.len() == side && rows.iter().all(|row| row.len() == side)
        })
    }

    /// Whether a list holds the pieces that stand now, and not diagonals or what is left from before.
    fn lists_pieces(&self, painter: &Painter, name: &str) -> bool {
        let pieces = |now: &Variables| painter.state(now, None, None).map(|state| state.filled());
        let length = |now: &Variables| now.get(name).map_or(0, |list| list.items().len());
        let mut rows: HashMap<usize, usize> = HashMap::new();
        self.calls().all(|(tried, now)| {
            let (Some(before), Some(after)) = (pieces(&tried.began), pieces(now)) else {
                return false;
            };
            if length(&self.first) == 0 {
                return after.len() >= length(now).min(painter.shape.0);
            }
            // A call fills one row. Otherwise the list may be of each column's row.
            let mut added = after.iter().filter(|square| !before.contains(square));
            let is_one_row = added.all(|&(row, _)| *rows.entry(tried.call).or_insert(row) == row);
            is_one_row && after.len() >= before.len()
        })
    }

    /// Queens with no board of their own: each call tries every column of the next row.
    fn one_in_each_row(&self, picture: Picture) -> Option<Painter> {
        let is_queens = picture.kind == PictureKind::Chessboard && picture.piece.is_none();
        let mut painter = self.painter(picture).filter(|_| is_queens)?;
        let Try { began, chose, .. } = self.tries.first()?;
        let is_column = |name: &String| {
            let mut seen = HashSet::new();
            let is_new_column = |tried: &Try| {
                let column = tried.chose.get(name).and_then(Value::index);
                column.is_some_and(|col| col < painter.shape.1 && seen.insert((tried.call, col)))
            };
            chose.get(name).and_then(Value::index) == Some(0)
                && self.tries.iter().all(is_new_column)
        };
        let name = names(chose).filter(|name| began.get(name).is_none()).find(is_column)?;
        let is_row = self.code.contains(&format!("[{name}]["));
        painter.picture.choice =
            if is_row { vec![name, DEPTH.into()] } else { vec![DEPTH.into(), name] };
        Some(painter)
    }

    fn walk(&self, mut picture: Picture) -> Option<Painter> {
        let own_grid = |name: &String| grids::grid(self.first.get(name)?, None);
        let own: Vec<String> = names(&self.first).filter(|name| own_grid(name).is_some()).collect();
        let is_given = self.input.get(INPUT_GRID).is_some() && picture.piece.is_none();
        picture.variable = if is_given { Some(INPUT_GRID.into()) } else { own.first().cloned() };
        if !is_given {
            picture.symbols.insert("-1".into(), ' ');
        }
        let mut painter = self.painter(picture)?;
        // A grid with a border has other numbers for the same squares.
        let has_shape =
            |name: &String| own_grid(name).as_ref().map(grids::shape) == Some(painter.shape);
        if !own.is_empty() && !own.iter().any(has_shape) {
            return None;
        }
        let changes =
            |name: &String| self.calls().any(|(_, now)| now.get(name) != self.first.get(name));
        let can_mark = |name: &String| {
            let grid = painter.grid(&Some(name.clone()), &self.first);
            let is_set = |now: &Variables| now.get(name).and_then(grids::pairs).is_some();
            grid.as_ref().map(grids::shape) == Some(painter.shape)
                || self.calls().all(|(_, now)| is_set(now))
        };
        painter.picture.marks = names(&self.first).filter(changes).find(can_mark);
        let heads = square_names(&self.first).into_iter().filter(|names| names[0] != DEPTH);
        let scored = heads.filter_map(|head| Some((self.as_head(&painter, &head)?, head)));
        painter.picture.head = clear_winner(scored.collect())?;
        Some(painter)
    }

    /// How many signs there are that these parameters are the head, if they move as a head must.
    fn as_head(&self, painter: &Painter, head: &[String]) -> Option<usize> {
        let step = if painter.picture.piece == Some(ChessPiece::Knight) { (1, 2) } else { (0, 1) };
        let (mut moved, mut is_marked) = ((false, false), painter.picture.marks.is_some());
        for (tried, now) in self.calls() {
            let (from, to) = (painter.place(head, &tried.began)?, painter.place(head, now)?);
            let (down, across) = (from.0.abs_diff(to.0), from.1.abs_diff(to.1));
            if (down.min(across), down.max(across)) != step {
                return None;
            }
            moved = (moved.0 || down > 0, moved.1 || across > 0);
            let square = painter.square(head, &tried.began)?;
            is_marked &= painter.marked(now).is_some_and(|marked| marked.contains(&square));
        }
        let signs = [self.is_indexed_by(head), is_marked, moved == (true, true)];
        Some(signs.into_iter().filter(|&sign| sign).count()).filter(|&signs| signs > 0)
    }

    /// The caller's variables that name the square of each call.
    fn choice(&self, painter: &Painter) -> Option<Names> {
        let landing = |(tried, now): (&Try, &Variables)| {
            // Against the moment of choosing, a piece that was never taken back would be new too.
            let before = painter.state(&tried.began, None, None);
            let square = painter.state(now, before.as_ref(), None)?.new_square(before.as_ref())?;
            Some((tried.chose.clone(), square))
        };
        let landings: Vec<(Rc<Variables>, Square)> = self.calls().filter_map(landing).collect();
        let mut fitting = square_names(&landings.first()?.0);
        fitting.retain(|names| {
            landings.iter().all(|(chose, square)| painter.square(names, chose) == Some(*square))
        });
        if fitting.iter().any(|names| self.is_indexed_by(names)) {
            fitting.retain(|names| self.is_indexed_by(names));
        }
        let squares = |names: &Names| -> Vec<Option<Square>> {
            self.tries.iter().map(|tried| painter.square(names, &tried.chose)).collect()
        };
        let last = fitting.pop()?;
        fitting.iter().all(|other| squares(other) == squares(&last)).then_some(last)
    }
}

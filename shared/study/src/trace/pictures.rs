//! The picture of a search at each of its steps, made from the variables that the step shows.

mod grids;
mod guess;
mod painter;
mod playback;
mod remarks;
mod state;

use super::model::{Node, Scene, Square, StepKind, Tree};
use super::value::Value;
use super::variables::Variables;
use crate::bundle::Source;
use crate::course::picture::{ChessPiece, Finds};
use crate::course::{Form, Input, Picture, PictureKind, Problem};
use painter::Painter;
use playback::{Playback, Sight};
use serde::Serialize;
use state::State;
use std::collections::HashMap;
use std::rc::Rc;

/// What the page draws beside the tree. `page/recording.d.ts` says more of each field.
#[derive(Default, Serialize)]
pub struct Pictures {
    style: Option<Style>,
    states: Vec<State>,
    /// From this step on: this one of `states`, with this square being tried.
    shown: Vec<(usize, Option<usize>, Option<Square>)>,
    remarks: Vec<(usize, String)>,
}

#[derive(Serialize)]
struct Style {
    kind: PictureKind,
    piece: Option<ChessPiece>,
    finds: Option<Finds>,
    words: Vec<String>,
}

/// What is known of a node once its first step has been painted.
#[derive(Clone, Default)]
struct Painted {
    state: Option<State>,
    square: Option<Square>,
}

/// Gives the nodes their scenes, their squares and their labels.
pub fn paint(tree: &mut Tree, problem: &Problem, form: &Form, input: &Input, source: Source) {
    let (run, input) = (Playback::of(tree), grids::input_variables(&form.interface, input));
    let Some(painter) = painter(problem, source, &input, &run) else { return };
    let (nodes, picture) = (paint_nodes(&run, &painter), &painter.picture);
    let Some(root) = &mut tree.root else { return };
    describe(root, &mut nodes.into_iter(), picture, true);
    if root.call.is_none() && root.children.len() == picture.searches.len() {
        let searches = root.children.iter_mut().zip(&picture.searches);
        searches.for_each(|(search, name)| (search.label, search.is_named) = (name.clone(), true));
    }
}

fn painter<'a>(
    problem: &Problem,
    source: Source,
    input: &'a Variables,
    run: &Playback,
) -> Option<Painter<'a>> {
    let Source::Approach(name) = source else {
        return guess::painter(&problem.pictures, input, run);
    };
    let applies = |picture: &&Picture| {
        picture.approaches.is_empty() || picture.approaches.iter().any(|listed| listed == name)
    };
    let mut described = problem.pictures.iter().filter(applies);
    described.find_map(|picture| Painter::new(picture.clone(), input, &run.first()?))
}

fn paint_nodes(run: &Playback, painter: &Painter) -> Vec<Painted> {
    let mut nodes = vec![Painted::default(); run.nodes.len()];
    for Sight { step, now, caller, .. } in run.sights() {
        if step.kind == StepKind::Prune {
            nodes[step.node].square = painter.choice(&now);
        } else if step.kind == StepKind::Call {
            let parent = run.parents[step.node].and_then(|parent| nodes[parent].state.as_ref());
            let chosen = caller.and_then(|caller| painter.choice(&caller));
            let state = painter.state(&now, parent, chosen);
            // Pieces that were never taken back are new too, and then only the caller can tell.
            let placed = |state: &State| chosen.filter(|square| state.filled().contains(square));
            let square =
                state.as_ref().and_then(|state| state.new_square(parent).or(placed(state)));
            nodes[step.node] = Painted { state, square };
        }
    }
    nodes
}

impl Pictures {
    pub fn of(tree: &Tree, problem: &Problem, form: &Form, input: &Input, source: Source) -> Self {
        let (run, input) = (Playback::of(tree), grids::input_variables(&form.interface, input));
        let painter = painter(problem, source, &input, &run);
        let mut pictures = Pictures::default();
        painter.iter().for_each(|painter| pictures.paint_steps(&run, painter));
        pictures.style = painter.map(|painter| {
            let Picture { kind, piece, finds, .. } = painter.picture;
            Style { kind, piece, finds, words: painter.words() }
        });
        if let Source::Approach(name) = source {
            pictures.remarks = remarks::of(problem, name, &run);
        }
        pictures
    }

    fn paint_steps(&mut self, run: &Playback, painter: &Painter) {
        let nodes = paint_nodes(run, painter);
        let mut numbers: HashMap<State, usize> = HashMap::new();
        let mut number_of = |state: State| {
            *numbers.entry(state).or_insert_with_key(|state| {
                self.states.push(state.clone());
                self.states.len() - 1
            })
        };
        let live = painter.picture.variable.as_ref().map(|_| painter);
        let (mut last, mut number): (Option<(usize, Rc<Variables>)>, _) = (None, None);
        for (index, Sight { step, call, now, .. }) in run.sights().enumerate() {
            let beside = run.call_beside(index);
            // With no variable to draw, a picture changes only from one call to another.
            let node = beside.filter(|_| live.is_none()).unwrap_or(call);
            let is_same = last.is_some_and(|(last, before)| {
                last == node && live.is_none_or(|painter| painter.sees_no_change(&before, &now))
            });
            if step.kind == StepKind::Failure && (step.locals.is_none() || step.is_below) {
                number = None;
            } else if !is_same {
                let began = nodes[node].state.as_ref();
                let state = live.map_or_else(|| began.cloned(), |it| it.later_state(&now, began));
                number = state.map(&mut number_of);
            }
            let square = match (step.kind, &step.locals) {
                (StepKind::Call | StepKind::Prune | StepKind::Return, ..) => {
                    nodes[step.node].square
                }
                // A closure has only some of the call's variables in sight.
                (_, Some(locals)) if step.helper.is_none() => {
                    painter.choice(&Variables(locals.clone()))
                }
                (StepKind::Line | StepKind::Inner | StepKind::Failure, _) => painter.choice(&now),
                _ => beside.and_then(|child| nodes[child].square),
            };
            if self.shown.last().is_none_or(|last| (last.1, last.2) != (number, square)) {
                self.shown.push((index, number, square));
            }
            last = Some((node, now));
        }
    }
}

/// `painted` is in depth-first order.
fn describe(
    node: &mut Node,
    painted: &mut impl Iterator<Item = Painted>,
    picture: &Picture,
    is_root: bool,
) {
    let Painted { state, square } = painted.next().unwrap_or_default();
    let is_board = matches!(picture.kind, PictureKind::Chessboard | PictureKind::Walk);
    if is_board || picture.kind == PictureKind::Sudoku {
        node.square = square;
        // A `Scene` has no other piece than a queen.
        if let Some(state) = state.filter(|_| picture.piece != Some(ChessPiece::Bishop)) {
            node.scene = Some(state.scene);
        }
    }
    if let Some((row, col)) = square.filter(|_| is_board && !is_root) {
        (node.label, node.is_named) = (format!("row {row}, col {col}"), true);
    }
    for child in &mut node.children {
        describe(child, painted, picture, false);
    }
}

/// The flat lists and the strings among the variables that can change.
pub fn lists(variables: &Variables, fixed: &[String]) -> Scene {
    let list = |(name, value): &(std::sync::Arc<str>, std::sync::Arc<Value>)| {
        let items: Vec<String> = match &**value {
            _ if value.is_flags() || fixed.iter().any(|known| known == &**name) => return None,
            Value::List(items) if items.iter().all(|item| !item.text().is_empty()) => {
                items.iter().map(|item| item.bare().to_string()).collect()
            }
            Value::Text(text) if text.starts_with('"') => {
                value.bare().chars().map(String::from).collect()
            }
            _ => return None,
        };
        Some((name.to_string(), items))
    };
    Scene::Lists { lists: variables.0.iter().filter_map(list).collect() }
}

//! The picture of a search at each of its steps, made from the variables that the step shows.

mod buckets;
mod grids;
mod guess;
mod names;
mod painter;
mod playback;
mod remarks;
mod state;

use super::model::{Node, Scene, Square, Step, StepKind, Tree};
use super::solutions;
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
    numbers: Vec<(Square, String)>,
    variables: Vec<String>,
    has_limit: bool,
}

/// What is known of a node once its first step has been painted.
#[derive(Clone, Default)]
struct Painted {
    state: Option<State>,
    square: Option<Square>,
}

/// Gives the nodes their scenes, their squares and their labels, and the solutions their names.
pub fn paint(tree: &mut Tree, problem: &Problem, form: &Form, input: &Input, source: Source) {
    let run = Playback::of(tree, form, input);
    let Some(painter) = painter(problem, source, &run) else { return };
    let (nodes, picture) = (paint_nodes(&run, &painter), &painter.picture);
    let built = built_by_solutions(&run, &painter, &nodes);
    let is_search = |parent: &Option<usize>| *parent == Some(0) && !tree.is_one_search();
    let searches = Vec::from_iter((0..nodes.len()).filter(|&it| is_search(&run.parents[it])));
    let has_names = searches.len() == picture.searches.len();
    let mut nodes = nodes.into_iter();
    tree.change_nodes(|number, node| {
        let search = searches.binary_search(&number).ok();
        describe(node, nodes.next().unwrap_or_default(), picture, number == 0, search.is_some());
        if let Some(search) = search.filter(|_| has_names) {
            (node.label, node.is_named) = (picture.searches[search].clone(), true);
        }
    });
    for (step, built) in built {
        tree.steps[step].solution.iter_mut().for_each(|it| it.built = Some(built.clone()));
    }
    solutions::name(tree);
}

/// What the picture shows at each solution that has not recorded an answer, with its step.
fn built_by_solutions(
    run: &Playback,
    painter: &Painter,
    nodes: &[Painted],
) -> Vec<(usize, String)> {
    let steps = run.tree.steps.iter().enumerate();
    let unnamed =
        Vec::from_iter(steps.filter(|it| it.1.solution.as_ref().is_some_and(|it| !it.is_answer)));
    let mut pictures = Pictures::default();
    if !unnamed.is_empty() {
        pictures.paint_steps(run, painter, nodes);
    }
    let built = |&(index, step): &(usize, &Step)| {
        let path = std::iter::successors(Some(step.node), |&node| run.parents[node]);
        let mut trail: Vec<Square> = path.filter_map(|node| nodes[node].square).collect();
        trail.reverse();
        Some((index, names::of(painter, pictures.state_at(index)?, &trail)?))
    };
    unnamed.iter().filter_map(built).collect()
}

fn painter(problem: &Problem, source: Source, run: &Playback) -> Option<Painter> {
    let Source::Approach(name) = source else { return guess::painter(&problem.pictures, run) };
    let applies = |picture: &&Picture| {
        picture.approaches.is_empty() || picture.approaches.iter().any(|listed| listed == name)
    };
    let mut described = problem.pictures.iter().filter(applies);
    described.find_map(|picture| Painter::new(picture.clone(), run.input.clone(), run.first()?))
}

fn paint_nodes(run: &Playback, painter: &Painter) -> Vec<Painted> {
    let mut nodes = vec![Painted::default(); run.nodes.len()];
    for Sight { step, now, caller, .. } in run.sights() {
        if step.kind == StepKind::Prune {
            nodes[step.node].square = painter.choice(&now);
        } else if step.kind == StepKind::Call {
            let parent = run.parents[step.node].and_then(|parent| nodes[parent].state.as_ref());
            let chosen = caller.as_ref().and_then(|caller| painter.choice(caller));
            let state = painter.state(&now, parent, caller.as_deref());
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
        let run = Playback::of(tree, form, input);
        let mut pictures = Pictures::default();
        if let Some(painter) = painter(problem, source, &run) {
            pictures.paint_steps(&run, &painter, &paint_nodes(&run, &painter));
            let (words, numbers) = (painter.words(), painter.numbers());
            let Picture { kind, piece, finds, variable, marks, limit, .. } = painter.picture;
            let variables = variable.into_iter().chain(marks).collect();
            let has_limit = limit.is_some();
            pictures.style =
                Some(Style { kind, piece, finds, words, numbers, variables, has_limit });
        }
        if let Source::Approach(name) = source {
            pictures.remarks = remarks::of(problem, name, &run);
        }
        pictures
    }

    fn state_at(&self, step: usize) -> Option<&State> {
        let shown = self.shown[..self.shown.partition_point(|it| it.0 <= step)].last()?;
        Some(&self.states[shown.1?])
    }

    fn paint_steps(&mut self, run: &Playback, painter: &Painter, nodes: &[Painted]) {
        let mut numbers: HashMap<State, usize> = HashMap::new();
        let is_live = painter.picture.variable.is_some();
        let (mut last, mut number): (Option<(usize, Rc<Variables>)>, Option<usize>) = (None, None);
        for (index, Sight { step, call, now, .. }) in run.sights().enumerate() {
            let beside = run.call_beside(index);
            // With no variable to draw, a picture changes only from one call to another.
            let node = beside.filter(|_| !is_live).unwrap_or(call);
            let is_same = last.is_some_and(|(last, before)| {
                last == node && (!is_live || painter.sees_no_change(&before, &now))
            });
            if step.kind == StepKind::Failure && (step.locals.is_none() || step.is_below) {
                number = None;
            } else if !is_same {
                let (began, last) = (nodes[node].state.as_ref(), number.map(|it| &self.states[it]));
                let is_under_way = step.kind != StepKind::Call;
                let is_cut =
                    run.nodes[call].omitted.nodes > 0 && run.nodes[call].children.is_empty();
                let state = match began {
                    Some(began) if is_live => painter.later_state(
                        &now,
                        began,
                        last.unwrap_or(began),
                        is_cut && is_under_way,
                    ),
                    _ => began.cloned(),
                };
                // A variable that is moved or lent for a moment is out of sight, but not changed.
                let kept = number.filter(|_| began.is_some() && is_under_way);
                let number_of = |state: State| {
                    *numbers.entry(state).or_insert_with_key(|state| {
                        self.states.push(state.clone());
                        self.states.len() - 1
                    })
                };
                number = state.map(number_of).or(kept);
            }
            let square = match (step.kind, &step.locals) {
                (StepKind::Call | StepKind::Prune | StepKind::Return, ..) => {
                    nodes[step.node].square
                }
                // A closure has only some of the call's variables in sight.
                (_, Some(locals)) if step.helper.is_none() => painter.choice(locals),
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

fn describe(node: &mut Node, painted: Painted, picture: &Picture, is_root: bool, is_search: bool) {
    let Painted { state, square } = painted;
    // The picture shows that.
    node.built = None;
    if matches!(picture.kind, PictureKind::Buckets | PictureKind::Sum) {
        return;
    }
    node.square = square;
    let label = match (square, &state) {
        _ if is_root => None,
        (Some((row, col)), Some(State { scene: Scene::Grid { rows, .. }, .. })) => {
            rows[row].chars().nth(col).map(|digit| format!("row {row}, col {col} is {digit}"))
        }
        // A pruned digit is told by its own label.
        (Some(_), _) if picture.kind == PictureKind::Sudoku => None,
        (Some((row, col)), _) => Some(format!("row {row}, col {col}")),
        (None, _) => picture.no_square.clone().filter(|_| !is_search),
    };
    if let Some(label) = label {
        (node.label, node.is_named) = (label, true);
    }
    // A `Scene` has no other piece than a queen.
    if let Some(state) = state.filter(|_| picture.piece != Some(ChessPiece::Bishop)) {
        node.scene = Some(state.scene);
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

//! One picture of `problem.toml`, applied to the variables of one moment.

use super::buckets;
use super::grids::{self, Grid, INPUT_GRID, Place};
use super::state::State;
use crate::course::{Picture, PictureKind};
use crate::trace::model::{Scene, Square};
use crate::trace::value::Value;
use crate::trace::variables::Variables;
use std::collections::BTreeSet;
use std::rc::Rc;

const LARGEST_SIDE: usize = 64;

/// A picture that fits a search.
pub struct Painter {
    pub picture: Picture,
    input: Rc<Variables>,
    /// The first call's variables.
    first: Rc<Variables>,
    pub size: Option<usize>,
    /// `variable`, as the first call found it.
    first_grid: Option<Grid>,
    /// How many rows and columns there are.
    pub shape: (usize, usize),
}

impl Painter {
    /// `None` unless the search has the picture's variables, in the shapes that it needs.
    pub fn new(picture: Picture, input: Rc<Variables>, first: Rc<Variables>) -> Option<Painter> {
        let mut painter =
            Painter { picture, input, first, size: None, first_grid: None, shape: (0, 0) };
        if let Some(size) = &painter.picture.size {
            painter.size = Some(painter.number(size, &painter.first)?.try_into().ok()?);
        }
        painter.first_grid = painter.grid(&painter.picture.variable, &painter.first);
        painter.shape = painter.first_grid.as_ref().map_or((0, 0), grids::shape);
        painter.shape = match painter.state(&painter.first, None, None)?.scene {
            Scene::Board { size, .. } => (size, size),
            Scene::Lists { lists } => (1, lists.len()),
            Scene::Grid { .. } | Scene::Walk { .. } => painter.shape,
        };
        (painter.shape.0.max(painter.shape.1) <= LARGEST_SIDE).then_some(painter)
    }

    /// The square that a call is trying.
    pub fn choice(&self, variables: &Variables) -> Option<Square> {
        let Picture { kind, variable, choice, .. } = &self.picture;
        match (kind, variable) {
            (PictureKind::Buckets | PictureKind::Sum, None) => None,
            // A later search may have more buckets than the first.
            (PictureKind::Buckets, _) => Some((0, self.chosen(variables)?.try_into().ok()?)),
            _ => self.square(choice, variables),
        }
    }

    fn chosen(&self, variables: &Variables) -> Option<i64> {
        let [name] = &self.picture.choice[..] else { return None };
        grids::integer(variables.lookup(name)?.text())
    }

    /// The squares of a walk whose numbers are too long for one letter.
    pub fn numbers(&self) -> Vec<(Square, String)> {
        let (PictureKind::Walk, Some(grid)) = (self.picture.kind, &self.first_grid) else {
            return Vec::new();
        };
        let is_long = |_, text: &str| self.letter(text) == '?' && grids::integer(text).is_some();
        let squares = grids::squares_where(grid, is_long).into_iter();
        squares.map(|(row, col)| ((row, col), grid[row][col].clone())).collect()
    }

    pub fn words(&self) -> Vec<String> {
        let values = self.picture.words.iter().filter_map(|name| self.get(name, &self.first));
        let words = values.flat_map(|value| match value {
            Value::List(words) => words,
            word => std::slice::from_ref(word),
        });
        words.map(|word| word.bare().into()).collect()
    }

    /// The state as a call begins. Its `caller` began with the state `parent`.
    pub fn state(
        &self,
        now: &Variables,
        parent: Option<&State>,
        caller: Option<&Variables>,
    ) -> Option<State> {
        let parent = parent.map(|parent| &parent.scene);
        match self.picture.kind {
            PictureKind::Buckets => self.buckets(now, parent, caller, false),
            PictureKind::Chessboard => {
                self.chessboard(now, parent, caller.and_then(|it| self.choice(it))).map(State::from)
            }
            PictureKind::Sudoku => self.sudoku(now).map(State::from),
            PictureKind::Sum => self.sum(now, parent, caller),
            PictureKind::Walk => self.walk(now, self.square(&self.picture.head, now)),
        }
    }

    /// Whether two steps of one call are sure to have the same picture.
    pub fn sees_no_change(&self, before: &Variables, now: &Variables) -> bool {
        let Picture { variable, marks, limit, head, .. } = &self.picture;
        let mut drawn = [variable, marks, limit].into_iter().flatten().chain(head);
        drawn.all(|name| before.get(name) == now.get(name))
    }

    /// The state at any step of a call that `began` so. `last` is that of the step before.
    pub fn later_state(
        &self,
        now: &Variables,
        began: &State,
        last: &State,
        has_undrawn_calls: bool,
    ) -> Option<State> {
        match (self.picture.kind, &began.scene) {
            // A loop may hide the head behind variables of the same names.
            (_, Scene::Walk { head, .. }) => self.walk(now, *head),
            (PictureKind::Buckets, _) => {
                self.buckets(now, Some(&last.scene), None, has_undrawn_calls)
            }
            _ => self.state(now, Some(began), None),
        }
    }

    fn chessboard(
        &self,
        now: &Variables,
        parent: Option<&Scene>,
        chosen: Option<Square>,
    ) -> Option<Scene> {
        let Picture { variable, blocked, .. } = &self.picture;
        let walls = self.grid(blocked, &self.first).unwrap_or_default();
        let mut blocked = grids::squares_where(&walls, |_, text| "#*".contains(self.letter(text)));
        let (size, mut queens) = match (variable, &self.first_grid, parent) {
            (_, Some(first), _) => {
                let grid = self.grid(variable, now)?;
                blocked.extend(grids::squares_where(first, |_, text| self.letter(text) == '*'));
                let pieces = if walls.is_empty() { "Q#" } else { "Q" };
                let is_piece = |square: Square, text: &str| {
                    pieces.contains(self.letter(text))
                        || grids::text_at(first, square) != Some(text)
                };
                (grid.len(), grids::squares_where(&grid, is_piece))
            }
            (Some(name), None, _) => {
                let list = self.get(name, now)?;
                let size = self.size.or(Some(list.items().len()).filter(|&size| size > 0))?;
                let by_row = || {
                    let columns = list.items().iter().enumerate();
                    let queens = columns.filter_map(|(row, col)| Some((row, col.index()?)));
                    (list.text().is_empty() && !list.is_flags()).then(|| queens.collect())
                };
                (size, grids::pairs(list).or_else(by_row)?)
            }
            (None, _, Some(Scene::Board { size, queens, .. })) => {
                (*size, queens.iter().copied().chain(chosen).collect())
            }
            (None, ..) => (self.size?, Vec::new()),
        };
        queens.retain(|&(row, col)| row < size && col < size);
        blocked.sort_unstable();
        blocked.dedup();
        Some(Scene::Board { size, queens, blocked })
    }

    fn sudoku(&self, now: &Variables) -> Option<Scene> {
        let grid = self.grid(&self.picture.variable, now).filter(|grid| grid.len() == 9)?;
        let rows = self.letters(&grid).iter().map(|row| row.replace(['.', '0'], " ")).collect();
        Some(Scene::Grid { rows, box_size: 3 })
    }

    fn walk(&self, now: &Variables, head: Option<Square>) -> Option<State> {
        let rows = self.letters(self.first_grid.as_ref()?);
        let marked = self.marked(now).unwrap_or_default();
        Some(State { marked, ..Scene::Walk { rows, head }.into() })
    }

    /// A walk marks a square in a set, in a grid of its own, or by writing over the input.
    pub fn marked(&self, now: &Variables) -> Option<Vec<Square>> {
        let name = self.picture.marks.clone().or(self.picture.variable.clone());
        if let Some(set) = grids::pairs(self.get(name.as_ref()?, now)?) {
            return Some(set);
        }
        let mut unmarked = self.grid(&name, &self.first)?;
        // The first square may have been marked before the first call.
        if let Some(start @ (row, col)) = self.square(&self.picture.head, &self.first) {
            let given = self.grid(&Some(INPUT_GRID.into()), now).filter(|given| {
                grids::changed(&unmarked, given).iter().all(|&square| square == start)
            });
            let has = |blank: &&str| unmarked.iter().flatten().any(|text| text == blank);
            let blank = given.as_ref().and_then(|given| grids::text_at(given, start));
            if let Some(blank) = blank.or(["false", "-1", "0"].into_iter().find(has)) {
                *unmarked.get_mut(row)?.get_mut(col)? = blank.into();
            }
        }
        Some(grids::changed(&self.grid(&name, now)?, &unmarked))
    }

    /// With no variable, each choice is an amount, which goes into the first bucket that is not full.
    fn buckets(
        &self,
        now: &Variables,
        earlier: Option<&Scene>,
        caller: Option<&Variables>,
        is_lump: bool,
    ) -> Option<State> {
        let limit = self.picture.limit.as_ref();
        let is_set = |name: &&String| now.get(name).and_then(Value::extreme).is_none();
        let limit = limit.filter(is_set).and_then(|name| self.number(name, now));
        let lists = match &self.picture.variable {
            Some(sums) => {
                buckets::refilled(lists_of(earlier), self.get(sums, now)?.items(), is_lump)?
            }
            None => {
                let mut lists = numbered(self.size?, earlier);
                let open = lists.iter_mut().find(|it| Some(buckets::total(&it.1)) < limit);
                if let (Some(open), Some(caller)) = (open, caller) {
                    open.1.push(self.chosen(caller)?.to_string());
                }
                lists
            }
        };
        let fits = self.size.map_or(!lists.is_empty(), |size| size == lists.len());
        fits.then(|| State { limit, ..Scene::Lists { lists }.into() })
    }

    /// The letter that owns each digit. The head is a word, and a column counted from the right.
    /// With no variable, each choice is a digit for the next letter of the alphabet.
    fn sum(
        &self,
        now: &Variables,
        earlier: Option<&Scene>,
        caller: Option<&Variables>,
    ) -> Option<State> {
        let mut lists = numbered(10, earlier.filter(|_| self.picture.variable.is_none()));
        if let Some(name) = &self.picture.variable {
            let owners = Some(self.get(name, now)?.items()).filter(|it| it.len() == lists.len())?;
            for (list, owner) in lists.iter_mut().zip(owners) {
                let letter = Some(self.letter(owner.bare())).filter(char::is_ascii_uppercase);
                list.1.extend(letter.map(String::from));
            }
        } else if let Some(caller) = caller {
            let letters: BTreeSet<char> = self.words().concat().chars().collect();
            let letter = letters.into_iter().nth(lists.iter().map(|it| it.1.len()).sum())?;
            lists.get_mut(usize::try_from(self.chosen(caller)?).ok()?)?.1.push(letter.into());
        }
        let head =
            self.place(&self.picture.head, now).map(|(row, col)| (row as usize, col as usize));
        Some(State { marked: head.into_iter().collect(), ..Scene::Lists { lists }.into() })
    }

    /// A row and a column; or one variable, which is a pair or counts the squares row by row.
    pub fn place(&self, names: &[String], variables: &Variables) -> Option<Place> {
        let width = self.shape.1 as i64;
        match names {
            [row, col] => Some((self.number(row, variables)?, self.number(col, variables)?)),
            [one] => grids::pair(self.get(one, variables)?.bare()).or_else(|| {
                let index = self.number(one, variables)?;
                Some((index.checked_div_euclid(width)?, index.rem_euclid(width)))
            }),
            _ => None,
        }
    }

    /// That place, if it is on the board.
    pub fn square(&self, names: &[String], variables: &Variables) -> Option<Square> {
        let (row, col) = self.place(names, variables)?;
        let square = (row.try_into().ok()?, col.try_into().ok()?);
        (square.0 < self.shape.0 && square.1 < self.shape.1).then_some(square)
    }

    pub fn grid(&self, name: &Option<String>, variables: &Variables) -> Option<Grid> {
        let width = match self.picture.kind {
            PictureKind::Sudoku => Some(9),
            PictureKind::Walk => self.size.or(Some(self.shape.1)),
            _ => None,
        };
        grids::grid(self.get(name.as_ref()?, variables)?, width)
    }

    fn get<'v>(&'v self, name: &str, variables: &'v Variables) -> Option<&'v Value> {
        variables.get(name).or_else(|| self.input.get(name))
    }

    /// A number as written, a variable's value, or the length of a list.
    fn number(&self, name: &str, variables: &Variables) -> Option<i64> {
        name.parse().ok().or_else(|| match self.get(name, variables)? {
            Value::List(items) => Some(items.len() as i64),
            value => grids::integer(value.bare()),
        })
    }

    fn letters(&self, grid: &Grid) -> Vec<String> {
        grid.iter().map(|row| row.iter().map(|text| self.letter(text)).collect()).collect()
    }

    fn letter(&self, text: &str) -> char {
        let usual = match (text, text.parse::<u8>()) {
            ("true" | "-1", _) => '#',
            ("false" | "0" | "None", _) => '.',
            // A byte of text, such as `b'Q'`.
            (_, Ok(byte @ b'*'..=b'z')) if self.picture.kind != PictureKind::Walk => byte.into(),
            _ => text.parse().unwrap_or('?'),
        };
        self.picture.symbols.get(text).copied().unwrap_or(usual)
    }
}

fn lists_of(scene: Option<&Scene>) -> &[(String, Vec<String>)] {
    if let Some(Scene::Lists { lists }) = scene { lists } else { &[] }
}

/// The lists of an earlier scene, or else this many empty ones.
fn numbered(count: usize, earlier: Option<&Scene>) -> Vec<(String, Vec<String>)> {
    let empty = |index: usize| (index.to_string(), Vec::new());
    (0..count.min(LARGEST_SIDE + 1))
        .map(|at| lists_of(earlier).get(at).cloned().unwrap_or_else(|| empty(at)))
        .collect()
}

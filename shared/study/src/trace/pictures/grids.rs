//! Reading grids and squares out of values.

use crate::course::{Input, Interface};
use crate::trace::model::Square;
use crate::trace::value::Value;
use crate::trace::variables::Variables;

pub const INPUT_GRID: &str = "input.grid";

/// The text of each square, row by row.
pub type Grid = Vec<Vec<String>>;

/// A row and a column, which may be off the board.
pub type Place = (i64, i64);

/// The input's arguments or words as `input.1` and so on, and its grid.
pub fn input_variables(interface: &Interface, input: &Input) -> Variables {
    let text = interface.write_input(input);
    let (values, grid): (Vec<Value>, Option<Value>) = if interface.is_program() {
        let words = text.split_whitespace().take(9).map(|word| Value::Text(word.into()));
        (words.collect(), last_lines(&text))
    } else {
        let values: Vec<Value> = input.iter().map(|arg| Value::parse(&arg.to_string())).collect();
        let is_grid = |value: &&Value| matches!(value.items(), [Value::List(_), ..]);
        let grid = values.iter().find(is_grid).cloned();
        (values, grid)
    };
    let numbered = values.into_iter().zip(1..).map(|(value, n)| (format!("input.{n}"), value));
    let all = numbered.chain(grid.map(|grid| (INPUT_GRID.into(), grid)));
    Variables(all.map(|(name, value)| (name.into(), value.into())).collect())
}

/// The square grid that a program's input ends with, if it does.
fn last_lines(text: &str) -> Option<Value> {
    let row = |line: &str| match line.trim().contains(' ') {
        true => Value::List(line.split_whitespace().map(|word| Value::Text(word.into())).collect()),
        false => Value::List(line.trim().chars().map(|c| Value::Text(c.into())).collect()),
    };
    let rows: Vec<Value> = text.trim().lines().map(row).collect();
    let side = rows.last()?.items().len();
    let rows = &rows[rows.len().checked_sub(side)?..];
    rows.iter().all(|row| row.items().len() == side).then(|| Value::List(rows.to_vec()))
}

/// A list of lists or of strings; or a flat list, if the `width` is known.
pub fn grid(value: &Value, width: Option<usize>) -> Option<Grid> {
    let texts = |squares: &[Value]| squares.iter().map(|square| square.bare().into()).collect();
    let row = |row: &Value| match row {
        Value::List(squares) => Some(texts(squares)),
        Value::Text(text) => {
            text.starts_with('"').then(|| row.bare().chars().map(String::from).collect())
        }
    };
    let rows: Option<Grid> = value.items().iter().map(row).collect();
    let flat =
        || Some(value.items().chunks(width.filter(|&width| width > 0)?).map(texts).collect());
    rows.or_else(flat).filter(|rows| !rows.is_empty())
}

pub fn shape(grid: &Grid) -> (usize, usize) {
    (grid.len(), grid.first().map_or(0, Vec::len))
}

pub fn squares_where(grid: &Grid, test: impl Fn(Square, &str) -> bool) -> Vec<Square> {
    let rows = grid.iter().enumerate();
    let all = rows.flat_map(|(row, line)| (0..line.len()).map(move |col| (row, col)));
    all.filter(|&(row, col)| test((row, col), &grid[row][col])).collect()
}

pub fn text_at(grid: &Grid, (row, col): Square) -> Option<&str> {
    Some(grid.get(row)?.get(col)?)
}

/// The squares in which `grid` is not as it was `before`.
pub fn changed(grid: &Grid, before: &Grid) -> Vec<Square> {
    squares_where(grid, |square, text| text_at(before, square) != Some(text))
}

/// The squares of a list or a set of pairs.
pub fn pairs(value: &Value) -> Option<Vec<Square>> {
    let square = |text: &str| {
        let (row, col) = pair(text.split_inclusive(')').next()?)?;
        Some((row.try_into().ok()?, col.try_into().ok()?))
    };
    let text = value.to_string();
    let inside = text.strip_prefix(['[', '{'])?.strip_suffix([']', '}'])?;
    let mut squares: Vec<Square> = inside.split('(').skip(1).map(square).collect::<Option<_>>()?;
    squares.sort_unstable();
    (inside.is_empty() || inside.starts_with('(')).then_some(squares)
}

pub fn pair(text: &str) -> Option<Place> {
    let (row, col) = text.trim_start_matches('(').strip_suffix(')')?.split_once(',')?;
    Some((integer(row)?, integer(col.trim())?))
}

/// A `usize` that has wrapped round is read as the negative number that was meant.
pub fn integer(text: &str) -> Option<i64> {
    text.parse().ok().or_else(|| text.parse().ok().map(u64::cast_signed))
}

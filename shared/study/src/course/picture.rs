//! What `problem.toml` says of the page: which variables make a picture, and what a step means.
//!
//! Wherever a variable is named, `input.2` is the input's second argument or word, `input.grid` is
//! its grid, and `call.depth` is the number of calls above the running one.

use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// A `[[pictures]]` entry.
#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Picture {
    pub kind: PictureKind,
    /// Those that it is for; all if empty.
    #[serde(default)]
    pub approaches: Vec<String>,
    /// Without one, the picture is made of each `choice` so far.
    pub variable: Option<String>,
    /// A variable or a number: the side of a board that is not itself a grid, or how many buckets.
    pub size: Option<String>,
    /// The caller's variables that name the square being tried. Buckets and sums with no `variable`
    /// have the amount or the digit here.
    #[serde(default)]
    pub choice: Vec<String>,
    /// The parameters that say where a walk is.
    #[serde(default)]
    pub head: Vec<String>,
    /// The grid in which a walk marks its squares, if that is not `variable`.
    pub marks: Option<String>,
    pub blocked: Option<String>,
    /// The letter to draw for a value, such as `"-1" = "#"`.
    #[serde(default)]
    pub symbols: BTreeMap<String, char>,
    pub piece: Option<ChessPiece>,
    /// The order in which the code looks for an attacker.
    pub finds: Option<Finds>,
    /// The words that a walk is to spell, or those of a sum.
    #[serde(default)]
    pub words: Vec<String>,
    /// The variable that says how much a bucket may hold.
    pub limit: Option<String>,
    /// The label of a choice that has no square.
    pub no_square: Option<String>,
    /// A name for each search, where there are several.
    #[serde(default)]
    pub searches: Vec<String>,
}

#[derive(Clone, Copy, Deserialize, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum PictureKind {
    Buckets,
    Chessboard,
    Sudoku,
    Sum,
    Walk,
}

#[derive(Clone, Copy, Deserialize, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum ChessPiece {
    Bishop,
    Knight,
    Queen,
}

#[derive(Clone, Copy, Deserialize, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Finds {
    /// The column, then the diagonal that falls to the right, then the other.
    ByLine,
    /// From the top row down.
    ByRow,
}

/// A `[[remarks]]` entry: a sentence for one kind of step.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Remark {
    /// Those that it is for; the default one if empty.
    #[serde(default)]
    pub approaches: Vec<String>,
    pub on: Occasion,
    /// A part of the line that is lit.
    #[serde(default)]
    pub line: String,
    /// `{name}` stands for a variable's value.
    pub say: String,
}

#[derive(Clone, Copy, Deserialize, PartialEq)]
#[serde(rename_all = "snake_case")]
pub enum Occasion {
    Call,
    Prune,
    DeadEnd,
    Solution,
}

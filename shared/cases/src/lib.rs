#![doc = include_str!("../README.md")]

mod answer;
mod dice;
mod file;
mod notation;
mod program;
mod table;

pub use answer::Answer;
pub use dice::Dice;
pub use program::{refusal, run};
pub use table::{Case, load};

/// What the `study` tool shares with the tests. It is not for other programs, and may change.
#[doc(hidden)]
pub mod internal {
    pub use crate::answer::{Order, difference, lines};
    pub use crate::file::{Mistake, TomlFile, read_text};
    pub use crate::notation::{clean_stdin, parse_args};
    pub use crate::table::{Expected, Table};
}

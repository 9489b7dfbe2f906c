//! What an attempt is run on: the table, and then generated inputs.

mod generated;
mod table;
mod varied;
mod words;

pub use generated::{Batch, Generator};
pub use table::{SolvedRow, read_rows};
pub use words::{as_text, as_words, items};

#![doc = include_str!("../README.md")]
#![warn(missing_docs)]

mod answer;
mod brute_force;
mod case;
mod checks;
mod dice;
mod excerpt;
mod file;
mod method;
mod notation;
mod observe;
mod suite;
mod table;

pub use answer::Answer;
pub use brute_force::{check_method, check_program};
pub use case::Case;
pub use checks::{
    check_main, check_method_rules, check_program_io, check_program_rules, check_refusals,
};
pub use dice::Dice;
pub use macros::each_approach;
pub use method::Method;
pub use notation::numbers;
pub use observe::{panic_message, refusal, run};
pub use suite::Suite;
pub use table::load;

/// What the `study` tool and `each_approach` share with the tests. It is not for other programs, and may change.
#[doc(hidden)]
pub mod internal {
    pub use crate::answer::{Comparison, FLOAT_TOLERANCE, Order, difference, lines};
    pub use crate::brute_force::{solved_method_inputs, solved_program_inputs};
    pub use crate::case::{Beyond, Expected, ask_method_check, ask_program_check};
    pub use crate::file::{Mistake, TomlFile, read_text};
    pub use crate::notation::{clean_stdin, parse_answer, parse_args, plain_spaces};
    pub use crate::table::{read_table, read_table_with};
}

//! The workspace and its problems.

mod form;
mod interface;
mod lookup;
mod naming;
mod node;
pub mod picture;
mod problem;
mod signature;
mod site;
mod spelling;
mod types;
mod workspace;

pub use form::Form;
pub use interface::{Input, Interface, from_line, to_line};
pub use lookup::UnknownProblem;
pub use naming::{is_plainly_input, judge_meant};
pub use node::NodeType;
pub use picture::{Picture, PictureKind};
pub use problem::{BRUTE_FORCE, Problem, module_file};
pub use signature::{Param, Signature};
pub use site::Judge;
pub use spelling::{is_slip_for, normalize};
pub use types::Type;
pub use workspace::Workspace;

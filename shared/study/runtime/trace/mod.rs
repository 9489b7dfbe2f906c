//! The crate `study_trace`, which a traced program is linked with. Std only.
//!
//! The probes that the tool puts into a recursion call this. Each passes a *site*: a number that the
//! tool can turn back into a place in the source.

mod calls;
mod digest;
mod ends;
mod log;
mod position;
mod steps;
mod tallies;
mod values;
mod wishes;

pub use self::calls::*;
pub use self::ends::*;
pub use self::position::*;
pub use self::steps::*;
pub use self::tallies::*;
pub use self::values::*;

//! Tracing a search: probes go into its source, it runs, and its events are replayed into a tree.

mod agreement;
mod answer;
mod assembly;
mod choices;
mod cycles;
#[path = "../../runtime/trace/digest.rs"]
mod digest;
mod equation;
mod events;
mod examination;
mod halt;
mod instrument;
mod labels;
mod lifetime;
mod listing;
mod marking;
pub mod model;
mod orders;
mod pictures;
mod replay;
mod runs;
mod search;
mod sites;
mod solutions;
mod tracer;
mod value;
mod variables;

pub use examination::Examination;
pub use model::Leftover;
pub use orders::Caps;
pub use pictures::Pictures;
pub use search::{Search, record_alone};

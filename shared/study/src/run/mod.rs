//! Compiling a bundle with rustc, and running it within limits.

mod compiler;
mod messages;
mod process;
mod rules;
mod solver;

pub use compiler::{CompileError, Compiler, Purpose};
pub use process::{Interrupted, Limits};
pub use rules::Rules;
pub use solver::{Failure, Outcome, Solver, Verdict, paste_wrapper};

use crate::bundle::Code;

/// Adds `runtime/wire.rs` if the code calls it. A learner's whole program is left as it is.
fn with_wire(code: Code) -> Code {
    if !code.text().contains("study_wire::") {
        return code;
    }
    code.then(Code::from(include_str!("../../runtime/wire.rs")).in_block("mod study_wire"))
}

/// Maps `job` over `items`, each on its own thread.
pub fn in_parallel<T: Sync, R: Send>(items: &[T], job: impl Fn(&T) -> R + Sync) -> Vec<R> {
    std::thread::scope(|scope| {
        let threads: Vec<_> = items.iter().map(|item| scope.spawn(|| job(item))).collect();
        threads.into_iter().map(|thread| thread.join().expect("the job did not panic")).collect()
    })
}

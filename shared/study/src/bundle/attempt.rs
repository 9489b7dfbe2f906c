//! A learner's attempt, read once. So a save cannot come between what is judged and what is kept.

use super::{Source, loading, solution};
use crate::course::{Form, Problem};
use crate::source::Code;
use anyhow::Result;
use std::path::{Path, PathBuf};

#[derive(Clone)]
pub struct Attempt {
    pub file: PathBuf,
    /// The file with every other that it needs put in. A file that needs none is as it was written.
    pub code: Code,
    /// The approach whose file it is, if any.
    pub approach: Option<String>,
}

impl Attempt {
    /// A mistake in the code is no error yet. It is one when the attempt is built.
    pub fn read(problem: &Problem, form: &Form, file: &Path) -> Result<Attempt> {
        let real = file.canonicalize().ok();
        let is_it = |name: &&String| {
            real.is_some() && problem.source_file(name).canonicalize().ok() == real
        };
        let approach = problem.approaches.iter().find(is_it).cloned();
        let code = loading::with_modules(file).or_else(|_| Code::read(file))?;
        let mut attempt = Attempt { file: file.into(), code, approach };
        if let Some(name) = &attempt.approach
            && let Ok(with_crate) = solution(problem, form, Source::Approach(name))
        {
            let alone = solution(problem, form, Source::Attempt(&attempt));
            if !alone.is_ok_and(|alone| alone.without_layout() == with_crate.without_layout()) {
                attempt.code = with_crate;
            }
        }
        Ok(attempt)
    }
}

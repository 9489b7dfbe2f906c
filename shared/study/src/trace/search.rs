//! A solution and an input in, a tree out.

use super::instrument::{Detail, Options, Subject};
use super::model::Tree;
use super::orders::Caps;
use super::pictures;
use super::tracer::{Recipe, Tracer};
use crate::bundle::{self, Source};
use crate::course::{Form, Input, Interface, Judge, Problem, Workspace};
use crate::run::{Compiler, Limits};
use crate::source::Code;
use anyhow::{Context, Result, bail};
use std::path::Path;

/// A problem and an input, ready for any solution to search.
pub struct Search<'a> {
    pub problem: &'a Problem,
    pub form: &'a Form,
    pub input: Input,
    pub limits: Limits,
}

impl<'a> Search<'a> {
    pub fn record(&self, source: Source, caps: Caps) -> Result<Tree> {
        let Search { problem, .. } = *self;
        let tree = self.tracer(source, Detail::Steps)?.record(&self.input, self.limits, caps)?;
        if let (Source::Approach(_), Some(failure), None) = (source, &tree.failure, &tree.root) {
            // That is how an approach refuses an input.
            bail!("{failure}");
        }
        let mut tree = Tree {
            problem: problem.name.clone(),
            title: problem.title.clone(),
            approach: source.to_string(),
            approaches: problem.approaches.clone(),
            caption: self.form.caption(&self.input),
            ..tree
        };
        pictures::paint(&mut tree, problem, self.form, &self.input, source);
        Ok(tree)
    }

    /// The lesson's approach or, if that has no search, the first that has.
    pub fn record_lesson(&self, caps: Caps) -> Result<Tree> {
        let record =
            |name: &str| self.record(Source::Approach(name), caps).context(name.to_string());
        let approaches = self.problem.approaches_from(&self.problem.drawn);
        for name in approaches.into_iter().filter(|name| !self.problem.is_unwritten(name)) {
            let tree = record(name)?;
            if tree.has_recursion {
                return Ok(tree);
            }
        }
        record(&self.problem.drawn)
    }

    /// A tree with next to nothing drawn, for its totals.
    pub fn count(&self, source: Source) -> Result<Tree> {
        self.record(source, Caps::TOTALS_ONLY)
            .with_context(|| format!("{source} could not be traced"))
    }

    /// How many calls it makes, if it recurses and answers. This is quicker than [`Search::count`].
    pub fn calls(&self, source: Source) -> Result<Option<u64>> {
        self.tracer(source, Detail::Calls)?.count_calls(&self.input, self.limits)
    }

    pub(super) fn tracer(&self, source: Source, detail: Detail) -> Result<Tracer<'a>> {
        let (workspace, problem, form) = (&self.problem.workspace, self.problem, self.form);
        let is_listed = |name: &str| problem.iterative.iter().any(|listed| listed == name);
        let is_iterative = matches!(source, Source::Approach(name) if is_listed(name));
        let subject = if is_iterative { Subject::Nothing } else { Subject::Recursion };
        let solution = bundle::solution(problem, form, source)?;
        let options = Options { subject, detail, ..Options::default() };
        let compiler = Compiler::default().for_judge(form.judge);
        Recipe { workspace, interface: &form.interface, compiler, solution, options }.build()
    }
}

/// Traces a program or a method that belongs to no problem.
pub fn record_alone(
    workspace: &Workspace,
    file: &Path,
    (program, interface): (Code, &Interface),
    input: &Input,
    limits: Limits,
    caps: Caps,
) -> Result<Tree> {
    let judge = if interface.is_program() { Judge::Cses } else { Judge::Leetcode };
    let compiler = Compiler::default().for_judge(judge);
    let options = Options::default();
    let recipe = Recipe { workspace, interface, compiler, solution: program, options };
    let tree = recipe.build()?.record(input, limits, caps)?;
    let name = file.display().to_string();
    Ok(Tree { title: name.clone(), approach: name, ..tree })
}

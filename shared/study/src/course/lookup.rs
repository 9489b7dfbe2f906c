//! Finding the problems of a workspace.

use super::naming;
use super::problem::Problem;
use super::site::Judge;
use super::spelling::{near_matches, normalize};
use super::workspace::Workspace;
use anyhow::{Result, bail};
use cases::internal::Mistake;

/// The error for a word that names no problem at all.
#[derive(Debug)]
pub struct UnknownProblem(String);

impl std::fmt::Display for UnknownProblem {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for UnknownProblem {}

impl Workspace {
    pub fn problem_in_folder(&self, name: &str) -> Result<Problem, Mistake> {
        Problem::read(self, &self.problems_folder(), name)
    }

    /// The problems in course order, then users' own; and what is wrong with the unreadable ones.
    pub fn problems(&self) -> Result<(Vec<Problem>, Vec<Mistake>)> {
        let (mut problems, mut mistakes) = (Vec::new(), Vec::new());
        for name in self.names()? {
            match self.problem_in_folder(&name) {
                Ok(problem) => problems.push(problem),
                Err(mistake) => mistakes.push(mistake),
            }
        }
        problems.sort_by_key(|problem| problem.course.as_ref().map_or(u32::MAX, |c| c.position));
        Ok((problems, mistakes))
    }

    /// The problem with this name, title, judge's number or address. The last two imply a judge.
    pub fn problem(&self, typed: &str) -> Result<(Problem, Option<Judge>)> {
        let (wanted, names) = (normalize(typed), self.names()?);
        if let Some(name) = names.iter().find(|name| normalize(name) == wanted) {
            return Ok((self.problem_in_folder(name)?, None));
        }
        let (problems, mistakes) = self.problems()?;
        let mut found: Vec<(Problem, Option<Judge>)> = Vec::new();
        for problem in problems {
            let judge = naming::judge_meant(&problem, typed);
            if judge.is_some() || normalize(&problem.title) == wanted {
                found.push((problem, judge));
            }
        }
        if found.len() > 1 {
            let names: Vec<&str> = found.iter().map(|(problem, _)| problem.name.as_str()).collect();
            bail!("`{typed}` could be {}: give the name", names.join(" or "));
        }
        let unknown = || {
            let near = near_matches(typed, &names);
            let unread: String = mistakes.iter().map(|m| format!("\nNot searched: {m}")).collect();
            UnknownProblem(format!(
                "no problem is called `{typed}`.{near} `cargo study list` shows them all.{unread}"
            ))
        };
        Ok(found.pop().ok_or_else(unknown)?)
    }
}

//! Which problem and which code a command means, when its arguments do not say.

use crate::course::{Form, Judge, Problem, UnknownProblem, Workspace, is_plainly_input};
use crate::progress::record::Record;
use crate::progress::{practice, route};
use anstream::eprintln;
use anyhow::{Context, Result, anyhow};
use std::path::{Path, PathBuf};

const NOTHING_BEGUN: &str =
    "you have not begun a problem yet: name one, or begin one with `cargo study next`";

#[derive(clap::Args)]
pub struct OptionalTarget {
    /// A name such as n_queens, or a judge's number such as 51 [default: the one that you began last]
    #[arg(allow_negative_numbers = true)]
    pub problem: Option<String>,
    /// [default: the one that the number or the file is for, else the problem's first]
    #[arg(long, ignore_case = true)]
    pub judge: Option<Judge>,
}

pub struct Meant {
    pub problem: Problem,
    /// If the user has said or implied one.
    pub judge: Option<Judge>,
    /// The first word, if it was no problem but the command's next argument.
    pub spare: Option<String>,
    is_named: bool,
}

impl OptionalTarget {
    /// A first word that names no problem is an error, unless it `fits` as the next argument.
    pub fn find(&self, workspace: &Workspace, fits: impl Fn(&str, &Form) -> bool) -> Result<Meant> {
        let name = self.problem.as_deref().filter(|word| !is_plainly_input(word));
        let unknown = match name.map(|name| workspace.problem(name)) {
            Some(Ok((problem, implied))) => {
                let judge = self.judge.or(implied);
                return Ok(Meant { problem, judge, spare: None, is_named: true });
            }
            Some(Err(error)) => Some(error.downcast::<UnknownProblem>()?),
            None => None,
        };
        let Some((problem, judge)) = route::begun_last(&Record::read(workspace))? else {
            return Err(unknown.map_or(anyhow!(NOTHING_BEGUN), Into::into));
        };
        let judge = self.judge.or(judge);
        if let Some(word) = &self.problem
            && !fits(word, practice::form_begun(&problem, judge)?)
        {
            return Err(unknown.context(format!("`{word}` is no problem's name"))?.into());
        }
        eprintln!("This is {}, the problem that you began last.", problem.name);
        Ok(Meant { problem, judge, spare: self.problem.clone(), is_named: false })
    }
}

impl Meant {
    /// For a command that can show our code or the learner's. It gives their file, if that is meant.
    pub fn own_file(
        &self,
        workspace: &Workspace,
        given: Option<&Path>,
        approach: Option<&str>,
    ) -> Result<Option<PathBuf>> {
        let Meant { problem, judge, is_named, .. } = self;
        if given.is_some() || approach.is_some() {
            return Ok(given.map(PathBuf::from));
        }
        let is_begun = practice::begun(problem).is_some();
        let would_spoil =
            is_begun && problem.is_exercise() && route::is_open(&Record::read(workspace), problem);
        if would_spoil && *is_named {
            let ours = &problem.default;
            eprintln!("This is your attempt. To see our solution, add --approach {ours}");
        }
        let is_theirs = match problem.course {
            Some(_) => !is_named || would_spoil,
            None => is_begun,
        };
        is_theirs.then(|| Ok(practice::attempt(problem, None, *judge)?.0.file)).transpose()
    }
}

/// The arguments of `judge` and `stress` that say what is judged.
#[derive(clap::Args)]
pub struct Entrant {
    #[command(flatten)]
    target: OptionalTarget,
    /// [default: practice/PROBLEM.rs]
    file: Option<PathBuf>,
    /// One of the problem's approaches, in place of your attempt
    #[arg(long, value_name = "NAME", conflicts_with = "file")]
    pub approach: Option<String>,
}

impl Entrant {
    /// With the file, if one is given or implied.
    pub fn find(&self, workspace: &Workspace) -> Result<(Problem, Option<Judge>, Option<PathBuf>)> {
        let lone_file = (self.target.problem.as_deref().map(Path::new))
            .filter(|word| word.is_file() && self.file.is_none() && self.approach.is_none());
        if let Some(file) = lone_file
            && let Some((problem, judge)) = practice::owner(workspace, file)?
        {
            return Ok((problem, self.target.judge.or(judge), Some(file.into())));
        }
        let Meant { problem, judge, spare, .. } =
            self.target.find(workspace, |_, _| lone_file.is_some())?;
        let file = match &self.approach {
            Some(name) => Some(problem.source_file(problem.approach(Some(name))?)),
            None => spare.map(PathBuf::from).or(self.file.clone()),
        };
        Ok((problem, judge, file))
    }
}

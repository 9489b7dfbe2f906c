//! A problem, as its `problem.toml` describes it.

use super::form::Form;
use super::picture::{Picture, Remark};
use super::site::Judge;
use super::spelling::{near_matches, normalize};
use super::workspace::Workspace;
use anyhow::{Context, Result};
use cases::internal::{Mistake, TomlFile, read_text};
use proc_macro2::TokenStream;
use serde::Deserialize;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use toml::Spanned;

/// The approach of this name is plainly right, though it may be slow.
pub const BRUTE_FORCE: &str = "brute_force";

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Problem {
    #[serde(rename = "version")]
    _version: u32,
    #[serde(skip)]
    pub workspace: Workspace,
    #[serde(skip)]
    pub name: String,
    #[serde(skip)]
    pub folder: PathBuf,
    pub title: String,
    /// Other words by which a reader may search the book for it.
    #[serde(default)]
    pub also_called: Vec<String>,
    /// From plain to fast.
    pub approaches: Vec<String>,
    pub default: String,
    /// The approach that `tree` prefers.
    #[serde(default)]
    pub drawn: String,
    /// The approaches whose search is no recursion, whatever helpers they have.
    #[serde(default)]
    pub iterative: Vec<String>,
    /// The approaches whose tree teaches nothing, so that the book leaves it out.
    #[serde(default)]
    pub without_page: Vec<String>,
    #[serde(default)]
    attempts: Vec<KeptAttempt>,
    #[serde(default)]
    pub hints: Vec<String>,
    #[serde(default)]
    pub pictures: Vec<Picture>,
    #[serde(default)]
    pub remarks: Vec<Remark>,
    pub course: Option<Course>,
    /// Emptied into `forms`.
    judges: BTreeMap<Judge, Spanned<Form>>,
    /// One for each judge, LeetCode first; never empty.
    #[serde(skip)]
    pub forms: Vec<Form>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Course {
    pub position: u32,
    pub chapter: String,
    /// Empty for an exercise, where finding the idea is the task.
    #[serde(default)]
    pub idea: String,
    #[serde(default)]
    pub exercise: bool,
    /// Whether it is on the short route.
    #[serde(default)]
    pub short: bool,
    /// For an exercise: the lessons whose ideas it needs.
    #[serde(default)]
    pub uses: Vec<String>,
}

/// An approach that began as a learner's attempt, and so is written for one judge.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct KeptAttempt {
    approach: String,
    judge: Judge,
}

impl Problem {
    pub fn read(workspace: &Workspace, problems: &Path, name: &str) -> Result<Problem, Mistake> {
        let (workspace, folder) = (workspace.clone(), problems.join(name));
        if !folder.join("problem.toml").exists() {
            let cause = "it has no problem.toml. `cargo study new` makes a crate that has one";
            return Err(Mistake { path: folder, line: None, cause: cause.into() });
        }
        let file = TomlFile::open(&folder.join("problem.toml"))?;
        let mut problem = Problem { workspace, name: name.into(), folder, ..file.parse()? };
        if problem.drawn.is_empty() {
            problem.drawn = problem.default.clone();
        }
        if let Some(name) = problem.approaches.iter().find(|it| !problem.source_file(it).is_file())
        {
            let cause = format!("the approach `{name}` needs a file, src/{name}.rs");
            return Err(file.mistake_at("approaches", cause));
        }
        for (key, name) in [("default", &problem.default), ("drawn", &problem.drawn)] {
            if !problem.approaches.contains(name) {
                return Err(file.mistake_at(key, format!("`{name}` is not one of `approaches`")));
            }
        }
        if problem.judges.is_empty() {
            return Err(file.mistake(0, "add a judge, such as [judges.leetcode]"));
        }
        for (judge, form) in std::mem::take(&mut problem.judges) {
            let (start, mut form) = (form.span().start, form.into_inner());
            (form.judge, form.table) = (judge, problem.folder.join("cases.toml"));
            form.validate().map_err(|cause| file.mistake(start, format!("{cause:#}")))?;
            problem.forms.push(form);
        }
        Ok(problem)
    }

    pub fn is_exercise(&self) -> bool {
        self.course.as_ref().is_some_and(|course| course.exercise)
    }

    pub fn is_short(&self) -> bool {
        self.course.as_ref().is_some_and(|course| course.short)
    }

    /// The form for `judge`, or else the first.
    pub fn form(&self, judge: Option<Judge>) -> Result<&Form> {
        let judge = judge.unwrap_or(self.forms[0].judge);
        self.forms.iter().find(|form| form.judge == judge).with_context(|| {
            let flags: Vec<String> =
                self.forms.iter().map(|f| format!("--judge {}", f.judge)).collect();
            format!("{} is not on {}: use {}", self.name, judge.title(), flags.join(" or "))
        })
    }

    /// Such as "LeetCode 46, BOJ 15649".
    pub fn judges(&self) -> String {
        Vec::from_iter(self.forms.iter().map(Form::title)).join(", ")
    }

    /// The words that name this problem and judge in a command.
    pub fn target(&self, form: &Form) -> String {
        match self.unless_first(form) {
            None => self.name.clone(),
            Some(judge) => format!("{} --judge {judge}", self.name),
        }
    }

    /// The form's judge, unless that goes without saying.
    pub fn unless_first(&self, form: &Form) -> Option<Judge> {
        Some(form.judge).filter(|&judge| judge != self.forms[0].judge)
    }

    /// The judge's page. Where none is given, it follows from the judge's number and title.
    pub fn address(&self, form: &Form) -> Option<String> {
        let title = form.known_as.as_ref().unwrap_or(&self.title);
        // `new` puts the crate's name where it knows no title.
        let title = Some(title.as_str()).filter(|title| *title != self.name);
        form.url.clone().or_else(|| form.judge.address(form.number?, title))
    }

    /// The approach with this name, or else the default.
    pub fn approach(&self, typed: Option<&str>) -> Result<&str> {
        let typed = typed.unwrap_or(&self.default);
        let found = self.approaches.iter().find(|name| normalize(name) == normalize(typed));
        found.map(String::as_str).with_context(|| {
            let (near, all) = (near_matches(typed, &self.approaches), self.approaches.join(", "));
            format!("{} has no approach `{typed}`.{near} It has {all}.", self.name)
        })
    }

    /// The approaches, with `first` moved to the front.
    pub fn approaches_from(&self, first: &str) -> Vec<&str> {
        let mut approaches: Vec<&str> = self.approaches.iter().map(String::as_str).collect();
        approaches.sort_by_key(|&name| name != first);
        approaches
    }

    /// Whether the approach can be built for this judge.
    pub fn serves(&self, approach: &str, judge: Judge) -> bool {
        self.attempts.iter().all(|kept| kept.approach != approach || kept.judge == judge)
    }

    /// Whether an approach of the user's own still has a `todo!`, as `new` left it.
    pub fn is_unwritten(&self, approach: &str) -> bool {
        let code = || read_text(&self.source_file(approach)).ok()?.parse::<TokenStream>().ok();
        self.course.is_none() && code().is_some_and(|code| code.to_string().contains("todo !"))
    }

    /// The file of one of the crate's modules.
    pub fn source_file(&self, module: &str) -> PathBuf {
        module_file(&self.folder.join("src"), module)
    }

    /// The lesson, or an exercise's solution.
    pub fn page(&self) -> PathBuf {
        self.folder.join("README.md")
    }

    pub fn rules_file(&self) -> PathBuf {
        self.folder.join("rules.rs")
    }
}

/// The file of `module`, declared by a file whose modules live in `folder`.
pub fn module_file(folder: &Path, module: &str) -> PathBuf {
    let nested = folder.join(module).join("mod.rs");
    if nested.is_file() { nested } else { folder.join(format!("{module}.rs")) }
}

//! `docs`: the pictures and blocks that the Markdown pages take from the real code.

mod blocks;
mod course;
mod exhibits;
mod transcript;

use super::common::output::print;
use crate::course::{Problem, Workspace};
use crate::files::Snapshot;
use crate::run::in_parallel;
use anyhow::{Context, Result, bail, ensure};
use cases::internal::read_text;
use std::path::{Path, PathBuf};
use transcript::Rehearsal;

#[derive(clap::Args)]
pub struct Args {
    /// [default: every problem, and the pages of the workspace and the shared crates]
    problem: Option<String>,
    /// Change nothing, and exit with 1 if a file is stale
    #[arg(long)]
    check: bool,
}

/// A file as it was read, and what it should hold.
type Fresh = (Snapshot, String);

/// A folder of Markdown pages.
struct Folder<'a> {
    workspace: &'a Workspace,
    problems: &'a [Problem],
    path: PathBuf,
    /// The problem whose folder this is.
    own: Option<&'a Problem>,
}

pub fn run(workspace: &Workspace, args: Args) -> Result<bool> {
    let (problems, mut mistakes) = workspace.problems()?;
    let named = args.problem.map(|name| workspace.problem(&name)).transpose()?;
    let folder = |path: PathBuf, own| Folder { workspace, problems: &problems, path, own };
    let mut folders = Vec::new();
    if let Some((problem, _)) = &named {
        folders.push(folder(problem.folder.clone(), Some(problem)));
    } else if let Some(mistake) = mistakes.pop() {
        return Err(mistake.into());
    } else {
        let mut others = vec![workspace.root.clone(), workspace.problems_folder()];
        others.extend(entries(&workspace.root.join("shared"))?.into_iter().filter(|e| e.is_dir()));
        folders.extend(others.into_iter().map(|path| folder(path, None)));
        folders.extend(problems.iter().map(|own| folder(own.folder.clone(), Some(own))));
    }

    let mut files: Vec<Fresh> = Vec::new();
    for fresh in in_parallel(&folders, Folder::fresh_files) {
        files.extend(fresh?);
    }
    for (snapshot, fresh) in &files {
        let file = &snapshot.file;
        if args.check {
            print(&format!("{} is stale: run `cargo study docs`.\n", file.display()))?;
        } else {
            snapshot.replace(fresh)?;
            print(&format!("Updated {}.\n", file.display()))?;
        }
    }
    if files.is_empty() {
        print("Everything is up to date.\n")?;
    }
    Ok(files.is_empty() || !args.check)
}

impl Folder<'_> {
    /// Those that are stale, of the pages and of a problem's picture if one of them shows it.
    fn fresh_files(&self) -> Result<Vec<Fresh>> {
        let (mut files, mut shows_tree) = (Vec::new(), false);
        for page in entries(&self.path)? {
            if page.extension().is_some_and(|extension| extension == "md") {
                let (snapshot, text, mut rehearsal) =
                    (Snapshot::take(&page)?, read_text(&page)?, None);
                let fresh = blocks::refill(&text, |block| match first_word(block) {
                    ("transcript", args) => self.rehearsal(&mut rehearsal)?.run(args),
                    ("save", files) => {
                        let (file, to) = first_word(files);
                        self.rehearsal(&mut rehearsal)?.save(&self.path.join(file), to)
                    }
                    _ => self.content(block),
                });
                let fresh = fresh.with_context(|| page.display().to_string())?;
                shows_tree |= fresh.contains("(tree.svg)");
                files.extend((fresh != text).then_some((snapshot, fresh)));
            }
        }
        if let Some(problem) = self.own.filter(|_| shows_tree) {
            let file = self.path.join("tree.svg");
            let (snapshot, text) = (Snapshot::take(&file)?, read_text(&file).unwrap_or_default());
            let picture = exhibits::picture(&exhibits::search(problem, "")?);
            let picture = picture.context(problem.name.clone())?;
            files.extend((picture != text).then_some((snapshot, picture)));
        }
        Ok(files)
    }

    /// A page's copy of the course, made when its first block needs it.
    fn rehearsal<'r>(&self, made: &'r mut Option<Rehearsal>) -> Result<&'r Rehearsal> {
        ensure!(self.own.is_none(), "a problem's page runs no commands: move this to a guide");
        match made {
            Some(rehearsal) => Ok(rehearsal),
            None => Ok(made.insert(Rehearsal::new(self.workspace, self.problems)?)),
        }
    }

    /// What goes into a block. Outside a problem's folder, a block about a problem names it first.
    fn content(&self, block: &str) -> Result<String> {
        let (kind, rest) = first_word(block);
        let (name, args) = self.own.map_or(first_word(rest), |own| (&own.name, rest));
        let (workspace, problems, way) = (self.workspace, self.problems, self.way_to_problems());
        let problem = || match self.own {
            Some(_) => Ok(workspace.problem_in_folder(name)?),
            None if name.is_empty() => bail!("name a problem, as in `{kind} n_queens`"),
            None => Ok(workspace.problem(name)?.0),
        };
        match kind {
            "course" => Ok(course::table(problems, &way)),
            "statement" => Ok(course::statements(&problem()?)),
            "commands" => Ok(course::commands(&problem()?)),
            "exercises" => Ok(course::exercises(&problem()?, problems, &way)),
            "solution" => exhibits::solution(&problem()?, args),
            "compare" => exhibits::node_counts(&exhibits::search(&problem()?, args)?),
            "showcase" => exhibits::showcase(&exhibits::search(&problem()?, args)?),
            _ => bail!(
                "the blocks are `course`, `statement`, `commands`, `exercises`, \
                 `solution [APPROACH]`, `compare ARGS`, `showcase ARGS`, `transcript ARGS` and \
                 `save FILE TO`"
            ),
        }
    }

    /// How a link from here to a problem's folder begins.
    fn way_to_problems(&self) -> String {
        let up = |top: &Path| {
            self.path.strip_prefix(top).map(|below| "../".repeat(below.components().count()))
        };
        up(&self.workspace.problems_folder())
            .unwrap_or_else(|_| up(&self.workspace.root).unwrap_or_default() + "problems/")
    }
}

fn first_word(text: &str) -> (&str, &str) {
    text.split_once(' ').unwrap_or((text, ""))
}

/// What a folder holds, in order of name. The workspace's root may be the empty path.
fn entries(folder: &Path) -> Result<Vec<PathBuf>> {
    let listing = Path::new(".").join(folder).read_dir();
    let listing = listing.with_context(|| format!("cannot read {}", folder.display()))?;
    let mut paths = Vec::new();
    for entry in listing {
        paths.push(folder.join(entry?.file_name()));
    }
    paths.sort();
    Ok(paths)
}

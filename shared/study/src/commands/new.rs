//! `new`: a crate for a problem of the user's own, from the judge's page and its editor. Or one
//! more approach for a problem.

mod approach;
mod blanks;
mod draft;
mod name;
mod page;
mod rows;
mod solution;
mod summary;
mod wiring;

use super::common::begin;
use super::common::output::print;
use crate::course::{Interface, Judge, Problem, Workspace};
use crate::files::{read_file_or_stdin, write_scratch};
use crate::first_rules;
use crate::progress::record::Record;
use crate::run::declare_crates;
use crate::source::Code;
use anyhow::{Context, Result, bail, ensure};
use draft::Draft;
use page::Page;
use solution::Solution;
use std::path::{Path, PathBuf};
use std::process::Command;

#[derive(clap::Args)]
pub struct Args {
    /// The crate's name, such as beautiful_arrangement [default: the page's title]. With --approach, the problem
    #[arg(required_unless_present_any = ["from", "code", "signature"])]
    name: Option<String>,
    /// The text that a browser copies from the problem's page, or - to read it from here
    #[arg(long, value_name = "PAGE.txt")]
    from: Option<PathBuf>,
    /// LeetCode's editor as it stands, empty or solved; for BOJ and CSES, a whole program
    #[arg(long, value_name = "CODE.rs", conflicts_with = "signature")]
    code: Option<PathBuf>,
    /// LeetCode's signature, or its whole starter [default: 'fn NAME(nums: Vec<i32>) -> Vec<Vec<i32>>']
    #[arg(long)]
    signature: Option<String>,
    /// boj and cses make a program that reads standard input [default: the page's, else leetcode]
    #[arg(long, ignore_case = true)]
    judge: Option<Judge>,
    /// The judge's number for it, by which every command then finds it [default: the page's]
    #[arg(long, value_name = "N")]
    number: Option<u32>,
    /// Add an approach of this name to the problem, from --code or as a starter
    #[arg(long, value_name = "NAME", requires = "name")]
    #[arg(conflicts_with_all = ["from", "signature", "number"])]
    approach: Option<String>,
}

pub fn run(workspace: &Workspace, args: Args) -> Result<()> {
    if let (Some(problem), Some(name)) = (&args.name, &args.approach) {
        let (problem, judge) = workspace.problem(problem)?;
        let (judge, code) = (args.judge.or(judge), args.code.as_deref());
        return print(&approach::add(&problem, judge, name, code)?);
    }
    let mut page = match &args.from {
        Some(file) if file.to_string_lossy().contains("://") => bail!(
            "this tool does not go online: open the page, copy all its text, and save that in a file"
        ),
        Some(file) => Page::read(&read_file_or_stdin(file)?, args.judge)?,
        None => Page { judge: args.judge.unwrap_or_default(), ..Page::default() },
    };
    page.number = args.number.or(page.number);
    name::ensure_new_problem(workspace, &page)?;
    if args.from.is_some() {
        page.ensure_usable()?;
    }
    if let Some(name) = &args.name {
        name::ensure_free(workspace, name)?;
    }
    let solution = solution(&args, &page)?;
    let name = match args.name {
        Some(name) => name,
        None => name::choose(workspace, &page, &solution.interface)?,
    };
    let draft = Draft::new(name, page, solution)?;
    write_crate(workspace, &draft)?;
    let (problem, _) = workspace.problem(&draft.name)?;
    begin::resume(&mut Record::lock(workspace), &problem, &problem.forms[0]);
    print(&summary::summary(&draft, &problem))
}

fn solution(args: &Args, page: &Page) -> Result<Solution> {
    if page.judge != Judge::Leetcode {
        let judge = page.judge.title();
        ensure!(args.signature.is_none(), "{judge} reads standard input, so leave out --signature");
        return Solution::program(args.code.as_deref());
    }
    match (&args.code, &args.signature, &args.name) {
        (Some(file), _, _) => Solution::from_file(file),
        (None, Some(text), _) => Solution::from_signature(text),
        (None, None, name) => {
            let name = name.as_ref().filter(|_| args.from.is_none()).context(
                "LeetCode's signature is in its editor, not on its page: save the editor's Rust in \
                 a file, and add --code FILE",
            )?;
            Solution::from_signature(&format!("fn {name}(nums: Vec<i32>) -> Vec<Vec<i32>>"))
        }
    }
}

/// The crate is made outside `problems/`, where a half-made folder would break the workspace.
fn write_crate(workspace: &Workspace, draft: &Draft) -> Result<()> {
    let staging =
        tempfile::Builder::new().prefix(".study-").tempdir_in(workspace.root.join("."))?;
    let staged = staging.path().join(&draft.name);
    for (file, text) in blanks::files(draft) {
        write_scratch(&staged.join(file), &text)?;
    }
    format_our_code(draft, &staged);
    let problem = Problem::read(workspace, staging.path(), &draft.name)?;
    problem.forms[0].cases()?;

    let code = Code::read(&problem.source_file(&problem.default))?;
    declare_crates(&code, draft.page.judge, &staged.join("Cargo.toml"))?;

    let folder = workspace.problems_folder().join(&draft.name);
    std::fs::rename(&staged, &folder).with_context(|| format!("cannot create {}", folder.display()))
}

/// A long signature makes long lines. Without rustfmt they merely stay long.
fn format_our_code(draft: &Draft, folder: &Path) {
    let Interface::Method(signature) = &draft.solution.interface else { return };
    if signature.types().all(|ty| ty.innermost().0 <= first_rules::SHALLOW) {
        let library = draft.solution.code.is_none().then_some("src/lib.rs");
        let roots = library.into_iter().chain(["tests/solutions.rs"]).map(|file| folder.join(file));
        let _ = Command::new("rustfmt").arg("--edition=2024").args(roots).output();
    }
}

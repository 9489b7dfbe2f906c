//! A new problem's name, and whether the workspace has the problem already.

use super::page::Page;
use crate::course::{Form, Interface, Judge, Problem, Workspace, judge_meant, normalize};
use anyhow::{Result, anyhow, bail, ensure};
use clap::ValueEnum;
use serde::Deserialize;

/// Names that would hide a crate that problems use, or that cargo or Windows keeps for itself.
const RESERVED: &str = "alloc aux backtrack build cases con core deps examples gen incremental lib \
                        main nul prn proc_macro rules std test";

/// Points to the problem with the page's number or, where either has no number, its title.
pub fn ensure_new_problem(workspace: &Workspace, page: &Page) -> Result<()> {
    let is_it = |problem: &Problem, form: &Form| match (form.number, page.number) {
        _ if form.judge != page.judge => false,
        (Some(ours), Some(theirs)) => ours == theirs,
        _ => page.title.as_ref().is_some_and(|title| {
            judge_meant(problem, &format!("{} {title}", page.judge)) == Some(page.judge)
        }),
    };
    for problem in workspace.problems()?.0 {
        let Some(form) = problem.forms.iter().find(|form| is_it(&problem, form)) else { continue };
        let (title, target) = (form.title(), problem.target(form));
        match problem.course {
            Some(_) => bail!("{title} is here already: `cargo study start {target}` begins it"),
            None => bail!("{title} is here already, in {}", problem.folder.display()),
        }
    }
    Ok(())
}

/// The title. If that cannot be a crate's name, the method's name, or the judge and its number.
pub fn choose(workspace: &Workspace, page: &Page, interface: &Interface) -> Result<String> {
    let title = page.title.as_deref().and_then(snake_case);
    let method = interface.signature().map(|signature| signature.method.clone());
    let on_judge = page.number.map(|number| number.to_string()).or(title.clone());
    let names = [title, method, on_judge.map(|what| format!("{}_{what}", page.judge))];
    let mut refusal = None;
    for name in names.into_iter().flatten() {
        match ensure_free(workspace, &name) {
            Ok(()) => return Ok(name),
            Err(cause) => refusal = refusal.or(Some(cause)),
        }
    }
    let cause = refusal.unwrap_or(anyhow!("the page has no number, and no title in Latin letters"));
    Err(cause.context("give the problem a name, as in `cargo study new NAME …`"))
}

/// `None` for a title in another script.
fn snake_case(title: &str) -> Option<String> {
    let title = title.to_lowercase().replace(['\'', '’'], "");
    let words: Vec<&str> =
        title.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    Some(words.join("_")).filter(|name| name.is_ascii() && !name.is_empty())
}

pub fn ensure_free(workspace: &Workspace, name: &str) -> Result<()> {
    #[derive(Default, Deserialize)]
    struct Lockfile {
        package: Vec<Package>,
    }
    #[derive(Deserialize)]
    struct Package {
        name: String,
        source: Option<String>,
    }

    ensure_valid(name)?;
    if let Some((stem, judge)) = name.rsplit_once('_') {
        let is_shared =
            Judge::from_str(judge, false).is_ok() && workspace.names()?.contains(&stem.into());
        ensure!(!is_shared, "practice/{name}.rs is taken by `{stem}`: choose another name");
    }

    let lockfile = std::fs::read_to_string(workspace.root.join("Cargo.lock")).unwrap_or_default();
    let mut packages = toml::from_str::<Lockfile>(&lockfile).unwrap_or_default().package;
    // The lockfile still lists a problem whose folder has been deleted. No problem's name has a `-`.
    packages.retain(|Package { name, source }| {
        source.is_some() || name.contains('-') || workspace.root.join("shared").join(name).is_dir()
    });
    let mut taken =
        workspace.names()?.into_iter().chain(packages.into_iter().map(|package| package.name));
    if let Some(taken) = taken.find(|taken| normalize(taken) == normalize(name)) {
        bail!("the name is taken by `{taken}`: choose another");
    }
    Ok(())
}

/// Whether a crate or a module may have this name.
pub fn ensure_valid(name: &str) -> Result<()> {
    let is_plain = |c: char| c.is_ascii_lowercase() || c.is_ascii_digit() || c == '_';
    ensure!(
        name.starts_with(|c: char| c.is_ascii_lowercase())
            && name.chars().all(is_plain)
            && name.len() <= 64,
        "`{name}` is not a valid name: use up to 64 of a-z, 0-9 and _, a letter first, as in word_break_ii"
    );
    let is_keyword = syn::parse_str::<syn::Ident>(name).is_err();
    let is_reserved = is_keyword || RESERVED.split_whitespace().any(|word| word == name);
    ensure!(!is_reserved, "`{name}` is reserved: choose another name");
    Ok(())
}

//! The page of a source file. That of an approach shows its pastes, as a reader will copy from it.

use crate::links::Links;
use crate::markdown::{escaped, fenced, folded};
use crate::paths::{file_of, folder_of};
use crate::route::Stop;
use anyhow::Result;
use std::path::Path;

pub fn page(root: &Path, file: &str, route: &[Stop], links: &Links) -> Result<String> {
    let language = match file.rsplit_once('.') {
        Some((_, "rs")) => "rust",
        Some((_, "toml")) => "toml",
        _ => "text",
    };
    let code = fenced(language, &String::from_utf8_lossy(&std::fs::read(root.join(file))?));
    let body = route.iter().find_map(|stop| as_approach(stop, file, &code, links)).unwrap_or(code);
    Ok(format!("## {}\n\n{body}", escaped(file)))
}

fn as_approach(stop: &Stop, file: &str, code: &str, links: &Links) -> Option<String> {
    let (problem, exhibits) = stop.problem().filter(|(p, _)| file.starts_with(&folder_of(p)))?;
    let approach = problem.approaches.iter().find(|name| file_of(problem, name) == file)?;
    let (title, lesson) = (escaped(&stop.title), links.address(file, &stop.file));
    let mut page = format!("An approach to [{title}]({lesson}).\n\n");
    for paste in exhibits.pastes_of(approach) {
        let (judge, code) = (&paste.judge, fenced("rust", &paste.code));
        page += &format!("### The file to paste into {judge}\n\n{code}\n");
    }
    Some(page + &folded("solution", "The file in the crate, which is not for a judge", code))
}

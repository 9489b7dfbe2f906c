//! Where a problem's files are, from the workspace's root.

use std::path::Path;
use study::internal::Problem;

pub fn folder_of(problem: &Problem) -> String {
    format!("problems/{}", problem.name)
}

pub fn file_of(problem: &Problem, approach: &str) -> String {
    let is_nested = problem.source_file(approach).ends_with(Path::new(approach).join("mod.rs"));
    format!("{}/src/{approach}{}.rs", folder_of(problem), if is_nested { "/mod" } else { "" })
}

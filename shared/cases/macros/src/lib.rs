//! The attribute `cases::each_approach`, which the README of `cases` describes.
//!
//! It reads only the names of approaches and rows. All else is read when the tests run, by `cases`.
//! It does without `syn` and `quote`, which would double a problem's first build.

mod modules;
mod names;
mod problem;
mod tokens;

use modules::Template;
use problem::Problem;
use proc_macro::TokenStream;
use tokens::code;

/// Repeats a module for each approach of `problem.toml`, with a test for each row of `cases.toml`.
#[proc_macro_attribute]
pub fn each_approach(brute_forces: TokenStream, module: TokenStream) -> TokenStream {
    let problem = Problem::read();
    let tests = match &problem {
        Ok(problem) => Template::read(brute_forces, module, problem)
            .and_then(|template| modules::all(problem, &template))
            .unwrap_or_else(|advice| code(&format!("compile_error!({advice:?});"))),
        // A slip in one problem's table must not stop the build of every other.
        Err(mistake) => {
            code(&format!("#[test] fn the_files_are_read() {{ panic!(\"{{}}\", {mistake:?}) }}"))
        }
    };
    // This makes cargo build the tests again when a file that was read changes.
    let watch = |file: &str| {
        let path = format!("concat!(env!(\"CARGO_MANIFEST_DIR\"), \"/{file}\")");
        code(&format!("const _: &[u8] = include_bytes!({path});"))
    };
    let sources = problem.iter().flat_map(|it| &it.approaches).map(|it| it.file.as_str());
    let files = ["Cargo.toml", "problem.toml", "cases.toml"].into_iter().chain(sources);
    files.map(watch).chain([tests]).collect()
}

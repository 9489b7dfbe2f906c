//! What the front page gains in the book: a live tree, and the course as a list to tick off.

use crate::figure;
use crate::links::{address_of, encoded};
use crate::markdown::{Edit, escaped, with_code};
use crate::outline::{generated_blocks, picture};
use crate::paths::folder_of;
use crate::route::Stop;

/// A course without this file has the root's README as its front page.
pub const FILE: &str = "problems/README.md";

/// `text` is that of `file`.
pub fn edits(text: &str, file: &str, route: &[Stop]) -> Vec<Edit> {
    let mut edits = Vec::new();
    for (problem, exhibits) in route.iter().filter_map(Stop::problem) {
        let folder = folder_of(problem);
        let from_file = if file == FILE { &problem.name } else { &folder };
        let place = picture(text, &format!("{from_file}/tree.svg"));
        if let Some((range, page)) = place.zip(exhibits.trees.pages.first()) {
            let address = encoded(&format!("{folder}/{}", page.file_name()));
            edits.push((range, figure::inviting(&address) + "\n"));
        }
    }
    let tables = generated_blocks(text).into_iter().filter(|(name, _)| name == "course");
    edits.extend(tables.map(|(_, range)| (range, course(route))));
    edits
}

fn course(route: &[Stop]) -> String {
    let chapter = |stops: &[Stop]| {
        let items: String = stops.iter().map(item).collect();
        format!("### {}\n\n<ul class=\"course\">{items}</ul>\n\n", escaped(stops[0].chapter))
    };
    route.chunk_by(|a, b| a.chapter == b.chapter).map(chapter).collect()
}

fn item(stop: &Stop) -> String {
    let (address, name, judges) = (address_of(&stop.file), escaped(&stop.name()), stop.judges());
    let idea = with_code(stop.idea());
    format!("<li><a href=\"{address}\">{name}</a> <small>{judges}</small><span>{idea}</span></li>")
}

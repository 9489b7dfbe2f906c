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
    let chapters: String = route.chunk_by(|a, b| a.chapter == b.chapter).map(chapter).collect();
    short_route(route) + &chapters
}

fn short_route(route: &[Stop]) -> String {
    let links = Vec::from_iter(route.iter().filter(|stop| stop.is_short()).map(link));
    match links.is_empty() {
        true => String::new(),
        false => {
            format!("<p class=\"short\"><b>The short route:</b> {}.</p>\n\n", links.join(", "))
        }
    }
}

fn link(stop: &Stop) -> String {
    format!("<a href=\"{}\">{}</a>", address_of(&stop.file), escaped(&stop.name()))
}

fn item(stop: &Stop) -> String {
    let (link, judges, idea) = (link(stop), stop.judges(), with_code(stop.idea()));
    let short = if stop.is_short() { " · <b>short route</b>" } else { "" };
    format!("<li>{link} <small>{judges}{short}</small><span>{idea}</span></li>")
}

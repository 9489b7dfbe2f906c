//! What a search reads, and what it knows beyond the pages' words. `theme/search.js` ranks by it.

use crate::links::address_of;
use crate::markdown::apply;
use crate::outline::{bold_words, elements, next_paragraph};
use crate::route::{Kind, Stop};
use mdbook_driver::book::BookItem;
use serde_json::{Value, json};

/// Folds, and the book's own controls: the box of hints, the tree's menus and the box to tick.
const UNSEARCHED: [&str; 4] = ["details", "aside", "figure", "label"];

/// The pages as a reader first sees them, so that a result quotes no hint and no solution.
pub fn pages_in_sight(items: &[BookItem]) -> Vec<BookItem> {
    let mut items = items.to_vec();
    for item in &mut items {
        let BookItem::Chapter(page) = item else { continue };
        let hidden = UNSEARCHED.iter().flat_map(|tag| elements(&page.content, tag));
        // The way on speaks of another page.
        let hidden = hidden.chain(next_paragraph(&page.content));
        page.content = apply(&page.content, hidden.map(|range| (range, String::new())).collect());
        // Those are the listings. A search should not find each file that has the word.
        page.sub_items.clear();
    }
    items
}

/// To be run after mdBook's index.
pub fn script(route: &[Stop]) -> String {
    let entries = Value::from_iter(route.iter().map(entry));
    format!("\nwindow.search.course = {entries};\n{}", include_str!("../theme/search.js"))
}

fn entry(stop: &Stop) -> Value {
    let (mut names, mut about) = (vec![stop.title.clone()], vec![stop.chapter.to_string()]);
    if let Some((problem, _)) = stop.problem() {
        names.push(problem.name.clone());
        names.extend(problem.also_called.iter().cloned());
        for form in &problem.forms {
            names.push(form.title());
            names.extend(form.number.map(|number| number.to_string()));
            names.extend(form.known_as.clone());
        }
        about.extend([stop.idea().replace('`', ""), stop.judges()]);
    }
    about.retain(|part| !part.is_empty());
    let terms = if matches!(stop.kind, Kind::Opening) { bold_words(&stop.text) } else { vec![] };
    json!({
        "address": address_of(&stop.file),
        "title": stop.name(),
        "isProblem": stop.problem().is_some(),
        "names": names,
        "terms": terms,
        "about": about.join(" · "),
    })
}

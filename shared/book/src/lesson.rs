//! What a problem's page gains in the book: hints, a folded solution, the live tree and the pastes.

use crate::exhibits::{Exhibits, Paste};
use crate::links::Links;
use crate::markdown::{Edit, escaped, fenced, folded, insertion, with_code};
use crate::outline::{elements, generated_blocks, picture};
use crate::paths::file_of;
use crate::route::Stop;
use crate::{figure, getting};
use study::internal::Problem;

/// What has no place in the text goes at `end`.
pub fn edits(stop: &Stop, end: usize, links: &mut Links) -> Vec<Edit> {
    let Some((problem, exhibits)) = stop.problem() else { return Vec::new() };
    let (text, blocks) = (&stop.text, generated_blocks(&stop.text));

    let statement = blocks.iter().find(|(name, _)| name == "statement");
    let mut edits =
        Vec::from_iter(statement.map(|(_, range)| insertion(range.end, &hints(problem))));
    let mut pastes = (!exhibits.pastes.is_empty()).then(|| pastes(stop, problem, exhibits, links));
    let folds = elements(text, "details");
    for (name, range) in &blocks {
        // A paste gives an exercise away, so it goes into the solution's fold.
        let hides_pastes = stop.is_exercise() && name.starts_with("solution");
        edits.extend(pastes.take_if(|_| hides_pastes).map(|pastes| insertion(range.end, &pastes)));
        let is_folded = folds.iter().any(|fold| fold.contains(&range.start));
        if let Some(fold) = fold_for(name, problem).filter(|_| !is_folded) {
            edits.extend([insertion(range.start, &fold), insertion(range.end, "</details>")]);
        }
    }
    // Only now, as a fold may close at `end`.
    edits.extend(statement.is_none().then(|| insertion(end, &hints(problem))));

    let tool = links.address(&stop.file, getting::FILE);
    if let Some(tree) = figure::with_menus(problem, &exhibits.trees, &tool) {
        edits.push(match picture(text, "tree.svg") {
            Some(range) => (range, tree + "\n"),
            None if stop.is_exercise() => {
                insertion(end, &folded("solution", "Show the tree", &tree))
            }
            None => insertion(end, &tree),
        });
    }
    edits.extend(pastes.map(|pastes| match stop.is_exercise() {
        true => insertion(end, &folded("solution", "Show the solution", &pastes)),
        false => insertion(end, &format!("## Submit it\n\n{pastes}")),
    }));
    edits
}

/// The start of the fold that hides a generated block, if the book hides it.
fn fold_for(block: &str, problem: &Problem) -> Option<String> {
    if block == "commands" {
        return Some("<details><summary>Commands to try it on your computer</summary>".into());
    }
    let approach = block.strip_prefix("solution")?.trim();
    let approach = if approach.is_empty() { &problem.default } else { approach };
    let summary = format!("Show the solution, <code>{}</code>", escaped(approach));
    Some(format!("<details class=\"solution\"><summary>{summary}</summary>"))
}

/// Each hint holds the next, so they open one at a time.
fn hints(problem: &Problem) -> String {
    let count = problem.hints.len();
    if count == 0 {
        return String::new();
    }
    let mut html = String::from(
        "<aside class=\"try\"><p><b>Try it first.</b> Open a hint when you are stuck.</p>",
    );
    for (number, hint) in (1..).zip(&problem.hints) {
        let summary = format!("<summary>Hint {number} of {count}</summary>");
        html += &format!("<details class=\"hint\">{summary}<p>{}</p>", with_code(hint));
    }
    html + &"</details>".repeat(count) + "</aside>"
}

/// The default approach's pastes, and links to those of the others.
fn pastes(stop: &Stop, problem: &Problem, exhibits: &Exhibits, links: &mut Links) -> String {
    let fold = |paste: &Paste| {
        let summary = format!("The file to paste into {}", paste.judge);
        folded("paste", &summary, &fenced("rust", &paste.code))
    };
    let folds: String = exhibits.pastes_of(&problem.default).map(fold).collect();
    let mut others = Vec::new();
    for approach in problem.approaches.iter().filter(|&other| *other != problem.default) {
        let file = file_of(problem, approach);
        let address = links.address(&stop.file, &file);
        others.push(format!("<a href=\"{address}\"><code>{}</code></a>", escaped(approach)));
        links.reached.insert(file);
    }
    let others = match others.is_empty() {
        true => String::new(),
        false => format!("Other approaches, ready to paste: {}.", others.join(", ")),
    };
    folds + &others
}

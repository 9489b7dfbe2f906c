//! The source lines that the page shows, as their authors wrote them.

use super::model::SourceLine;
use super::sites::Plan;
use crate::source::Origin;
use cases::internal::read_text;
use std::path::Path;

/// Each file that has probes, below its opening comment, with the recursion's own file first. Of
/// the helper crate's file, which is not the learner's concern, only the loop.
pub fn of(plan: &Plan) -> Vec<SourceLine> {
    let functions = plan.functions().map(|(site, it)| (&plan.sites[site], it.is_in_helper_crate));
    let sites = functions.chain(plan.sites.iter().map(|site| (site, false)));
    let origins = sites.filter_map(|(site, is_engine)| Some((site.origin.as_ref()?, is_engine)));
    let (mut files, mut lines): (Vec<&Path>, _) = (Vec::new(), Vec::new());
    for (Origin { file, line, .. }, is_engine) in origins {
        if files.contains(&&**file) {
            continue;
        }
        files.push(file);
        let text = read_text(file).unwrap_or_default();
        let is_header = |&(text, number): &(&str, usize)| match is_engine {
            true => number < *line,
            false => text.trim().is_empty() || text.starts_with("//"),
        };
        let shown = text.lines().zip(1..).skip_while(is_header);
        let shown = shown.take_while(|(text, _)| !(is_engine && text.is_empty()));
        let file = file.display().to_string();
        lines.extend(shown.map(|(text, line)| SourceLine {
            file: file.clone(),
            line,
            text: text.into(),
        }));
    }
    lines
}

pub fn index(lines: &[SourceLine], origin: Option<&Origin>) -> Option<usize> {
    let (file, line) = origin.map(|origin| (origin.file.display().to_string(), origin.line))?;
    lines.iter().position(|shown| shown.line == line && shown.file == file)
}

//! Finding the parts of a README: its title, paragraphs, links and generated blocks.

use crate::markdown::events;
use mdbook_markdown::pulldown_cmark::{Event, HeadingLevel, Tag, TagEnd};
use std::ops::Range;

/// The words of the first heading.
pub fn title_of(text: &str) -> Option<String> {
    let events = events(text).into_iter().map(|(event, _)| event);
    let heading = events
        .skip_while(|event| !matches!(event, Event::Start(Tag::Heading { .. })))
        .take_while(|event| !matches!(event, Event::End(TagEnd::Heading(_))));
    let words = heading.filter_map(|event| match event {
        Event::Text(words) | Event::Code(words) => Some(words.into_string()),
        _ => None,
    });
    Some(words.collect::<String>()).filter(|title| !title.is_empty())
}

/// The text below `## title`, up to the next such heading.
pub fn section<'a>(text: &'a str, title: &str) -> Option<&'a str> {
    let headings = events(text).into_iter().filter_map(|(event, range)| {
        matches!(event, Event::Start(Tag::Heading { level: HeadingLevel::H2, .. })).then_some(range)
    });
    let mut headings =
        headings.skip_while(|range| title_of(&text[range.clone()]).as_deref() != Some(title));
    let start = headings.next()?.end;
    Some(&text[start..headings.next().map_or(text.len(), |next| next.start)])
}

/// Each `<!-- generated: NAME -->` … `<!-- end -->`, markers included.
pub fn generated_blocks(text: &str) -> Vec<(String, Range<usize>)> {
    let (mut blocks, mut open) = (Vec::new(), None);
    for (event, range) in events(text) {
        let Event::Html(html) = event else { continue };
        let comment = html.trim().strip_prefix("<!--").and_then(|rest| rest.strip_suffix("-->"));
        let comment = comment.unwrap_or_default().trim();
        if let Some(name) = comment.strip_prefix("generated:") {
            open = Some((name.trim().to_string(), range.start));
        } else if comment == "end" {
            blocks.extend(open.take().map(|(name, start)| (name, start..range.end)));
        }
    }
    blocks
}

/// The last paragraph that starts with "Next".
pub fn next_paragraph(text: &str) -> Option<Range<usize>> {
    paragraphs(text).into_iter().rfind(|range| text[range.start..].starts_with("Next"))
}

/// The first paragraph that is only the picture at `address`.
pub fn picture(text: &str, address: &str) -> Option<Range<usize>> {
    let ending = format!("]({address})");
    if !text.contains(&ending) {
        return None;
    }
    paragraphs(text).into_iter().find(|range| {
        let paragraph = text[range.clone()].trim_end();
        paragraph.starts_with("![") && paragraph.ends_with(&ending)
    })
}

pub fn first_link(text: &str) -> Option<String> {
    events(text).into_iter().find_map(|(event, _)| match event {
        Event::Start(Tag::Link { dest_url, .. }) => Some(dest_url.into_string()),
        _ => None,
    })
}

/// The HTML elements named `tag`, without those that lie inside another of them.
pub fn elements(text: &str, tag: &str) -> Vec<Range<usize>> {
    let (mut found, mut depth) = (Vec::new(), 0);
    let is_html = |(event, _): &(Event, _)| matches!(event, Event::Html(_) | Event::InlineHtml(_));
    for (_, html) in events(text).into_iter().filter(is_html) {
        for (at, _) in text[html.clone()].match_indices('<') {
            let start = html.start + at;
            let Some((inside, _)) = text[start + 1..html.end].split_once('>') else { continue };
            let name = inside.split_whitespace().next().unwrap_or_default();
            if name == tag {
                // One that is never closed runs to the end.
                found.extend((depth == 0).then_some(start..text.len()));
                depth += 1;
            } else if name.strip_prefix('/') == Some(tag) && depth > 0 {
                depth -= 1;
                if let Some(element) = found.last_mut().filter(|_| depth == 0) {
                    element.end = start + inside.len() + "<>".len();
                }
            }
        }
    }
    found
}

/// The words in bold, which is how a page marks a term where it explains it.
pub fn bold_words(text: &str) -> Vec<String> {
    let bold = events(text).into_iter().filter(|(event, _)| *event == Event::Start(Tag::Strong));
    bold.map(|(_, range)| text[range].trim_matches(['*', '_']).into()).collect()
}

fn paragraphs(text: &str) -> Vec<Range<usize>> {
    let starts_line = |at: usize| at == 0 || text[..at].ends_with('\n');
    let all = events(text).into_iter().filter(|(event, _)| *event == Event::Start(Tag::Paragraph));
    all.map(|(_, range)| range).filter(|range| starts_line(range.start)).collect()
}

//! Making a README safe to publish: its links lead somewhere, it loads nothing from the network,
//! and its HTML is shown as text. The edits are made in place, so all else stays as it was written.

use crate::links::{Links, is_external, is_picture};
use mdbook_markdown::pulldown_cmark::{Event, LinkType, Tag, TagEnd};
use mdbook_markdown::{MarkdownOptions, new_cmark_parser};
use std::ops::Range;

/// The HTML that a README may use, as it has no attributes to carry a script or an address.
const PLAIN_TAGS: [&str; 6] = ["br", "details", "kbd", "sub", "summary", "sup"];

pub type Edit = (Range<usize>, String);

/// What mdBook will see in `text`, and where.
pub fn events(text: &str) -> Vec<(Event<'_>, Range<usize>)> {
    new_cmark_parser(text, &MarkdownOptions::default()).into_offset_iter().collect()
}

/// Puts `block` at `at`, as a block of its own.
pub fn insertion(at: usize, block: &str) -> Edit {
    (at..at, format!("\n\n{block}\n\n"))
}

/// An edit inside an earlier one, or inside a longer one that starts with it, is dropped.
pub fn apply(text: &str, mut edits: Vec<Edit>) -> String {
    edits.sort_by_key(|(range, _)| (range.start, !range.is_empty(), usize::MAX - range.end));
    let (mut edited, mut done) = (String::new(), 0);
    for (range, replacement) in edits {
        if range.start >= done {
            edited.extend([&text[done..range.start], &replacement]);
            done = range.end;
        }
    }
    edited + &text[done..]
}

/// The edits that make `text`, which is the file `file`, safe.
pub fn safety_edits(text: &str, file: &str, links: &mut Links) -> Vec<Edit> {
    let events = events(text);
    let mut edits = Vec::new();
    for (index, (event, range)) in events.iter().enumerate() {
        let source = &text[range.clone()];
        match event {
            Event::Start(Tag::HtmlBlock) | Event::InlineHtml(_) if !is_harmless(source) => {
                edits.push((range.clone(), escaped(source)));
            }
            // `# Title {name=value}` would give the heading an attribute.
            Event::Start(Tag::Heading { attrs, .. }) if !attrs.is_empty() => {
                let brace = range.start + source.rfind('}').unwrap_or(0);
                edits.push((brace..brace + 1, "&#125;".into()));
            }
            Event::Start(Tag::Link { link_type: LinkType::Email, .. }) => {}
            Event::Start(Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. }) => {
                let address = links.follow(file, dest_url);
                let is_image = matches!(event, Event::Start(Tag::Image { .. }));
                if is_image || address.as_deref() != Some(dest_url) {
                    edits.extend(relinked(&events[index..], address, is_image));
                }
            }
            _ => {}
        }
    }
    edits
}

/// Rewrites both ends of the link that `events` start with. With no address, only its words stay.
fn relinked(events: &[(Event, Range<usize>)], address: Option<String>, image: bool) -> [Edit; 2] {
    let whole = events[0].1.clone();
    let is_its_end = |(event, range): &(Event, Range<usize>)| {
        matches!(event, Event::End(TagEnd::Link | TagEnd::Image)) && *range == whole
    };
    let inside = events[1..].iter().take_while(|event| !is_its_end(event));
    let start = whole.start + if image { "![".len() } else { "[".len() };
    let end = inside.map(|(_, range)| range.end).max().unwrap_or(start);
    let (open, close) = match address {
        Some(address) => {
            let is_shown = image && !is_external(&address) && is_picture(&address);
            let address = address.replace(['<', '>', '\\'], "");
            (if is_shown { "![" } else { "[" }, format!("](<{address}>)"))
        }
        // Not nothing, which could join the words to their neighbours as new markup.
        None => ("<span>", "</span>".into()),
    };
    [(whole.start..start, open.into()), (end..whole.end, close)]
}

fn is_harmless(html: &str) -> bool {
    html.split('<').skip(1).all(|rest| {
        rest.split_once('>').is_some_and(|(tag, _)| {
            let is_comment = tag.starts_with("!--") && tag.ends_with("--");
            is_comment || PLAIN_TAGS.contains(&tag.trim_matches(['/', ' ']))
        })
    })
}

/// `text` as it must be written to stay text, in Markdown and in HTML alike.
pub fn escaped(text: &str) -> String {
    let escape = |c: char| {
        if c.is_ascii_punctuation() { format!("&#{};", u32::from(c)) } else { c.to_string() }
    };
    text.chars().map(escape).collect()
}

/// A sentence with its code in backticks, as one line of HTML.
pub fn with_code(text: &str) -> String {
    let text = text.split_whitespace().collect::<Vec<_>>().join(" ");
    let parts = text.split('`').map(escaped).enumerate();
    parts.map(|(i, part)| if i % 2 == 1 { format!("<code>{part}</code>") } else { part }).collect()
}

/// A block of code, behind a fence that nothing in it can close.
pub fn fenced(language: &str, code: &str) -> String {
    let longest = code.split(|c| c != '`').map(str::len).max().unwrap_or(0);
    let fence = "`".repeat(longest.max(2) + 1);
    format!("{fence}{language}\n{}\n{fence}\n", code.trim_end())
}

pub fn folded(class: &str, summary: &str, markdown: &str) -> String {
    format!("<details class=\"{class}\"><summary>{summary}</summary>\n\n{markdown}\n</details>\n\n")
}

//! Rust source as text, so that comments survive, with the origin of every line.

use anyhow::Result;
use cases::internal::read_text;
use proc_macro2::{TokenStream, TokenTree};
use std::cmp::Reverse;
use std::ops::Range;
use std::path::Path;
use std::sync::Arc;
use syn::spanned::Spanned;

#[derive(Clone)]
pub struct Code {
    text: String,
    /// One for each line of `text`; `None` where the tool wrote the line.
    origins: Vec<Option<Origin>>,
}

#[derive(Clone)]
pub struct Origin {
    pub file: Arc<Path>,
    pub line: usize,
    /// Whether the line begins `assert…!(…); // limit` or `crate::…(…); // limit`.
    pub is_limit_line: bool,
}

/// The mark follows the semicolon, which is some lines down if rustfmt has wrapped the check.
fn begins_limit_check(lines: &[&str]) -> bool {
    let is_check = ["assert", "debug_assert", "crate::"]
        .iter()
        .any(|start| lines[0].trim().starts_with(start));
    let mut endings = lines.iter().filter_map(|line| line.rsplit_once(");"));
    is_check && endings.next().is_some_and(|(_, comment)| comment.trim() == "// limit")
}

impl std::fmt::Display for Origin {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(f, "{}:{}", self.file.display(), self.line)
    }
}

pub enum Edit {
    Replace(Range<usize>, Code),
    /// Takes the comments above and a blank line along.
    Remove(Range<usize>),
}

impl Edit {
    pub fn replace(range: Range<usize>, text: &str) -> Edit {
        Edit::Replace(range, Code::from(text))
    }

    pub fn insert(offset: usize, text: &str) -> Edit {
        Edit::replace(offset..offset, text)
    }

    pub fn insert_before(node: &impl Spanned, text: &str) -> Edit {
        Edit::insert(bytes(node).start, text)
    }

    pub fn remove(node: &impl Spanned) -> Edit {
        Edit::Remove(bytes(node))
    }

    fn range(&self) -> &Range<usize> {
        let (Edit::Replace(range, _) | Edit::Remove(range)) = self;
        range
    }
}

pub fn bytes(node: &impl Spanned) -> Range<usize> {
    node.span().byte_range()
}

impl From<&str> for Code {
    fn from(text: &str) -> Code {
        Code { text: text.into(), origins: vec![None; text.split('\n').count()] }
    }
}

impl Code {
    pub fn read(path: &Path) -> Result<Code> {
        Ok(Code::of_file(path, read_text(path)?))
    }

    pub fn of_file(path: &Path, text: String) -> Code {
        let file = Arc::<Path>::from(path);
        let lines = Vec::from_iter(text.split('\n'));
        let origin = |at: usize| {
            let is_limit_line = begins_limit_check(&lines[at..]);
            Some(Origin { file: file.clone(), line: at + 1, is_limit_line })
        };
        Code { origins: (0..lines.len()).map(origin).collect(), text }
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    /// Where a line, counted from 1, was written.
    pub fn origin(&self, line: usize) -> Option<&Origin> {
        self.origins.get(line.checked_sub(1)?)?.as_ref()
    }

    pub fn parse(&self) -> syn::Result<syn::File> {
        syn::parse_str(&self.text)
    }

    /// For code that is known to parse, as all that `bundle` loads is.
    pub fn syntax(&self) -> syn::File {
        self.parse().expect("a file is parsed when it is loaded, and edits keep it whole")
    }

    /// None at all if a bracket or a quote is left open.
    pub fn tokens(&self) -> TokenStream {
        self.text.parse().unwrap_or_default()
    }

    /// The code, whatever its comments and layout.
    pub fn without_layout(&self) -> String {
        self.text.parse::<TokenStream>().map_or(self.text.clone(), |tokens| tokens.to_string())
    }

    /// Applies edits whose ranges are in the present text. Insertions at one offset keep the order
    /// given. An edit may lie inside a removal, and goes with it; no others may overlap.
    pub fn edited(mut self, edits: impl IntoIterator<Item = Edit>) -> Code {
        let mut edits: Vec<Edit> = edits.into_iter().collect();
        edits.sort_by_key(|edit| {
            let range = edit.range();
            (range.start, !range.is_empty(), Reverse(range.end))
        });
        edits.dedup_by(|later, earlier| {
            let (inner, outer) = (later.range(), earlier.range());
            let overlaps = inner.start < outer.end;
            let is_removed = matches!(earlier, Edit::Remove(_)) && inner.end <= outer.end;
            assert!(!overlaps || is_removed, "the edits at {outer:?} and {inner:?} overlap");
            overlaps
        });
        for edit in edits.into_iter().rev() {
            match edit {
                Edit::Replace(range, code) => self.splice(range, code),
                Edit::Remove(range) => self.splice(whole_lines(&self.text, range), Code::from("")),
            }
        }
        self
    }

    /// This code, a blank line, and `next`.
    pub fn then(self, next: Code) -> Code {
        let (mut code, next) = (self.trimmed(), next.trimmed());
        if code.text.is_empty() {
            return next;
        }
        if !next.text.is_empty() {
            code.text += &format!("\n\n{}", next.text);
            code.origins.extend([None].into_iter().chain(next.origins));
        }
        code
    }

    /// This code between braces, after a `head` such as `mod name`.
    pub fn in_block(self, head: &str) -> Code {
        let body = self.trimmed();
        let mut in_literal = Vec::new();
        lines_inside_literals(body.tokens(), &mut in_literal);
        let mut text = format!("{head} {{\n");
        for (line, number) in body.text.split('\n').zip(1..) {
            let indent = if line.is_empty() || in_literal.contains(&number) { "" } else { "    " };
            text += &format!("{indent}{line}\n");
        }
        let head_lines = vec![None; head.split('\n').count()];
        Code { text: text + "}", origins: [head_lines, body.origins, vec![None]].concat() }
    }

    /// With a line break before and after, so that no line is shared with the text around it.
    pub fn on_lines_of_its_own(self) -> Code {
        let origins = [vec![None], self.origins, vec![None]].concat();
        Code { text: format!("\n{}\n", self.text), origins }
    }

    fn trimmed(mut self) -> Code {
        self.splice(self.text.trim_end().len()..self.text.len(), Code::from(""));
        self.splice(0..self.text.len() - self.text.trim_start_matches('\n').len(), Code::from(""));
        self
    }

    fn splice(&mut self, range: Range<usize>, mut code: Code) {
        let [first, last] =
            [range.start, range.end].map(|at| self.text[..at].matches('\n').count());
        let starts_line = line_start(&self.text, range.start) == range.start;
        // A line put together from two places belongs to the text at its start.
        code.origins[0] = self.origins[first].clone();
        if starts_line || code.origins.len() > 1 {
            *code.origins.last_mut().expect("text has a line") = self.origins[last].clone();
        }
        self.origins.splice(first..=last, code.origins);
        self.text.replace_range(range, &code.text);
    }
}

fn line_start(text: &str, at: usize) -> usize {
    text[..at].rfind('\n').map_or(0, |newline| newline + 1)
}

/// Widens an item's range to what would be left dangling without it.
fn whole_lines(text: &str, item: Range<usize>) -> Range<usize> {
    let mut start = line_start(text, item.start);
    let mut end = text[item.end..].find('\n').map_or(text.len(), |newline| item.end + newline + 1);
    let (before, after) = (text[start..item.start].trim(), text[item.end..end].trim());
    if !before.is_empty() || !(after.is_empty() || after.starts_with("//")) {
        return item;
    }
    let line_above = |at: usize| text[..at].lines().next_back().unwrap_or_default().trim();
    let mut comments = start;
    while line_above(comments).starts_with("// ") || line_above(comments) == "//" {
        comments = line_start(text, comments - 1);
    }
    // Comments that reach the top are the file's header.
    if comments > 0 {
        start = comments;
    }
    let (above, below) = (line_above(start), &text[end..]);
    if below.starts_with('\n') && (above.is_empty() || above.ends_with('{')) {
        end += 1;
    } else if text[..start].ends_with("\n\n") && below.trim_start().starts_with('}') {
        start -= 1;
    }
    start..end
}

/// Indenting these would change a string.
fn lines_inside_literals(tokens: TokenStream, lines: &mut Vec<usize>) {
    for token in tokens {
        match token {
            TokenTree::Group(group) => lines_inside_literals(group.stream(), lines),
            token => lines.extend(token.span().start().line + 1..=token.span().end().line),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn insertions_at_one_offset_keep_their_order_and_precede_a_replacement() {
        let edits = [Edit::replace(1..2, "B"), Edit::insert(1, "1"), Edit::insert(1, "2")];
        assert_eq!(Code::from("abc").edited(edits).text(), "a12Bc");
    }

    #[test]
    fn an_edit_goes_with_the_removal_around_it() {
        let edits = [Edit::replace(2..3, "X"), Edit::Remove(1..4)];
        assert_eq!(Code::from("abcde").edited(edits).text(), "ae");
    }

    #[test]
    #[should_panic(expected = "overlap")]
    fn an_edit_inside_a_replacement_is_a_bug() {
        Code::from("abcde").edited([Edit::replace(1..4, "X"), Edit::insert(2, "Y")]);
    }

    #[test]
    fn lines_remember_where_they_were_written() {
        let code = Code::of_file("a.rs".as_ref(), "fn a() {}\n\nfn b() {}\nfn c() {}".into());
        let first = Edit::remove(&code.syntax().items[0]);
        let code = code.edited([first]).in_block("mod m");
        let lines = (1..=4).map(|line| code.origin(line).map(|origin| origin.line));
        assert_eq!(Vec::from_iter(lines), [None, Some(3), Some(4), None]);
    }
}

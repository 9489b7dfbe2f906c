//! Small pieces of SVG. All text goes through [`escape`].

/// Markup with its corner at 0, 0.
#[derive(Default)]
pub struct Drawing {
    pub width: i32,
    pub height: i32,
    pub markup: String,
}

/// A line of text, with `y` at its middle. Its class says whether `x` is its start or centre.
pub fn text(class: &str, x: i32, y: i32, words: &str) -> String {
    format!("<text class=\"{class}\" x=\"{x}\" y=\"{y}\">{}</text>\n", escape(words))
}

/// The symbol of a kind of node, centred on `x`, `y`.
pub fn mark(kind: &str, x: i32, y: i32) -> String {
    format!("<use href=\"#{kind}\" class=\"mark {kind}\" x=\"{x}\" y=\"{y}\"/>\n")
}

pub fn moved(x: i32, y: i32, markup: &str) -> String {
    format!("<g transform=\"translate({x} {y})\">\n{markup}</g>\n")
}

/// An estimate, since the font is the reader's.
pub fn text_width(words: &str) -> i32 {
    let width = |letter| match letter {
        ' ' | ',' | '.' | 'i' | 'j' | 'l' | 't' | 'r' | 'f' | '"' | '(' | ')' => 4,
        'm' | 'w' | 'A'..='Z' => 9,
        _ if letter.is_ascii() => 7,
        _ => 12,
    };
    words.chars().map(width).sum()
}

pub fn escape(words: &str) -> String {
    // XML has no way to write most control characters, or these two.
    let is_unwritable = |letter: char| letter.is_control() || "\u{fffe}\u{ffff}".contains(letter);
    words
        .replace(is_unwritable, " ")
        .replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;")
}

//! A text that grows, with a footer below it. A long one scrolls, as any command's output does.

use console::{Term, measure_text_width};
use textwrap::{Options, WordSplitter};

/// Statements are written with lines of up to this many letters.
const WRITTEN_WIDTH: usize = 96;

#[derive(Default)]
pub struct Screen {
    text: String,
    /// How much of the text is shown. `None` once something else has used the terminal.
    shown: Option<usize>,
    footer: String,
}

impl Screen {
    /// A line of prose is broken between its words. Indented lines and code are left as they are.
    pub fn add(&mut self, text: &str) {
        let has_gap = self.text.is_empty() || self.text.ends_with("\n\n");
        let whole_words = Options::new(width().min(WRITTEN_WIDTH + 4)).break_words(false);
        let whole_words = whole_words.word_splitter(WordSplitter::NoHyphenation);
        for line in if has_gap { text.trim_start_matches('\n') } else { text }.lines() {
            let is_code = line.starts_with(' ') || line.contains(" | ");
            self.text += &if is_code { line.into() } else { textwrap::fill(line, &whole_words) };
            self.text.push('\n');
        }
    }

    /// Adds prose between two empty lines.
    pub fn say(&mut self, prose: &str) {
        self.add(&format!("\n{}", unbroken(prose)));
        self.add("\n");
    }

    /// Lets something else use the terminal. All is shown again afterwards.
    pub fn lend<T>(&mut self, user: impl FnOnce() -> T) -> T {
        self.shown = None;
        user()
    }

    /// Shows what is new. If the terminal is gone, the next read of a key says so.
    pub fn show(&mut self, footer: &str) {
        let gap = if self.text.ends_with("\n\n") { "" } else { "\n" };
        let footer = format!("{gap}{footer}\n");
        if self.shown == Some(self.text.len()) && footer == self.footer {
            return;
        }
        let terminal = Term::buffered_stdout();
        let rows = |line: &str| measure_text_width(line).div_ceil(width()).max(1);
        let _ = match self.shown {
            Some(_) => terminal.clear_last_lines(self.footer.lines().map(rows).sum()),
            None => terminal.clear_screen(),
        };
        let new = &self.text[self.shown.unwrap_or(0)..];
        let _ = terminal.write_str(&format!("{new}{footer}")).and_then(|()| terminal.flush());
        (self.shown, self.footer) = (Some(self.text.len()), footer);
    }
}

pub fn width() -> usize {
    Term::stdout().size().1.into()
}

/// Joins the lines that were broken only because they were full.
fn unbroken(prose: &str) -> String {
    let (mut joined, mut lines) = (String::new(), prose.lines().peekable());
    while let Some(line) = lines.next() {
        let next_word = lines.peek().and_then(|next| next.split(' ').next()).unwrap_or_default();
        let is_full = line.chars().count() + next_word.chars().count() >= WRITTEN_WIDTH;
        joined += line;
        joined.push(if is_full && !next_word.is_empty() { ' ' } else { '\n' });
    }
    joined
}

//! What rustc says about a bundle.

use super::places::{BUNDLE, relocate};
use crate::source::Code;
use proc_macro2::LineColumn;
use serde::Deserialize;
use std::ops::Range;

const POPULAR_CRATES: [&str; 6] = ["itertools", "num", "proconio", "rand", "rayon", "regex"];

#[derive(Debug)]
pub struct CompileError {
    /// rustc's errors, pointing at the user's own files.
    pub text: String,
    pub errors: Vec<Diagnostic>,
}

impl CompileError {
    /// One that rustc did not find.
    pub fn plain(message: String) -> CompileError {
        CompileError { text: format!("error: {message}\n"), errors: Vec::new() }
    }

    pub fn new(errors: Vec<Diagnostic>, code: &Code) -> CompileError {
        CompileError { text: render(&errors, code), errors }
    }

    /// Whether the code asks for a well-known crate that it was not given.
    pub fn lacks_a_crate(&self) -> bool {
        self.errors.iter().any(|error| {
            let mut quoted = error.rendered.lines().next().unwrap_or_default().split(['`', ':']);
            matches!(error.code.as_deref(), Some("E0432" | "E0433" | "E0463"))
                && quoted.any(|name| POPULAR_CRATES.contains(&name))
        })
    }
}

impl std::fmt::Display for CompileError {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(f, "it does not compile:\n{}", self.text.trim_end())
    }
}

impl std::error::Error for CompileError {}

/// One error or warning.
#[derive(Debug)]
pub struct Diagnostic {
    /// Such as `E0502` or `dead_code`.
    pub code: Option<String>,
    pub spans: Vec<Span>,
    rendered: String,
}

impl Diagnostic {
    pub fn says(&self, words: &str) -> bool {
        self.rendered.contains(words)
    }

    /// The names and types that it puts between backticks.
    pub fn quotes(&self) -> impl Iterator<Item = &str> {
        self.rendered.split('`').skip(1).step_by(2)
    }
}

/// A place in the compiled text. One inside a macro of `std` is where that macro was called.
#[derive(Debug)]
pub struct Span {
    pub bytes: Range<usize>,
    pub lines: Range<LineColumn>,
    pub is_primary: bool,
    /// What rustc writes beside it.
    pub label: String,
}

#[derive(Deserialize)]
struct Message {
    level: String,
    code: Option<Lint>,
    spans: Vec<RawSpan>,
    rendered: Option<String>,
}

#[derive(Deserialize)]
struct Lint {
    code: String,
}

#[derive(Deserialize)]
struct RawSpan {
    file_name: String,
    is_primary: bool,
    label: Option<String>,
    byte_start: usize,
    byte_end: usize,
    line_start: usize,
    column_start: usize,
    line_end: usize,
    column_end: usize,
    expansion: Option<Box<Expansion>>,
}

#[derive(Deserialize)]
struct Expansion {
    span: RawSpan,
}

/// The diagnostics of one level in rustc's JSON output.
pub fn read(json: &str, level: &str) -> Vec<Diagnostic> {
    let messages = json.lines().filter_map(|line| serde_json::from_str::<Message>(line).ok());
    let diagnostic = |message: Message| Diagnostic {
        code: message.code.map(|lint| lint.code),
        spans: message.spans.iter().filter_map(|place| place.span(place)).collect(),
        rendered: message.rendered.unwrap_or_default(),
    };
    messages.filter(|message| message.level == level).map(diagnostic).collect()
}

pub fn render(diagnostics: &[Diagnostic], code: &Code) -> String {
    relocate(&diagnostics.iter().map(|d| d.rendered.as_str()).collect::<String>(), code)
}

impl RawSpan {
    fn span(&self, named: &RawSpan) -> Option<Span> {
        if !self.file_name.ends_with(BUNDLE) {
            return self.expansion.as_ref()?.span.span(named);
        }
        let start = LineColumn { line: self.line_start, column: self.column_start - 1 };
        let end = LineColumn { line: self.line_end, column: self.column_end - 1 };
        let (is_primary, label) = (named.is_primary, named.label.clone().unwrap_or_default());
        Some(Span { bytes: self.byte_start..self.byte_end, lines: start..end, is_primary, label })
    }
}

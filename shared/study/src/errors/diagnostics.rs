//! What rustc says about a bundle.

use super::places::{BUNDLE, relocate};
use crate::source::Code;
use proc_macro2::LineColumn;
use serde_json::Value;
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

/// The diagnostics of one level in rustc's JSON output.
pub fn read(json: &str, level: &str) -> Vec<Diagnostic> {
    let messages = json.lines().filter_map(|line| line.parse::<Value>().ok());
    let diagnostic = |message: Value| Diagnostic {
        code: message["code"]["code"].as_str().map(String::from),
        spans: message["spans"].as_array().into_iter().flatten().filter_map(read_span).collect(),
        rendered: message["rendered"].as_str().unwrap_or_default().into(),
    };
    messages.filter(|message| message["level"] == level).map(diagnostic).collect()
}

fn read_span(span: &Value) -> Option<Span> {
    let mut place = span;
    while !place["file_name"].as_str()?.ends_with(BUNDLE) {
        place = &place["expansion"]["span"];
    }
    let number = |name: &str| place[name].as_u64().map(|number| number as usize);
    let start = LineColumn { line: number("line_start")?, column: number("column_start")? - 1 };
    let end = LineColumn { line: number("line_end")?, column: number("column_end")? - 1 };
    Some(Span {
        bytes: number("byte_start")?..number("byte_end")?,
        lines: start..end,
        is_primary: span["is_primary"] == true,
        label: span["label"].as_str().unwrap_or_default().into(),
    })
}

pub fn render(diagnostics: &[Diagnostic], code: &Code) -> String {
    relocate(&diagnostics.iter().map(|d| d.rendered.as_str()).collect::<String>(), code)
}

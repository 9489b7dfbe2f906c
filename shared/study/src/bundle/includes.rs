//! Putting in the files that `include!`, `include_str!` and `include_bytes!` name.

use crate::errors::CompileError;
use crate::source::{Code, Edit, bytes};
use anyhow::{Result, bail};
use proc_macro2::{Literal, TokenStream, TokenTree};
use std::ops::Range;
use std::path::Path;

/// Files that include each other would go on for ever.
const DEEPEST: usize = 16;

struct Include {
    macro_name: String,
    path: String,
    line: usize,
    call: Range<usize>,
    /// Where the `;` after it ends.
    semicolon: Option<usize>,
}

/// `code` is the text of `file`, which `depth` others include.
pub fn put_in(code: Code, file: &Path, depth: usize) -> Result<Code> {
    let mut edits = Vec::new();
    for Include { macro_name, path, line, call, semicolon } in find(code.tokens()) {
        let (included, place) = (file.with_file_name(&path), format!("{}:{line}", file.display()));
        if !included.is_file() {
            // It is for rustc to complain, as the call may be in code that is not compiled.
            let missing = Literal::string(&format!("there is no file {}", included.display()));
            edits.push(Edit::replace(call, &format!("compile_error!({missing})")));
            continue;
        } else if depth == DEEPEST {
            bail!(CompileError::plain(format!("{place}: {path} includes itself")));
        }
        edits.push(match &*macro_name {
            "include" => {
                let inner = put_in(Code::read(&included)?, &included, depth + 1)?;
                match semicolon.filter(|_| inner.parse().is_ok()) {
                    Some(end) => Edit::Replace(call.start..end, inner.on_lines_of_its_own()),
                    None => Edit::Replace(call, inner.in_block("")),
                }
            }
            "include_str" => Edit::replace(
                call,
                &Literal::string(&std::fs::read_to_string(&included)?).to_string(),
            ),
            _ => Edit::replace(call, &Literal::byte_string(&std::fs::read(&included)?).to_string()),
        });
    }
    Ok(code.edited(edits))
}

fn find(tokens: TokenStream) -> Vec<Include> {
    let tokens: Vec<TokenTree> = tokens.into_iter().collect();
    let is_mark = |at: usize, wanted: char| matches!(tokens.get(at), Some(TokenTree::Punct(mark)) if mark.as_char() == wanted);
    let mut found = Vec::new();
    for (at, token) in tokens.iter().enumerate() {
        let TokenTree::Group(group) = token else { continue };
        // A crate's `#![doc = include_str!(…)]` is no part of a bundle.
        if at >= 2 && is_mark(at - 2, '#') && is_mark(at - 1, '!') {
            continue;
        }
        found.extend(find(group.stream()));
        if let [.., TokenTree::Ident(name), _] = &tokens[..at]
            && ["include", "include_str", "include_bytes"].iter().any(|known| name == known)
            && is_mark(at - 1, '!')
            && !(at >= 3 && is_mark(at - 3, ':'))
            && let Ok(path) = syn::parse2::<syn::LitStr>(group.stream())
        {
            found.push(Include {
                macro_name: name.to_string(),
                path: path.value(),
                line: name.span().start().line,
                call: bytes(name).start..bytes(group).end,
                semicolon: is_mark(at + 1, ';').then(|| bytes(&tokens[at + 1]).end),
            });
        }
    }
    found
}

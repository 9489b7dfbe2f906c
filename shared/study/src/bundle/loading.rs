//! Loading a file with its modules inlined and its tests left out.

use super::includes;
use crate::course::module_file;
use crate::errors::CompileError;
use crate::run::Compiler;
use crate::source::{Code, Edit, bytes};
use anyhow::{Result, bail};
use proc_macro2::TokenStream;
use quote::ToTokens;
use std::path::{Path, PathBuf};
use syn::parse::{ParseStream, Parser};
use syn::punctuated::Punctuated;
use syn::token::Comma;
use syn::{Attribute, Expr, Item, ItemMod, Lit, Meta};

/// Loads a crate root or a learner's file, without the modules in `skip`. To an editor an attempt
/// is itself a module, so its modules may also be in a folder of its name.
pub fn load_root(file: &Path, skip: &[String]) -> Result<Code> {
    Loader { file, skip, keeps_tests: false }.load(Code::read(file)?, &root_folders(file))
}

/// A learner's file with its modules, and with its tests too.
pub fn with_modules(file: &Path) -> Result<Code> {
    Loader { file, skip: &[], keeps_tests: true }.load(Code::read(file)?, &root_folders(file))
}

/// Drops the tests of what [`with_modules`] gave. If that failed, this gives the error.
pub fn load_again(file: &Path, code: &Code) -> Result<Code> {
    Loader { file, skip: &[], keeps_tests: false }.load(code.clone(), &root_folders(file))
}

fn root_folders(file: &Path) -> [PathBuf; 2] {
    [file.with_file_name(""), file.with_extension("")]
}

pub fn load_module(file: &Path) -> Result<Code> {
    let is_mod_rs = file.ends_with("mod.rs");
    let folder = if is_mod_rs { file.with_file_name("") } else { file.with_extension("") };
    Loader { file, skip: &[], keeps_tests: false }.load(Code::read(file)?, &[folder])
}

struct Loader<'a> {
    file: &'a Path,
    skip: &'a [String],
    keeps_tests: bool,
}

impl Loader<'_> {
    fn load(&self, code: Code, folders: &[PathBuf]) -> Result<Code> {
        let file = self.file;
        let code = includes::put_in(code, file, 0)?;
        let syntax = match code.parse() {
            Ok(syntax) => syntax,
            Err(error) => {
                let ours = format!("{}:{}: {error}", file.display(), error.span().start().line);
                bail!(
                    Compiler::default().syntax_errors(&code)?.unwrap_or(CompileError::plain(ours))
                )
            }
        };
        let mut edits = Vec::new();
        self.collect(&syntax.items, code.text(), folders, &mut edits)?;
        Ok(code.edited(edits))
    }

    fn collect(
        &self,
        items: &[Item],
        text: &str,
        folders: &[PathBuf],
        edits: &mut Vec<Edit>,
    ) -> Result<()> {
        for item in items {
            match item {
                _ if is_for_tests(item) => {
                    edits.extend((!self.keeps_tests).then(|| Edit::remove(item)))
                }
                Item::Impl(block) if !self.keeps_tests => {
                    edits.extend(block.items.iter().filter(is_for_tests).map(Edit::remove));
                }
                Item::Mod(module) => match &module.content {
                    Some((_, items)) => {
                        let nested = folders.iter().map(|f| f.join(module.ident.to_string()));
                        self.collect(items, text, &nested.collect::<Vec<PathBuf>>(), edits)?;
                    }
                    None if self.skip.contains(&module.ident.to_string()) => {
                        edits.push(Edit::remove(item));
                    }
                    None => edits.push(self.inline(module, text, folders)?),
                },
                _ => {}
            }
        }
        Ok(())
    }

    fn inline(&self, module: &ItemMod, text: &str, folders: &[PathBuf]) -> Result<Edit> {
        let mut head = text[bytes(module).start..bytes(&module.ident).end].to_string();
        let name = module.ident.to_string();
        let mut files: Vec<PathBuf> = folders.iter().rev().map(|f| module_file(f, &name)).collect();
        for attribute in module.attrs.iter().filter(|attribute| attribute.path().is_ident("path")) {
            if let Meta::NameValue(pair) = &attribute.meta
                && let Expr::Lit(value) = &pair.value
                && let Lit::Str(path) = &value.lit
            {
                files = vec![self.file.with_file_name("").join(path.value())];
                head = head.replace(&text[bytes(attribute)], "").trim_start().into();
            }
        }
        let Some(file) = files.iter().find(|file| file.is_file() && *file != self.file) else {
            let (place, line) = (self.file.display(), module.ident.span().start().line);
            let message =
                format!("{place}:{line}: the module `{name}` needs a file, {}", files[0].display());
            if module.attrs.iter().any(|attribute| attribute.path().is_ident("cfg")) {
                // It is for rustc to complain, as the module may not be compiled.
                let stand_in = format!("{head} {{ compile_error!({message:?}); }}");
                return Ok(Edit::replace(bytes(module), &stand_in));
            }
            bail!(CompileError::plain(message));
        };
        Ok(Edit::Replace(bytes(module), load_module(file)?.in_block(&head)))
    }
}

/// Whether an item's attributes hold `#[cfg(test)]` or `#[test]`.
fn is_for_tests(item: &impl ToTokens) -> bool {
    let leading_attributes = |tokens: ParseStream| {
        let attributes = tokens.call(Attribute::parse_outer)?;
        tokens.parse::<TokenStream>().map(|_rest| attributes)
    };
    let attributes = leading_attributes.parse2(item.to_token_stream()).unwrap_or_default();
    let spelled = |attribute: &Attribute| attribute.meta.to_token_stream().to_string();
    attributes.iter().any(|a| matches!(spelled(a).replace(' ', "").as_str(), "test" | "cfg(test)"))
}

/// Makes code fit to stand below other lines: `#![…]` goes, and `//!` becomes a plain comment.
pub fn without_inner_attributes(code: Code) -> Code {
    let edit = |attribute: &Attribute| {
        let start = bytes(attribute).start;
        match &code.text()[start..start + 2] {
            "#!" => Edit::remove(attribute),
            _ => Edit::replace(start + 2..start + 3, ""),
        }
    };
    let edits: Vec<Edit> = code.syntax().attrs.iter().map(edit).collect();
    code.edited(edits)
}

/// Puts each `#![allow(…)]` that may be what lets the code compile on every item instead.
pub fn with_allowances_on_items(code: Code) -> Code {
    let is_only_a_warning = |lint: &syn::Path| {
        let name = lint.to_token_stream().to_string();
        ["clippy", "dead_code", "non_", "unused", "warnings"]
            .iter()
            .any(|start| name.starts_with(start))
    };
    let file = code.syntax();
    let allowances =
        file.attrs.iter().filter(|a| a.path().is_ident("allow") || a.path().is_ident("expect"));
    let mut lints = Vec::new();
    for attribute in allowances {
        let listed = attribute.parse_args_with(Punctuated::<Meta, Comma>::parse_terminated);
        let paths = listed.iter().flatten().filter_map(|lint| lint.require_path_only().ok());
        lints.extend(
            paths.filter(|lint| !is_only_a_warning(lint)).map(|lint| &code.text()[bytes(lint)]),
        );
    }
    let outer = format!("#[allow({})] ", lints.join(", "));
    let items = file.items.iter().filter(|_| !lints.is_empty());
    let edits: Vec<Edit> = items.map(|item| Edit::insert_before(item, &outer)).collect();
    code.edited(edits)
}

/// Keeps the first paragraph of a module's docs, and none of an item's.
pub fn with_short_docs(code: Code) -> Code {
    let (mut edits, mut start, mut is_cutting) = (Vec::new(), 0, false);
    for line in code.text().split_inclusive('\n') {
        let doc = line.trim().strip_prefix("///").or(line.trim().strip_prefix("//!"));
        let is_on_item = line.trim().starts_with("///");
        is_cutting = doc.is_some_and(|doc| is_cutting || doc.is_empty() || is_on_item);
        if is_cutting {
            edits.push(Edit::replace(start..start + line.len(), ""));
        }
        start += line.len();
    }
    code.edited(edits)
}

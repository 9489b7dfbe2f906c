//! Dropping the helpers that a solution does not use. rustc's own lints say which those are.

use super::{ENGINE, Source};
use crate::run::Compiler;
use crate::source::items::{self, Import};
use crate::source::{Code, Edit, bytes};
use anyhow::Result;
use proc_macro2::{LineColumn, Span, TokenTree};
use quote::ToTokens;
use std::collections::BTreeSet;
use std::ops::Range;
use syn::{ImplItem, Item, ItemImpl};

/// Keeps what `wrapper` or `main` can reach. What a learner wrote stays, used or not.
pub fn shake(mut code: Code, source: Source, wrapper: &Code, compiler: &Compiler) -> Result<Code> {
    let has_helpers = code.syntax().items.iter().any(is_helpers);
    if matches!(source, Source::Attempt(_)) && !has_helpers {
        return Ok(code);
    }
    // An import shows as unused only after the dead code that used it has gone.
    for _round in ["dead code", "imports"] {
        let whole = exposed_to_lints(code.clone(), source).then(wrapper.clone());
        let unused = compiler.find_unused(&whole).or_else(|error| {
            // An error should quote the code as it was written.
            compiler.check(&code.clone().then(wrapper.clone())).and(Err(error))
        })?;
        let mut sweep = Sweep { unused, gone: BTreeSet::new() };
        loop {
            let edits = sweep.module(&code, &code.syntax().items, &[]);
            if edits.is_empty() {
                break;
            }
            code = code.edited(edits);
            sweep.unused.clear();
        }
    }
    Ok(code)
}

/// Whether it is the copy of the helper crate.
pub fn is_helpers(item: &Item) -> bool {
    matches!(item, Item::Mod(module) if module.ident == ENGINE)
}

/// rustc takes anything `pub` for used, so that word is blanked out, which moves no other.
fn exposed_to_lints(code: Code, source: Source) -> Code {
    let blank = |range: Range<usize>| {
        let spaces = code.text()[range.clone()].replace(|c| c != '\n', " ");
        Edit::replace(range, &spaces)
    };
    let file = code.syntax();
    let mut edits: Vec<Edit> = file.attrs.iter().map(bytes).map(blank).collect();
    for item in &file.items {
        if matches!(source, Source::Attempt(_)) && !is_helpers(item) {
            edits.push(Edit::insert_before(item, "#[allow(unused)] "));
            continue;
        }
        let tokens: Vec<TokenTree> = item.to_token_stream().into_iter().collect();
        edits.extend(tokens.windows(2).find_map(|pair| match pair {
            [TokenTree::Ident(word), TokenTree::Ident(_)] if word == "pub" => {
                Some(blank(bytes(word)))
            }
            _ => None,
        }));
    }
    code.edited(edits)
}

struct Sweep {
    /// What rustc pointed at.
    unused: Vec<Range<LineColumn>>,
    /// The full paths of what has been removed, whose imports and `impl`s must follow.
    gone: BTreeSet<Vec<String>>,
}

impl Sweep {
    fn module(&mut self, code: &Code, items: &[Item], here: &[String]) -> Vec<Edit> {
        let path_of = |name: &dyn ToString| [here, &[name.to_string()]].concat();
        let mut edits = Vec::new();
        for item in items {
            let is_dead = match item {
                Item::Use(item) => {
                    edits.extend(items::drop_imports(code, item, |import| {
                        let is_dead = self.is_dead_import(import, here);
                        self.gone.extend(is_dead.then(|| path_of(&import.name())));
                        is_dead
                    }));
                    false
                }
                Item::Mod(module) => module.content.as_ref().is_some_and(|(_, inner)| {
                    edits.extend(self.module(code, inner, &path_of(&module.ident)));
                    inner.is_empty()
                }),
                Item::Impl(block) => {
                    let dead_members = block.items.iter().filter(|m| self.is_dead_member(m));
                    edits.extend(dead_members.map(Edit::remove));
                    self.is_dead_impl(block, here)
                }
                _ => items::name(item).is_some_and(|name| self.is_unused(name.span())),
            };
            if is_dead {
                self.gone.extend(items::name(item).map(|name| path_of(name)));
                edits.push(Edit::remove(item));
            }
        }
        edits
    }

    fn is_unused(&self, span: Span) -> bool {
        self.unused.iter().any(|range| range.contains(&span.start()))
    }

    fn is_dead_import(&self, import: &Import, here: &[String]) -> bool {
        self.is_unused(import.span) || self.is_gone(&import.path, here)
    }

    fn is_dead_member(&self, member: &ImplItem) -> bool {
        match member {
            ImplItem::Fn(function) => self.is_unused(function.sig.ident.span()),
            ImplItem::Const(constant) => self.is_unused(constant.ident.span()),
            _ => false,
        }
    }

    fn is_dead_impl(&self, block: &ItemImpl, here: &[String]) -> bool {
        let is_gone = |path: &syn::Path| {
            let names: Vec<String> = path.segments.iter().map(|s| s.ident.to_string()).collect();
            self.is_gone(&names, here)
        };
        matches!(&*block.self_ty, syn::Type::Path(ty) if is_gone(&ty.path))
            || block.trait_.as_ref().map_or(block.items.is_empty(), |(path, _)| is_gone(path))
    }

    /// Whether `path`, written in the module `here`, names something removed.
    fn is_gone(&self, path: &[String], here: &[String]) -> bool {
        let mut full = here.to_vec();
        for part in path {
            match part.as_str() {
                "crate" => full.clear(),
                "super" => drop(full.pop()),
                "self" | "*" => {}
                _ => full.push(part.clone()),
            }
        }
        self.gone.contains(&full)
    }
}

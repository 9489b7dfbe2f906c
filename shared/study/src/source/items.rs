//! The names that items define and import.

use super::code::{Code, Edit, bytes};
use proc_macro2::{Span, TokenStream, TokenTree};
use quote::ToTokens;
use syn::spanned::Spanned;
use syn::{Ident, ImplItem, ImplItemFn, Item, ItemImpl, ItemUse, UseTree};

pub fn name(item: &Item) -> Option<&Ident> {
    match item {
        Item::Const(item) => Some(&item.ident),
        Item::Enum(item) => Some(&item.ident),
        Item::Fn(item) => Some(&item.sig.ident),
        Item::Macro(item) => item.ident.as_ref(),
        Item::Mod(item) => Some(&item.ident),
        Item::Static(item) => Some(&item.ident),
        Item::Struct(item) => Some(&item.ident),
        Item::Trait(item) => Some(&item.ident),
        Item::Type(item) => Some(&item.ident),
        _ => None,
    }
}

pub fn functions_of(block: &ItemImpl) -> impl Iterator<Item = &ImplItemFn> {
    block.items.iter().filter_map(|member| match member {
        ImplItem::Fn(function) => Some(function),
        _ => None,
    })
}

/// Every word in some code, macros included.
pub fn words(node: &impl ToTokens) -> Vec<String> {
    fn of(tokens: TokenStream) -> Vec<String> {
        let word = |token: TokenTree| match token {
            TokenTree::Ident(word) => vec![word.to_string()],
            TokenTree::Group(group) => of(group.stream()),
            _ => vec![],
        };
        tokens.into_iter().flat_map(word).collect()
    }
    of(node.to_token_stream())
}

/// The top-level item of this name.
pub fn find(code: &Code, wanted: &str) -> Option<Item> {
    code.syntax().items.into_iter().find(|item| name(item).is_some_and(|name| name == wanted))
}

pub fn without(code: Code, name: &str) -> Code {
    let edit = find(&code, name).map(|item| Edit::remove(&item));
    code.edited(edit)
}

/// One name of a `use`, with its braces multiplied out.
#[derive(Clone)]
pub struct Import {
    /// Ends in `*` for a glob.
    pub path: Vec<String>,
    pub alias: Option<String>,
    /// The last part, as written.
    pub span: Span,
}

impl Import {
    pub fn name(&self) -> &str {
        self.alias.as_ref().or(self.path.last()).map_or("", String::as_str)
    }

    /// Whether this, at the top level, imports what is there already.
    pub fn is_from_top_level(&self) -> bool {
        self.alias.is_none() && self.path.len() == 2 && self.path[0] == "crate"
    }
}

pub fn imports(item: &ItemUse) -> Vec<Import> {
    leaves(&item.tree, &[])
}

fn leaves(tree: &UseTree, prefix: &[String]) -> Vec<Import> {
    let extended = |last: String| [prefix, &[last]].concat();
    let (last, alias) = match tree {
        UseTree::Path(path) => return leaves(&path.tree, &extended(path.ident.to_string())),
        UseTree::Group(group) => {
            return group.items.iter().flat_map(|t| leaves(t, prefix)).collect();
        }
        UseTree::Name(name) => (name.ident.to_string(), None),
        UseTree::Rename(rename) => (rename.ident.to_string(), Some(rename.rename.to_string())),
        UseTree::Glob(_) => ("*".to_string(), None),
    };
    let path = if last == "self" { prefix.to_vec() } else { extended(last) };
    vec![Import { path, alias, span: tree.span() }]
}

/// The edit that drops the unwanted imports of a `use`, if it has any.
pub fn drop_imports(
    code: &Code,
    item: &ItemUse,
    mut is_unwanted: impl FnMut(&Import) -> bool,
) -> Option<Edit> {
    let (unwanted, kept): (Vec<Import>, Vec<Import>) =
        imports(item).into_iter().partition(|import| is_unwanted(import));
    if unwanted.is_empty() {
        return None;
    }
    let head = &code.text()[bytes(item).start..bytes(&item.use_token).end];
    let statement = |import: &Import| {
        let alias = import.alias.as_ref().map(|alias| format!(" as {alias}")).unwrap_or_default();
        format!("{head} {}{alias};", import.path.join("::"))
    };
    let line_break = format!("\n{}", " ".repeat(item.span().start().column));
    let statements: Vec<String> = kept.iter().map(statement).collect();
    Some(if kept.is_empty() {
        Edit::remove(item)
    } else {
        Edit::replace(bytes(item), &statements.join(&line_break))
    })
}

/// Drops unwanted imports from the top level.
pub fn without_imports(code: Code, mut is_unwanted: impl FnMut(&Import) -> bool) -> Code {
    let edit = |item: Item| match item {
        Item::Use(item) => drop_imports(&code, &item, &mut is_unwanted),
        _ => None,
    };
    let edits: Vec<Edit> = code.syntax().items.into_iter().filter_map(edit).collect();
    code.edited(edits)
}

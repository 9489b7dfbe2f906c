//! Finding and rewriting the starts of paths. This works on tokens, so it reaches into macros.

use super::code::{Code, Edit, bytes};
use proc_macro2::{Ident, Spacing, TokenStream, TokenTree};
use std::ops::Range;
use syn::Item;

/// Whether a path starts with `name`. A variable or function of that name does not count.
pub fn mentions(code: &Code, name: &str) -> bool {
    modules_in_paths(code.tokens()).iter().any(|path| path[0] == name)
}

/// Whether a path passes through `name`, as `a::name::new` does.
pub fn has_in_a_path(code: &Code, name: &str) -> bool {
    modules_in_paths(code.tokens()).iter().flatten().any(|part| part == name)
}

/// Rewrites paths. `rule` gets a path's leading modules and whether it is inside a nested module,
/// and answers with how many of those to replace, and by what.
pub fn rewrite(code: Code, rule: impl Fn(&[&str], bool) -> Option<(usize, String)>) -> Code {
    let items = code.syntax().items;
    let nested: Vec<Range<usize>> =
        items.iter().filter(|item| matches!(item, Item::Mod(_))).map(bytes).collect();
    let edit = |path: Vec<Ident>| {
        let start = bytes(&path[0]).start;
        let names: Vec<String> = path.iter().map(Ident::to_string).collect();
        let names: Vec<&str> = names.iter().map(String::as_str).collect();
        let (count, new) = rule(&names, nested.iter().any(|module| module.contains(&start)))?;
        Some(Edit::replace(start..bytes(&path[count - 1]).end, &new))
    };
    let edits: Vec<Edit> = modules_in_paths(code.tokens()).into_iter().filter_map(edit).collect();
    code.edited(edits)
}

/// `[a, b]` for each `a::b::c`, and `[a]` for each `use a`.
fn modules_in_paths(tokens: TokenStream) -> Vec<Vec<Ident>> {
    let tokens: Vec<TokenTree> = tokens.into_iter().collect();
    let is_separator = |at: usize| match tokens.get(at..at + 3) {
        Some([TokenTree::Punct(a), TokenTree::Punct(b), next]) => {
            let is_turbofish = matches!(next, TokenTree::Punct(p) if p.as_char() == '<');
            (a.as_char(), a.spacing(), b.as_char()) == (':', Spacing::Joint, ':') && !is_turbofish
        }
        _ => false,
    };
    let mut paths: Vec<Vec<Ident>> = Vec::new();
    for (at, token) in tokens.iter().enumerate() {
        let follows_use =
            at > 0 && matches!(&tokens[at - 1], TokenTree::Ident(word) if word == "use");
        let follows_separator = at >= 2 && is_separator(at - 2);
        match token {
            // The braces of `use a::{b::c}` continue a path.
            TokenTree::Group(group) if !follows_separator => {
                paths.extend(modules_in_paths(group.stream()));
            }
            TokenTree::Ident(first)
                if !follows_separator && (follows_use || is_separator(at + 1)) =>
            {
                let later = (at + 3..).step_by(3).map_while(|at| match tokens.get(at)? {
                    TokenTree::Ident(name) if is_separator(at - 2) && is_separator(at + 1) => {
                        Some(name)
                    }
                    _ => None,
                });
                paths.push([first].into_iter().chain(later).cloned().collect());
            }
            _ => {}
        }
    }
    paths
}

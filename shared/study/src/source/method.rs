//! Finding the method that LeetCode calls, in the code of its editor.

use super::items::functions_of;
use anyhow::{Result, bail};
use quote::ToTokens;
use syn::{ImplItemFn, Item, Visibility};

pub const CLASS_REFUSAL: &str = "this problem asks for a class with a constructor, and this tool \
                                 can only call one method of `Solution`";

/// The functions of each `impl` block for a type, with that type's name.
fn members(file: &syn::File) -> impl Iterator<Item = (String, &ImplItemFn)> {
    let blocks = file.items.iter().filter_map(|item| match item {
        Item::Impl(block) if block.trait_.is_none() => Some(block),
        _ => None,
    });
    blocks.flat_map(|block| {
        functions_of(block).map(|function| (block.self_ty.to_token_stream().to_string(), function))
    })
}

/// The functions of `impl Solution`.
pub fn methods(file: &syn::File) -> Vec<&ImplItemFn> {
    members(file).filter(|(owner, _)| owner == "Solution").map(|(_, method)| method).collect()
}

/// The method that no other calls. Of several, it is the first that is `pub`.
pub fn entry(file: &syn::File) -> Result<&ImplItemFn> {
    let methods = methods(file);
    let is_helper = |method: &ImplItemFn| {
        let name = &method.sig.ident;
        methods.iter().filter(|other| other.sig.ident != *name).any(|other| {
            let body = other.block.to_token_stream().to_string().replace(['(', ')', ','], " ");
            ["Self", "Solution"].iter().any(|owner| body.contains(&format!("{owner} :: {name} ")))
        })
    };
    let is_private = |method: &ImplItemFn| matches!(method.vis, Visibility::Inherited);
    let found = methods.iter().min_by_key(|method| (is_helper(method), is_private(method)));
    let has_constructor = members(file).any(|(owner, function)| {
        function.sig.ident == "new" && (owner == "Solution" || found.is_none())
    });
    match found {
        _ if has_constructor => bail!(CLASS_REFUSAL),
        Some(method) => Ok(method),
        None => bail!("it has no method in an `impl Solution`: copy all of LeetCode's editor"),
    }
}

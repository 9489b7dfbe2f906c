//! Leaving `TreeNode` and `ListNode` to the judge, which declares them itself.

use super::ENGINE;
use crate::course::{Interface, NodeType};
use crate::source::{Code, Edit};
use crate::source::{items, paths};
use syn::{Item, ItemImpl};

/// The code without its own declarations of the signature's node types, or its imports of ours.
pub fn without_nodes(code: Code, interface: &Interface) -> Code {
    let nodes = interface.nodes();
    if nodes.is_empty() {
        return code;
    }
    let is_ours = |path: &[String]| path.starts_with(&[ENGINE.into(), "nodes".into()]);
    let code = items::without_imports(code, |i| is_ours(&i.path) && i.alias.is_none());
    let has_own_module = items::find(&code, "nodes").is_some();
    let code = paths::rewrite(code, |path, _| match path {
        [ENGINE, "nodes", ..] => Some((2, "crate".into())),
        ["nodes", ..] if !has_own_module => Some((1, "crate".into())),
        _ => None,
    });
    nodes.into_iter().fold(code, without_declaration)
}

/// LeetCode declares the struct and its `new`. Any other method stays.
fn without_declaration(code: Code, node: NodeType) -> Code {
    let is_for_node = |block: &ItemImpl| {
        matches!(&*block.self_ty, syn::Type::Path(ty) if ty.path.is_ident(node.name()))
            && block.trait_.is_none()
    };
    let is_declaration = |call: &syn::Macro| {
        let is_ours = call.path.segments.last().is_some_and(|last| last.ident == "declare_node");
        is_ours && call.tokens.to_string() == node.name()
    };
    let removal = |item: &Item| match item {
        Item::Struct(declared) if declared.ident == node.name() => Some(Edit::remove(item)),
        Item::Macro(call) if is_declaration(&call.mac) => Some(Edit::remove(item)),
        Item::Impl(block) if is_for_node(block) => {
            let new = items::functions_of(block).find(|it| it.sig.ident == "new")?;
            Some(if block.items.len() == 1 { Edit::remove(item) } else { Edit::remove(new) })
        }
        _ => None,
    };
    let edits: Vec<Edit> = code.syntax().items.iter().filter_map(removal).collect();
    code.edited(edits)
}

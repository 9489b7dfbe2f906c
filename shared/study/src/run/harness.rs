//! What a judge puts around a solution to make it a whole program.

use crate::course::{Interface, NodeType, Param, Signature};
use crate::source::Code;

/// The solution, then whatever calls it. A program is whole already, and is left as it is.
pub fn with_harness(interface: &Interface, solution: Code) -> Code {
    match interface {
        Interface::Method(signature) => {
            with_wire(solution.then(caller(signature).as_str().into()).then(nodes(interface)))
        }
        Interface::Program => solution,
    }
}

/// Adds `runtime/wire.rs` as `mod study_wire`.
pub fn with_wire(code: Code) -> Code {
    code.then(
        Code::from(include_str!("../../runtime/wire.rs"))
            .in_block("#[allow(dead_code)] mod study_wire"),
    )
}

/// The node types that LeetCode declares. They need `mod study_wire`.
fn nodes(interface: &Interface) -> Code {
    let declare = |node: NodeType| {
        let (module, source) = match node {
            NodeType::Tree => ("study_tree", include_str!("../../runtime/tree_node.rs")),
            NodeType::List => ("study_list", include_str!("../../runtime/list_node.rs")),
        };
        let import = format!("pub use {module}::{};", node.name());
        Code::from(source).in_block(&format!("mod {module}")).then(import.as_str().into())
    };
    interface.nodes().into_iter().map(declare).fold(Code::from(""), Code::then)
}

/// What LeetCode adds to a solution, here reading arguments from the tool.
fn caller(signature: &Signature) -> String {
    let reserved = signature.with_reserved_names();
    let pattern = reserved.tuple(Param::binding);
    let read = reserved.tuple(|p| format!("study_wire::item::<{}>(study_json)", p.ty.in_full()));
    format!(
        "pub struct Solution;\n\
         fn main() {{ study_wire::serve(|study_json| {{\n\
         let {pattern} = {read};\n\
         move || {}\n\
         }}) }}",
        call(signature)
    )
}

/// A closure's type and body. An error in it quotes the comment.
fn call(signature: &Signature) -> String {
    let (statement, answer) = signature.with_reserved_names().call_and_answer();
    let (ty, statement) = (signature.answer().in_full(), statement.unwrap_or_default());
    format!("-> {ty} {{\n{statement}{answer} // the judge wants {signature}\n}}")
}

/// The least that the judge adds to a paste: on LeetCode, `Solution` and a call from `main`.
pub fn paste_wrapper(interface: &Interface) -> Code {
    let Interface::Method(signature) = interface else { return Code::from("") };
    let typed = |param: &Param| format!("{}: {}", param.binding(), param.ty.in_full());
    let (params, call) = (signature.with_reserved_names().each_param(typed), call(signature));
    let wrapper = format!("struct Solution;\nfn main() {{ let _ = |{params}| {call}; }}");
    let wrapper = Code::from(wrapper.as_str());
    if interface.nodes().is_empty() { wrapper } else { with_wire(wrapper.then(nodes(interface))) }
}

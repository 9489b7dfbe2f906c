//! Making a method's debug prints cost nothing when nobody will read them.

use crate::course::Interface;
use crate::source::{Code, Edit, bytes};
use proc_macro2::{TokenStream, TokenTree};

/// Turns `println!(…)` and its kin into `writeln!(Prints, …)`, for `runtime/wire.rs` to pass on or
/// skip. No line moves. `None` if there are none, or if what it prints is its answer.
pub fn with_optional_prints(interface: &Interface, code: &Code) -> Option<Code> {
    let edits = edits(code.tokens());
    (!interface.is_program() && !edits.is_empty()).then(|| code.clone().edited(edits))
}

fn edits(tokens: TokenStream) -> Vec<Edit> {
    let tokens = Vec::from_iter(tokens);
    let at_token = |at: usize| match &tokens[at..] {
        [TokenTree::Ident(name), TokenTree::Punct(mark), TokenTree::Group(arguments), ..]
            if mark.as_char() == '!' =>
        {
            let (write, stream) = match name.to_string().as_str() {
                "print" => ("write", "Output"),
                "println" => ("writeln", "Output"),
                "eprint" => ("write", "Errors"),
                "eprintln" => ("writeln", "Errors"),
                _ => return Vec::new(),
            };
            let target = format!("crate::study_wire::Prints::{stream}, ");
            vec![
                Edit::replace(bytes(name), write),
                Edit::insert(bytes(arguments).start + 1, &target),
            ]
        }
        [TokenTree::Group(group), ..] => edits(group.stream()),
        _ => Vec::new(),
    };
    (0..tokens.len()).flat_map(at_token).collect()
}

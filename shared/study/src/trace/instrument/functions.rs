//! A file's functions and methods, wherever they are declared.

use super::syntax::{bindings, is_one_of, last_name, words, written};
use crate::bundle::is_helpers;
use crate::source::items::functions_of;
use syn::visit::Visit;
use syn::{Block, FnArg, ReturnType, Signature, TraitItem, TraitItemFn, Type};

/// The helper crate's two plain recursions. The rest of it is no concern of a learner's.
const SEARCHES: [&str; 2] = ["explore", "improve"];

pub struct Definition {
    pub signature: Signature,
    pub body: Block,
    /// The type of its `impl`.
    pub owner: Option<String>,
    pub is_in_helper_crate: bool,
    /// The function that it is nested in.
    pub parent: Option<usize>,
}

impl Definition {
    pub fn parameters(&self) -> Vec<String> {
        self.signature.inputs.iter().flat_map(names).collect()
    }

    pub fn returns_a_value(&self) -> bool {
        !matches!(self.signature.output, ReturnType::Default)
    }

    /// Whether a change to this variable lasts beyond the call: it is a static, or the caller's.
    pub fn is_outlived_by(&self, variable: &str) -> bool {
        let root = variable.split('.').next().unwrap_or_default();
        let is_lent = |parameter: &FnArg| match parameter {
            FnArg::Typed(typed) if root == variable => {
                matches!(*typed.ty, Type::Reference(_))
                    || words(&typed.ty).first().is_some_and(|word| word == "Rc" || word == "Arc")
            }
            _ => true,
        };
        let mut parameters = self.signature.inputs.iter();
        root.starts_with(char::is_uppercase)
            || parameters.any(|it| names(it).iter().any(|name| name == root) && is_lent(it))
    }
}

fn names(parameter: &FnArg) -> Vec<String> {
    match parameter {
        FnArg::Receiver(_) => vec!["self".to_string()],
        FnArg::Typed(typed) => bindings(&typed.pat),
    }
}

pub fn of(file: &syn::File) -> Vec<Definition> {
    let mut collector = Collector::default();
    let has_state = names_outside_helpers(file, &["Backtrack", "Closures"]);
    for item in file.items.iter().filter(|item| has_state || !is_helpers(item)) {
        collector.is_in_helper_crate = is_helpers(item);
        collector.visit_item(item);
    }
    collector.functions
}

pub fn names_outside_helpers(file: &syn::File, names: &[&str]) -> bool {
    file.items
        .iter()
        .filter(|item| !is_helpers(item))
        .flat_map(words)
        .any(|it| is_one_of(&it, names))
}

#[derive(Default)]
struct Collector {
    functions: Vec<Definition>,
    is_in_helper_crate: bool,
    parent: Option<usize>,
}

impl Collector {
    fn add(&mut self, signature: &Signature, body: &Block, owner: Option<String>) {
        // Probes cannot run in these.
        if signature.constness.is_some() || signature.asyncness.is_some() {
            return;
        }
        if self.is_in_helper_crate && (owner.is_some() || !is_one_of(&signature.ident, &SEARCHES)) {
            return;
        }
        let parent = self.parent.replace(self.functions.len());
        self.functions.push(Definition {
            signature: signature.clone(),
            body: body.clone(),
            is_in_helper_crate: self.is_in_helper_crate,
            owner,
            parent,
        });
        self.visit_block(body);
        self.parent = parent;
    }
}

impl Visit<'_> for Collector {
    fn visit_item_fn(&mut self, function: &syn::ItemFn) {
        self.add(&function.sig, &function.block, None);
    }

    fn visit_item_impl(&mut self, block: &syn::ItemImpl) {
        let owner = match &*block.self_ty {
            syn::Type::Path(ty) => last_name(&ty.path),
            other => written(other),
        };
        for function in functions_of(block) {
            self.add(&function.sig, &function.block, Some(owner.clone()));
        }
    }

    fn visit_item_trait(&mut self, item: &syn::ItemTrait) {
        for member in &item.items {
            if let TraitItem::Fn(TraitItemFn { sig, default: Some(body), .. }) = member {
                self.add(sig, body, Some(item.ident.to_string()));
            }
        }
    }
}

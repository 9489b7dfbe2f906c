//! Making the learner's own types showable, and finding their fields and statics.

use super::insertions::{Insertions, Optional};
use super::syntax::{inside_start, last_name, words, written};
use crate::bundle::is_helpers;
use crate::source::{bytes, items::functions_of};
use std::collections::BTreeMap;
use syn::visit::{self, Visit};
use syn::{Fields, Generics, Ident, Item, ItemImpl, Lit, StaticMutability};

#[derive(Default)]
pub struct Types {
    /// Each struct's named fields, with the text of their types.
    pub fields: BTreeMap<String, Vec<(String, String)>>,
    /// Each static, and whether it is `mut`.
    pub statics: BTreeMap<String, bool>,
    /// Without a sign of that, `[38u8, 43]` is numbers.
    pub has_text_as_bytes: bool,
}

impl Types {
    /// Also gives `Debug` to the types and type parameters that lack it.
    pub fn read(file: &syn::File, insertions: &mut Insertions) -> Types {
        let mut survey = Survey { items: Vec::new(), has_byte_literal: false, insertions };
        survey.visit_file(file);
        let Survey { items, has_byte_literal, .. } = survey;
        let debug_impls = items.iter().filter_map(|item| match item {
            Item::Impl(block) if is_debug(block) => Some(words(&block.self_ty)),
            _ => None,
        });
        let debugged: Vec<String> = debug_impls.flatten().collect();
        let helpers = file.items.iter().find(|item| is_helpers(item)).map(bytes);
        let is_borrowed =
            |item: &Item| helpers.as_ref().is_some_and(|it| it.contains(&bytes(item).start));
        let has_text_as_bytes = has_byte_literal || converts_text(file);
        let mut types = Types { has_text_as_bytes, ..Types::default() };
        for item in items {
            let (name, attributes, generics, shapes) = match item {
                Item::Struct(it) => {
                    let named = it
                        .fields
                        .iter()
                        .filter_map(|f| Some((f.ident.as_ref()?.to_string(), written(&f.ty))));
                    types.fields.insert(it.ident.to_string(), named.collect());
                    (&it.ident, &it.attrs, &it.generics, vec![arm("Self", &it.ident, &it.fields)])
                }
                Item::Enum(it) => {
                    let arm =
                        |v: &syn::Variant| arm(&format!("Self::{}", v.ident), &v.ident, &v.fields);
                    (&it.ident, &it.attrs, &it.generics, it.variants.iter().map(arm).collect())
                }
                Item::Static(it) => {
                    let is_mut = matches!(it.mutability, StaticMutability::Mut(_));
                    types.statics.insert(it.ident.to_string(), is_mut);
                    continue;
                }
                Item::Fn(function) => {
                    ask_for_debug(&function.sig.generics, insertions);
                    continue;
                }
                Item::Impl(block) if is_debug(block) && !is_borrowed(item) => {
                    keep_from_probes(block, insertions);
                    continue;
                }
                Item::Impl(block) if block.trait_.is_none() && !is_borrowed(item) => {
                    ask_for_debug(&block.generics, insertions);
                    functions_of(block).for_each(|it| ask_for_debug(&it.sig.generics, insertions));
                    continue;
                }
                _ => continue,
            };
            let is_derived = attributes.iter().flat_map(words).any(|word| word == "Debug");
            if !is_derived && !debugged.contains(&name.to_string()) {
                insertions.add_optional(
                    Optional::Other,
                    bytes(item).end,
                    debug_impl(name, generics, &shapes),
                );
            }
        }
        types
    }
}

fn converts_text(file: &syn::File) -> bool {
    let is_sign = |pair: &[String]| {
        pair[0].ends_with("bytes")
            || pair[0].starts_with("from_utf8")
            || pair == ["as", "char"]
            || pair == ["char", "from"]
    };
    words(file).windows(2).any(is_sign)
}

fn is_debug(block: &ItemImpl) -> bool {
    block.trait_.as_ref().is_some_and(|(path, _)| last_name(path) == "Debug")
}

/// A learner's own `Debug` might panic, print or count its calls, so no probe may run it.
fn keep_from_probes(block: &ItemImpl, insertions: &mut Insertions) {
    for function in functions_of(block) {
        let Some(syn::FnArg::Typed(formatter)) = function.sig.inputs.last() else { continue };
        let written = match &*formatter.pat {
            syn::Pat::Ident(name) => format!("{}.write_str(\"?\")", name.ident),
            _ => "Ok(())".into(),
        };
        let exit = format!("if crate::study_trace::is_looking() {{ return {written}; }} ");
        insertions.add(inside_start(&function.block), exit);
    }
}

/// Unlike a derived one, this works whatever the fields are: those without `Debug` show as `?`.
fn debug_impl(name: &Ident, generics: &Generics, arms: &[String]) -> String {
    let (parameters, arguments, bounds) = generics.split_for_impl();
    let head = quote::quote!(impl #parameters ::std::fmt::Debug for #name #arguments #bounds);
    format!(
        " {head} {{ fn fmt(&self, f: &mut ::std::fmt::Formatter) -> ::std::fmt::Result {{ \
         use crate::study_trace::{{Look, WithoutDebug}}; match *self {{ {} }} }} }}",
        arms.concat()
    )
}

fn arm(path: &str, name: &Ident, fields: &Fields) -> String {
    let is_named = matches!(fields, Fields::Named(_));
    let (mut pattern, mut shown) = (String::new(), String::new());
    for (index, field) in fields.iter().enumerate() {
        let key = field.ident.as_ref().map_or(index.to_string(), Ident::to_string);
        pattern += &format!("{key}: ref field_{index}, ");
        let title = if is_named { format!("{key:?}, ") } else { String::new() };
        shown += &format!(".field({title}Look(field_{index}).value())");
    }
    let style = if is_named { "debug_struct" } else { "debug_tuple" };
    format!("{path} {{ {pattern}}} => f.{style}({:?}){shown}.finish(), ", name.to_string())
}

/// Inside `fn permute<T: Clone>`, a `Vec<T>` can be shown only if `T` is known to have `Debug`.
fn ask_for_debug(generics: &Generics, insertions: &mut Insertions) {
    let clauses = generics.where_clause.iter().flat_map(|clause| &clause.predicates).map(words);
    let clauses: Vec<Vec<String>> = clauses.collect();
    for parameter in generics.type_params() {
        let is_about_it =
            |clause: &&Vec<String>| clause.first().is_some_and(|first| parameter.ident == first);
        let mut bounds = words(&parameter.bounds);
        bounds.extend(clauses.iter().filter(is_about_it).flatten().cloned());
        if !bounds
            .iter()
            .any(|word| word.starts_with("Fn") || word.contains("Write") || word.contains("Read"))
        {
            add_bound(&parameter.ident, parameter.colon_token, insertions);
        }
    }
}

/// The walk over the whole file. A generic search knows its choices only as an associated type that
/// is `Copy`, so each of those gets its `Debug` bound on the way.
struct Survey<'a, 'b> {
    items: Vec<&'a Item>,
    has_byte_literal: bool,
    insertions: &'b mut Insertions,
}

impl<'a> Visit<'a> for Survey<'a, '_> {
    fn visit_item(&mut self, item: &'a Item) {
        self.items.push(item);
        visit::visit_item(self, item);
    }

    fn visit_lit(&mut self, literal: &Lit) {
        self.has_byte_literal |= matches!(literal, Lit::Byte(_) | Lit::ByteStr(_));
    }

    fn visit_trait_item_type(&mut self, held: &syn::TraitItemType) {
        if words(&held.bounds) == ["Copy"] {
            add_bound(&held.ident, held.colon_token, self.insertions);
        }
    }

    fn visit_predicate_type(&mut self, clause: &syn::PredicateType) {
        if words(&clause.bounds) == ["Copy"] && words(&clause.bounded_ty).len() > 1 {
            add_bound(&clause.bounded_ty, Some(clause.colon_token), self.insertions);
        }
    }
}

fn add_bound(
    name: &impl syn::spanned::Spanned,
    colon: Option<syn::token::Colon>,
    insertions: &mut Insertions,
) {
    match colon {
        Some(colon) => {
            insertions.add_optional(Optional::Risky, bytes(&colon).end, " ::std::fmt::Debug +")
        }
        None => insertions.add_optional(Optional::Risky, bytes(name).end, ": ::std::fmt::Debug"),
    }
}

//! The types that LeetCode passes and returns.

use super::node::{NodeType, check_levels};
use anyhow::{Result, bail, ensure};
use serde_json::Value;
use std::fmt;
use std::ops::RangeInclusive;
use syn::{GenericArgument, PathArguments};

#[derive(Clone, PartialEq)]
pub enum Type {
    Integer(String, RangeInclusive<i128>),
    Float(String),
    Bool,
    Char,
    String,
    Vec(Box<Type>),
    /// A whole tree or list, which may be empty.
    Linked(NodeType),
}

impl Type {
    /// `None` for a type beyond the tool, such as a map.
    pub fn from_rust(rust: &syn::Type) -> Option<Type> {
        Type::from_spelling(&without_paths(rust)?)
    }

    fn from_spelling(name: &str) -> Option<Type> {
        if let Some(item) = name.strip_prefix("Vec<") {
            return Some(Type::Vec(Box::new(Type::from_spelling(item.strip_suffix('>')?)?)));
        }
        let signed = |bits: u32| -(1 << (bits - 1))..=(1 << (bits - 1)) - 1;
        let unsigned = |bits: u32| 0..=(1 << bits) - 1;
        let range: RangeInclusive<i128> = match name {
            "f32" | "f64" => return Some(Type::Float(name.into())),
            "bool" => return Some(Type::Bool),
            "char" => return Some(Type::Char),
            "String" => return Some(Type::String),
            "i8" | "i16" | "i32" | "i64" => signed(name[1..].parse().ok()?),
            "u8" | "u16" | "u32" | "u64" => unsigned(name[1..].parse().ok()?),
            "isize" => signed(isize::BITS),
            "usize" => unsigned(usize::BITS),
            _ => return NodeType::ALL.into_iter().find(|it| it.linked() == name).map(Type::Linked),
        };
        Some(Type::Integer(name.into(), range))
    }

    /// How many `Vec`s deep it is, and what is inside them.
    pub fn innermost(&self) -> (usize, &Type) {
        let Type::Vec(item) = self else { return (0, self) };
        let (depth, innermost) = item.innermost();
        (depth + 1, innermost)
    }

    /// The type as code can write it without imports of its own.
    pub fn in_full(&self) -> String {
        self.to_string().replace("Rc<RefCell<", "::std::rc::Rc<::std::cell::RefCell<")
    }

    /// The type in which tests and rules hold a value: trees and lists as they are written.
    pub fn as_written(&self) -> String {
        let text = self.to_string().replace(NodeType::Tree.linked(), "Vec<Option<i32>>");
        text.replace(NodeType::List.linked(), "Vec<i32>")
    }

    /// Whether `value` is of this type, so that `runtime/wire.rs` can read it.
    pub fn check(&self, value: &Value) -> Result<()> {
        match (self, value) {
            (Type::Integer(_, range), Value::Number(number)) => {
                let fits = number.as_i128().is_some_and(|number| range.contains(&number));
                ensure!(fits, "{number} does not fit the type {self}");
            }
            (Type::Float(_), Value::Number(_))
            | (Type::Bool, Value::Bool(_))
            | (Type::String, Value::String(_)) => {}
            (Type::Char, Value::String(text)) if text.chars().count() == 1 => {}
            (Type::Vec(item), Value::Array(items)) => {
                items.iter().try_for_each(|value| item.check(value))?;
            }
            (Type::Linked(node), Value::Array(places)) => {
                if *node == NodeType::Tree {
                    check_levels(places)?;
                }
                let held = Type::Integer("i32".into(), i32::MIN.into()..=i32::MAX.into());
                let mut values =
                    places.iter().filter(|it| *node == NodeType::List || !it.is_null());
                values.try_for_each(|value| held.check(value))?;
            }
            _ => bail!("{:.60} is not of the type {self}", value.to_string()),
        }
        Ok(())
    }
}

/// `Vec<i32>`, for `std::vec::Vec<i32>`.
fn without_paths(rust: &syn::Type) -> Option<String> {
    let syn::Type::Path(path) = rust else { return None };
    let last = path.path.segments.last()?;
    let PathArguments::AngleBracketed(generics) = &last.arguments else {
        return Some(last.ident.to_string());
    };
    let GenericArgument::Type(item) = generics.args.first()? else { return None };
    Some(format!("{}<{}>", last.ident, without_paths(item)?))
}

impl fmt::Display for Type {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Type::Integer(name, _) | Type::Float(name) => f.write_str(name),
            Type::Bool => f.write_str("bool"),
            Type::Char => f.write_str("char"),
            Type::String => f.write_str("String"),
            Type::Vec(item) => write!(f, "Vec<{item}>"),
            Type::Linked(node) => f.write_str(node.linked()),
        }
    }
}

//! A LeetCode method's signature, and arguments for it.

use super::node::NodeType;
use super::spelling::normalize;
use super::types::Type;
use anyhow::{Context, Error, Result, bail, ensure};
use cases::internal::parse_args;
use serde::Deserialize;
use serde_json::Value;
use std::fmt;
use syn::spanned::Spanned;
use syn::{FnArg, Pat, ReturnType};

/// Far above any judge's. It keeps a type shallow enough for JSON readers and for rustc.
const LONGEST: usize = 500;

#[derive(Deserialize)]
#[serde(try_from = "String")]
pub struct Signature {
    pub method: String,
    pub params: Vec<Param>,
    /// `None` when the answer is left in the first `&mut` parameter.
    returns: Option<Type>,
}

pub struct Param {
    pub name: String,
    pub ty: Type,
    /// "&mut ", "&" or nothing.
    borrow: &'static str,
}

impl TryFrom<String> for Signature {
    type Error = Error;

    /// Takes the line as LeetCode's editor shows it, with or without `pub fn` and the brace.
    fn try_from(text: String) -> Result<Signature> {
        let head = text.split('{').next().unwrap_or_default().trim().trim_end_matches(';');
        ensure_short(head)?;
        let bare = head.trim_start_matches("pub ").trim_start().trim_start_matches("fn ");
        let Ok(rust) = syn::parse_str::<syn::Signature>(&format!("fn {bare}")) else {
            bail!(
                "`{text}` is not a signature such as `fn permute(nums: Vec<i32>) -> Vec<Vec<i32>>`"
            );
        };
        Signature::from_rust(&rust)
    }
}

impl Signature {
    pub fn from_rust(rust: &syn::Signature) -> Result<Signature> {
        let params: Vec<Param> = rust.inputs.iter().map(Param::from_rust).collect::<Result<_>>()?;
        let returns = match &rust.output {
            ReturnType::Type(_, ty) if is_unit(ty) => None,
            ReturnType::Type(_, ty) => Some(supported(ty)?),
            ReturnType::Default => None,
        };
        ensure!(
            returns.is_some() || params.iter().any(Param::is_mut),
            "the method must give an answer: a return value, or a `&mut` parameter"
        );
        let signature = Signature { method: rust.ident.to_string(), params, returns };
        ensure_short(&signature.to_string()).map(|()| signature)
    }
}

impl Param {
    fn from_rust(arg: &FnArg) -> Result<Param> {
        let FnArg::Typed(arg) = arg else { bail!("a method with `self` is beyond this tool") };
        let Pat::Ident(name) = &*arg.pat else { bail!("give each parameter a plain name") };
        let (borrow, ty) = match &*arg.ty {
            syn::Type::Reference(to) if to.mutability.is_some() => ("&mut ", &*to.elem),
            syn::Type::Reference(to) => ("&", &*to.elem),
            owned => ("", owned),
        };
        Ok(Param { name: name.ident.to_string(), ty: supported(ty)?, borrow })
    }

    /// The name in LeetCode's notation, where `r#type` is `type`.
    pub fn label(&self) -> &str {
        self.name.trim_start_matches("r#")
    }

    fn is_mut(&self) -> bool {
        self.borrow == "&mut "
    }

    /// The pattern that binds this argument before a call.
    pub fn binding(&self) -> String {
        format!("{}{}", if self.is_mut() { "mut " } else { "" }, self.name)
    }
}

fn ensure_short(signature: &str) -> Result<()> {
    ensure!(signature.len() <= LONGEST, "give a signature of at most {LONGEST} characters");
    Ok(())
}

fn is_unit(rust: &syn::Type) -> bool {
    matches!(rust, syn::Type::Tuple(tuple) if tuple.elems.is_empty())
}

fn supported(rust: &syn::Type) -> Result<Type> {
    Type::from_rust(rust).with_context(|| {
        format!(
            "the type `{}` is beyond this tool, which handles integers, floats, bool, char, String, \
             {}, {} and Vecs of those",
            rust.span().source_text().unwrap_or_default(),
            NodeType::Tree.linked(),
            NodeType::List.linked()
        )
    })
}

impl Signature {
    pub fn answer(&self) -> &Type {
        self.returns.as_ref().unwrap_or_else(|| &self.answer_param().ty)
    }

    /// A `&mut` parameter that is not the answer, so that nothing looks at it afterwards.
    pub fn unchecked_param(&self) -> Option<&Param> {
        self.params.iter().filter(|param| param.is_mut()).nth(usize::from(self.returns.is_none()))
    }

    fn answer_param(&self) -> &Param {
        self.params.iter().find(|param| param.is_mut()).expect("checked when parsed")
    }

    /// An expression for the answer, and the call before it if that is not the call itself.
    pub fn call_and_answer(&self) -> (Option<String>, String) {
        let args = self.each_param(|param| format!("{}{}", param.borrow, param.name));
        let call = format!("Solution::{}({args})", self.method);
        match &self.returns {
            Some(_) => (None, call),
            None => (Some(call + ";"), self.answer_param().name.clone()),
        }
    }

    /// The `use` lines that the signature needs outside LeetCode.
    pub fn imports(&self) -> String {
        let nodes = self.nodes();
        let ours = nodes.iter().map(|node| format!("use backtrack::nodes::{};\n", node.name()));
        let std = nodes
            .contains(&NodeType::Tree)
            .then_some("use std::cell::RefCell;\nuse std::rc::Rc;\n");
        ours.collect::<String>()
            + std.unwrap_or_default()
            + if nodes.is_empty() { "" } else { "\n" }
    }

    pub fn types(&self) -> impl Iterator<Item = &Type> {
        self.params.iter().map(|param| &param.ty).chain([self.answer()])
    }

    pub fn nodes(&self) -> Vec<NodeType> {
        let is_used =
            |&node: &NodeType| self.types().any(|ty| *ty.innermost().1 == Type::Linked(node));
        NodeType::ALL.into_iter().filter(is_used).collect()
    }

    /// The same, with parameters that no item of a learner's is named like.
    pub fn with_reserved_names(&self) -> Signature {
        let renamed = |(index, param): (usize, &Param)| Param {
            name: format!("study_arg_{index}"),
            ty: param.ty.clone(),
            borrow: param.borrow,
        };
        let params = self.params.iter().enumerate().map(renamed).collect();
        Signature { method: self.method.clone(), params, returns: self.returns.clone() }
    }

    /// Something for each parameter, between commas.
    pub fn each_param(&self, write: impl Fn(&Param) -> String) -> String {
        self.params.iter().map(write).collect::<Vec<String>>().join(", ")
    }

    /// Something for each parameter, as a tuple.
    pub fn tuple(&self, write: impl Fn(&Param) -> String) -> String {
        format!("({}{})", self.each_param(write), if self.params.len() == 1 { "," } else { "" })
    }

    pub fn read_args(&self, text: &str) -> Result<Vec<Value>> {
        let args = parse_args(text).map_err(Error::msg)?;
        let (wanted, given) = (self.params.len(), args.len());
        ensure!(given == wanted, "{} takes {wanted} argument(s), not {given}", self.method);
        for (param, (name, value)) in self.params.iter().zip(&args) {
            let label = param.label();
            if let Some(name) = name.as_ref().filter(|name| normalize(name) != normalize(label)) {
                bail!("`{name}` stands where `{label}` should");
            }
            param.ty.check(value).with_context(|| format!("`{label}`"))?;
        }
        Ok(args.into_iter().map(|(_, value)| value).collect())
    }

    pub fn write_args(&self, args: &[Value]) -> String {
        let named =
            self.params.iter().zip(args).map(|(p, value)| format!("{} = {value}", p.label()));
        named.collect::<Vec<String>>().join(", ")
    }
}

impl fmt::Display for Signature {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let params = self.each_param(|p| format!("{}: {}{}", p.name, p.borrow, p.ty));
        let returns = self.returns.as_ref().map(|ty| format!(" -> {ty}")).unwrap_or_default();
        write!(f, "fn {}({params}){returns}", self.method)
    }
}

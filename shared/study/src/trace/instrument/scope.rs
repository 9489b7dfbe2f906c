//! The variables that a probe can see.

use super::functions::Definition;
use super::showable::Types;
use super::syntax::{Piece, bindings, bindings_in, last_name, words, written};
use syn::{Expr, FnArg, Pat, Receiver, ReceiverKind, Type};

#[derive(Clone, Default)]
pub struct Variable {
    /// A struct that is passed in is taken field by field, as in `self.path`.
    pub name: String,
    is_static_mut: bool,
    /// Whether it is a shared reference that stays as it is, so one look is enough.
    pub is_fixed: bool,
    /// Whether a deeper call can change it.
    pub is_shared_with_caller: bool,
    /// Whether it is a list of `u8` in a source that turns text into bytes.
    pub is_bytes: bool,
}

impl Variable {
    fn new(name: String) -> Variable {
        Variable { name, ..Variable::default() }
    }

    pub fn root(&self) -> &str {
        self.name.split('.').next().unwrap_or_default()
    }

    /// Code for its value as `&dyn Debug`.
    pub fn look(&self) -> String {
        match self.is_static_mut {
            true => look(&format!("*unsafe {{ &*::std::ptr::addr_of!({}) }}", self.name)),
            false => look(&self.name),
        }
    }

    /// Code to call a method on.
    pub fn place(&self) -> String {
        match self.is_static_mut {
            true => format!("(unsafe {{ &mut *::std::ptr::addr_of_mut!({}) }})", self.name),
            false => self.name.clone(),
        }
    }
}

pub fn look(code: &str) -> String {
    format!("crate::study_trace::Look(&{code}).value()")
}

#[derive(Clone, Default)]
pub struct Scope(pub Vec<Variable>);

fn type_of(receiver: &Receiver) -> Type {
    match &receiver.kind {
        ReceiverKind::Reference(_, _, mutability) => syn::parse_quote!(&#mutability Self),
        ReceiverKind::Typed(_, ty) => (**ty).clone(),
        _ => syn::parse_quote!(Self),
    }
}

impl Scope {
    /// The parameters, and the statics.
    pub fn at_entry(function: &Definition, types: &Types) -> Scope {
        let rebound = bindings_in(&function.body);
        let mut variables = Vec::new();
        for parameter in &function.signature.inputs {
            let (names, ty) = match parameter {
                FnArg::Receiver(receiver) => (vec!["self".to_string()], &type_of(receiver)),
                FnArg::Typed(typed) => (bindings(&typed.pat), &*typed.ty),
            };
            let is_mut = words(parameter).iter().any(|word| word == "mut");
            let is_shared = matches!(ty, Type::Reference(_)) && !is_mut;
            let is_lent = matches!(ty, Type::Reference(it) if it.mutability.is_some());
            let fields = type_name(ty, function).and_then(|name| types.fields.get(&name));
            let fields = fields.filter(|all| names.len() == 1 && !all.is_empty());
            for name in names {
                let variable = |name_here: String, ty: &str| Variable {
                    is_fixed: is_shared && !rebound.contains(&name) && !can_change_inside(ty),
                    is_shared_with_caller: is_lent && !rebound.contains(&name),
                    is_bytes: types.has_text_as_bytes
                        && ["[u8", "<u8>"].iter().any(|list| ty.contains(list)),
                    ..Variable::new(name_here)
                };
                match fields {
                    Some(fields) => variables.extend(
                        fields.iter().map(|(field, ty)| variable(format!("{name}.{field}"), ty)),
                    ),
                    None => variables.push(variable(name.clone(), &written(ty))),
                }
            }
        }
        variables.extend(types.statics.iter().map(|(name, &is_static_mut)| Variable {
            is_static_mut,
            is_shared_with_caller: true,
            ..Variable::new(name.clone())
        }));
        Scope(variables)
    }

    pub fn bind(&mut self, pattern: &Pat) {
        self.hide(pattern);
        self.0.extend(bindings(pattern).into_iter().map(Variable::new));
    }

    /// For `let x;`, which hides an outer `x` but has no value to show.
    pub fn hide(&mut self, pattern: &Pat) {
        let names = bindings(pattern);
        self.0.retain(|variable| !names.iter().any(|name| name == variable.root()));
    }

    /// Binds what each `let` in a condition does.
    pub fn bind_condition(&mut self, condition: &Expr) {
        condition.explore(|expr| {
            if let Expr::Let(binding) = expr {
                self.bind(&binding.pat);
            }
            matches!(expr, Expr::Binary(_))
        });
    }
}

/// The type that a parameter of `function` has or refers to.
fn type_name(ty: &Type, function: &Definition) -> Option<String> {
    let pointee = if let Type::Reference(to) = ty { &to.elem } else { ty };
    let Type::Path(named) = pointee else { return None };
    Some(last_name(&named.path)).filter(|name| name != "Self").or(function.owner.clone())
}

fn can_change_inside(ty: &str) -> bool {
    ["Cell", "Mutex", "Lock", "Atomic"].iter().any(|word| ty.contains(word))
}

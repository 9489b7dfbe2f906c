//! The first rules of a new problem, which are guessed from its types alone.

use crate::course::{Form, Interface, NodeType, Problem, Type};
use cases::internal::read_text;
use quote::ToTokens;
use syn::Item;

/// Deeper lists would be rolled, and formatted by rustfmt, in exponential time.
pub const SHALLOW: usize = 3;

/// The body of the first `generate`.
pub fn generator(interface: &Interface) -> String {
    match interface {
        Interface::Method(signature) => signature.tuple(|param| roll(&param.ty)),
        Interface::Program => "dice.int(1..=6).to_string()".into(),
    }
}

/// Whether `generate` in a problem of the user's own is still the guess, however it is laid out.
pub fn is_unchanged(problem: &Problem, form: &Form) -> bool {
    let bare = |code: &str| code.replace(|c: char| c.is_whitespace() || "{},".contains(c), "");
    let guess = bare(&generator(&form.interface));
    let is_guess = |item: &Item| {
        matches!(item, Item::Fn(function) if function.sig.ident == "generate"
            && bare(&function.block.to_token_stream().to_string()) == guess)
    };
    let holds_guess = |item: &Item| {
        matches!(item, Item::Mod(module) if module.ident == form.judge.to_string()
            && module.content.iter().any(|(_, items)| items.iter().any(is_guess)))
    };
    let rules = || syn::parse_file(&read_text(&problem.rules_file()).ok()?).ok();
    problem.course.is_none() && rules().is_some_and(|rules| rules.items.iter().any(holds_guess))
}

/// Code that rolls a small value of the type.
fn roll(ty: &Type) -> String {
    match ty {
        Type::Integer(name, _) if name == "i32" => "dice.int(1..=6)".into(),
        Type::Integer(name, _) | Type::Float(name) => format!("dice.int(1..=6) as {name}"),
        Type::Bool => "dice.chance(50)".into(),
        Type::Char => "dice.pick(&['a', 'b', 'c'])".into(),
        Type::String => "dice.text(1..=6, \"abc\")".into(),
        Type::Linked(NodeType::Tree) => "dice.tree(1..=8, |dice| dice.int(1..=6))".into(),
        Type::Linked(NodeType::List) => "dice.list(1..=6, |dice| dice.int(1..=6))".into(),
        Type::Vec(item) if ty.innermost().0 > SHALLOW => format!("vec![{}]", roll(item)),
        Type::Vec(item) => match cell(ty) {
            Some(cell) => format!("dice.grid(1..=4, |dice| {})", roll(cell)),
            None => format!("dice.list(1..=6, |dice| {})", roll(item)),
        },
    }
}

/// What a list of lists holds, which is taken for a grid.
fn cell(ty: &Type) -> Option<&Type> {
    let (depth, innermost) = ty.innermost();
    (depth == 2).then_some(innermost)
}

/// Code that says whether a value is still shaped as [`roll`] makes it.
pub fn shape_check(ty: &Type, name: &str) -> Option<String> {
    let row = if name == "row" { "line" } else { "row" };
    let rows =
        format!("{name}.iter().all(|{row}| !{row}.is_empty() && {row}.len() == {name}[0].len())");
    match ty {
        _ if cell(ty).is_some() => Some(format!("!{name}.is_empty() && {rows}")),
        Type::Vec(_) | Type::String | Type::Linked(_) => Some(format!("!{name}.is_empty()")),
        _ => None,
    }
}

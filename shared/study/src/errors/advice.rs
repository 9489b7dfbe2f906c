//! What to write instead, for the mistakes that every newcomer to recursion in Rust makes. A note
//! needs both rustc's error code and the shape of the source; with less, nothing is said.

use super::diagnostics::{Diagnostic, render};
use super::places::Panic;
use crate::source::{Code, bytes};
use std::ops::Range;
use syn::visit::{self, Visit};
use syn::{Expr, ExprMethodCall, FnArg, Local, Pat, Type};

const LESSON: &str = "Lesson zero explains why: shared/backtrack/LESSON_ZERO.md";
const BELOW_ZERO: &str = "\
    A `usize` cannot go below zero. Test before you subtract: `if i > 0 { go(i - 1) }`.\n\
    To count down to 0, write `for i in (0..n).rev()`.\n\
    To step by -1, write `i.checked_add_signed(step)`, with an `isize` for the step.";

/// The errors, and then the notes on them. Of the errors that have one note, only the first is shown.
pub fn with_notes(errors: &[Diagnostic], code: &Code) -> String {
    let mut shapes = Shapes::default();
    code.parse().iter().for_each(|file| shapes.visit_file(file));
    let (mut text, mut notes, mut left_out) = (String::new(), Vec::<String>::new(), 0);
    for error in errors {
        match on_error(error, &shapes, code.text()) {
            Some(note) if notes.contains(&note) => left_out += 1,
            note => {
                text += &render(std::slice::from_ref(error), code);
                notes.extend(note);
            }
        }
    }
    text.extend((left_out > 0).then(|| format!("Not shown: {left_out} more of the same kind.\n")));
    text.extend(notes.iter().map(|note| format!("Note: {}\n", note.replace('\n', "\n  "))));
    text
}

fn on_error(error: &Diagnostic, shapes: &Shapes, source: &str) -> Option<String> {
    let place = &error.spans.iter().find(|span| span.is_primary)?.bytes;
    let text = source.get(place.clone())?;
    let is_within = |named: &[(String, Range<usize>)], wanted: &str, place: &Range<usize>| {
        named.iter().any(|(name, range)| name == wanted && range.contains(&place.start))
    };
    match error.code.as_deref()? {
        "E0425" if is_within(&shapes.closures, text, place) => Some(format!(
            "`{text}` is a closure, and a closure cannot call itself.\n\
             Make it a `fn`, and pass it everything that it uses. For example:\n{}",
            example(text)
        )),
        "E0434" => Some(format!(
            "A `fn` cannot see the variables around it, even inside another `fn`.\n\
             A closure can see them, but it cannot call itself.\n\
             So keep the `fn`, and pass it everything that it uses. For example:\n{}",
            example("go")
        )),
        "E0596" => {
            // With several such calls, the error is at the parameter, and they are its other places.
            let borrows = error.spans.iter().filter(|span| span.label.starts_with("cannot borrow"));
            let (name, call) = borrows.map(|span| &span.bytes).find_map(|place| {
                Some((source.get(place.clone())?.strip_prefix("&mut ")?.trim(), place))
            })?;
            is_within(&shapes.mutable_references, name, call).then(|| {
                format!("`{name}` is a `&mut` already. Pass it on as `{name}`, not `&mut {name}`.")
            })
        }
        "E0308" | "E0382" | "E0507" if is_about_a_whole_list(error) => {
            // After a move, the error is at the next use.
            let moved = error.spans.iter().find(|span| span.label.starts_with("value moved here"));
            let blamed = moved.map_or(place, |span| &span.bytes);
            let (call, path) = shapes.stored.iter().find(|(_, argument)| argument == blamed)?;
            let (call, path) = (&source[call.start..path.start], &source[path.clone()]);
            let path = path.trim_start_matches('*');
            Some(format!(
                "`{path}` cannot be given away here. Store a copy of it: `{call}{path}.clone())`."
            ))
        }
        "E0600" if error.says("operator `-` to type `usize`") => Some(BELOW_ZERO.into()),
        "E0277" if error.says("`usize: Neg`") => Some(BELOW_ZERO.into()),
        _ => None,
    }
}

fn example(name: &str) -> String {
    format!(
        "  fn {name}(i: usize, nums: &[i32], path: &mut Vec<i32>, answers: &mut Vec<Vec<i32>>)\n\
         The first call is `{name}(0, &nums, &mut path, &mut answers)`.\n\
         Inside it, the call is `{name}(i + 1, nums, path, answers)`.\n{LESSON}"
    )
}

/// Whether a `Vec` or a `String` was moved, or a reference to one stands where a whole one must.
fn is_about_a_whole_list(error: &Diagnostic) -> bool {
    let is_list = |ty: &&str| {
        let item = ty.trim_start_matches("Vec<").trim_end_matches('>');
        // A type of the learner's own may have no `clone`.
        item == "String" || ty.starts_with("Vec<") && !item.contains(char::is_uppercase)
    };
    error.quotes().filter(is_list).any(|list| {
        let is_lent = |by: &str| error.says(&format!("expected `{list}`, found `{by}{list}`"));
        error.says(&format!("has type `{list}`")) || is_lent("&") || is_lent("&mut ")
    })
}

/// For a subtraction that overflowed, if the code tests the same variable against zero in vain.
pub fn on_overflow(overflow: &Panic, warnings: &[Diagnostic], code: &Code) -> Option<String> {
    let origin = overflow.origin.as_ref().filter(|_| overflow.message.contains("subtract"))?;
    let is_there =
        |line: usize| code.origin(line).is_some_and(|it| it.to_string() == origin.to_string());
    let (line, _) = code.text().lines().zip(1..).find(|&(_, number)| is_there(number))?;
    let words: Vec<&str> = line.split(|c: char| !(c.is_alphanumeric() || c == '_')).collect();
    let in_vain = warnings.iter().filter(|it| it.code.as_deref() == Some("unused_comparisons"));
    in_vain.flat_map(|warning| &warning.spans).find_map(|span| {
        let test = code.text().get(span.bytes.clone())?;
        let (name, sign) = test.strip_suffix('0')?.split_once(['>', '<'])?;
        let result = if sign.starts_with('=') { "always" } else { "never" };
        let name = name.trim();
        let note = format!("`{test}` is {result} true, as `{name}` has no sign.\n{BELOW_ZERO}");
        words.contains(&name).then_some(note)
    })
}

/// For a panic at an index that is a few steps below zero.
pub fn on_panic(message: &str) -> Option<String> {
    let mut numbers = message.split(' ').filter_map(|word| word.parse::<usize>().ok());
    let wrapped = numbers.find(|&number| number > usize::MAX - 1000)?;
    let note = format!(
        "That index stands for {}, but a `usize` cannot go below zero. \
         Test before you subtract: `i > 0 && nums[i - 1] == nums[i]`.",
        wrapped as isize
    );
    message.contains("index").then_some(note)
}

/// The places in a source that the notes are about.
#[derive(Default)]
struct Shapes {
    /// Each `let name = |…| …`, with the closure's bytes.
    closures: Vec<(String, Range<usize>)>,
    /// Each `&mut` parameter, with the bytes of its function's body.
    mutable_references: Vec<(String, Range<usize>)>,
    /// Each `….push(path)` or `….insert(path)`: the whole call, and its argument.
    stored: Vec<(Range<usize>, Range<usize>)>,
}

impl Shapes {
    fn add_parameters(&mut self, signature: &syn::Signature, body: &syn::Block) {
        for parameter in &signature.inputs {
            if let FnArg::Typed(typed) = parameter
                && let (Pat::Ident(name), Type::Reference(ty)) = (&*typed.pat, &*typed.ty)
                && ty.mutability.is_some()
            {
                self.mutable_references.push((name.ident.to_string(), bytes(body)));
            }
        }
    }
}

impl Visit<'_> for Shapes {
    fn visit_item_fn(&mut self, function: &syn::ItemFn) {
        self.add_parameters(&function.sig, &function.block);
        visit::visit_item_fn(self, function);
    }

    fn visit_impl_item_fn(&mut self, function: &syn::ImplItemFn) {
        self.add_parameters(&function.sig, &function.block);
        visit::visit_impl_item_fn(self, function);
    }

    fn visit_local(&mut self, local: &Local) {
        let pattern = if let Pat::Type(typed) = &local.pat { &*typed.pat } else { &local.pat };
        if let Pat::Ident(name) = pattern {
            let (name, start) = (name.ident.to_string(), bytes(local).start);
            // It may hide a parameter, and be no `&mut` itself.
            self.mutable_references.retain(|(own, body)| *own != name || !body.contains(&start));
            if let Some(Expr::Closure(closure)) = local.init.as_ref().map(|value| &*value.expr) {
                self.closures.push((name, bytes(closure)));
            }
        }
        visit::visit_local(self, local);
    }

    fn visit_expr_method_call(&mut self, call: &ExprMethodCall) {
        if let (1, Some(Expr::Path(_) | Expr::Field(_) | Expr::Unary(_))) =
            (call.args.len(), call.args.first())
            && (call.method == "push" || call.method == "insert")
        {
            self.stored.push((bytes(call), bytes(&call.args[0])));
        }
        visit::visit_expr_method_call(self, call);
    }
}

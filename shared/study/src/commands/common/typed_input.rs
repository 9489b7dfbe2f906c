//! An input as a user gives it, which a shell may have split up and unquoted.

use crate::course::{Form, Interface, Problem, Signature, Type, normalize};
use anyhow::Result;
use serde_json::Value;

const QUOTES: [char; 4] = ['"', '\'', '“', '‘'];

pub enum Typed<'a> {
    Args(&'a [String]),
    File(String),
}

impl Typed<'_> {
    /// The form that this input is for. One that was `asked` for wins if the input could be for it.
    pub fn likely_form<'p>(&self, problem: &'p Problem, usual: &'p Form, asked: bool) -> &'p Form {
        let [method, program, ..] = &problem.forms[..] else { return usual };
        let Interface::Method(signature) = &method.interface else { return usual };
        let (text, suits_method) = match self {
            Typed::Args(args) => {
                (args.join(" "), signature.read_args(&requoted(signature, args)).is_ok())
            }
            Typed::File(text) => (text.clone(), false),
        };
        match text.contains(['[', '=']) {
            true => method,
            false if asked => usual,
            false if suits_method => method,
            false => program,
        }
    }

    /// For a solution that has no table to show how its input is laid out.
    pub fn text_alone(&self, interface: &Interface) -> String {
        match (self, interface) {
            (Typed::File(text), _) => text.clone(),
            (Typed::Args(args), Interface::Method(signature)) => requoted(signature, args),
            (Typed::Args([]), Interface::Program) => String::new(),
            (Typed::Args(args), Interface::Program) => in_lines(args, &[""]),
        }
    }

    pub fn text_for(&self, form: &Form) -> Result<String> {
        Ok(match (self, &form.interface) {
            (Typed::Args(args), Interface::Program) => {
                let cases = form.cases()?;
                in_lines(args, &cases.iter().map(|(case, _)| &*case.input).collect::<Vec<&str>>())
            }
            _ => self.text_alone(&form.interface),
        })
    }
}

/// The arguments, with the quotes that a shell takes off a string put back.
fn requoted(signature: &Signature, args: &[String]) -> String {
    let as_typed = args.join(" ");
    if signature.read_args(&as_typed).is_ok() {
        return as_typed;
    }
    // A shell splits `Input: s = "ab"` into four words.
    let is_value = |&at: &usize| {
        let is_equals = |at: usize| args.get(at).is_some_and(|arg| arg == "=");
        !is_equals(at) && !is_equals(at + 1) && !args[at].eq_ignore_ascii_case("input:")
    };
    let mut words = args.to_vec();
    for (at, param) in (0..args.len()).filter(is_value).zip(&signature.params) {
        let named = args[at]
            .split_once('=')
            .filter(|(name, _)| normalize(name) == normalize(param.label()));
        let value = named.map_or(&*args[at], |(_, value)| value.trim());
        let is_in_list =
            at + 1 < args.len() && (named.is_some() || (at > 0 && args[at - 1] == "="));
        let value = value.strip_suffix(',').filter(|_| is_in_list).unwrap_or(value);
        if matches!(param.ty, Type::String | Type::Char) && !value.starts_with(QUOTES) {
            words[at] = Value::from(value).to_string();
        }
    }
    words.join(" ")
}

/// A program's input. Words that were not put in lines by the user are laid out like the example
/// that has as many; failing that, the first line is as long as the first example's.
fn in_lines(args: &[String], examples: &[&str]) -> String {
    let text = args.join("\n").replace("\\n", "\n");
    let has_spaces = args.iter().any(|arg| arg.trim().contains(' '));
    if text.lines().count() > args.len() || (args.len() > 1 && has_spaces) {
        return text;
    }
    let count = |text: &str| text.split_whitespace().count();
    let lengths: Vec<usize> = match examples.iter().find(|example| count(example) == count(&text)) {
        Some(example) => example.lines().map(count).collect(),
        None => examples[0].lines().take(1).map(count).chain([usize::MAX]).collect(),
    };
    let mut words = text.split_whitespace();
    let line = |length: usize| words.by_ref().take(length).collect::<Vec<&str>>().join(" ") + "\n";
    lengths.into_iter().map(line).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use serde_json::json;

    fn words(typed: &str) -> Vec<String> {
        typed.split('|').map(String::from).collect()
    }

    #[test]
    fn a_string_is_the_same_however_it_is_quoted() {
        let signature = Signature::try_from("fn f(s: String, k: i32) -> i32".to_string()).unwrap();
        let read = |typed: &str| signature.read_args(&requoted(&signature, &words(typed))).ok();
        for typed in [
            "aab|2",
            "s = 'aab'|k = 2",
            "“aab”|2",
            "s=aab,|k=2",
            "Input:|s|=|aab,|k|=|2",
            "Input: s = \"aab\", k = 2",
        ] {
            assert_eq!(read(typed), Some(vec![json!("aab"), json!(2)]), "{typed}");
        }
        for text in ["0123", "25", "it's", "a b,", "x=y", ""] {
            assert_eq!(read(&format!("{text}|2")), Some(vec![json!(text), json!(2)]));
        }
        assert_eq!(read("'aab|2"), None);
    }

    #[test]
    fn a_programs_words_are_put_in_lines() {
        let examples = ["2\n5 6\n1 0\n", "1\n5\n"];
        for (typed, lines) in [
            ("2|7|8|0|1", "2\n7 8\n0 1\n"),
            ("2 7 8 0 1", "2\n7 8\n0 1\n"),
            ("3|7|8|9", "3\n7 8 9\n"),
            ("3|7 8 9|1 1", "3\n7 8 9\n1 1"),
            ("3 7\\n8", "3 7\n8"),
        ] {
            assert_eq!(in_lines(&words(typed), &examples), lines);
        }
    }
}

//! The code that the attribute makes: a suite for each judge, and a module for each approach.

use crate::names::test_name;
use crate::problem::{Approach, JUDGES, Judge, Problem};
use crate::tokens::{self, Item, block, code};
use proc_macro::{TokenStream, TokenTree};

/// The function that checks an approach by running its binary.
const PROGRAM: &str = "program";

/// What the test file wrote.
pub struct Template {
    items: Vec<Item>,
    /// Each judge that has a brute force, with that function's path.
    brute_forces: Vec<(String, TokenStream)>,
    /// The names in the module, which a test of the same name would hide.
    words: Vec<String>,
}

impl Template {
    pub fn read(args: TokenStream, module: TokenStream, of: &Problem) -> Result<Template, String> {
        let args = Vec::from_iter(args);
        let is_comma = |token: &TokenTree| token.to_string() == ",";
        let mut brute_forces = Vec::new();
        for arg in args.split(is_comma).filter(|arg| !arg.is_empty()) {
            let judge = arg[0].to_string();
            if arg.len() < 3 || of.judges.iter().all(|known| known.name != judge) {
                let example = of.judges[0].name;
                return Err(format!("name a brute force as in `{example} = brute_force`"));
            }
            brute_forces.push((judge, arg[2..].iter().cloned().collect()));
        }
        let words = tokens::words(module.clone());
        Ok(Template { items: Item(module.into_iter().collect()).members(), brute_forces, words })
    }

    /// The function that checks a case. A binary is what the judge gets, so it takes the rows. It is
    /// slow to start, so it takes the generated inputs only if no call can.
    fn function(&self, of: &Approach, judge: &Judge, is_row: bool) -> Result<&'static str, String> {
        let has = |function: &str| self.items.iter().any(|item| item.is("fn", function));
        let can_call = of.is_in_library && has(judge.name);
        let runs_binary = !judge.has_method() && of.binary.is_some() && (is_row || !can_call);
        let function = if runs_binary { PROGRAM } else { judge.name };
        has(function).then_some(function).ok_or_else(|| {
            format!(
                "to test `{}` for {}, add `fn {function}(case: &Case)` to this module. \
                 shared/cases/README.md has an example",
                of.name, judge.name
            )
        })
    }

    fn brute_force(&self, judge: &Judge) -> Option<&TokenStream> {
        self.brute_forces.iter().find(|(name, _)| name == judge.name).map(|(_, path)| path)
    }
}

/// The error says what to add.
pub fn all(problem: &Problem, template: &Template) -> Result<TokenStream, String> {
    let mut tests = TokenStream::new();
    for judge in &problem.judges {
        tests.extend([suite(judge, template.brute_force(judge))]);
    }
    for approach in &problem.approaches {
        tests.extend([module(problem, approach, template)?]);
    }
    tests.extend([refusals_of_main(problem)]);
    Ok(tests)
}

/// The static that holds a judge's cases, and the test of the rules that generate some of them.
fn suite(judge: &Judge, brute_force: Option<&TokenStream>) -> TokenStream {
    let Judge { name, params, .. } = judge;
    let kind = if judge.has_method() { "method" } else { "program" };
    let (rules, ours) = (format!("rules::{name}"), "::cases::internal");
    let check = match judge.has_check {
        true => format!("Some(|asked| {ours}::ask_{kind}_check({rules}::check, asked))"),
        false => "None".into(),
    };
    let start = format!("static {}: ::cases::Suite =", name.to_uppercase());
    let new = format!("::cases::Suite::new({name:?}, {check}, generated)");
    let Some(brute_force) = brute_force else {
        let body = code(&format!("let generated = |_: &_| Vec::new(); {new}"));
        return [block(&start, body), code(";")].into_iter().collect();
    };
    let (labels, on) = match judge.has_method() {
        true => (format!("&{params:?},"), String::new()),
        false => (String::new(), format!("{name:?},")),
    };
    let generate = format!("; {ours}::solved_{kind}_inputs(like, {labels} {rules}::generate, ");
    let generate = code(&format!("{generate} &brute_force)"));
    let generate = [code("let brute_force ="), brute_force.clone(), generate];
    let head = "fn generated(like: &::cases::Case) -> Vec<::cases::Case>";
    let body = [block(head, generate.into_iter().collect()), code(&new)];
    let legal = format!(
        "; #[test] fn {name}_inputs_are_legal() {{
            ::cases::check_{kind}_rules({on} {rules}::generate, {rules}::is_legal)
        }}"
    );
    [block(&start, body.into_iter().collect()), code(&legal)].into_iter().collect()
}

fn module(of: &Problem, approach: &Approach, template: &Template) -> Result<TokenStream, String> {
    let name = &approach.name;
    let mut body = String::from("use super::{assert_eq, *};");
    body += &imports(of, approach)?;
    let (mut taken, mut called) = (template.words.clone(), Vec::new());
    for (place, judge) in of.judges.iter().enumerate().filter(|(_, it)| serves(approach, it)) {
        let (prefix, suite) = (if place == 0 { "" } else { judge.name }, judge.name.to_uppercase());
        for Test { title, ignored, row } in tests(approach, judge, template) {
            let function = template.function(approach, judge, row.is_some())?;
            called.push(function);
            let test = test_name(&format!("{prefix} {title}"), &mut taken);
            let ignored = approach.is_unwritten.then_some("it has a todo!").or(ignored);
            body += &ignored.map_or(String::new(), |reason| format!("#[ignore = {reason:?}]"));
            let call = match row {
                Some(row) => format!("test_row({row}, self::{function})"),
                None => format!("test_generated(self::{function})"),
            };
            body += &format!("#[test] fn {test}() {{ super::{suite}.{call} }}");
        }
    }
    let is_kept = |item: &&Item| match JUDGES.iter().chain([&PROGRAM]).find(|f| item.is("fn", f)) {
        Some(function) => called.contains(function),
        None => item.has("use") || (approach.attempt_for.is_none() && !approach.is_unwritten),
    };
    let written = template.items.iter().filter(is_kept).flat_map(|item| item.0.clone());
    let head = format!("#[allow(unused_imports)] mod {name}");
    Ok(block(&head, written.chain(code(&body)).collect()))
}

/// What the module's functions see of the approach: its public items, and its binary's path.
fn imports(problem: &Problem, approach: &Approach) -> Result<String, String> {
    let (package, name) = (&problem.name, &approach.name);
    let program = approach.binary.as_ref().map(|binary| {
        format!("#[allow(dead_code)] const PROGRAM: &str = env!(\"CARGO_BIN_EXE_{binary}\");")
    });
    if approach.is_in_library {
        let library = package.replace('-', "_");
        return Ok(format!("use ::{library}::{name}::*; {}", program.unwrap_or_default()));
    }
    program.filter(|_| approach.is_program).ok_or_else(|| match approach.is_program {
        true => format!(
            "problem.toml lists `{name}`, so add this to Cargo.toml:\n\
             [[bin]]\nname = \"{package}-{name}\"\npath = \"src/{name}.rs\"\ntest = false"
        ),
        false => format!("problem.toml lists `{name}`, so add `pub mod {name};` to src/lib.rs"),
    })
}

fn serves(approach: &Approach, judge: &Judge) -> bool {
    let fits = !(approach.is_program && judge.has_method());
    fits && approach.attempt_for.as_ref().is_none_or(|only| only == judge.name)
}

struct Test<'a> {
    title: &'a str,
    /// Why it runs only with `--ignored`.
    ignored: Option<&'static str>,
    /// Its place in the table. The test of generated inputs has none.
    row: Option<usize>,
}

fn tests<'a>(approach: &Approach, judge: &'a Judge, template: &Template) -> Vec<Test<'a>> {
    let (is_attempt, mut tests) = (approach.attempt_for.is_some(), Vec::new());
    for (index, row) in judge.rows.iter().enumerate() {
        let is_left_out = row.not_for.contains(&approach.name)
            || (row.is_refusal && !judge.has_method())
            || (is_attempt && (row.is_refusal || row.beyond_judge == "illegal"));
        let ignored = match () {
            () if is_left_out => continue,
            () if row.slow_for.contains(&approach.name) => Some("slow"),
            () if is_attempt && row.beyond_judge == "harder" => Some("harder than the judge's"),
            () => None,
        };
        tests.push(Test { title: &row.name, ignored, row: Some(index) });
    }
    if template.brute_force(judge).is_some() {
        tests.push(Test { title: "generated inputs", ignored: None, row: None });
    }
    tests
}

/// A program's input is checked by the binary that `cargo run` starts, and not by an approach.
fn refusals_of_main(problem: &Problem) -> TokenStream {
    let (mut body, mut taken) = (String::new(), Vec::new());
    let main = format!("env!(\"CARGO_BIN_EXE_{}\")", problem.name);
    for judge in problem.judges.iter().filter(|judge| !judge.has_method()) {
        for (index, row) in judge.rows.iter().enumerate().filter(|(_, row)| row.is_refusal) {
            let (test, suite) = (test_name(&row.name, &mut taken), judge.name.to_uppercase());
            body += &format!("#[test] fn {test}() {{ super::{suite}.test_main({index}, {main}) }}");
        }
    }
    block("mod main", code(&body))
}

//! The files of a new crate: the templates, and what goes in place of each `@blank@`.

use super::draft::Draft;
use super::rows::Row;
use super::solution::unwritten;
use super::wiring::with_binary;
use crate::course::{BRUTE_FORCE, Form, Interface, NodeType, Signature, Type};
use crate::first_rules;

macro_rules! templates {
    ($folder:literal: $($file:literal),*) => {
        &[$(($file, include_str!(concat!("../../../templates/", $folder, "/", $file, ".txt")))),*]
    };
}

type Templates = &'static [(&'static str, &'static str)];
const COMMON: Templates =
    templates!("common": "Cargo.toml", "README.md", "problem.toml", "cases.toml");
const METHOD: Templates = templates!("leetcode": "src/lib.rs", "rules.rs", "tests/solutions.rs");
const PROGRAM: Templates = templates!("stdin": "rules.rs", "tests/solutions.rs");

const SEARCH_ADVICE: &str = "\
    // Write one recursive function. If the path is a solution, record it. Otherwise, for each promising\n\
    // option: choose, explore, unchoose.\n";
const BRUTE_FORCE_ADVICE: &str = "\
    // Optional. Make every candidate, with no pruning, and keep those that are solutions. It need only\n\
    // be plainly right on small inputs. Once it is written, `cargo study stress` trusts it.\n";
const SEVERAL_ANSWERS_CAVEAT: &str = "\n\
    // The page allows several answers, and these tests take only the table's. To take any right one,\n\
    // write `check` in rules.rs.";

/// `start` quotes it in a comment.
const STATEMENT_WIDTH: usize = 96;

type Blanks = Vec<(&'static str, String)>;

/// Each file's path in the crate, and its text.
pub fn files(draft: &Draft) -> Vec<(&'static str, String)> {
    let (interface, has_page) = (&draft.solution.interface, draft.has_page());
    let (templates, particular) = match interface {
        Interface::Method(signature) => (METHOD, for_method(draft, signature)),
        Interface::Program => (PROGRAM, for_program(&draft.name)),
    };
    let blanks = [for_any(draft), particular].concat();
    let mut files: Vec<(&str, String)> =
        COMMON.iter().chain(templates).map(|&(file, text)| (file, fill(text, &blanks))).collect();

    let starter = || unwritten(interface, has_page, SEARCH_ADVICE, "solve it for");
    files.push(("src/search.rs", draft.solution.code.clone().unwrap_or_else(starter)));
    if has_brute_force(draft) {
        let code = unwritten(interface, has_page, BRUTE_FORCE_ADVICE, "try every candidate for");
        files.push(("src/brute_force.rs", code));
        if interface.is_program() {
            let (_, manifest) = &mut files[0];
            *manifest = with_binary(manifest.clone(), &draft.name, BRUTE_FORCE);
        }
    }
    files
}

/// One more approach, still to be written.
pub fn starter(interface: &Interface) -> String {
    unwritten(interface, true, SEARCH_ADVICE, "solve it for")
}

/// The test file alone.
pub fn tests(form: &Form) -> String {
    let (templates, mut blanks) = match &form.interface {
        Interface::Method(signature) => (METHOD, for_test(signature)),
        Interface::Program => (PROGRAM, Vec::new()),
    };
    blanks.push(("caveat", String::new()));
    let tests = templates.iter().filter(|(file, _)| file.starts_with("tests/"));
    tests.map(|(_, text)| fill(text, &blanks)).collect()
}

/// Only a crate that is all blanks has one to fill in.
pub fn has_brute_force(draft: &Draft) -> bool {
    !draft.has_page() && draft.solution.code.is_none()
}

/// In one pass, so that a page's text is never taken for a blank.
fn fill(template: &str, blanks: &Blanks) -> String {
    let value = |name: &str| {
        let blank = blanks.iter().find(|(blank, _)| *blank == name);
        blank.expect("every blank of a template has a value").1.as_str()
    };
    let parts = template.split('@').enumerate();
    parts.map(|(index, part)| if index % 2 == 0 { part } else { value(part) }).collect()
}

fn for_any(draft: &Draft) -> Blanks {
    let Draft { name, page, .. } = draft;
    let title = page.title.as_ref().unwrap_or(name);
    let statement = match page.statement.as_str() {
        "" => "Say what is given, within which limits, and what is asked for.",
        statement => statement,
    };
    let approaches = match has_brute_force(draft) {
        true => format!("[\"{BRUTE_FORCE}\", \"search\"]"),
        false => "[\"search\"]".into(),
    };
    let row = |Row { name, input, output }: &Row| {
        let [name, input, output] = [name, input, output].map(|text| toml_string(text));
        format!("\n[[{}]]\nname = {name}\ninput = {input}\noutput = {output}", page.judge)
    };
    vec![
        ("name", name.clone()),
        ("judge", page.judge.to_string()),
        ("title", toml_string(title)),
        ("heading", markdown_text(title)),
        ("approaches", approaches),
        ("contract", contract(draft)),
        ("statement", toml_string(&(textwrap::fill(statement, STATEMENT_WIDTH) + "\n"))),
        ("settings", settings(draft)),
        ("rows", draft.rows.iter().map(row).collect::<Vec<String>>().join("\n")),
        ("constraints", constraints_comment(&page.constraints)),
        ("rolls", first_rules::generator(&draft.solution.interface)),
        ("caveat", if draft.has_several_answers() { SEVERAL_ANSWERS_CAVEAT } else { "" }.into()),
    ]
}

/// The keys of `problem.toml` that say what the judge wants.
fn contract(draft: &Draft) -> String {
    let signature = draft.solution.interface.signature();
    let keys = [
        draft.page.number.map(|number| format!("number = {number}\n")),
        signature.map(|signature| format!("signature = \"{signature}\"\n")),
        draft.page.seconds.map(|seconds| format!("seconds = {seconds}\n")),
        draft.page.megabytes.map(|megabytes| format!("megabytes = {megabytes}\n")),
        draft.has_several_answers().then(|| "several_answers = true\n".into()),
    ];
    keys.into_iter().flatten().collect()
}

/// The keys at the top of `cases.toml`.
fn settings(draft: &Draft) -> String {
    let order = match () {
        () if draft.has_free_order() => {
            "order = \"outer\" # \"both\" if the order inside each item is free too\n"
        }
        () if !draft.answers_with_a_list() || draft.has_several_answers() => "",
        () => "order = \"exact\" # \"outer\" if the items may come in any order\n",
    };
    let tolerance = draft.tolerance().map(|tolerance| format!("tolerance = {tolerance:e}\n"));
    let spaces = if draft.keeps_spaces() { "keep_spaces = true\n" } else { "" };
    [order, &tolerance.unwrap_or_default(), spaces].concat()
}

fn toml_string(text: &str) -> String {
    toml::Value::from(text).to_string()
}

fn markdown_text(text: &str) -> String {
    let escape = |c: char| if "\\`*[]<>&#~".contains(c) { "\\" } else { "" };
    text.chars().map(|c| format!("{}{c}", escape(c))).collect()
}

fn constraints_comment(constraints: &str) -> String {
    let lines = constraints.lines().map(str::trim).filter(|line| !line.is_empty());
    let lines: String = lines.map(|line| format!("//   {line}\n")).collect();
    match lines.is_empty() {
        true => lines,
        false => format!(
            "\n// The page's constraints. Copying turns 10⁴ into 104, so check each power.\n{lines}"
        ),
    }
}

/// The solution is the whole program, in the edition that `judge` tries first.
fn for_program(name: &str) -> Blanks {
    let binary = format!("[[bin]]\nname = \"{name}\"\npath = \"src/search.rs\"\ntest = false");
    vec![("target", format!("edition = \"2021\"\n\n{binary}"))]
}

fn for_method(draft: &Draft, signature: &Signature) -> Blanks {
    let checks = signature.params.iter().filter_map(|p| first_rules::shape_check(&p.ty, &p.name));
    let checks: Vec<String> = checks.collect();
    let checked = signature.tuple(|param| match first_rules::shape_check(&param.ty, &param.name) {
        Some(_) => param.name.clone(),
        None => format!("_{}", param.label()),
    });
    let brute_force = has_brute_force(draft).then(|| format!("pub mod {BRUTE_FORCE};\n"));
    let blanks = vec![
        ("target", "edition.workspace = true\n\n[lib]\ntest = false\ndoctest = false".into()),
        ("modules", brute_force.unwrap_or_default() + "pub mod search;\n"),
        ("checked", checked),
        ("checks", if checks.is_empty() { "true".into() } else { checks.join(" && ") }),
    ];
    [blanks, for_test(signature)].concat()
}

/// The blanks of the test: from the written arguments, through the call, to the written answer.
fn for_test(signature: &Signature) -> Blanks {
    // A parameter may be called `case` too.
    let clashes = signature.params.iter().any(|param| param.name == "case");
    let renamed = clashes.then(|| signature.with_reserved_names());
    let signature = renamed.as_ref().unwrap_or(signature);
    let pattern = signature.tuple(|param| match param.ty.innermost() {
        (_, Type::Linked(_)) => param.name.clone(),
        _ => param.binding(),
    });
    let mut lines: Vec<String> = Vec::new();
    for param in &signature.params {
        let build = |kind: &str, values: &str| format!("{kind}::from_values(&{values})");
        if let Some(built) = converted(&param.ty, &param.name, build) {
            lines.push(format!("let {} = {built};", param.binding()));
        }
    }
    let (statement, answer) = match signature.call_and_answer() {
        (Some(call), answer) => (call, answer),
        (None, call) => (format!("let answer = {call};"), "answer".into()),
    };
    lines.push(statement);
    let values = converted(signature.answer(), &answer, |kind, v| format!("{kind}::values({v})"));
    let import = |node| format!("use backtrack::nodes::{};\n", notation(node));
    vec![
        ("imports", signature.nodes().into_iter().map(import).collect()),
        ("pattern", pattern),
        ("types", signature.tuple(|param| param.ty.as_written())),
        ("call", lines.join("\n        ")),
        ("returned", values.unwrap_or(answer)),
    ]
}

/// The trait that converts a node from and to LeetCode's notation.
fn notation(node: NodeType) -> &'static str {
    node.name().trim_end_matches("Node")
}

/// Code that converts each tree or list in `value`, if its type has any.
fn converted(ty: &Type, value: &str, convert: fn(&str, &str) -> String) -> Option<String> {
    match ty {
        Type::Linked(node) => Some(convert(notation(*node), value)),
        Type::Vec(item) => {
            let each = converted(item, "item", convert)?;
            let each = each.strip_suffix("(item)").map_or(format!("|item| {each}"), String::from);
            Some(format!("Vec::from_iter({value}.into_iter().map({each}))"))
        }
        _ => None,
    }
}

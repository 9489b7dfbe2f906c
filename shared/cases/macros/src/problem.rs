//! What the files of the crate under test say about its approaches and rows.

use crate::tokens::{self, Item};
use proc_macro::TokenStream;
use std::path::PathBuf;
use toml::de::{DeTable, DeValue};

pub const JUDGES: [&str; 3] = ["leetcode", "boj", "cses"];

pub struct Problem {
    pub name: String,
    pub approaches: Vec<Approach>,
    pub judges: Vec<Judge>,
}

pub struct Approach {
    pub name: String,
    /// Its path in the crate.
    pub file: String,
    /// If it is a learner's attempt, the one judge that it is written for.
    pub attempt_for: Option<String>,
    /// Whether it has its own `fn main`.
    pub is_program: bool,
    /// Whether `lib.rs` has its `pub mod`.
    pub is_in_library: bool,
    /// The binary that runs it: its own, or `paste.rs` for the default.
    pub binary: Option<String>,
    /// Whether it still has a `todo!`, and may be passed over.
    pub is_unwritten: bool,
}

pub struct Judge {
    pub name: &'static str,
    /// The names of the method's parameters.
    pub params: Vec<String>,
    pub has_check: bool,
    pub rows: Vec<Row>,
}

pub struct Row {
    pub name: String,
    pub is_refusal: bool,
    /// `harder`, `illegal` or nothing.
    pub beyond_judge: String,
    pub slow_for: Vec<String>,
    pub not_for: Vec<String>,
}

impl Problem {
    pub fn read() -> Result<Problem, String> {
        let [manifest, about, table] = ["Cargo.toml", "problem.toml", "cases.toml"].map(read);
        let manifest = parse("Cargo.toml", &manifest)?;
        let about = parse("problem.toml", &about)?;
        let table = parse("cases.toml", &table)?;

        let (names, library) = (texts(&about, "approaches"), tokens::items(source("src/lib.rs")));
        let mut approaches = Vec::new();
        for name in &names {
            approaches.push(Approach::read(name, &about, &manifest, &library)?);
        }
        let mut judges = Vec::new();
        for name in JUDGES {
            if let Some(form) = get(&about, "judges").and_then(|all| get(all, name)) {
                judges.push(Judge::read(name, form, &table)?);
            }
        }
        if approaches.is_empty() || judges.is_empty() {
            return Err("problem.toml: give `approaches`, and a judge such as [judges.boj]".into());
        }
        for row in judges.iter().flat_map(|judge| &judge.rows) {
            let mut named = row.slow_for.iter().chain(&row.not_for);
            if let Some(unknown) = named.find(|name| !names.contains(name)) {
                let row = &row.name;
                return Err(format!("cases.toml: in \"{row}\", `{unknown}` is not an approach"));
            }
        }
        let name = std::env::var("CARGO_PKG_NAME").unwrap_or_default();
        Ok(Problem { name, approaches, judges })
    }
}

impl Approach {
    fn read(
        name: &str,
        about: &DeValue,
        manifest: &DeValue,
        library: &[Item],
    ) -> Result<Approach, String> {
        let files = [format!("src/{name}.rs"), format!("src/{name}/mod.rs")];
        let Some(file) = files.iter().find(|file| folder().join(file).is_file()) else {
            return Err(format!("problem.toml: the approach `{name}` needs a file, {}", files[0]));
        };
        let (code, is_default) = (source(file), text(about, "default") == name);
        let is_in_library = library.iter().any(|item| item.is("mod", name) && item.has("pub"));
        let has_main = tokens::items(code.clone()).iter().any(|item| item.is("fn", "main"));
        let is_program = has_main && !is_in_library;
        let main = if is_default && !is_program { "src/paste.rs" } else { file };
        let has_todo = tokens::words(code).windows(2).any(|pair| pair == ["todo", "!"]);
        Ok(Approach {
            name: name.into(),
            file: file.clone(),
            attempt_for: look_up(list(about, "attempts"), "approach", name, "judge"),
            is_program,
            is_in_library,
            binary: look_up(list(manifest, "bin"), "path", main, "name"),
            is_unwritten: has_todo && !is_default,
        })
    }
}

impl Judge {
    fn read(name: &'static str, form: &DeValue, table: &DeValue) -> Result<Judge, String> {
        let row = |row: &DeValue| Row {
            name: text(row, "name"),
            is_refusal: get(row, "refused").is_some(),
            beyond_judge: text(row, "beyond_judge").trim().to_lowercase(),
            slow_for: texts(row, "slow_for"),
            not_for: texts(row, "not_for"),
        };
        let rows: Vec<Row> = list(table, name).into_iter().map(row).collect();
        if rows.is_empty() {
            return Err(format!("cases.toml: start each case for {name} with [[{name}]]"));
        }
        let signature = text(form, "signature").replace("::", "");
        let params = signature.split(['(', ',']).filter_map(|param| {
            Some(param.split_once(':')?.0.split_whitespace().last()?.replace("r#", ""))
        });
        let rules = tokens::items(source("rules.rs"));
        let mut rules = rules.iter().filter(|item| item.is("mod", name)).flat_map(Item::members);
        let has_check = rules.any(|item| item.is("fn", "check"));
        Ok(Judge { name, params: params.collect(), has_check, rows })
    }

    pub fn has_method(&self) -> bool {
        self.name == "leetcode"
    }
}

fn folder() -> PathBuf {
    std::env::var_os("CARGO_MANIFEST_DIR").unwrap_or_default().into()
}

/// As `cases` reads it: without the unseen spaces of a page, and with `\n` line ends. A file that
/// is missing or is not UTF-8 reads as empty.
fn read(file: &str) -> String {
    let text = std::fs::read_to_string(folder().join(file)).unwrap_or_default();
    let text = text.replace(if text.contains('\n') { "\r\n" } else { "\r" }, "\n");
    let text = text.replace(['\u{200b}', '\u{2060}', '\u{feff}'], "");
    text.replace(|c: char| c.is_whitespace() && !c.is_ascii(), " ")
}

/// A mistake in the Rust is for rustc to report, where it compiles that file.
fn source(file: &str) -> TokenStream {
    read(file).parse().unwrap_or_default()
}

fn parse<'a>(file: &str, text: &'a str) -> Result<DeValue<'a>, String> {
    if text.is_empty() {
        return Err(format!("{file}: it is empty, or is not UTF-8 text"));
    }
    DeTable::parse(text).map(|table| DeValue::Table(table.into_inner())).map_err(|error| {
        let before = text.bytes().take(error.span().map_or(0, |span| span.start));
        format!("{file}:{}: {}", 1 + before.filter(|&b| b == b'\n').count(), error.message())
    })
}

fn get<'a>(table: &'a DeValue<'a>, key: &str) -> Option<&'a DeValue<'a>> {
    Some(table.get(key)?.get_ref())
}

fn text(table: &DeValue, key: &str) -> String {
    get(table, key).and_then(DeValue::as_str).unwrap_or_default().into()
}

fn list<'a>(table: &'a DeValue<'a>, key: &str) -> Vec<&'a DeValue<'a>> {
    let items = get(table, key).and_then(DeValue::as_array);
    items.map_or(Vec::new(), |items| items.iter().map(|item| item.get_ref()).collect())
}

fn texts(table: &DeValue, key: &str) -> Vec<String> {
    list(table, key).into_iter().filter_map(DeValue::as_str).map(String::from).collect()
}

/// What `wanted` is in the table whose `key` is `value`.
fn look_up(tables: Vec<&DeValue>, key: &str, value: &str, wanted: &str) -> Option<String> {
    tables.into_iter().find(|table| text(table, key) == value).map(|table| text(table, wanted))
}

//! A lesson's live pages: each approach that searches, on the lesson's input and the named ones.

use crate::tool::Tool;
use anyhow::{Context, Result};
use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};
use study::internal::{Form, Problem, shell_word};

const MAX_NODES: &str = "4000";
/// A longer input would not fit in the menu.
const LONGEST_SHOWN: usize = 36;
/// Of a problem that names no inputs, the table's first rows are tried. They are the examples.
const ROWS_TRIED: usize = 3;

/// Each one's name and text.
type SharedFiles = Vec<(String, String)>;

#[derive(Default, Deserialize, Serialize)]
pub struct Trees {
    /// As the menu names them. The first is the lesson's.
    pub inputs: Vec<String>,
    pub pages: Vec<Page>,
    pub shared: SharedFiles,
}

#[derive(Deserialize, Serialize)]
pub struct Page {
    pub approach: String,
    /// An index into `inputs`.
    pub input: usize,
    /// It draws the same tree on the reader's machine.
    pub command: String,
    pub html: String,
}

impl Page {
    pub fn file_name(&self) -> String {
        format!("tree-{}-{}.html", self.approach, self.input)
    }
}

struct Offer<'a> {
    form: &'a Form,
    name: Option<&'a str>,
    /// As one argument of a command.
    input: String,
}

#[derive(Deserialize)]
struct Recording {
    input: String,
    caption: Option<String>,
    omitted: Omitted,
    tree: Option<IgnoredAny>,
}

#[derive(Deserialize)]
struct Omitted {
    nodes: u64,
}

pub fn draw(tool: &Tool, problem: &Problem, faults: &mut Vec<anyhow::Error>) -> Trees {
    let mut trees = Trees::default();
    let add_all = |offers: Vec<Offer>| {
        offers.iter().try_for_each(|offer| add_pages(tool, problem, offer, &mut trees))
    };
    faults.extend(offers(problem).and_then(add_all).err());
    trees
}

fn offers<'a>(problem: &'a Problem) -> Result<Vec<Offer<'a>>> {
    let offer = |form: &'a Form, name: Option<&'a str>, text: &str| -> Result<Offer<'a>> {
        let input = form.write_input(&form.read_input(text)?).trim().replace('\n', "\\n");
        Ok(Offer { form, name, input })
    };
    let taught = problem.forms.iter().find(|form| form.teaching_input.is_some());
    let form = taught.unwrap_or(&problem.forms[0]);
    let name = problem.course.as_ref().map(|_| "The example");
    let example = offer(form, name, &form.example()?)?;

    let mut others = Vec::new();
    for form in &problem.forms {
        for named in &form.inputs {
            others.push(offer(form, Some(&named.name), &named.input)?);
        }
    }
    if others.is_empty() {
        for (case, _) in form.cases()?.iter().take(ROWS_TRIED) {
            others.push(offer(form, None, &case.input)?);
        }
        others.retain(|row| row.input.len() <= LONGEST_SHOWN);
    }
    others.retain(|other| other.input != example.input);
    Ok([example].into_iter().chain(others).collect())
}

fn add_pages(tool: &Tool, problem: &Problem, offer: &Offer, trees: &mut Trees) -> Result<()> {
    let (input, target) = (trees.inputs.len(), problem.target(offer.form));
    let has_page = |approach: &&str| {
        let mut left_out = problem.iterative.iter().chain(&problem.without_page);
        problem.serves(approach, offer.form.judge) && left_out.all(|other| other != approach)
    };
    for approach in problem.approaches_from(&problem.drawn).into_iter().filter(has_page) {
        let mut args: Vec<&str> = ["tree"].into_iter().chain(target.split(' ')).collect();
        // In an exercise or their own problem, `tree` alone may draw the learner's attempt.
        if approach != problem.drawn || problem.is_exercise() || problem.course.is_none() {
            args.extend(["--approach", approach]);
        }
        args.push(&offer.input);
        let words: Vec<String> = args.iter().map(|arg| shell_word(arg)).collect();
        let command = format!("cargo study {} --open", words.join(" "));

        args.extend(["--max-nodes", MAX_NODES, "--format", "html"]);
        let html = tool.run(&args)?;
        let recording: Recording = serde_json::from_str(between(&html, RECORDING)?)?;
        let is_chosen = input == 0 || offer.name.is_some();
        if recording.tree.is_none() || (!is_chosen && recording.omitted.nodes > 0) {
            continue;
        }
        let caption = recording.caption.unwrap_or(recording.input);
        trees.inputs.resize(input + 1, menu_item(offer.name, &caption));
        let (html, shared) = split(&html)?;
        trees.shared = shared;
        trees.pages.push(Page { approach: approach.into(), input, command, html });
    }
    Ok(())
}

fn menu_item(name: Option<&str>, input: &str) -> String {
    let fits = input.chars().count() <= LONGEST_SHOWN && !input.contains(['/', '\n']);
    match name {
        Some(name) if fits => format!("{name}: {input}"),
        Some(name) => name.into(),
        None if fits => input.into(),
        None => "An example".into(),
    }
}

type Tags = [&'static str; 2];
const RECORDING: Tags = [r#"<script id="recording" type="application/json">"#, "</script>"];
const STYLE: Tags = ["<style>", "</style>"];
const SCRIPT: Tags = [r#"<script type="module">"#, "</script>"];

fn between(html: &str, [open, close]: Tags) -> Result<&str> {
    let inside = html.split_once(open).and_then(|(_, rest)| rest.split_once(close));
    Ok(inside.with_context(|| format!("the tool's page has no {open}"))?.0)
}

/// Takes the style and the script out of a page, as they are most of it and the same in all.
/// Gives the rest, for a problem's folder, and those two as files for the site's root.
pub fn split(html: &str) -> Result<(String, SharedFiles)> {
    let (style, script) = (between(html, STYLE)?, between(html, SCRIPT)?);
    let rest = html
        .replacen(&STYLE.join(style), r#"<link rel="stylesheet" href="../../tree.css">"#, 1)
        .replacen(&SCRIPT.join(script), r#"<script src="../../tree.js"></script>"#, 1)
        .replacen("'unsafe-inline'", "'unsafe-inline' 'self' file:", 2);
    // A page in a folder cannot load a module, so a block gives the script its own scope.
    let script = format!("'use strict';\n{{\n{script}}}\n");
    Ok((rest, vec![("tree.css".into(), style.into()), ("tree.js".into(), script)]))
}

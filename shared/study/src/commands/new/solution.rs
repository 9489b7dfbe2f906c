//! The first approach of a new problem: the user's own code, or a starter to fill in.

use crate::bundle::{self, loading::load_root};
use crate::course::{Interface, NodeType, Signature};
use crate::source::items;
use crate::source::method;
use crate::source::{Code, Edit, bytes};
use anyhow::{Context, Result, ensure};
use std::path::Path;
use syn::{Item, Visibility};

const TREE_IMPORTS: &str = "use std::cell::RefCell;\nuse std::rc::Rc;\n\n";

pub struct Solution {
    pub interface: Interface,
    /// The text of `src/search.rs`, if the user gave code.
    pub code: Option<String>,
    pub is_written: bool,
}

impl Solution {
    pub fn program(file: Option<&Path>) -> Result<Solution> {
        let whole_program = |file: &Path| {
            let code = load(file)?;
            let has_main = items::find(&code, "main").is_some();
            ensure!(has_main, "{} has no `fn main`: give a whole program", file.display());
            Ok(format!("{}\n", code.text().trim()))
        };
        let code = file.map(whole_program).transpose()?;
        Ok(Solution { interface: Interface::Program, is_written: code.is_some(), code })
    }

    pub fn from_file(file: &Path) -> Result<Solution> {
        Solution::from_editor(load(file)?).with_context(|| file.display().to_string())
    }

    /// One line, or a whole starter.
    pub fn from_signature(text: &str) -> Result<Solution> {
        if text.split_whitespace().any(|word| word == "impl") {
            let code = Code::from(text.replace("\r\n", "\n").as_str());
            code.parse().context("--signature is not Rust: copy all of LeetCode's editor")?;
            return Solution::from_editor(code);
        }
        let interface = Interface::Method(text.to_string().try_into()?);
        Ok(Solution { interface, code: None, is_written: false })
    }

    /// The editor's code as it stands, with what LeetCode declares for it.
    fn from_editor(code: Code) -> Result<Solution> {
        let name = method::entry(&code.syntax())?.sig.ident.to_string();
        Solution::of_method(code, &name)
    }

    /// The same, where the judge's method is known by its name.
    pub fn of_method(code: Code, name: &str) -> Result<Solution> {
        let file = code.syntax();
        let method = method::methods(&file).into_iter().find(|method| method.sig.ident == name);
        let method = method.with_context(|| format!("its `impl Solution` has no `fn {name}`"))?;
        let signature = Signature::from_rust(&method.sig)?;
        let is_written = !method.block.stmts.is_empty();

        let mut edits = Vec::new();
        // The crate's tests call it from outside.
        match &method.vis {
            Visibility::Public(_) => {}
            Visibility::Restricted(narrow) => edits.push(Edit::replace(bytes(narrow), "pub")),
            Visibility::Inherited => edits.push(Edit::insert_before(&method.sig, "pub ")),
        }
        if !is_written {
            let body = bytes(&method.block);
            let comments = code.text()[body.start..body.end - 1].trim_end();
            let todo = todo(&signature, "solve it for");
            edits.push(Edit::replace(body, &format!("{comments}\n        {todo}\n    }}")));
        }
        let interface = Interface::Method(signature);
        let code = with_declarations(bundle::as_method(code.edited(edits), &interface), &interface);
        Ok(Solution { interface, code: Some(format!("{}\n", code.text().trim())), is_written })
    }
}

fn load(file: &Path) -> Result<Code> {
    load_root(file, &[]).context("--code takes a file of Rust")
}

/// Adds what LeetCode declares for a solution: the node types and `Solution`, below its imports.
fn with_declarations(code: Code, interface: &Interface) -> Code {
    let items = code.syntax().items;
    let imports = items.iter().take_while(|item| matches!(item, Item::Use(_))).count();
    let gap_start = items[..imports].last().map_or(0, |import| bytes(import).end);
    let gap = &code.text()[gap_start..bytes(&items[imports]).start];
    // A comment stays with the item that it touches.
    let below_imports = match gap.rfind("\n\n") {
        Some(blank_line) => gap_start + blank_line + 2,
        None if imports == 0 => 0,
        None => gap_start + gap.find('\n').map_or(0, |line_end| line_end + 1),
    };
    code.edited([Edit::insert(below_imports, &declarations(interface))])
}

/// Each approach has node types of its own, as Rust allows `impl Ord for ListNode` only then.
fn declarations(interface: &Interface) -> String {
    let declare = |node: NodeType| format!("backtrack::declare_node!({});\n\n", node.name());
    String::from_iter(interface.nodes().into_iter().map(declare)) + "pub struct Solution;\n\n"
}

/// An approach that is still to be written, below a comment. `task` begins its `todo!`.
pub fn unwritten(interface: &Interface, has_page: bool, comment: &str, task: &str) -> String {
    let read = "let input = std::io::read_to_string(std::io::stdin()).unwrap();";
    let code = match interface {
        Interface::Method(signature) => format!(
            "{}{}impl Solution {{\n    pub {signature} {{\n        {}\n    }}\n}}\n",
            if signature.nodes().contains(&NodeType::Tree) { TREE_IMPORTS } else { "" },
            declarations(interface),
            todo(signature, task)
        ),
        Interface::Program if has_page => {
            format!("fn main() {{\n    {read}\n    todo!(\"{task} {{input:?}}\")\n}}\n")
        }
        // The table's first row is then one number.
        Interface::Program => format!(
            "fn main() {{\n    {read}\n    println!(\"{{}}\", solve(input.trim().parse().unwrap()));\n}}\n\n\
             fn solve(n: usize) -> u64 {{\n    todo!(\"{task} {{n}}\")\n}}\n"
        ),
    };
    format!("{comment}\n{code}")
}

/// It names the arguments, so that none is unused.
fn todo(signature: &Signature, task: &str) -> String {
    format!("todo!(\"{task} {{:?}}\", {})", signature.tuple(|param| param.name.clone()))
}

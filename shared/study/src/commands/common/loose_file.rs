//! A file that is drawn without a problem: a bare `impl Solution`, or a whole program.

use super::search_args::SearchArgs;
use super::typed_input::Typed;
use crate::bundle::loading::load_root;
use crate::bundle::{ENGINE, as_method, uses_helpers};
use crate::course::{Input, Interface, Problem, Signature, Workspace, is_plainly_input};
use crate::source::Code;
use crate::source::items;
use crate::source::method;
use anyhow::{Context, Result, anyhow, ensure};
use std::path::Path;

pub struct LooseFile {
    pub code: Code,
    pub interface: Interface,
    pub input: Input,
}

impl LooseFile {
    /// The command's `first` word is a problem or an argument. It gives `None` for a problem.
    pub fn read(
        workspace: &Workspace,
        file: &Path,
        first: Option<&str>,
        rest: &SearchArgs,
    ) -> Result<Option<LooseFile>> {
        let name = first.filter(|word| !is_plainly_input(word) && !word.contains('='));
        let problem = name.map(|name| workspace.problem(name).map(|(problem, _)| problem));
        let code = match load_root(file, &[]) {
            _ if first.is_some() && rest.input.is_some() => return Ok(None),
            Err(_) if matches!(problem, Some(Ok(_))) => return Ok(None),
            code => code?,
        };
        let given = rest.after(first);
        let typed = given.typed()?.unwrap_or(Typed::Args(&[]));
        let has_main = items::find(&code, "main").is_some();
        let is_wordy = name.is_some_and(|name| name.starts_with(char::is_alphabetic));
        let loose = match (method_call(&code, &typed), problem) {
            // A number such as 22 may be either. It is an argument only of some other method.
            (call, Some(Ok(problem))) if call.is_err() || has_main || solves(&code, &problem) => {
                return Ok(None);
            }
            (Ok(call), _) if !has_main || first.is_some() => call,
            (Err(cause), Some(Err(unknown))) if is_wordy && !has_main && workspace.is_real() => {
                return Err(anyhow!("{cause:#}\nIf you meant a problem: {unknown:#}"));
            }
            (Err(cause), _) if !has_main => return Err(cause),
            // A misspelt problem is no input for a program.
            _ if is_wordy => return Ok(None),
            _ => {
                let input = vec![typed.text_alone(&Interface::Program).into()];
                LooseFile { code, interface: Interface::Program, input }
            }
        };
        ensure!(
            workspace.is_real() || !uses_helpers(&loose.code),
            "it uses the crate `{ENGINE}`: run this inside a workspace, or give --workspace DIR"
        );
        Ok(Some(loose))
    }
}

fn method_call(code: &Code, typed: &Typed) -> Result<LooseFile> {
    let syntax = code.syntax();
    let entry = method::entry(&syntax)
        .context("with no problem named, it needs a `fn main` or LeetCode's method")?;
    let signature = Signature::from_rust(&entry.sig)?;
    let advice = format!("The signature is `{signature}`. Give its arguments after the file.");
    let interface = Interface::Method(signature);
    let input = interface.read_input(&typed.text_alone(&interface));
    let input = input.map_err(|cause| anyhow!("{cause:#}\n{advice}"))?;
    Ok(LooseFile { code: as_method(code.clone(), &interface), interface, input })
}

/// Whether the code has the method that the problem asks for.
fn solves(code: &Code, problem: &Problem) -> bool {
    let Interface::Method(wanted) = &problem.forms[0].interface else { return false };
    method::methods(&code.syntax()).iter().any(|method| method.sig.ident == wanted.method)
}

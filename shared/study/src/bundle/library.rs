//! Putting a copy of one of the workspace's crates in place of the crate.

use super::{ENGINE, loading, named};
use crate::course::Workspace;
use crate::source::{Code, Edit};
use crate::source::{items, paths};
use anyhow::Result;
use std::collections::btree_map::{BTreeMap, Entry};
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::time::SystemTime;
use syn::Item;

/// A crate of the workspace as `mod name`. A command asks many times, so it is kept until one of the
/// files beside `root` is saved.
pub fn library(root: &Path, name: &str) -> Result<Code> {
    type Key = (PathBuf, String, Option<SystemTime>);
    static LOADED: Mutex<BTreeMap<Key, Code>> = Mutex::new(BTreeMap::new());
    let mut loaded = LOADED.lock().expect("nothing here panics");
    Ok(match loaded.entry((root.into(), name.into(), last_saved(&root.with_file_name(".")))) {
        Entry::Occupied(kept) => kept.get().clone(),
        Entry::Vacant(place) => place.insert(load(root, name)?).clone(),
    })
}

fn last_saved(folder: &Path) -> Option<SystemTime> {
    let files = std::fs::read_dir(folder).ok()?;
    files.filter_map(|file| file.ok()?.metadata().ok()?.modified().ok()).max()
}

fn load(root: &Path, name: &str) -> Result<Code> {
    let code = loading::without_inner_attributes(loading::load_root(root, &[])?);
    let code = paths::rewrite(loading::with_short_docs(code), |path, _| {
        (path[0] == "crate").then(|| (1, format!("crate::{name}")))
    });
    Ok(code.in_block(&format!("mod {name}")))
}

/// Whether `code` uses the helper crate, rather than a module of its own by that name.
pub fn uses_helpers(code: &Code) -> bool {
    let is_own = |item: &Item| matches!(item, Item::Mod(module) if module.ident == ENGINE);
    // Probes that break the syntax are for rustc to refuse, so that the tracer can drop them.
    paths::mentions(code, ENGINE) && code.parse().is_ok_and(|file| !file.items.iter().any(is_own))
}

/// The solution, then the modules of `backtrack` that it may use.
pub fn with_helpers(workspace: &Workspace, code: Code) -> Result<Code> {
    if !uses_helpers(&code) {
        return Ok(code);
    }
    let helpers = named::only_named(library(&workspace.engine(), ENGINE)?, &code);
    let is_declaration = |item: &&Item| matches!(item, Item::ExternCrate(c) if c.ident == ENGINE);
    let edits: Vec<Edit> =
        code.syntax().items.iter().filter(is_declaration).map(Edit::remove).collect();
    let code =
        items::without_imports(code.edited(edits), |i| i.path == [ENGINE] && i.alias.is_none());
    // A crate is visible from everywhere, a module only from beside it.
    let code = paths::rewrite(code, |path, is_nested| {
        (is_nested && path[0] == ENGINE).then(|| (1, format!("crate::{ENGINE}")))
    });
    Ok(code.then(helpers))
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::fs::{self, File};

    #[test]
    fn a_library_is_loaded_again_under_another_name_or_after_a_save() {
        let folder = tempfile::tempdir().unwrap();
        let [root, module] = ["lib.rs", "part.rs"].map(|name| folder.path().join(name));
        fs::write(&root, "mod part;").unwrap();
        fs::write(&module, "fn old() {}").unwrap();
        for file in [&root, &module] {
            let file = File::options().write(true).open(file).unwrap();
            file.set_modified(SystemTime::UNIX_EPOCH).unwrap();
        }
        assert!(library(&root, "helpers").unwrap().text().contains("fn old"));
        assert!(library(&root, "other").unwrap().text().starts_with("mod other"));
        fs::write(&module, "fn new() {}").unwrap();
        assert!(library(&root, "helpers").unwrap().text().contains("fn new"));
    }
}

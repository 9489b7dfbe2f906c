//! Making the attempts a crate of their own, outside the workspace, for rust-analyzer to load.

use super::practice;
use crate::course::Workspace;
use crate::files::{Snapshot, create};
use anyhow::Result;

/// Lists the attempts that there are now. Any other line that the learner has added stays.
pub fn list_attempts(workspace: &Workspace) -> Result<()> {
    let folder = practice::folder(workspace);
    create(&folder.join("Cargo.toml"), include_str!("../../templates/practice/manifest.toml"))?;
    let settings = include_str!("../../templates/practice/settings.json");
    create(&workspace.root.join(".vscode").join("settings.json"), settings)?;
    create(&folder.join("lib.rs"), include_str!("../../templates/practice/lib.txt"))?;

    let root = Snapshot::take(&folder.join("lib.rs"))?;
    let old = String::from_utf8_lossy(root.bytes.as_deref().unwrap_or_default());
    let mut lines: Vec<String> = old.lines().map(String::from).collect();
    for name in workspace.names()? {
        for module in ["", "_boj", "_cses"].map(|judge| format!("{name}{judge}")) {
            let declaration = format!("pub mod {module};");
            match folder.join(format!("{module}.rs")).is_file() {
                true if old.contains(&declaration) => {}
                true => lines.push(declaration),
                false => lines.retain(|line| *line != declaration),
            }
        }
    }
    if lines.iter().eq(old.lines()) { Ok(()) } else { root.replace(lines.join("\n") + "\n") }
}

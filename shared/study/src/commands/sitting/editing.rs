//! Opening a file in the learner's editor.

use anyhow::{Context, Result, ensure};
use std::path::Path;
use std::process::Command;

/// They make an editor with a window of its own wait, and no save would be judged meanwhile.
const WAITING_FLAGS: [&str; 2] = ["--wait", "-w"];

/// An editor that runs in the terminal has it until it ends.
pub fn edit(file: &Path) -> Result<()> {
    let mut settings = ["VISUAL", "EDITOR"].into_iter().flat_map(std::env::var);
    let setting = settings.find(|it| !it.trim().is_empty()).with_context(|| {
        format!("neither VISUAL nor EDITOR is set, so open {} yourself", file.display())
    })?;
    let setting = if cfg!(windows) { setting.replace('\\', "/") } else { setting };
    let words = shlex::split(&setting).filter(|_| !Path::new(&setting).is_file());
    let words = words.filter(|words| !words.is_empty()).unwrap_or(vec![setting.clone()]);
    let flags = words[1..].iter().filter(|flag| !WAITING_FLAGS.contains(&flag.as_str()));
    let status = Command::new(&words[0]).args(flags).arg(file).status();
    let status = status.with_context(|| format!("cannot run your editor, `{setting}`"))?;
    ensure!(status.success(), "your editor, `{setting}`, ended with {status}");
    Ok(())
}

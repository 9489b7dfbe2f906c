//! Another of the tool's commands, run as a process. So it can be stopped at any moment.

use crate::commands::common::news::News;
use crate::course::Workspace;
use anyhow::{Context, Result};
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{Receiver, TryRecvError, channel};

/// It is killed when dropped, and its own guard then ends what it had started.
pub struct Job {
    child: Child,
    news: Receiver<News>,
    pub is_over: bool,
}

impl Job {
    /// `line` is a command as the tool prints one, which starts with `cargo study`.
    pub fn start(tool: &Path, workspace: &Workspace, line: &str) -> Result<Job> {
        let (mut command, line) = (Command::new(tool), line.trim_start_matches("cargo study "));
        if !workspace.root.as_os_str().is_empty() {
            command.arg("--workspace").arg(&workspace.root);
        }
        #[cfg(windows)]
        std::os::windows::process::CommandExt::raw_arg(&mut command, line);
        #[cfg(not(windows))]
        command.args(shlex::split(line).unwrap_or_default());
        let (output, writer) = std::io::pipe()?;
        command.stdin(Stdio::null()).stdout(writer.try_clone()?).stderr(writer);
        let child = command.spawn().with_context(|| format!("cannot run {}", tool.display()))?;

        let (sender, news) = channel();
        let read = |line: String| serde_json::from_str(&line).unwrap_or(News::Text(line + "\n"));
        let lines = BufReader::new(output).lines().map_while(Result::ok);
        std::thread::spawn(move || lines.map(read).try_for_each(|news| sender.send(news)));
        Ok(Job { child, news, is_over: false })
    }

    /// What it has said since the last call.
    pub fn news(&mut self) -> Vec<News> {
        let next = || {
            let news = self.news.try_recv();
            self.is_over = matches!(news, Err(TryRecvError::Disconnected));
            news.ok()
        };
        std::iter::from_fn(next).collect()
    }
}

impl Drop for Job {
    fn drop(&mut self) {
        let _ = self.child.kill().and_then(|()| self.child.wait());
    }
}

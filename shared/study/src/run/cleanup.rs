//! Leaving no process and no temporary file behind, however the tool ends.

use anyhow::{Context, Result};
use std::process::{Child, Command};
use std::sync::{Mutex, MutexGuard, PoisonError};
use tempfile::TempDir;

/// What would be left if the tool ended now.
struct Leftovers {
    /// Holds every scratch folder.
    root: Option<TempDir>,
    /// The children that are running. On Unix each leads a process group.
    children: Vec<u32>,
    /// See `unix::start_guard`.
    guard: Option<Child>,
}

static LEFTOVERS: Mutex<Leftovers> =
    Mutex::new(Leftovers { root: None, children: Vec::new(), guard: None });

fn leftovers() -> MutexGuard<'static, Leftovers> {
    LEFTOVERS.lock().unwrap_or_else(PoisonError::into_inner)
}

/// A folder that is deleted on drop, or when the tool ends.
pub fn scratch_folder() -> Result<TempDir> {
    let failure = "cannot make a temporary folder";
    let mut leftovers = leftovers();
    if leftovers.root.is_none() {
        let root = tempfile::Builder::new().prefix("study-").tempdir().context(failure)?;
        #[cfg(unix)]
        {
            leftovers.guard = unix::start_guard(root.path()).ok();
            unix::handle_signals()?;
        }
        leftovers.root = Some(root);
    }
    TempDir::new_in(leftovers.root.as_ref().context(failure)?).context(failure)
}

/// The terminal's present settings are put back if a signal ends the tool.
#[cfg(unix)]
pub fn restore_terminal_after_a_signal() -> Result<()> {
    let _ = unix::TERMINAL.set(rustix::termios::tcgetattr(std::io::stdin())?);
    // The first folder sets the handlers to work.
    scratch_folder().map(drop)
}

/// The last thing that the tool does.
pub fn clean_up() {
    leftovers().clear();
}

/// A child that is killed when dropped; on Unix, with every process that it started.
pub struct Running(pub Child);

impl Running {
    pub fn start(command: &mut Command) -> std::io::Result<Running> {
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(command, 0);
        let mut leftovers = leftovers();
        let child = command.spawn()?;
        leftovers.children.push(child.id());
        leftovers.tell_guard();
        Ok(Running(child))
    }
}

// Killing and waiting fail only when there is nothing left to kill.
impl Drop for Running {
    fn drop(&mut self) {
        let mut leftovers = leftovers();
        #[cfg(unix)]
        unix::signal_groups(&[self.0.id()], rustix::process::Signal::KILL);
        let _ = self.0.kill();
        leftovers.children.retain(|&id| id != self.0.id());
        leftovers.tell_guard();
        drop(leftovers);
        let _ = self.0.wait();
    }
}

impl Leftovers {
    fn tell_guard(&mut self) {
        let groups: String = self.children.iter().map(|id| format!("-{id} ")).collect();
        if let Some(stdin) = self.guard.as_mut().and_then(|guard| guard.stdin.as_mut()) {
            let _ = std::io::Write::write_all(stdin, (groups + "\n").as_bytes());
        }
    }

    fn clear(&mut self) {
        #[cfg(unix)]
        unix::signal_groups(&self.children, rustix::process::Signal::KILL);
        // Waiting closes the guard's input, which sets it to work.
        let _ = self.guard.take().map(|mut guard| guard.wait());
        self.root = None;
    }
}

#[cfg(unix)]
mod unix {
    use rustix::process::{Pid, Signal, kill_process_group};
    use rustix::termios::{OptionalActions, Termios, tcsetattr};
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP};
    use signal_hook::iterator::Signals;
    use std::os::unix::process::CommandExt;
    use std::path::Path;
    use std::process::{Child, Command, Stdio};
    use std::sync::OnceLock;

    const INTERRUPTED: i32 = 130;

    pub static TERMINAL: OnceLock<Termios> = OnceLock::new();

    pub fn signal_groups(leaders: &[u32], signal: Signal) {
        for leader in leaders.iter().filter_map(|&id| Pid::from_raw(id as i32)) {
            let _ = kill_process_group(leader, signal);
        }
    }

    /// A tool that is killed cannot clean up, so a shell does: it keeps the last line of process
    /// groups that it was sent, and acts when its input closes.
    pub fn start_guard(root: &Path) -> std::io::Result<Child> {
        let script = r#"while read -r line; do groups=$line; done
            kill -s KILL -- $groups; rm -rf -- "$0""#;
        let mut shell = Command::new("/bin/sh");
        shell.args(["-c", script]).arg(root).process_group(0);
        shell.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null()).spawn()
    }

    /// The terminal signals only the tool's own process group, so the tool passes it on.
    pub fn handle_signals() -> std::io::Result<()> {
        let mut signals = Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP])?;
        std::thread::spawn(move || {
            for signal in &mut signals {
                // While this is held no child starts, and no child's end is reported.
                let mut leftovers = super::leftovers();
                if signal != SIGTSTP {
                    leftovers.clear();
                    TERMINAL.get().map(|it| tcsetattr(std::io::stdin(), OptionalActions::Now, it));
                    signal_hook::low_level::exit(INTERRUPTED);
                }
                signal_groups(&leftovers.children, Signal::STOP);
                let _ = signal_hook::low_level::emulate_default_handler(SIGTSTP);
                signal_groups(&leftovers.children, Signal::CONT);
            }
        });
        Ok(())
    }
}

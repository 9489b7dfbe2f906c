//! Copying to the clipboard. On X11 copied text lives only as long as the process that copied it,
//! so a second `study` process does the copying, and stays until something else is copied.

use anyhow::{Context, Result, ensure};
use arboard::Clipboard;
use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};

const COPIED: &str = "copied";

pub fn copy(text: &str) -> Result<()> {
    let mut command = Command::new(std::env::current_exe()?);
    command
        .arg("hold-clipboard")
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::null());
    // Closing the terminal must not end it.
    #[cfg(unix)]
    std::os::unix::process::CommandExt::process_group(&mut command, 0);
    let mut holder = command.spawn()?;
    holder.stdin.take().context("stdin is piped")?.write_all(text.as_bytes())?;
    let mut reply = String::new();
    BufReader::new(holder.stdout.take().context("stdout is piped")?).read_line(&mut reply)?;
    let reply = reply.trim();
    ensure!(reply == COPIED, "cannot reach a clipboard ({reply})");
    Ok(())
}

/// The second process: copies its standard input, and replies with one line.
pub fn hold() -> Result<()> {
    let text = std::io::read_to_string(std::io::stdin())?;
    let copied = Clipboard::new().and_then(|mut board| board.set_text(&text).map(|()| board));
    println!("{}", copied.as_ref().map_or_else(ToString::to_string, |_| COPIED.into()));
    #[cfg(target_os = "linux")]
    arboard::SetExtLinux::wait(copied?.set()).text(text)?;
    Ok(())
}

//! `cargo study` with no command: one problem after another, with a verdict for each save.
//!
//! The terminal is raw only while this thread waits for a key. So neither an error nor a panic can
//! leave it raw.

mod desk;
mod editing;
mod job;
mod picker;
mod round;
mod screen;
mod state;

use super::common::output::print;
use super::common::saves::LOOK_EVERY;
use crate::course::Workspace;
use anyhow::{Result, anyhow};
use console::Term;
use desk::Desk;
use state::Sitting;
use std::process::ExitCode;
use std::sync::Mutex;
use std::sync::mpsc::{RecvTimeoutError, channel};

pub fn run(workspace: &Workspace) -> Result<ExitCode> {
    let desk = match Desk::first(workspace)? {
        Ok(desk) => desk,
        Err(the_end) => return print(the_end).map(|()| ExitCode::SUCCESS),
    };
    #[cfg(unix)]
    crate::run::restore_terminal_after_a_signal()?;
    let sitting = Mutex::new(Sitting::begin(workspace, desk)?);
    let lock = || sitting.lock().map_err(|_| anyhow!("the sitting cannot go on"));
    std::thread::scope(|scope| {
        // However the loop over the keys ends, that drops the sender, and so ends this thread.
        let (_sender, ending) = channel::<()>();
        // Reading a source goes deep.
        std::thread::Builder::new().stack_size(8 << 20).spawn_scoped(scope, move || {
            while ending.recv_timeout(LOOK_EVERY) == Err(RecvTimeoutError::Timeout) {
                let _ = lock().map(|mut sitting| sitting.look());
            }
        })?;
        loop {
            let key = Term::stdout().read_key_raw()?;
            if let Some(code) = lock()?.press(key) {
                return Ok(code);
            }
        }
    })
}

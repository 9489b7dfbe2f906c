//! Running a child process until it ends or passes a limit.

use super::budget;
use super::cleanup::Running;
use super::parallel::ensure_going_on;
use anyhow::Result;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Command, ExitStatus, Stdio};
use std::time::{Duration, Instant};
use sysinfo::{Pid, ProcessRefreshKind, ProcessesToUpdate, System};
use tempfile::TempDir;

const MEGABYTE: u64 = 1 << 20;
const SHORTEST_NAP: Duration = Duration::from_micros(200);
const LONGEST_NAP: Duration = Duration::from_millis(10);
/// A longer gap between two looks means that the tool was suspended, and the child with it.
const LONGEST_GAP: Duration = Duration::from_millis(250);
/// The system counts CPU time in steps of this many seconds.
const TICK: f64 = 0.01;
/// Starting a process costs about this many seconds, which is less than the system can count.
const LEAST_CHARGE: f64 = 0.002;
/// About what it costs the tool to write a byte of a process's input.
const SECONDS_A_BYTE: f64 = 1e-7;

#[derive(Clone, Copy, Debug)]
pub struct Limits {
    /// Of CPU time, so that a busy machine changes no verdict.
    pub seconds: f64,
    pub megabytes: u64,
    /// With 0, what it prints is thrown away.
    pub output_megabytes: u64,
}

impl Limits {
    /// For the compiler and the problem's own code: only there to end a runaway.
    pub const GENEROUS: Limits = Limits { seconds: 60.0, megabytes: 2048, output_megabytes: 256 };

    /// Ends a program that sleeps or waits, and so uses no CPU time.
    pub fn wall_seconds(self) -> f64 {
        6.0 * self.seconds + 4.0
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Ending {
    Exit(ExitStatus),
    OutOfTime,
    OutOfWallTime,
    OutOfMemory,
    TooMuchOutput,
}

/// The most that a process was seen to have used.
#[derive(Clone, Copy, Default)]
pub struct Used {
    pub cpu_seconds: f64,
    pub megabytes: u64,
    pub output_bytes: u64,
    /// Its CPU time when it last printed.
    pub last_print: f64,
}

pub struct Ended {
    pub ending: Ending,
    pub usage: Used,
    /// The wall clock, less any time spent waiting for a processor.
    pub seconds: f64,
    pub stdout: String,
    pub stderr: String,
    folder: TempDir,
}

impl Ended {
    /// A file that the process left in its folder. It lasts as long as this does.
    pub fn file(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn is_out_of_time(&self) -> bool {
        matches!(self.ending, Ending::OutOfTime | Ending::OutOfWallTime)
    }

    pub fn is_success(&self) -> bool {
        matches!(self.ending, Ending::Exit(status) if status.success())
    }
}

/// Runs `command`. Its streams are files in `folder`, which cannot fill up and block it.
pub fn run(command: &mut Command, folder: TempDir, stdin: &str, limits: Limits) -> Result<Ended> {
    let [input, output, errors] = ["stdin", "stdout", "stderr"].map(|n| folder.path().join(n));
    ensure_going_on()?;
    budget::charge(LEAST_CHARGE + stdin.len() as f64 * SECONDS_A_BYTE);
    fs::write(&input, stdin)?;
    let stream =
        |file: File| if limits.output_megabytes == 0 { Stdio::null() } else { file.into() };
    command
        .stdin(File::open(&input)?)
        .stdout(stream(File::create(&output)?))
        .stderr(stream(File::create(&errors)?));

    let mut child = Running::start(command)?;
    #[cfg(target_os = "linux")]
    limit_in_the_kernel(&child, limits);
    let (mut system, mut usage) = (None, Used::default());
    let (mut waited, mut asleep, mut last_look) = (Duration::ZERO, Duration::ZERO, Instant::now());
    let limit_passed = loop {
        // Most runs last a millisecond, so the first looks come quickly and measure nothing.
        std::thread::sleep((waited / 6).clamp(SHORTEST_NAP, LONGEST_NAP));
        let has_ended = has_ended(&mut child)?;
        let gap = std::mem::replace(&mut last_look, Instant::now()).elapsed().min(LONGEST_GAP);
        waited += gap;
        if waited.as_secs_f64() > TICK {
            ensure_going_on()?;
            let before = usage.cpu_seconds + asleep.as_secs_f64();
            usage.measure(system.get_or_insert_with(System::new), &child);
            asleep += if wants_a_processor(&child) { Duration::ZERO } else { gap };
            budget::charge(usage.cpu_seconds + asleep.as_secs_f64() - before);
        }
        let printed = fs::metadata(&output)?.len() + fs::metadata(&errors)?.len();
        if printed > usage.output_bytes {
            (usage.output_bytes, usage.last_print) = (printed, usage.cpu_seconds);
        }
        if usage.output_megabytes() > limits.output_megabytes {
            break Some(Ending::TooMuchOutput);
        } else if usage.megabytes > limits.megabytes {
            break Some(Ending::OutOfMemory);
        } else if usage.cpu_seconds > limits.seconds {
            break Some(Ending::OutOfTime);
        } else if has_ended {
            break None;
        } else if asleep.as_secs_f64() > limits.wall_seconds() {
            break Some(Ending::OutOfWallTime);
        }
    };
    let ending = limit_passed.map_or_else(|| child.0.wait().map(Ending::Exit), Ok)?;
    drop(child);
    let seconds = waited.as_secs_f64().min(usage.cpu_seconds + TICK);
    Ok(Ended { ending, usage, seconds, stdout: text(&output)?, stderr: text(&errors)?, folder })
}

fn text(file: &Path) -> std::io::Result<String> {
    let lossy =
        |error: std::string::FromUtf8Error| String::from_utf8_lossy(error.as_bytes()).into();
    Ok(String::from_utf8(fs::read(file)?).unwrap_or_else(lossy))
}

impl Used {
    pub fn output_megabytes(self) -> u64 {
        self.output_bytes.div_ceil(MEGABYTE)
    }

    fn measure(&mut self, system: &mut System, child: &Running) {
        let pid = Pid::from_u32(child.0.id());
        let wanted = ProcessRefreshKind::nothing().without_tasks().with_memory().with_cpu();
        system.refresh_processes_specifics(ProcessesToUpdate::Some(&[pid]), false, wanted);
        let Some(process) = system.process(pid) else { return };
        self.cpu_seconds = self.cpu_seconds.max(process.accumulated_cpu_time() as f64 / 1e3);
        self.megabytes = self.megabytes.max(process.memory().div_ceil(MEGABYTE));
    }
}

/// Whether one of its threads is running, or queueing to run. Only Linux says so.
fn wants_a_processor(child: &Running) -> bool {
    let threads = fs::read_dir(format!("/proc/{}/task", child.0.id())).into_iter().flatten();
    let mut states = threads.flatten().flat_map(|it| fs::read_to_string(it.path().join("status")));
    states.any(|state| state.contains("State:\tR"))
}

/// Leaves the child unreaped, so that its last CPU time can still be read.
#[cfg(unix)]
fn has_ended(child: &mut Running) -> std::io::Result<bool> {
    use rustix::process::{Pid, WaitId, WaitIdOptions, waitid};
    // macOS is reported to tell of a paused child unasked. Asking makes every system do the same.
    let changes = WaitIdOptions::EXITED | WaitIdOptions::STOPPED;
    let options = changes | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT;
    let change = waitid(WaitId::Pid(Pid::from_child(&child.0)), options)?;
    Ok(change.is_some_and(|change| change.exited() || change.killed() || change.dumped()))
}

#[cfg(not(unix))]
fn has_ended(child: &mut Running) -> std::io::Result<bool> {
    Ok(child.0.try_wait()?.is_some())
}

/// Holds the time limit even while the tool is stopped by a signal that it cannot catch.
#[cfg(target_os = "linux")]
fn limit_in_the_kernel(child: &Running, limits: Limits) {
    use rustix::process::{Pid, Resource, Rlimit, prlimit};
    let seconds = Some((limits.seconds + 2.0) as u64);
    let limit = Rlimit { current: seconds, maximum: seconds };
    // This fails if the child has ended, or has a lower limit already.
    let _ = prlimit(Some(Pid::from_child(&child.0)), Resource::Cpu, limit);
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn a_child_that_was_paused_is_still_held_to_its_limits() {
        let pause_then_loop =
            "while sleep 0.1; do kill -s CONT $$; done & kill -s STOP $$; while :; do :; done";
        let (mut shell, limits) = (Command::new("sh"), Limits { seconds: 0.1, ..Limits::GENEROUS });
        let run = run(shell.args(["-c", pause_then_loop]), TempDir::new().unwrap(), "", limits);
        assert!(run.unwrap().ending == Ending::OutOfTime);
    }
}

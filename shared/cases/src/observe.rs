//! Observing, from a test, what a solution prints and how it refuses bad input.

use crate::excerpt::start_of;
use std::any::Any;
use std::io::Write;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::process::{Command, Output, Stdio};

/// What `program` prints for `input`.
///
/// # Panics
///
/// If the program fails.
pub fn run(program: &str, input: &str) -> String {
    let output = feed(program, input);
    let (status, error) = (output.status, String::from_utf8_lossy(&output.stderr));
    assert!(status.success(), "the program failed on {:?} with {status}:\n{error}", start(input));
    String::from_utf8_lossy(&output.stdout).into()
}

/// The error with which `program` refuses `input`.
///
/// # Panics
///
/// Unless the program exits with status 1, one line on standard error and no other output.
pub fn refusal(program: &str, input: &str) -> String {
    let output = feed(program, input);
    let error = String::from_utf8_lossy(&output.stderr);
    let is_refusal =
        output.status.code() == Some(1) && output.stdout.is_empty() && error.lines().count() == 1;
    let (input, printed) = (start(input), start(&String::from_utf8_lossy(&output.stdout)));
    let status = output.status;
    assert!(is_refusal, "{input:?} was not refused in one line ({status}):\n{printed}\n{error}");
    error.trim_end().into()
}

/// The message with which `call` panics.
///
/// # Panics
///
/// If `call` returns.
pub fn panic_message<T>(call: impl FnOnce() -> T) -> String {
    let Err(payload) = catch_unwind(AssertUnwindSafe(call)) else { panic!("expected a panic") };
    message_of(payload)
}

pub fn message_of(payload: Box<dyn Any + Send>) -> String {
    let literal = payload.downcast_ref::<&str>().map(|message| message.to_string());
    literal.or(payload.downcast_ref::<String>().cloned()).unwrap_or_default()
}

fn start(text: &str) -> String {
    start_of(text).join("\n")
}

fn feed(program: &str, input: &str) -> Output {
    let mut child = Command::new(program)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .expect("cargo builds the program before its tests");
    // A program may refuse its input before it has read all of it.
    let _ = child.stdin.take().expect("stdin is piped").write_all(input.as_bytes());
    child.wait_with_output().expect("the program was started")
}

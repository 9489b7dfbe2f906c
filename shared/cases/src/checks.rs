//! The checks that every problem's tests make. Each panics on a failure, as an assertion does.

use crate::case::{Beyond, Case};
use crate::{Dice, load, refusal, run};
use pretty_assertions::assert_eq;
use serde::de::DeserializeOwned;
use std::fmt::Debug;
use std::io::Write;
use std::process::{Command, ExitStatus, Stdio};

const GENERATED_INPUTS: usize = 50;

/// Checks that `rules.rs` allows LeetCode's rows of the table, and the inputs that it generates.
pub fn check_method_rules<Args: Debug + DeserializeOwned>(
    generate: fn(&mut Dice) -> Args,
    is_legal: fn(Args) -> bool,
) {
    for case in rows_for_the_judge("leetcode") {
        assert!(is_legal(case.args()), "the case `{}` is not legal", case.name);
    }
    let mut dice = Dice::new(0);
    for number in 0..GENERATED_INPUTS {
        dice.begin_input(number);
        let args = generate(&mut dice);
        let shown = format!("{args:?}");
        assert!(is_legal(args), "the generated input {shown} is not legal");
    }
}

/// Checks that `rules.rs` allows a stdin judge's rows of the table, and the inputs that it generates.
pub fn check_program_rules(
    judge: &str,
    generate: fn(&mut Dice) -> String,
    is_legal: fn(&str) -> bool,
) {
    for case in rows_for_the_judge(judge) {
        assert!(is_legal(&case.input), "the case `{}` is not legal", case.name);
    }
    let mut dice = Dice::new(0);
    for number in 0..GENERATED_INPUTS {
        dice.begin_input(number);
        let input = generate(&mut dice);
        assert!(is_legal(&input), "the generated input {input:?} is not legal");
    }
}

fn rows_for_the_judge(judge: &str) -> impl Iterator<Item = Case> {
    load(judge).into_iter().filter(|case| case.beyond_judge != Some(Beyond::Illegal))
}

/// Checks the program of `main.rs`, in a problem that submits the shorter one of `paste.rs`.
///
/// The two must print the same on the first three rows of the table. Then it does what
/// [`check_program_io`] and [`check_refusals`] do, on `main`. If the problem has several right
/// answers, call those two instead.
pub fn check_main(judge: &str, main: &str, submitted: &str, refusals: &[(&str, &str)]) {
    for case in load(judge).iter().take(3) {
        let (checked, short) = (run(main, &case.input), run(submitted, &case.input));
        assert_eq!(checked, short, "main.rs (left) and paste.rs on `{}`", case.name);
    }
    check_program_io(main, judge);
    check_refusals(main, refusals);
}

/// Checks on the judge's first case that `program` reads untidy input as it does tidy input,
/// refuses too little and too much, lets its reader leave early, and reports a full disk.
pub fn check_program_io(program: &str, judge: &str) {
    let input = &load(judge)[0].input;
    let untidy = format!("\u{feff}\r\n {} \r\n", input.replace(' ', " \t").replace('\n', " \r\n"));
    assert_eq!(run(program, &untidy), run(program, input), "{untidy:?}");
    check_refusals(program, &[("", "input ended"), (&format!("{input} 1"), "one input only")]);

    let (reader, writer) = std::io::pipe().expect("the system has a pipe to spare");
    drop(reader);
    let status = status_when_printing_to(writer.into(), program, input);
    assert!(status.success(), "{status} when nobody reads: print with `print_lines`");

    // Only Linux has this device, on which every write fails.
    if let Ok(full) = std::fs::File::options().write(true).open("/dev/full") {
        let status = status_when_printing_to(full.into(), program, input);
        assert_eq!(status.code(), Some(1), "on a full disk: print with `print_lines`");
    }
}

fn status_when_printing_to(stdout: Stdio, program: &str, input: &str) -> ExitStatus {
    let child =
        Command::new(program).stdin(Stdio::piped()).stdout(stdout).stderr(Stdio::null()).spawn();
    let mut child = child.expect("cargo builds the program before its tests");
    let mut stdin = child.stdin.take().expect("stdin is piped");
    stdin.write_all(input.as_bytes()).expect("the program reads its input");
    drop(stdin);
    child.wait().expect("the program was started")
}

/// Checks that `program` refuses each `(input, cause)` with one line that holds the cause.
pub fn check_refusals(program: &str, refusals: &[(&str, &str)]) {
    for (input, cause) in refusals {
        let error = refusal(program, input);
        assert!(error.contains(cause), "{input:?} was refused without {cause:?}: {error}");
    }
}

//! Pointing compiler errors and panics at the files that people wrote, not at the bundle.

use crate::source::{Code, Origin};

/// What rustc is told to call the bundle.
pub const BUNDLE: &str = "bundle.rs";

/// For what rustc says, in which every margin is its own.
pub fn relocate(message: &str, code: &Code) -> String {
    message.lines().map(|line| renumber_margin(&rename_places(line, code), code) + "\n").collect()
}

#[derive(Clone)]
pub struct Panic {
    pub message: String,
    /// `None` inside `std` or the judge's wrapper.
    pub origin: Option<Origin>,
}

impl Panic {
    /// Whether this is a check that a judge's build leaves out. Division always has its own.
    pub fn is_overflow_check(&self) -> bool {
        let action = self.message.strip_prefix("attempt to ");
        let action = action.and_then(|rest| rest.strip_suffix(" with overflow"));
        action.is_some_and(|action| !matches!(action, "divide" | "calculate the remainder"))
    }
}

/// Takes the report of the first panic out of standard error. What the program itself printed
/// stays as it is, but for the place that `dbg!` names.
pub fn split_panic(stderr: &str, code: &Code) -> (String, Option<Panic>) {
    let found = stderr.split_once("\nnote: run with `RUST_BACKTRACE").and_then(|(head, tail)| {
        let (before, report) = head.rsplit_once("thread '")?;
        let report = report.split_once(" panicked at ")?.1;
        // Before Rust 1.73 the message came first, in quotes.
        let (message, place) = match report.strip_prefix('\'') {
            Some(quoted) => quoted.rsplit_once("', ")?,
            None => report.split_once(":\n").map(|(place, message)| (message, place))?,
        };
        let line = place.strip_prefix(BUNDLE).and_then(|rest| rest.split(':').nth(1)?.parse().ok());
        let origin = line.and_then(|line| code.origin(line)).cloned();
        let after = tail.split_once('\n').map_or("", |(_, after)| after);
        let rest = before.strip_suffix('\n').unwrap_or(before).to_string() + after;
        Some((rest, Panic { message: message.into(), origin }))
    });
    let (printed, panic) = found.map_or((stderr.into(), None), |(rest, panic)| (rest, Some(panic)));
    if !printed.contains(BUNDLE) {
        return (printed, panic);
    }
    let is_placed = |line: &str| {
        line.strip_prefix('[').is_some_and(|rest| rest.starts_with(BUNDLE))
            || line.starts_with("thread '")
    };
    let renamed =
        |line: &str| if is_placed(line) { rename_places(line, code) } else { line.into() };
    (printed.split_inclusive('\n').map(renamed).collect(), panic)
}

/// `bundle.rs:40:9` becomes `practice/n_queens.rs:12:9`.
fn rename_places(line: &str, code: &Code) -> String {
    let marker = format!("{BUNDLE}:");
    let mut pieces = line.split(&marker);
    let mut renamed = pieces.next().unwrap_or_default().to_string();
    for piece in pieces {
        let (number, rest) = split_number(piece);
        renamed += &match number.parse().ok().and_then(|number| code.origin(number)) {
            Some(origin) => format!("{}:{}{rest}", origin.file.display(), origin.line),
            None => format!("(the judge's wrapper):{piece}"),
        };
    }
    renamed
}

/// Changes the line number in the margin of a source line that rustc quotes.
fn renumber_margin(line: &str, code: &Code) -> String {
    let (number, rest) = split_number(line.trim_start());
    let is_quote = [" |", " +", " -", " ~"].iter().any(|margin| rest.starts_with(margin));
    match number.parse().ok().and_then(|number| code.origin(number)) {
        Some(origin) if is_quote => format!("{:>1$}{rest}", origin.line, line.len() - rest.len()),
        _ => line.to_string(),
    }
}

fn split_number(text: &str) -> (&str, &str) {
    text.split_at(text.find(|c: char| !c.is_ascii_digit()).unwrap_or(text.len()))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A file of 20 lines, which starts at line 3 of the bundle.
    fn bundle() -> Code {
        Code::from("first").then(Code::of_file("mine.rs".as_ref(), "x\n".repeat(20)))
    }

    #[test]
    fn a_panic_is_read_from_old_and_new_compilers() {
        let note = "note: run with `RUST_BACKTRACE=1` environment variable to display a backtrace";
        for report in [
            "\nthread 'main' (7) panicked at bundle.rs:5:9:\nit's\nbad",
            "thread 'main' panicked at 'it's\nbad', bundle.rs:5:9",
        ] {
            let (printed, panic) = split_panic(&format!("mine\n{report}\n{note}\n"), &bundle());
            let Panic { message, origin } = panic.unwrap();
            assert_eq!((printed.trim(), &*message, origin.unwrap().line), ("mine", "it's\nbad", 3));
        }
    }

    #[test]
    fn a_programs_own_prints_are_never_edited() {
        let own = "15 + 1 = 16\n7 | 8\r\nsee bundle.rs:5\n";
        let (printed, _) = split_panic(&format!("{own}[bundle.rs:5:9] n = 4\n"), &bundle());
        assert_eq!(printed, format!("{own}[mine.rs:3:9] n = 4\n"));
    }
}

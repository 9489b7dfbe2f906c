//! Printing a judge's output.

use std::io::{self, BufWriter, Write};

/// Prints through a buffer: a `println!` for each line would be a system call for each line.
pub fn print_lines(lines: impl IntoIterator<Item = String>) {
    let mut output = BufWriter::new(io::stdout().lock());
    let written = lines.into_iter().try_for_each(|line| writeln!(output, "{line}"));
    match written.and_then(|()| output.flush()) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            super::stdin::fail(&format!("cannot print the answer: {error}"))
        }
        _ => {} // A reader such as `head` may leave early.
    }
}

/// The values with spaces between them.
///
/// ```
/// assert_eq!(backtrack::stdout::spaced([3, 1, 2]), "3 1 2");
/// ```
pub fn spaced<T: ToString>(values: impl IntoIterator<Item = T>) -> String {
    values.into_iter().map(|value| value.to_string()).collect::<Vec<String>>().join(" ")
}

//! Reading a judge's input. Bad input ends the program with one line on standard error.

use std::collections::VecDeque;
use std::fmt::Display;
use std::io::{self, BufRead, IsTerminal, Read, Write};
use std::ops::RangeInclusive;
use std::str::FromStr;

const MAX_BYTES: u64 = 1 << 20;

/// Reports bad input and exits with status 1.
pub fn fail(message: &str) -> ! {
    // Not `eprintln!`, which panics on a full disk.
    let _ = writeln!(io::stderr(), "error: {message}");
    std::process::exit(1)
}

/// Standard input as words, whatever white space is between them.
///
/// ```no_run
/// let mut input = backtrack::stdin::Input::open();
/// let n = input.number("N", 1..=8);
/// let target = input.signed("the target", -100..=100);
/// let moves = input.letters("the moves", n..=n, "UDLR");
/// input.finish();
/// ```
#[derive(Debug)]
pub struct Input {
    source: io::Take<io::StdinLock<'static>>,
    words: VecDeque<String>,
}

impl Input {
    /// Starts to read standard input. It reads a line only when a word is asked for.
    pub fn open() -> Input {
        Input { source: io::stdin().lock().take(MAX_BYTES), words: VecDeque::new() }
    }

    /// The next word as a number. `name` is what an error calls it.
    pub fn number(&mut self, name: &str, range: RangeInclusive<usize>) -> usize {
        self.whole_number(name, range)
    }

    /// The next word as a number that may be negative. `name` is what an error calls it.
    pub fn signed(&mut self, name: &str, range: RangeInclusive<i32>) -> i32 {
        self.whole_number(name, range)
    }

    /// The next word, in the letter case of `alphabet`. `name` is what an error calls it.
    pub fn letters(&mut self, name: &str, len: RangeInclusive<usize>, alphabet: &str) -> String {
        let (min, max) = (len.start(), len.end());
        let size = if min == max { min.to_string() } else { format!("{min} to {max}") };
        let spell = |typed: char| alphabet.chars().find(|c| c.eq_ignore_ascii_case(&typed));
        self.take(&format!("{name} as {size} characters out of {alphabet}"), |word| {
            word.chars().map(spell).collect::<Option<String>>().filter(|w| len.contains(&w.len()))
        })
    }

    /// Refuses leftover words, without waiting for more from someone typing.
    pub fn finish(mut self) {
        let typed = io::stdin().is_terminal();
        if let Some(extra) = if typed { self.words.pop_front() } else { self.next_word() } {
            fail(&format!("give one input only: remove {}", quote(&extra)));
        }
    }

    fn whole_number<T>(&mut self, name: &str, range: RangeInclusive<T>) -> T
    where
        T: FromStr + PartialOrd + Display,
    {
        let wanted = format!("{name} as a whole number from {} to {}", range.start(), range.end());
        // A number copied from a web page may have the typographic minus sign.
        let parse = |word: &str| word.replace('\u{2212}', "-").parse().ok();
        self.take(&wanted, |word| parse(word).filter(|number| range.contains(number)))
    }

    fn take<T>(&mut self, wanted: &str, parse: impl Fn(&str) -> Option<T>) -> T {
        let word = self.next_word().unwrap_or_else(|| fail(&format!("input ended: give {wanted}")));
        parse(&word).unwrap_or_else(|| fail(&format!("give {wanted}, not {}", quote(&word))))
    }

    fn next_word(&mut self) -> Option<String> {
        while self.words.is_empty() {
            let mut line = String::new();
            match self.source.read_line(&mut line) {
                Err(error) => fail(&format!("give the input as UTF-8 text ({error})")),
                Ok(_) if self.source.limit() == 0 => fail("give less than 1 MB of input"),
                Ok(0) => return None,
                // PowerShell starts a pipe with a byte order mark.
                Ok(_) => line = line.replace('\u{feff}', ""),
            }
            self.words.extend(line.split_whitespace().map(String::from));
        }
        self.words.pop_front()
    }
}

fn quote(word: &str) -> String {
    format!("{:?}", format!("{word:.60}"))
}

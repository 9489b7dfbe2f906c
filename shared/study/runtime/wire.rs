//! Compiled into every program that the tool runs, as `mod study_wire`: values come in and go out as
//! JSON without spaces. Std only, and fit for rustc 1.70.

use std::fmt::Write as _;
use std::io::Write;

pub trait Wire: Sized {
    /// Takes the value off the front of `json`.
    fn read(json: &mut &str) -> Self;
    fn write(&self, json: &mut String);

    /// A number that stands for the value. The order in the outermost `free` lists does not count.
    fn digest(&self, _free: u32) -> u64 {
        json(self).bytes().fold(1, |digest, byte| mix(digest, byte.into()))
    }
}

fn mix(digest: u64, part: u64) -> u64 {
    let mixed = (digest.rotate_left(23) ^ part).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    (mixed ^ (mixed >> 31)).wrapping_mul(0x94d0_49bb_1331_11eb).wrapping_add(0x9e37_79b9)
}

pub fn stdin() -> String {
    std::io::read_to_string(std::io::stdin()).expect("the tool sends text")
}

/// The next item of a list, after its `[` or its comma.
pub fn item<T: Wire>(json: &mut &str) -> T {
    *json = &json[1..];
    T::read(json)
}

pub fn json<T: Wire>(value: &T) -> String {
    let mut json = String::new();
    value.write(&mut json);
    json
}

/// Makes one call for each line of input. Its time and its answer go to a file, where no debug
/// print can be mistaken for them. With `STUDY_DIGEST`, the answer is only its digest.
pub fn serve<T: Wire, Call: FnOnce() -> T>(with_args: impl Fn(&mut &str) -> Call) {
    let mut answers = std::fs::File::create("answers").expect("the scratch folder is writable");
    let free = std::env::var_os("STUDY_DIGEST").and_then(|free| free.to_str()?.parse().ok());
    for mut line in stdin().lines() {
        let call = with_args(&mut line);
        let start = std::time::Instant::now();
        let answer = call();
        let nanoseconds = start.elapsed().as_nanos() as u64;
        let answer = free.map_or_else(|| json(&answer), |free| answer.digest(free).to_string());
        let report = format!("{} {}\n", nanoseconds, answer);
        answers.write_all(report.as_bytes()).expect("the scratch folder is writable");
    }
}

/// Where the tool sends a method's debug prints. With `STUDY_QUIET`, they are not even formatted.
pub enum Prints {
    Output,
    Errors,
}

impl Prints {
    pub fn write_fmt(self, text: std::fmt::Arguments) {
        static IS_QUIET: std::sync::OnceLock<bool> = std::sync::OnceLock::new();
        match self {
            _ if *IS_QUIET.get_or_init(|| std::env::var_os("STUDY_QUIET").is_some()) => {}
            Prints::Output => print!("{}", text),
            Prints::Errors => eprint!("{}", text),
        }
    }
}

fn word<'a>(json: &mut &'a str) -> &'a str {
    let length = json.bytes().position(|byte| byte == b',' || byte == b']');
    let (word, rest) = json.split_at(length.unwrap_or(json.len()));
    *json = rest;
    word
}

macro_rules! plain_words {
    ($($ty:ty)*, |$value:ident| $bits:expr) => {$(
        #[allow(clippy::unnecessary_cast, clippy::useless_conversion)]
        impl Wire for $ty {
            #[inline]
            fn read(json: &mut &str) -> Self {
                word(json).trim_matches('"').parse().expect("the tool checked the types")
            }

            #[inline]
            fn write(&self, json: &mut String) {
                write_word(self, json);
            }

            #[inline]
            fn digest(&self, _free: u32) -> u64 {
                let $value = *self;
                $bits
            }
        }
    )*};
}

plain_words!(bool i8 i16 i32 i64 isize u8 u16 u32 u64 usize, |value| value as u64);
plain_words!(f32 f64, |value| value.to_bits().into());

fn write_word(value: &dyn std::fmt::Debug, json: &mut String) {
    let start = json.len();
    write!(json, "{:?}", value).expect("a string takes any text");
    // JSON has no infinity and no NaN.
    if json.ends_with("inf") || json.ends_with("NaN") {
        json.insert(start, '"');
        json.push('"');
    }
}

impl Wire for char {
    #[inline]
    fn read(json: &mut &str) -> char {
        String::read(json).pop().expect("the tool checked the types")
    }

    #[inline]
    fn write(&self, json: &mut String) {
        self.to_string().write(json);
    }
}

impl Wire for String {
    #[inline]
    fn read(json: &mut &str) -> String {
        let (mut text, mut rest) = (String::new(), json[1..].chars());
        while let Some(c) = rest.next().filter(|&c| c != '"') {
            text.push(if c == '\\' {
                unescape(&mut rest).expect("the tool sends JSON")
            } else {
                c
            });
        }
        *json = rest.as_str();
        text
    }

    /// Escapes as serde_json does, so that one input has one spelling.
    #[inline]
    fn write(&self, json: &mut String) {
        json.push('"');
        for c in self.chars() {
            match ESCAPED.iter().find(|pair| pair.0 == c) {
                Some(&(_, letter)) => json.extend(['\\', letter]),
                None if c < ' ' => json.push_str(&format!("\\u{:04x}", c as u32)),
                None => json.push(c),
            }
        }
        json.push('"');
    }

    #[inline]
    fn digest(&self, _free: u32) -> u64 {
        self.bytes().fold(1, |digest, byte| mix(digest, byte.into()))
    }
}

const ESCAPED: [(char, char); 7] =
    [('"', '"'), ('\\', '\\'), ('\n', 'n'), ('\r', 'r'), ('\t', 't'), ('\x08', 'b'), ('\x0c', 'f')];

#[inline]
fn unescape(rest: &mut std::str::Chars) -> Option<char> {
    match rest.next()? {
        'u' => {
            char::from_u32(rest.take(4).try_fold(0, |code, c| Some(code * 16 + c.to_digit(16)?))?)
        }
        letter => ESCAPED.iter().find(|pair| pair.1 == letter).map(|pair| pair.0),
    }
}

/// A place in a tree.
impl Wire for Option<i32> {
    #[inline]
    fn read(json: &mut &str) -> Option<i32> {
        word(json).parse().ok()
    }

    #[inline]
    fn write(&self, json: &mut String) {
        json.push_str(&self.map_or("null".to_string(), |value| value.to_string()));
    }
}

impl<T: Wire> Wire for Vec<T> {
    fn read(json: &mut &str) -> Vec<T> {
        let mut items = Vec::new();
        while !json.starts_with(']') && !json.starts_with("[]") {
            items.push(item(json));
        }
        *json = &json[if items.is_empty() { 2 } else { 1 }..];
        items
    }

    fn write(&self, json: &mut String) {
        json.push('[');
        for (index, item) in self.iter().enumerate() {
            json.push_str(if index > 0 { "," } else { "" });
            item.write(json);
        }
        json.push(']');
    }

    fn digest(&self, free: u32) -> u64 {
        self.iter().fold(self.len() as u64, |digest, item| match free {
            0 => mix(digest, item.digest(0)),
            _ => digest.wrapping_add(mix(1, item.digest(free - 1))),
        })
    }
}

//! Reading a versioned TOML file, with mistakes reported by file, line and cause.

use crate::notation::plain_spaces;
use serde::de::DeserializeOwned;
use std::fmt;
use std::path::{Path, PathBuf};
use toml::de::DeTable;

const FORMAT_VERSION: &str = "1";

/// What is wrong with a file, and where.
#[derive(Clone, Debug)]
pub struct Mistake {
    /// The file.
    pub path: PathBuf,
    /// Counted from 1, if the mistake is on one line.
    pub line: Option<usize>,
    /// What is wrong, or what to do about it.
    pub cause: String,
}

impl fmt::Display for Mistake {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let line = self.line.map(|line| format!(":{line}")).unwrap_or_default();
        write!(f, "{}{line}: {}", self.path.display(), self.cause)
    }
}

impl std::error::Error for Mistake {}

/// A UTF-8 file's text, without a byte order mark and with `\n` line ends.
pub fn read_text(path: &Path) -> Result<String, Mistake> {
    let text = std::fs::read_to_string(path).map_err(|error| Mistake {
        path: path.into(),
        line: None,
        cause: format!("cannot be read as UTF-8 text: {error}"),
    })?;
    let line_end = if text.contains('\n') { "\r\n" } else { "\r" };
    Ok(text.trim_start_matches('\u{feff}').replace(line_end, "\n"))
}

/// A TOML file's text, which can say on which line a mistake is.
pub struct TomlFile {
    path: PathBuf,
    text: String,
}

impl TomlFile {
    /// Checks the version first, so that a newer format is not reported as unknown keys.
    pub fn open(path: &Path) -> Result<TomlFile, Mistake> {
        let file = TomlFile { path: path.into(), text: plain_spaces(&read_text(path)?) };
        let Some(version) = file.document()?.get("version").map(|version| version.span()) else {
            return Err(
                file.mistake(0, format!("start the file with `version = {FORMAT_VERSION}`"))
            );
        };
        if &file.text[version.clone()] != FORMAT_VERSION {
            let cause = format!("this release reads `version = {FORMAT_VERSION}` only");
            return Err(file.mistake(version.start, cause));
        }
        Ok(file)
    }

    /// The whole file as a `T`.
    pub fn parse<T: DeserializeOwned>(&self) -> Result<T, Mistake> {
        toml::from_str(&self.text).map_err(|error| self.misread(error))
    }

    pub(crate) fn document(&self) -> Result<DeTable<'_>, Mistake> {
        Ok(DeTable::parse(&self.text).map_err(|error| self.misread(error))?.into_inner())
    }

    fn misread(&self, error: toml::de::Error) -> Mistake {
        self.mistake(error.span().map_or(0, |span| span.start), error.message())
    }

    /// The line, counted from 1, that holds the byte at `offset`.
    pub fn line_at(&self, offset: usize) -> usize {
        1 + self.text.bytes().take(offset).filter(|&byte| byte == b'\n').count()
    }

    /// A mistake on the line of a key at the top of the file.
    pub fn mistake_at(&self, key: &str, cause: impl fmt::Display) -> Mistake {
        let start = self.document().ok().and_then(|top| Some(top.get(key)?.span().start));
        self.mistake(start.unwrap_or(0), cause)
    }

    /// A mistake on the line that holds the byte at `offset`.
    pub fn mistake(&self, offset: usize, cause: impl fmt::Display) -> Mistake {
        let line = Some(self.line_at(offset));
        Mistake { path: self.path.clone(), line, cause: cause.to_string() }
    }
}

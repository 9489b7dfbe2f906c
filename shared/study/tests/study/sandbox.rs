//! A throwaway workspace, and the tool run inside it.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use tempfile::TempDir;

pub fn real_workspace() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

fn fixtures() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures")
}

/// Every test shares one build cache.
pub fn tool() -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_study"));
    command.env("STUDY_CACHE", Path::new(env!("CARGO_TARGET_TMPDIR")).join("builds"));
    command
}

pub struct Sandbox(TempDir);

#[derive(Debug)]
pub struct Reply {
    pub code: i32,
    pub out: String,
    pub err: String,
}

impl Sandbox {
    /// With these problems of `tests/fixtures`.
    pub fn with(problems: &[&str]) -> Sandbox {
        Sandbox::with_problems_of(&fixtures(), problems)
    }

    pub fn with_lesson(name: &str) -> Sandbox {
        Sandbox::with_problems_of(&real_workspace(), &[name])
    }

    fn with_problems_of(source: &Path, problems: &[&str]) -> Sandbox {
        let sandbox = Sandbox(TempDir::new().unwrap());
        for part in ["Cargo.toml", "Cargo.lock", "shared/backtrack", "shared/cases"] {
            copy(&real_workspace().join(part), &sandbox.path(part));
        }
        for part in problems.iter().map(|name| format!("problems/{name}")) {
            copy(&source.join(&part), &sandbox.path(&part));
        }
        fs::create_dir_all(sandbox.path("problems")).unwrap();
        fs::create_dir(sandbox.path("tmp")).unwrap();
        sandbox
    }

    pub fn add_released_practice(&self) {
        copy(&fixtures().join("released_practice"), &self.path("practice"));
    }

    pub fn path(&self, file: &str) -> PathBuf {
        self.0.path().join(file)
    }

    pub fn read(&self, file: &str) -> String {
        fs::read_to_string(self.path(file)).unwrap()
    }

    /// The kept copy whose name starts with `start`, such as `aside/subsets/leetcode_1`.
    pub fn kept(&self, start: &str) -> String {
        let (shelf, start) = start.rsplit_once('/').unwrap();
        let files = fs::read_dir(self.path("practice").join(shelf)).unwrap();
        let mut names = files.map(|file| file.unwrap().file_name().into_string().unwrap());
        format!("practice/{shelf}/{}", names.find(|name| name.starts_with(start)).unwrap())
    }

    pub fn write(&self, file: &str, text: &str) {
        fs::create_dir_all(self.path(file).parent().unwrap()).unwrap();
        fs::write(self.path(file), text).unwrap();
    }

    pub fn edit(&self, file: &str, old: &str, new: &str) {
        let text = self.read(file);
        assert!(text.contains(old), "{file} has no {old}");
        self.write(file, &text.replacen(old, new, 1));
    }

    pub fn command(&self) -> Command {
        let mut command = tool();
        command.current_dir(self.path("")).env("TMPDIR", self.path("tmp"));
        command
    }

    /// Runs the tool with arguments that are split at spaces.
    pub fn study(&self, args: &str) -> Reply {
        Reply::of(self.command().args(args.split_whitespace()))
    }

    pub fn temporary_files(&self) -> usize {
        fs::read_dir(self.path("tmp")).unwrap().count()
    }
}

impl Reply {
    pub fn of(command: &mut Command) -> Reply {
        let output = command.output().unwrap();
        let [out, err] = [output.stdout, output.stderr].map(|b| String::from_utf8(b).unwrap());
        Reply { code: output.status.code().unwrap(), out, err }
    }

    /// Asserts the exit code, and that standard output holds each text.
    #[track_caller]
    pub fn says(self, code: i32, texts: &[&str]) -> Reply {
        let is_right = self.code == code && texts.iter().all(|text| self.out.contains(text));
        assert!(
            is_right,
            "wanted {code} and {texts:?}, got {}:\n{}\n{}",
            self.code, self.out, self.err
        );
        self
    }

    #[track_caller]
    pub fn ok(self) -> Reply {
        self.says(0, &[])
    }

    /// Asserts a wrong call, whose error holds each text.
    #[track_caller]
    pub fn refuses(self, texts: &[&str]) {
        let is_right = self.code == 2 && texts.iter().all(|text| self.err.contains(text));
        assert!(
            is_right,
            "wanted an error with {texts:?}, got {}:\n{}\n{}",
            self.code, self.out, self.err
        );
    }

    #[track_caller]
    pub fn json(self) -> serde_json::Value {
        serde_json::from_str(&self.ok().out).unwrap()
    }
}

fn copy(from: &Path, to: &Path) {
    if from.is_file() {
        fs::copy(from, to).unwrap();
        return;
    }
    fs::create_dir_all(to).unwrap();
    for entry in fs::read_dir(from).unwrap().map(Result::unwrap) {
        copy(&entry.path(), &to.join(entry.file_name()));
    }
}

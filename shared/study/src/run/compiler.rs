//! Calling rustc on a bundle.

use super::cache::{self, Entry};
use super::cleanup::scratch_folder;
use super::crates;
use super::process::{self, Ended, Ending, Limits};
use super::profile::Profile;
use crate::course::Judge;
use crate::errors::advice;
use crate::errors::diagnostics::{self, CompileError, Diagnostic};
use crate::errors::{BUNDLE, Panic};
use crate::files::write_scratch;
use crate::source::{Code, Origin};
use anyhow::{Context, Result, bail, ensure};
use proc_macro2::LineColumn;
use std::collections::BTreeMap;
use std::ffi::OsString;
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::{Arc, Mutex};

const CLIPPY: &str = "clippy-driver";
const ONLY_CHECK: &str = "--emit=metadata";
const UNUSED: [&str; 3] = ["dead_code", "unused_imports", "unused_macros"];

#[derive(Clone, clap::Args)]
pub struct Compiler {
    /// The compiler to use, such as the judge's older one
    #[arg(long, value_name = "PATH", default_value = "rustc")]
    rustc: PathBuf,
    /// [default: 2024 on LeetCode; elsewhere 2021, or the first other that compiles]
    #[arg(long, value_parser = ["2015", "2018", "2021", "2024"])]
    edition: Option<String>,
    #[arg(skip)]
    judge: Judge,
    /// A crate of the tool's own that the code may use, by name.
    #[arg(skip)]
    library: Option<(&'static str, Arc<Program>)>,
}

/// Code that rustc has accepted.
pub struct Program {
    build: Entry,
    code: Code,
    warnings: Vec<Diagnostic>,
    pub edition: String,
}

impl Default for Compiler {
    fn default() -> Compiler {
        Compiler { rustc: "rustc".into(), edition: None, judge: Judge::Leetcode, library: None }
    }
}

impl Compiler {
    /// With the editions of this judge. A program of no judge's is best taken for CSES's.
    pub fn for_judge(&self, judge: Judge) -> Compiler {
        Compiler { judge, ..self.clone() }
    }

    pub fn in_edition(self, year: &str) -> Compiler {
        Compiler { edition: Some(year.into()), ..self }
    }

    /// An error in the code is a [`CompileError`].
    pub fn build(&self, code: &Code, profile: Profile) -> Result<Program> {
        let mut flags = profile.flags();
        if let Some((name, library)) = &self.library {
            let file = library.build.folder.join(format!("lib{name}.rlib"));
            flags.push(format!("--extern={name}={}", file.display()));
        }
        self.compile(code, &flags)
    }

    /// A compiler whose builds may use `code` as a crate, which is then compiled only once.
    pub fn with_library(
        &self,
        name: &'static str,
        code: &Code,
        profile: Profile,
    ) -> Result<Compiler> {
        let flags =
            [profile.flags(), vec!["--crate-type=rlib".into(), format!("--crate-name={name}")]];
        let library = self.compile_as("2024", code, &flags.concat())??;
        Ok(Compiler { library: Some((name, Arc::new(library))), ..self.clone() })
    }

    /// Like [`Compiler::build`] but much quicker, since it makes nothing that can be run.
    pub fn check(&self, code: &Code) -> Result<Program> {
        self.compile(code, &[ONLY_CHECK.into()])
    }

    /// What rustc finds wrong with the grammar of a file that need not be a whole program.
    pub fn syntax_errors(&self, code: &Code) -> Result<Option<CompileError>> {
        let refusal = self.compile_as("2021", code, &[ONLY_CHECK.into()])?.err();
        let mut errors = refusal.map_or(Vec::new(), |refusal| refusal.errors);
        // Errors about names and types have codes, as have only a few about open quotes.
        let is_lexical = |code: &str| ("E0748"..="E0768").contains(&code);
        errors.retain(|e| !e.spans.is_empty() && e.code.as_deref().is_none_or(is_lexical));
        Ok((!errors.is_empty()).then(|| CompileError::new(errors, code)))
    }

    /// The names of the items and imports that nothing uses.
    pub fn find_unused(&self, code: &Code) -> Result<Vec<Range<LineColumn>>> {
        let is_unused = |it: &Diagnostic| UNUSED.contains(&it.code.as_deref().unwrap_or_default());
        // An old rustc takes whatever a trait's `impl` calls for used, even if its type is not.
        // And code that is about to go need not compile in an old edition.
        let current = Compiler { rustc: "rustc".into(), edition: None, ..self.clone() };
        let checked = current.check(code).or_else(|_| self.check(code))?;
        let lints = checked.warnings.into_iter().filter(is_unused);
        Ok(lints.flat_map(|lint| lint.spans).filter(|s| s.is_primary).map(|s| s.lines).collect())
    }

    /// A sentence on each call that is newer than the judge's Rust, with its place. Clippy knows
    /// them, so without clippy there are none.
    pub fn too_new(&self, program: &Program) -> Vec<(Origin, String)> {
        let (code, lint) = (program.code(), "clippy::incompatible_msrv");
        let flags = [ONLY_CHECK.into(), format!("--force-warn={lint}")];
        let clippy = Compiler { rustc: CLIPPY.into(), ..self.clone() };
        let Ok(Ok(checked)) = clippy.compile_as(&program.edition, code, &flags) else {
            return Vec::new();
        };
        let sentence = |warning: &Diagnostic| {
            let span = warning.spans.iter().find(|span| span.is_primary)?;
            let call = code.text().get(span.bytes.clone())?.split('(').next()?;
            let text = format!(
                "`{call}` came with Rust {}. {} If so, it will not compile there.",
                warning.quotes().nth(1)?.trim_end_matches(".0"),
                self.judge.reported_compiler()
            );
            Some((code.origin(span.lines.start.line)?.clone(), text))
        };
        let found = checked.warnings.iter().filter(|warning| warning.code.as_deref() == Some(lint));
        found.filter_map(sentence).collect()
    }

    /// Such as `rustc 1.95.0`.
    pub fn name(&self) -> Result<String> {
        Ok(self.version()?.split_whitespace().take(2).collect::<Vec<&str>>().join(" "))
    }

    /// The edition that is tried first.
    pub fn edition(&self) -> &str {
        let usual = if self.judge == Judge::Leetcode { "2024" } else { "2021" };
        self.edition.as_deref().unwrap_or(usual)
    }

    fn compile(&self, code: &Code, flags: &[String]) -> Result<Program> {
        let mut error = match self.compile_as(self.edition(), code, flags)? {
            Ok(program) => return Ok(program),
            Err(error) => error,
        };
        let may_fall_back = self.edition.is_none() && self.judge != Judge::Leetcode;
        // Without lints the code is the tool's own edit, whose errors no one reads.
        let is_read = !flags.iter().any(|flag| flag.starts_with("--cap-lints"));
        if is_read {
            error.text = advice::with_notes(&error.errors, code);
        }
        let others: &[&str] = match self.edition() {
            _ if may_fall_back => &["2024", "2018", "2015"],
            _ if !is_read => &[],
            "2021" => &["2024"],
            _ => &["2021"],
        };
        for other in others {
            // An old rustc does not know every edition.
            if !matches!(self.compile_as(other, code, &[ONLY_CHECK.into()]), Ok(Ok(_))) {
                continue;
            } else if may_fall_back {
                return Ok(self.compile_as(other, code, flags)??);
            }
            let (tried, reported) = (self.edition(), self.judge.reported_compiler());
            error.text += &format!(
                "That was edition {tried}. It compiles with `--edition {other}`. {reported}\n"
            );
        }
        if error.lacks_a_crate() {
            let offered: String =
                self.judge.crates().iter().map(|it| format!(", {}", it.0)).collect();
            error.text += &format!(
                "For {}, you may use only these crates: std, backtrack{offered}.\n",
                self.judge.title()
            );
        }
        Err(error.into())
    }

    fn compile_as(
        &self,
        edition: &str,
        code: &Code,
        flags: &[String],
    ) -> Result<Result<Program, CompileError>> {
        let rustc = if self.rustc == Path::new(CLIPPY) { Path::new("rustc") } else { &self.rustc };
        let flags = &[flags, &crates::flags(code, self.judge, rustc)?].concat();
        let (version, judge) = (self.version()?, self.judge);
        let key = format!("{version}{judge} {edition} {flags:?}\n{}", code.text());
        let build =
            cache::find_or_make(&key, |folder| self.call_rustc(folder, code, edition, flags))?;
        let errors = diagnostics::read(&build.report, "error");
        if !errors.is_empty() {
            return Ok(Err(CompileError::new(errors, code)));
        }
        let warnings = diagnostics::read(&build.report, "warning");
        Ok(Ok(Program { build, code: code.clone(), warnings, edition: edition.into() }))
    }

    /// Gives rustc's messages. A failure that is the machine's, not the code's, is an error.
    fn call_rustc(
        &self,
        folder: &Path,
        code: &Code,
        edition: &str,
        flags: &[String],
    ) -> Result<String> {
        let (source, scratch) = (folder.join(BUNDLE), scratch_folder()?);
        write_scratch(&source, code.text())?;
        let mut hide_folder = OsString::from(folder);
        hide_folder.push("=");
        let mut rustc = Command::new(&self.rustc);
        rustc.arg(source).arg("--out-dir").arg(folder).env("TMPDIR", scratch.path());
        // Clippy takes the oldest Rust from here, unless a `clippy.toml` above it says otherwise.
        rustc.env("CARGO_PKG_RUST_VERSION", self.judge.reported_rust());
        rustc.env("CLIPPY_CONF_DIR", scratch.path());
        rustc.arg("--remap-path-prefix").arg(hide_folder);
        rustc.args(["--error-format=json", "--edition", edition]).args(flags);
        let run = process::run(&mut rustc, scratch, "", Limits::GENEROUS)?;
        let errors = diagnostics::read(&run.stderr, "error");
        if !matches!(run.ending, Ending::Exit(_)) {
            bail!(CompileError { text: "rustc ran out of time or memory".into(), errors });
        }
        let is_about_code = errors.iter().any(|e| e.code.is_some() || !e.spans.is_empty());
        if !run.is_success() && !is_about_code {
            let said =
                if errors.is_empty() { run.stderr } else { diagnostics::render(&errors, code) };
            bail!("rustc failed: {}", said.trim_end());
        }
        Ok(run.stderr)
    }

    /// What `rustc -vV` prints, asked once.
    fn version(&self) -> Result<String> {
        static VERSIONS: Mutex<BTreeMap<PathBuf, String>> = Mutex::new(BTreeMap::new());
        let mut versions = VERSIONS.lock().expect("nothing here panics");
        if !versions.contains_key(&self.rustc) {
            let reply = Command::new(&self.rustc).arg("-vV").output();
            let name = self.rustc.display();
            let reply =
                reply.with_context(|| format!("cannot run `{name}`: is Rust installed?"))?;
            let [version, errors] =
                [&reply.stdout, &reply.stderr].map(|b| String::from_utf8_lossy(b));
            ensure!(reply.status.success(), "`{name} -vV` failed: {}", errors.trim_end());
            versions.insert(self.rustc.clone(), version.into());
        }
        Ok(versions[&self.rustc].clone())
    }
}

impl Program {
    pub fn code(&self) -> &Code {
        &self.code
    }

    pub fn warnings(&self) -> String {
        diagnostics::render(&self.warnings, &self.code)
    }

    /// What to write instead of the arithmetic that overflowed, where that is known.
    pub fn advice_on(&self, overflow: &Panic) -> Option<String> {
        advice::on_overflow(overflow, &self.warnings, &self.code)
    }

    /// Runs it in a new folder.
    pub fn run(&self, stdin: &str, env: &[(&str, String)], limits: Limits) -> Result<Ended> {
        let executable =
            self.build.folder.join(BUNDLE).with_extension(std::env::consts::EXE_EXTENSION);
        let (mut command, folder) = (Command::new(&executable), scratch_folder()?);
        command.current_dir(folder.path()).env("RUST_BACKTRACE", "0").envs(env.to_vec());
        let run = process::run(&mut command, folder, stdin, limits);
        run.with_context(|| format!("cannot run {}", executable.display()))
    }
}

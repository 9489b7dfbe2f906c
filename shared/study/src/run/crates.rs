//! The crates that a judge offers. Cargo builds each the first time that some code names it.

use super::cache::cache_folder;
use crate::course::Judge;
use crate::files::{add_lines, create};
use crate::source::Code;
use anyhow::{Context, Result, ensure};
use cases::internal::read_text;
use serde_json::Value;
use std::path::Path;
use std::process::Command;

/// Each of the judge's crates that the code uses, with its version.
fn named(code: &Code, judge: Judge) -> Vec<(&'static str, &'static str)> {
    let mut crates = judge.crates().to_vec();
    crates.retain(|(name, _)| code.text().contains(name));
    crates.retain(|(name, _)| {
        let words = format!(" {} ", code.tokens()).replace(['(', '[', '{'], " ");
        let has = |phrase: String| words.contains(&format!(" {phrase} "));
        let is_used = has(format!("{name} ::")) || has(format!("crate {name}"));
        (is_used || has(format!("use {name}"))) && !has(format!("mod {name}"))
    });
    crates
}

/// The flags with which `rustc` finds the crates that the code uses.
pub fn flags(code: &Code, judge: Judge, rustc: &Path) -> Result<Vec<String>> {
    let mut flags = Vec::new();
    for (name, version) in named(code, judge) {
        let library = build(name, version, rustc)?;
        let folder = Path::new(&library).with_file_name("");
        flags.push(format!("--extern={name}={library}"));
        flags.push(format!("-Ldependency={}", folder.display()));
    }
    Ok(flags)
}

/// Each crate has a package of its own, so that nobody downloads the others. Gives the library.
fn build(name: &str, version: &str, rustc: &Path) -> Result<String> {
    let folder = cache_folder("crates")?.context("there is no folder to build in")?.join(name);
    let manifest = folder.join("Cargo.toml");
    let package = "[package]\nname = \"offered\"\nedition = \"2021\"\n\n[workspace]\n";
    create(&manifest, format!("{package}{}", declaration(name, version)))?;
    create(&folder.join("src").join("lib.rs"), "")?;
    if !folder.join("Cargo.lock").exists() {
        anstream::eprintln!("Building the crate {name} {version}. That is done only once.");
    }
    let mut cargo = Command::new(rustc.with_file_name("cargo"));
    cargo.args(["build", "--release", "--message-format=json", "--manifest-path"]).arg(manifest);
    cargo.arg("--target-dir").arg(folder.join("target")).env("RUSTC", rustc);
    let reply = cargo.output().with_context(|| format!("cannot run cargo to build {name}"))?;
    ensure!(
        reply.status.success(),
        "the crate {name} {version} could not be built. Cargo must download it once, so connect to \
         the network and run this again. Cargo said:\n{}",
        String::from_utf8_lossy(&reply.stderr)
    );
    let messages = serde_json::Deserializer::from_slice(&reply.stdout).into_iter::<Value>();
    let built = messages.flatten().find(|message| message["target"]["name"] == name);
    let library = built.and_then(|built| Some(built["filenames"][0].as_str()?.to_string()));
    library.with_context(|| format!("cargo built no library for {name}"))
}

fn declaration(name: &str, version: &str) -> String {
    format!("\n[dependencies.{name}]\nversion = \"{version}\"\n")
}

/// Adds the crates that the code uses to a manifest, for `cargo test` or an editor. Each is built
/// first, as a crate that cannot be downloaded would stop every cargo command.
pub fn declare_crates(code: &Code, judge: Judge, manifest: &Path) -> Result<()> {
    for (name, version) in named(code, judge) {
        let declared: toml::Table = read_text(manifest)?.parse()?;
        if declared.get("dependencies").and_then(|all| all.get(name)).is_none() {
            build(name, version, Path::new("rustc"))?;
            add_lines(manifest, &declaration(name, version))?;
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_path_into_an_offered_crate_names_it() {
        let names =
            |code: &str, judge| Vec::from_iter(named(&code.into(), judge).iter().map(|it| it.0));
        let code =
            "use itertools::Itertools; fn f(regex: u8) { g(rand::random()) } // regex::Regex";
        assert_eq!(names(code, Judge::Leetcode), ["itertools", "rand"]);
        assert_eq!(names(code, Judge::Cses), ["rand"]);
        assert!(names(code, Judge::Boj).is_empty());
        assert!(names("mod rand {} use rand::roll;", Judge::Cses).is_empty());
    }
}

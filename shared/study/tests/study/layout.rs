//! The tool's own imports: each folder uses only those below it, and no files import in a circle.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

/// From the bottom up.
const LAYERS: [&[&str]; 8] = [
    &["files", "wording"],
    &["course", "source"],
    &["errors", "first_rules"],
    &["run"],
    &["bundle"],
    &["trace", "progress"],
    &["judge", "draw"],
    &["commands"],
];

fn sources(path: &Path) -> Vec<PathBuf> {
    match fs::read_dir(path) {
        Ok(entries) => entries.flat_map(|entry| sources(&entry.unwrap().path())).collect(),
        Err(_) => Vec::from_iter(path.extension().is_some_and(|e| e == "rs").then(|| path.into())),
    }
}

/// The names that follow `prefix` in the file's code, with `{a, b::c}` giving `a` and `b`.
fn names_after(prefix: &str, file: &Path) -> Vec<String> {
    fn collect(prefix: &str, tokens: proc_macro2::TokenStream, names: &mut Vec<String>) {
        let tokens = Vec::from_iter(tokens);
        for (at, token) in tokens.iter().enumerate() {
            match (token, tokens.get(at + 3)) {
                (proc_macro2::TokenTree::Group(group), _) => collect(prefix, group.stream(), names),
                (proc_macro2::TokenTree::Ident(word), Some(next)) if word == prefix => {
                    let first = |path: &str| path.split(':').next().unwrap().trim().to_string();
                    names.extend(next.to_string().trim_matches(['{', '}']).split(',').map(first));
                }
                _ => {}
            }
        }
    }
    let mut names = Vec::new();
    collect(prefix, fs::read_to_string(file).unwrap().parse().unwrap(), &mut names);
    names
}

fn stem(path: &Path) -> String {
    path.file_stem().unwrap().to_str().unwrap().into()
}

#[test]
fn each_folder_uses_only_those_below_it() {
    let height = |name: &str| LAYERS.iter().position(|layer| layer.contains(&name));
    for entry in fs::read_dir("src").unwrap() {
        let path = entry.unwrap().path();
        let module = stem(&path);
        if module == "lib" || module == "main" {
            continue;
        }
        assert!(height(&module).is_some(), "{module} is in no layer");
        for file in sources(&path) {
            for used in names_after("crate", &file) {
                let is_allowed = used == module || height(&used) < height(&module);
                assert!(is_allowed, "{} uses {used}", file.display());
            }
        }
    }
}

#[test]
fn no_two_types_share_a_name() {
    let declaration = regex_lite::Regex::new(r"\b(?:struct|enum|trait|type) ([A-Z]\w*)").unwrap();
    let mut homes = BTreeMap::new();
    for file in sources(Path::new("src")) {
        let text = fs::read_to_string(&file).unwrap();
        let names = declaration.captures_iter(&text).map(|found| found[1].to_string());
        // Each command has its `Args`, and a trait its own types. `Solution` is also the judge's.
        for name in
            names.filter(|name| !["Args", "Output", "Error", "Solution"].contains(&name.as_str()))
        {
            let other = homes.insert(name.clone(), file.clone());
            assert!(other.is_none(), "{name} is in {file:?} and {other:?}");
        }
    }
}

#[test]
fn only_one_file_writes_outside_the_cache() {
    for file in sources(Path::new("src")) {
        let text = fs::read_to_string(&file).unwrap();
        let code = text.split("#[cfg(test)]").next().unwrap();
        let writes =
            ["fs::write", "File::create", "File::options"].iter().any(|it| code.contains(it));
        let may = ["files", "cache", "process", "practice"].contains(&stem(&file).as_str());
        assert!(may || !writes, "{} should write through `files`", file.display());
    }
}

#[test]
fn no_files_import_in_a_circle_and_no_command_uses_another() {
    let mut imports = BTreeMap::new();
    let files = ["src", "runtime"].into_iter().flat_map(|folder| sources(Path::new(folder)));
    for file in files.filter(|file| stem(file) != "mod") {
        let sibling = |name: &String| file.with_file_name(format!("{name}.rs"));
        let mut used = Vec::from_iter(names_after("super", &file).iter().map(sibling));
        used.retain(|other| other.is_file() && *other != file);
        let is_command = file.parent() == Some(Path::new("src/commands"));
        assert!(!is_command || used.is_empty(), "{} uses {used:?}", file.display());
        imports.insert(file, used);
    }
    // Files that import nothing still present are peeled off, until only circles are left.
    while let Some(leaf) = (imports.iter())
        .find(|(_, used)| used.iter().all(|other| !imports.contains_key(other)))
        .map(|(file, _)| file.clone())
    {
        imports.remove(&leaf);
    }
    assert!(imports.is_empty(), "a circle is among {:?}", imports.keys());
}

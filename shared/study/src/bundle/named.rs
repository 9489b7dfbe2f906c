//! Leaving out the modules of a library that a program never names. rustc checks even unused code,
//! and that is most of the time of a small build.

use crate::source::items::{Import, drop_imports, imports, words};
use crate::source::{Code, Edit};
use std::collections::BTreeSet;
use syn::{Item, ItemMod};

/// `library` is one `mod`. A module in it is named by its own name, or by one that it exports.
pub fn only_named(library: Code, program: &Code) -> Code {
    let file = library.syntax();
    let [Item::Mod(ItemMod { content: Some((_, items)), .. })] = &file.items[..] else {
        return library;
    };
    let mut used = BTreeSet::from_iter(words(&program.tokens()));
    let (mut unnamed, mut exports) = (Vec::<&ItemMod>::new(), Vec::<Import>::new());
    for item in items {
        match item {
            Item::Mod(module) => unnamed.push(module),
            Item::Use(item) => exports.extend(imports(item)),
            other => used.extend(words(other)),
        }
    }
    let is_named = |module: &ItemMod, used: &BTreeSet<String>| {
        let mut own = exports.iter().filter(|export| module.ident == export.path[0]);
        used.contains(&module.ident.to_string()) || own.any(|it| used.contains(it.name()))
    };
    while let Some(at) = unnamed.iter().position(|module| is_named(module, &used)) {
        used.extend(words(unnamed.remove(at)));
    }

    let mut edits: Vec<Edit> = unnamed.iter().map(|&module| Edit::remove(module)).collect();
    for item in items {
        let Item::Use(item) = item else { continue };
        let is_gone = |import: &Import| unnamed.iter().any(|module| module.ident == import.path[0]);
        edits.extend(drop_imports(&library, item, is_gone));
    }
    library.edited(edits)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_module_stays_if_it_is_named_directly_or_by_one_that_stays() {
        let library = "mod lib {\nmod a { pub fn one() { super::b::two() } }\npub mod b { pub fn two() {} }\n\
                       mod c { pub fn three() {} }\npub use a::one;\npub use c::three;\n}";
        let kept = |program: &str| {
            let text = only_named(library.into(), &program.into()).text().to_string();
            ["one", "fn two", "three"].map(|part| text.contains(part))
        };
        assert_eq!(kept("use lib::*; fn f() { one() } // three"), [true, true, false]);
        assert_eq!(kept("use lib::b;"), [false, true, false]);
    }
}

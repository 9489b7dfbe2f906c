//! The name of a row's test.

const KEYWORDS: &str = "abstract as async await become box break const continue crate do dyn else \
                        enum extern false final fn for gen if impl in let loop macro match mod move \
                        mut override priv pub ref return self static struct super trait true try \
                        type typeof unsafe unsized use virtual where while yield";

/// "Example 1" gives `example_1`. `taken` holds the names that it must differ from, and gains this.
pub fn test_name(row: &str, taken: &mut Vec<String>) -> String {
    // Rust refuses some other letters in a name, such as ².
    let is_kept = |c: char| matches!(c, 'a'..='z' | '0'..='9' | '가'..='힣' | '一'..='鿿');
    let row = row.to_lowercase().replace(['\'', '’'], "");
    let words: Vec<&str> = row.split(|c| !is_kept(c)).filter(|word| !word.is_empty()).collect();
    let stem = match words.join("_") {
        stem if stem.is_empty() => "row".into(),
        stem if stem.starts_with(|c: char| c.is_ascii_digit()) => format!("row_{stem}"),
        stem if KEYWORDS.split(' ').any(|word| word == stem) => format!("row_{stem}"),
        stem => stem,
    };
    let (mut name, mut number) = (stem.clone(), 1);
    while taken.contains(&name) {
        number += 1;
        name = format!("{stem}_{number}");
    }
    taken.push(name.clone());
    name
}

//! Matching names as people type them.

/// Ignores letter case and punctuation: `N-Queens` is `n_queens`.
pub fn normalize(name: &str) -> String {
    name.chars().filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}

/// A sentence offering the names closest to `typed`, or nothing if none is close.
pub fn near_matches(typed: &str, names: &[String]) -> String {
    let typed = normalize(typed);
    let likeness = |name: &str| {
        let name = normalize(name);
        let is_part = typed.len() >= 3 && name.contains(&typed);
        strsim::normalized_damerau_levenshtein(&typed, &name) + f64::from(u8::from(is_part))
    };
    let mut near: Vec<&str> = names.iter().map(String::as_str).collect();
    near.retain(|name| likeness(name) >= 0.5);
    near.sort_by(|a, b| likeness(b).total_cmp(&likeness(a)));
    near.truncate(3);
    if near.is_empty() { String::new() } else { format!(" Did you mean {}?", near.join(" or ")) }
}

/// Whether `typed` is the name with a letter or two wrong.
pub fn is_slip_for(typed: &str, name: &str) -> bool {
    strsim::normalized_damerau_levenshtein(&normalize(typed), &normalize(name)) >= 0.75
}

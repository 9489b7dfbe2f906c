//! Numbers and long texts, as they are put to a reader.

pub fn counted(number: u64, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

pub fn shorten(words: &str, most_letters: usize) -> String {
    match words.char_indices().nth(most_letters) {
        Some((end, _)) => format!("{}…", &words[..end]),
        None => words.to_string(),
    }
}

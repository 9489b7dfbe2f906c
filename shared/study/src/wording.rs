//! Numbers and long texts, as they are put to a reader.

use std::time::SystemTime;

const LINES_SHOWN: usize = 20;
const LINE_WIDTH: usize = 600;

pub fn counted(number: u64, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// Such as 1,048,576.
pub fn grouped(number: u64) -> String {
    match number {
        ..1000 => number.to_string(),
        _ => format!("{},{:03}", grouped(number / 1000), number % 1000),
    }
}

pub fn shorten(words: &str, most_letters: usize) -> String {
    match words.char_indices().nth(most_letters) {
        Some((end, _)) => format!("{}…", &words[..end]),
        None => words.to_string(),
    }
}

pub fn one_line(text: &str) -> String {
    text.replace('\n', " / ")
}

/// The start and the end of a long text.
pub fn excerpt(text: &str) -> String {
    // A flood of prints has millions of lines, so they are gone through only once.
    let count = text.split_inclusive('\n').count();
    let half = LINES_SHOWN / 2;
    let short = |line: &str| shorten(line, LINE_WIDTH);
    let mut lines: Vec<String> = text.lines().take(half).map(short).collect();
    if count > LINES_SHOWN {
        lines.push(format!("… {} more lines …", count - LINES_SHOWN));
    }
    let end: Vec<&str> = text.lines().rev().take(half.min(count.saturating_sub(half))).collect();
    lines.extend(end.into_iter().rev().map(short));
    lines.join("\n")
}

/// The text, indented under its title.
pub fn titled(title: &str, text: &str) -> String {
    let lines: String = text.lines().map(|line| format!("  {line}\n")).collect();
    format!("{title}:\n{}", if lines.is_empty() { "  (nothing)\n" } else { &lines })
}

pub fn titled_excerpt(title: &str, text: &str) -> String {
    titled(title, &excerpt(text))
}

/// Rows as columns of even width. Columns in `numeric` are aligned right.
pub fn columns(rows: &[Vec<String>], numeric: std::ops::Range<usize>) -> String {
    let width = |col: usize| rows.iter().map(|row| row[col].chars().count()).max().unwrap_or(0);
    let widths = Vec::from_iter((0..rows.first().map_or(0, Vec::len)).map(width));
    let line = |row: &Vec<String>| {
        let cells = row.iter().enumerate().map(|(col, cell)| match numeric.contains(&col) {
            true => format!("{cell:>0$}  ", widths[col]),
            false => format!("{cell:0$}  ", widths[col]),
        });
        format!("{}\n", cells.collect::<String>().trim_end())
    };
    rows.iter().map(line).collect()
}

pub fn duration(seconds: f64) -> String {
    match seconds {
        ..0.01 => format!("{:.2} ms", seconds * 1e3),
        ..1.0 => format!("{:.0} ms", seconds * 1e3),
        _ => format!("{seconds:.2} s"),
    }
}

/// Such as "3 days ago" or "in 5 hours".
pub fn from_now(time: SystemTime) -> String {
    let span = |gap: std::time::Duration| {
        let [minutes, hours, days] =
            [60, 3600, 86_400].map(|unit| (gap.as_secs() + unit / 2) / unit);
        match (minutes, hours) {
            (..60, _) => counted(minutes.max(1), "minute"),
            (_, ..24) => counted(hours, "hour"),
            _ => counted(days, "day"),
        }
    };
    match time.elapsed() {
        Ok(gap) if gap.as_secs() < 300 => "just now".into(),
        Ok(gap) => format!("{} ago", span(gap)),
        Err(ahead) => format!("in {}", span(ahead.duration())),
    }
}

/// The text as one word of a command for this system's shell.
pub fn shell_word(text: &str) -> String {
    let is_plain =
        !text.is_empty() && text.chars().all(|c| c.is_alphanumeric() || "/._-".contains(c));
    match is_plain {
        true => text.into(),
        false if cfg!(windows) => in_double_quotes(text),
        false => format!("'{}'", text.replace('\'', r"'\''")),
    }
}

/// cmd.exe knows no single quotes. Between double ones a quote is doubled, and so is each backslash
/// just before a quote.
fn in_double_quotes(text: &str) -> String {
    let quoted = |part: &str| format!("\"{part}{}\"", &part[part.trim_end_matches('\\').len()..]);
    text.split('"').map(quoted).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_excerpt_shows_each_line_once_and_counts_the_rest() {
        let numbers =
            |lines: std::ops::Range<u32>| lines.map(|n| format!("{n}\n")).collect::<String>();
        for count in [0, 3, 10, 15, 20] {
            assert_eq!(excerpt(&numbers(0..count)), numbers(0..count).trim_end());
        }
        let cut = format!("{}… 5 more lines …\n{}", numbers(0..10), numbers(15..25));
        assert_eq!(excerpt(&numbers(0..25)), cut.trim_end());
    }

    #[test]
    fn a_time_is_told_in_its_largest_unit() {
        let (now, minute) = (SystemTime::now(), std::time::Duration::from_secs(60));
        let times =
            [now, now - minute * 20, now + minute * 300, now + minute * 1430, now - minute * 4400];
        assert_eq!(
            times.map(from_now),
            ["just now", "20 minutes ago", "in 5 hours", "in 1 day", "3 days ago"]
        );
    }

    #[test]
    fn a_word_for_windows_keeps_its_backslashes_and_quotes() {
        assert_eq!(in_double_quotes(r"practice\my try.rs"), r#""practice\my try.rs""#);
        assert_eq!(in_double_quotes(r#"["a b",""]"#), r#""[""a b"",""""]""#);
        assert_eq!(in_double_quotes(r#"a\"b\"#), r#""a\\""b\\""#);
    }
}

//! A variable's value, read back from its `Debug` text.

use serde::Serialize;
use std::collections::VecDeque;
use std::fmt;

#[derive(Clone, Debug, Eq, Hash, PartialEq, Serialize)]
#[serde(untagged)]
pub enum Value {
    Text(String),
    List(Vec<Value>),
}

/// Types that only hold a value, which is all that a reader wants to see.
const HOLDERS: [&str; 3] = ["RefCell { value: ", "Cell { value: ", "Mutex { data: "];

const LONGEST_WHOLE: usize = 40;

/// A variable by name or, if it is a struct, each of its fields as `name.field`.
pub fn variables(name: &str, text: &str) -> Vec<(String, Value)> {
    if let Some(node) = node(text) {
        return vec![(name.into(), Value::Text(node))];
    }
    if let Some(inside) = HOLDERS.iter().find_map(|holder| text.strip_prefix(holder)) {
        return variables(name, items(inside).first().unwrap_or(&""));
    }
    match text.split_once(" { ") {
        Some((ty, fields)) if ty.chars().all(char::is_alphanumeric) => {
            let fields = items(fields).into_iter().filter_map(|field| field.split_once(": "));
            fields.flat_map(|(field, text)| variables(&format!("{name}.{field}"), text)).collect()
        }
        _ => vec![(name.into(), Value::parse(text))],
    }
}

/// A string or a character as it would be printed. Any other value stays as it is.
pub fn unquoted(text: &str) -> String {
    let Some(inside) = text.strip_prefix(['"', '\'']) else { return text.into() };
    let mut letters = inside.strip_suffix(['"', '\'']).unwrap_or(inside).chars();
    let next = || match letters.next()? {
        '\\' => match letters.next()? {
            'n' => Some('\n'),
            't' => Some('\t'),
            escaped => Some(escaped),
        },
        letter => Some(letter),
    };
    std::iter::from_fn(next).collect()
}

/// A variable that is a node of LeetCode's stands for that node, not for all that hangs from it.
fn node(text: &str) -> Option<String> {
    if !text.contains('{') {
        return None;
    }
    let bare = text.trim_start_matches("Some(").trim_start_matches(HOLDERS[0]);
    let value = bare.strip_prefix("TreeNode { val: ").or(bare.strip_prefix("ListNode { val: "))?;
    Some(format!("Node({})", value.split(',').next()?))
}

/// A whole tree or list of LeetCode's, in its notation. `None` if the text was cut short.
fn notation(text: &str) -> Option<String> {
    node(text).filter(|_| !text.ends_with('…'))?;
    let (mut values, mut waiting) = (Vec::new(), VecDeque::from([text]));
    while let Some(text) = waiting.pop_front() {
        let Some((_, fields)) = text.split_once("Node { val: ") else {
            values.push("null");
            continue;
        };
        let fields = items(fields);
        values.push(fields.first()?);
        waiting.extend(&fields[1..]);
    }
    Some(format!("[{}]", values.join(",").trim_end_matches(",null")))
}

/// Splits at the commas that are in no brackets and no quotes, up to the bracket that closes `text`.
fn items(text: &str) -> Vec<&str> {
    let (mut items, mut start, mut end) = (Vec::new(), 0, text.len());
    let (mut depth, mut quote, mut is_escaped) = (0, None, false);
    for (at, letter) in text.char_indices() {
        match (quote, letter) {
            _ if is_escaped => is_escaped = false,
            (Some(_), '\\') => is_escaped = true,
            (Some(opening), _) => quote = quote.filter(|_| letter != opening),
            (None, '"' | '\'') => quote = Some(letter),
            (None, '[' | '(' | '{') => depth += 1,
            (None, ']' | ')' | '}') if depth == 0 => {
                end = at;
                break;
            }
            (None, ']' | ')' | '}') => depth -= 1,
            (None, ',') if depth == 0 => {
                items.push(text[start..at].trim());
                start = at + 1;
            }
            _ => {}
        }
    }
    items.extend(Some(text[start..end].trim()).filter(|last| !last.is_empty()));
    items
}

impl Value {
    /// False if a part is unknown or cut short, so that two which look the same may differ.
    pub fn is_whole(&self) -> bool {
        let is_partial = self.text().contains(['?', '…']) || self.text().starts_with("Node(");
        !is_partial && self.items().iter().all(Value::is_whole)
    }

    pub fn parse(text: &str) -> Value {
        match text.strip_prefix('[') {
            Some(inside) => Value::List(items(inside).into_iter().map(Value::parse).collect()),
            None => {
                Value::Text(notation(text).or_else(|| node(text)).unwrap_or_else(|| text.into()))
            }
        }
    }

    /// Empty unless it is a list.
    pub fn items(&self) -> &[Value] {
        match self {
            Value::List(items) => items,
            Value::Text(_) => &[],
        }
    }

    /// Empty if it is a list.
    pub fn text(&self) -> &str {
        match self {
            Value::Text(text) => text,
            Value::List(_) => "",
        }
    }

    /// The text without `Some` or quotes around it.
    pub fn bare(&self) -> &str {
        let text = self.text();
        let text = text.strip_prefix("Some(").and_then(|t| t.strip_suffix(')')).unwrap_or(text);
        let unquoted = |quote: char| text.strip_prefix(quote)?.strip_suffix(quote);
        unquoted('"').or(unquoted('\'')).unwrap_or(text)
    }

    /// How much a list or a string holds, with what its lists hold.
    pub fn size(&self) -> usize {
        match self {
            Value::List(items) => items.iter().map(|it| 1 + it.items().len()).sum(),
            Value::Text(text) if text.starts_with('"') => text.len(),
            Value::Text(_) => 0,
        }
    }

    /// The name of an integer type's end, which stands for "none yet".
    pub fn extreme(&self) -> Option<&'static str> {
        let number: i128 = self.text().parse().ok()?;
        let is_among = |ends: &[i128]| ends.contains(&number);
        let most = [i32::MAX.into(), u32::MAX.into(), i64::MAX.into(), u64::MAX.into()];
        let is_least = is_among(&[i32::MIN.into(), i64::MIN.into()]);
        is_among(&most).then_some("MAX").or(is_least.then_some("MIN"))
    }

    pub fn index(&self) -> Option<usize> {
        self.bare().parse().ok()
    }

    /// A name, this value and `other`: whole if they are short, or else the first elements that differ.
    pub fn first_difference(&self, other: &Value, name: &str) -> (String, String, String) {
        let (before, after) = (self.to_string(), other.to_string());
        let mut pairs = self.items().iter().zip(other.items()).enumerate();
        let is_long = before.len().max(after.len()) > LONGEST_WHOLE;
        match pairs.find(|(_, (old, new))| old != new) {
            Some((index, (old, new)))
                if self.items().len() == other.items().len()
                    && (is_long || old.text().is_empty()) =>
            {
                old.first_difference(new, &format!("{name}[{index}]"))
            }
            _ => (name.into(), before, after),
        }
    }

    /// A list of bytes as characters, if every one is a visible one.
    pub fn as_letters(&self) -> Option<Value> {
        match self {
            Value::List(items) => {
                items.iter().map(Value::as_letters).collect::<Option<_>>().map(Value::List)
            }
            Value::Text(text) => {
                let byte = text.parse::<u8>().ok().filter(u8::is_ascii_graphic)?;
                Some(Value::Text(format!("{:?}", char::from(byte))))
            }
        }
    }

    pub fn is_flags(&self) -> bool {
        match self {
            Value::List(items) => items.first().is_some_and(Value::is_flags),
            Value::Text(text) => text == "true" || text == "false",
        }
    }
}

/// Without spaces, as LeetCode writes a list.
impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Value::Text(text) if text.starts_with('(') => f.write_str(&text.replace(", ", ",")),
            Value::Text(text) => f.write_str(text),
            Value::List(items) => {
                let items: Vec<String> = items.iter().map(Value::to_string).collect();
                write!(f, "[{}]", items.join(","))
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use pretty_assertions::assert_eq;

    fn read(text: &str) -> Vec<String> {
        variables("x", text).iter().map(|(name, value)| format!("{name} = {value}")).collect()
    }

    #[test]
    fn commas_and_brackets_in_quotes_are_text() {
        let value = Value::parse(r#"[["a, b", "\"]"], [',', '\'', '['], []]"#);
        let lengths: Vec<usize> = value.items().iter().map(|list| list.items().len()).collect();
        assert_eq!(lengths, [2, 3, 0]);
    }

    #[test]
    fn a_struct_is_its_fields_and_a_cell_is_its_value() {
        let text = "Board { size: 2, marks: Marks { rows: RefCell { value: [1, 2] } }, out: ? }";
        assert_eq!(read(text), ["x.size = 2", "x.marks.rows = [1,2]", "x.out = ?"]);
    }

    #[test]
    fn a_tree_in_a_list_is_in_leetcodes_notation() {
        let node = |val: i32, left: &str, right: &str| {
            format!(
                "Some(RefCell {{ value: TreeNode {{ val: {val}, left: {left}, right: {right} }} }})"
            )
        };
        let tree = node(1, "None", &node(3, &node(2, "None", "None"), "None"));
        assert_eq!(read(&format!("[{tree}, None]")), ["x = [[1,null,3,2],None]"]);
        assert_eq!(read(&tree), ["x = Node(1)"]);
    }

    #[test]
    fn a_value_that_was_cut_short_keeps_its_beginning() {
        assert_eq!(read("[[1, 2], [3, …"), ["x = [[1,2],[3,…]]"]);
        assert_eq!(
            read("Some(RefCell { value: TreeNode { val: -5, left: Some(…"),
            ["x = Node(-5)"]
        );
    }
}

//! The variables of one call at one moment.

use super::value::Value;
use serde::Serialize;
use std::collections::BTreeMap;
use std::sync::Arc;

/// Each with its new value, or `None` if it is gone.
pub type Changes = Vec<(Arc<str>, Option<Arc<Value>>)>;

/// In the order declared.
#[derive(Clone, Default, PartialEq, Serialize)]
pub struct Variables(pub Vec<(Arc<str>, Arc<Value>)>);

impl Variables {
    pub fn get(&self, name: &str) -> Option<&Value> {
        self.0.iter().find(|(known, _)| **known == *name).map(|(_, value)| &**value)
    }

    /// The value of a name followed by indices, each a number or a variable.
    pub fn element(&self, path: &[String]) -> Option<&Value> {
        let (name, indices) = path.split_first()?;
        indices.iter().try_fold(self.get(name)?, |list, index| {
            list.items().get(index.parse().ok().or_else(|| self.get(index)?.index())?)
        })
    }

    /// The value of code such as `sums[bucket]`.
    pub fn lookup(&self, code: &str) -> Option<&Value> {
        self.element(&Vec::from_iter(code.split('[').map(|part| part.replace(']', ""))))
    }

    pub fn changes_from(&self, earlier: &Variables) -> Changes {
        let changed = self.0.iter().filter(|variable| !earlier.0.contains(variable));
        let changed = changed.map(|(name, value)| (name.clone(), Some(value.clone())));
        let gone = earlier.0.iter().filter(|(name, _)| self.get(name).is_none());
        changed.chain(gone.map(|(name, _)| (name.clone(), None))).collect()
    }
}

/// Reads variables from their `Debug` text. A search goes through the same states again and again,
/// so each text is read, and kept, only once.
#[derive(Default)]
pub struct Reader(BTreeMap<(String, String, bool), Variables>);

impl Reader {
    /// Each name with its variable, or with its fields. `bytes` are the names of text held as bytes.
    pub fn read(&mut self, texts: Vec<(String, String)>, bytes: &[String]) -> Reported {
        let read_one = |(name, text): (String, String)| {
            let entry = self.0.entry((name.clone(), text, bytes.contains(&name)));
            (name, entry.or_insert_with_key(parts).clone())
        };
        Reported(texts.into_iter().map(read_one).collect())
    }
}

fn parts((name, text, is_bytes): &(String, String, bool)) -> Variables {
    let shown = |value: Value| is_bytes.then(|| value.as_letters()).flatten().unwrap_or(value);
    let parts = super::value::variables(name, text).into_iter();
    Variables(parts.map(|(name, value)| (name.into(), shown(value).into())).collect())
}

/// All that has been reported of a call, including what is now out of sight.
#[derive(Default)]
pub struct Reported(Vec<(String, Variables)>);

impl Reported {
    pub fn update(&mut self, news: Reported) {
        for (name, parts) in news.0 {
            match self.0.iter_mut().find(|(known, _)| *known == name) {
                Some((_, known)) => *known = parts,
                None => self.0.push((name, parts)),
            }
        }
    }

    pub fn only(&self, is_visible: impl Fn(&String) -> bool) -> Variables {
        let visible = self.0.iter().filter(|(name, _)| is_visible(name));
        Variables(visible.flat_map(|(_, parts)| parts.0.iter().cloned()).collect())
    }
}

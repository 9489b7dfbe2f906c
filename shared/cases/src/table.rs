//! Reading `cases.toml`, the one table that the tests and the tool both run.
//!
//! Keys are picked by hand: deriving `Deserialize` would add a third to a problem's first build.

use crate::answer::{Comparison, Order, lines};
use crate::case::{Beyond, Case, Expected};
use crate::file::{Mistake, TomlFile};
use crate::notation::{clean_stdin, parse_answer, parse_args, without_label};
use serde::de::{DeserializeOwned, IntoDeserializer};
use std::path::Path;
use toml::Spanned;
use toml::de::{DeTable, DeValue};

const ROW_KEYS: [&str; 8] =
    ["name", "input", "output", "count", "refused", "beyond_judge", "slow_for", "not_for"];

/// One judge's cases from the `cases.toml` of the crate under test.
///
/// # Panics
///
/// If the table has a mistake, or no case for this judge.
pub fn load(judge: &str) -> Vec<Case> {
    read_table(Path::new("cases.toml"), judge).unwrap_or_else(|mistake| panic!("{mistake}"))
}

/// One judge's cases from the table at `path`.
pub fn read_table(path: &Path, judge: &str) -> Result<Vec<Case>, Mistake> {
    read_table_with(path, judge, Comparison::default())
}

/// `usual` holds where the table says nothing. The rows of refusals are left out.
pub fn read_table_with(path: &Path, judge: &str, usual: Comparison) -> Result<Vec<Case>, Mistake> {
    let mut cases = read_rows(path, judge, usual)?;
    cases.retain(|case| case.refused.is_none());
    Ok(cases)
}

/// Every row, refusals too. At least one has an answer.
pub fn read_rows(path: &Path, judge: &str, usual: Comparison) -> Result<Vec<Case>, Mistake> {
    let file = TomlFile::open(path)?;
    let top = Section { file: &file, entries: &file.document()?, start: 0 };
    top.allow_only(&["version", "order", "tolerance", "keep_spaces", "leetcode", "boj", "cses"])?;
    let order = match top.get::<String>("order")?.map(|word| word.trim().to_lowercase()).as_deref()
    {
        None => usual.order,
        Some("exact") => Order::Exact,
        Some("outer") => Order::Outer,
        Some("both") => Order::Both,
        Some(_) => return Err(top.mistake("order", "`order` must be exact, outer or both")),
    };
    let tolerance = top.get("tolerance")?.or(usual.tolerance);
    if tolerance.is_some_and(|tolerance: f64| !(0.0..1.0).contains(&tolerance)) {
        return Err(top.mistake("tolerance", "`tolerance` must be from 0 to 1, such as 1e-9"));
    }
    let keeps_spaces = top.get("keep_spaces")?.unwrap_or_default();
    let no_rows = || top.mistake(judge, &format!("start each case for {judge} with [[{judge}]]"));
    let rows = top.entries.get(judge).and_then(|rows| rows.get_ref().as_array());
    let read_row = |row: &Spanned<DeValue>| {
        let entries = row.get_ref().as_table().ok_or_else(no_rows)?;
        let row = Section { file: &file, entries, start: row.span().start };
        let (case, order) = match judge {
            "leetcode" => (row.method_case(judge)?, order),
            _ => (row.program_case(judge, keeps_spaces)?, Order::Exact),
        };
        Ok(Case { comparison: Comparison { order, tolerance }, ..case })
    };
    let rows = rows.filter(|rows| !rows.is_empty()).ok_or_else(no_rows)?;
    let mut cases: Vec<Case> = rows.iter().map(read_row).collect::<Result<_, _>>()?;
    if cases.iter().all(|case| case.refused.is_some()) {
        return Err(top.mistake(judge, &format!("give {judge} a case with an `output` too")));
    }
    for at in 0..cases.len() {
        let twins = cases.iter().filter(|it| it.input == cases[at].input);
        let answers = twins.filter_map(|twin| match &twin.expected {
            Expected::Value(answer) if twin.output != cases[at].output => Some(answer.clone()),
            _ => None,
        });
        cases[at].also_right = answers.collect();
    }
    Ok(cases)
}

/// The top of the file, or one row.
struct Section<'a> {
    file: &'a TomlFile,
    entries: &'a DeTable<'a>,
    start: usize,
}

impl Section<'_> {
    fn method_case(&self, judge: &str) -> Result<Case, Mistake> {
        let case = self.case(judge, |output| {
            parse_answer(output)
                .map_err(|cause| self.mistake("output", &format!("the output {cause}")))
        })?;
        parse_args(&case.input).map_err(|cause| self.mistake("input", &cause))?;
        Ok(Case { input: case.input.trim().into(), ..case })
    }

    fn program_case(&self, judge: &str, keeps_spaces: bool) -> Result<Case, Mistake> {
        let case = self.case(judge, |output| Ok(lines(output.trim_start_matches('\n'))))?;
        Ok(Case { input: clean_stdin(&case.input, keeps_spaces), keeps_spaces, ..case })
    }

    fn case(
        &self,
        judge: &str,
        read_output: impl Fn(&str) -> Result<serde_json::Value, Mistake>,
    ) -> Result<Case, Mistake> {
        self.allow_only(&ROW_KEYS)?;
        // Only `each_approach` uses these two.
        self.get::<Vec<String>>("slow_for").and(self.get::<Vec<String>>("not_for"))?;
        let beyond = self.get::<String>("beyond_judge")?.map(|word| word.trim().to_lowercase());
        let beyond_judge = match beyond.as_deref() {
            None => None,
            Some("harder") => Some(Beyond::Harder),
            Some("illegal") => Some(Beyond::Illegal),
            Some(_) => {
                return Err(
                    self.mistake("beyond_judge", "`beyond_judge` must be harder or illegal")
                );
            }
        };
        let text = |key: &str| -> Result<String, Mistake> {
            self.get(key)?.ok_or_else(|| self.mistake(key, &format!("the case needs its `{key}`")))
        };
        let output =
            self.get::<String>("output")?.map(|text| without_label(&text, "output:").to_string());
        let refused = self.get::<String>("refused")?.filter(|cause| !cause.trim().is_empty());
        let expected = match (&output, self.get("count")?, &refused) {
            (Some(output), None, None) => Expected::Value(read_output(output)?),
            (None, Some(count), None) => Expected::Count(count),
            (None, None, Some(_)) => Expected::Count(0),
            _ => {
                let cause = "give the case one of `output`, `count` and `refused`";
                return Err(self.mistake("output", cause));
            }
        };
        let (name, input) = (text("name")?, without_label(&text("input")?, "input:").into());
        let line = self.file.line_at(self.offset("input"));
        let case = Case::new(judge, input, output.unwrap_or_default(), expected);
        Ok(Case { name, line, beyond_judge, refused, ..case })
    }

    fn get<T: DeserializeOwned>(&self, key: &str) -> Result<Option<T>, Mistake> {
        let value = self.entries.get(key).map(|v| T::deserialize(v.clone().into_deserializer()));
        value
            .transpose()
            .map_err(|error| self.mistake(key, &format!("`{key}`: {}", error.message())))
    }

    fn allow_only(&self, known: &[&str]) -> Result<(), Mistake> {
        match self.entries.keys().map(|key| key.get_ref().as_ref()).find(|key| !known.contains(key))
        {
            Some(key) => {
                Err(self.mistake(key, &format!("unknown key `{key}`: use {}", known.join(", "))))
            }
            None => Ok(()),
        }
    }

    fn offset(&self, key: &str) -> usize {
        self.entries.get(key).map_or(self.start, |value| value.span().start)
    }

    fn mistake(&self, key: &str, cause: &str) -> Mistake {
        self.file.mistake(self.offset(key), cause)
    }
}

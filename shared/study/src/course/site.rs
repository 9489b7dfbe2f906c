//! The online judges.

use super::spelling::normalize;
use serde::{Deserialize, Serialize};
use std::fmt;

#[derive(
    Clone, Copy, Default, Deserialize, Eq, Ord, PartialEq, PartialOrd, Serialize, clap::ValueEnum,
)]
#[serde(rename_all = "lowercase")]
pub enum Judge {
    #[default]
    Leetcode,
    Boj,
    Cses,
}

impl Judge {
    /// Second-hand, as of late 2026: the judges were not asked.
    pub fn reported_compiler(self) -> String {
        let editions = match self {
            Judge::Leetcode => ", edition 2024",
            Judge::Boj => " or newer, in the edition that you pick",
            Judge::Cses => ", which has no edition 2024",
        };
        format!("{} is reported to run {}{editions}.", self.title(), self.reported_rust())
    }

    /// The oldest Rust that it is reported to run.
    pub fn reported_rust(self) -> &'static str {
        match self {
            Judge::Leetcode => "1.88",
            Judge::Boj => "1.73",
            Judge::Cses => "1.75",
        }
    }

    /// The crates that it is reported to offer, with their versions.
    pub fn crates(self) -> &'static [(&'static str, &'static str)] {
        match self {
            Judge::Leetcode => &[("itertools", "0.14"), ("rand", "0.8"), ("regex", "1")],
            Judge::Boj => &[],
            Judge::Cses => &[("rand", "0.8")],
        }
    }

    pub fn address(self, number: u32, title: Option<&str>) -> Option<String> {
        Some(match self {
            Judge::Leetcode => {
                let words = title?.split([' ', '-']).map(normalize).filter(|it| !it.is_empty());
                format!("https://leetcode.com/problems/{}/", Vec::from_iter(words).join("-"))
            }
            Judge::Boj => format!("https://www.acmicpc.net/problem/{number}"),
            Judge::Cses => format!("https://cses.fi/problemset/task/{number}"),
        })
    }

    pub fn title(self) -> &'static str {
        match self {
            Judge::Leetcode => "LeetCode",
            Judge::Boj => "BOJ",
            Judge::Cses => "CSES",
        }
    }
}

/// The judge as flags and files spell it.
impl fmt::Display for Judge {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.title().to_lowercase())
    }
}

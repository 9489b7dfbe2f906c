//! What a traced program reports. `runtime/trace/` writes these, one a line.

use super::model::Counts;
use serde::Deserialize;
use std::path::Path;

type SiteNumber = usize;
/// Variables, each with its `Debug` text.
pub type Texts = Vec<(String, String)>;

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Event {
    Call(SiteNumber),
    /// A lazy iterator goes on inside the call with this number, counted from 1.
    Resume(usize),
    /// With the variables that have changed.
    Line(SiteNumber, Texts),
    /// The running line has changed these.
    Changed(Texts),
    /// A line of a helper, or of a loop or closure that does not recurse, with all its variables.
    Inner(SiteNumber, Texts),
    /// No more of those are reported until the call's own next line.
    SteppedOver,
    Test(SiteNumber, bool),
    Prune(SiteNumber),
    Solution(SiteNumber),
    /// The value of a deed that is a part of the latest solution, or that is told as a fact.
    Did(SiteNumber, String),
    Returned(String),
    /// With the totals so far, from which follows what was not drawn.
    Return(Counts),
    /// A variable before a choice, and after it.
    Unrestored(SiteNumber, String, String),
    Progress(Headway),
    Tally(SiteNumber, Tally),
    /// The message, and the line of the compiled text (0 if it is in `std`).
    Panic(String, usize, Moment),
    TooDeep(u64, Moment),
    /// The variables of the line at which an earlier run failed.
    Failing(Moment, Texts),
    /// No more lines or conditions are reported.
    TooLong,
}

/// Where a run is.
#[derive(Clone, Copy, Deserialize, PartialEq)]
pub struct Moment {
    pub site: SiteNumber,
    /// Which of the lines that have run, counted from 1.
    pub line: u64,
    /// How many recursive calls are running.
    pub depth: usize,
}

/// How far a run has got.
#[derive(Clone, Copy, Default, Deserialize)]
pub struct Headway {
    pub totals: Counts,
    pub last_site: SiteNumber,
    /// Whether the search has stopped at a solution.
    pub has_stopped: bool,
}

/// What one site did in a whole run.
#[derive(Clone, Copy, Default, Deserialize)]
pub struct Tally {
    /// For a function: how often it was called from outside the recursion.
    pub first_calls: u64,
    /// For a yes-or-no result: the calls that said yes by themselves.
    pub all: Bag,
    /// For a yes-or-no result: the first calls that said yes.
    pub in_first_calls: Bag,
    /// How often the value was 1.
    pub ones: u64,
    /// In how many calls or turns it was the last of its group.
    pub endings: u64,
    /// The sum of its numbers, and the least and the greatest of them.
    pub total: i64,
    pub extremes: [i64; 2],
    pub last_letters: u64,
    pub last_number: Option<i64>,
    /// Greater for a later deed.
    pub last_at: u64,
    /// The sum of its last number in each earlier search.
    pub earlier_lasts: i64,
}

/// Some values, in any order.
#[derive(Clone, Copy, Default, Deserialize, PartialEq)]
pub struct Bag {
    pub count: u64,
    /// The sum of their digests.
    pub letters: u64,
}

impl Bag {
    pub fn without(self, part: Bag) -> Bag {
        Bag {
            count: self.count.saturating_sub(part.count),
            letters: self.letters.wrapping_sub(part.letters),
        }
    }
}

impl std::iter::Sum for Bag {
    fn sum<I: Iterator<Item = Bag>>(bags: I) -> Bag {
        bags.fold(Bag::default(), |sum, bag| Bag {
            count: sum.count + bag.count,
            letters: sum.letters.wrapping_add(bag.letters),
        })
    }
}

/// A program that was killed may have left half a line, or no file.
pub fn read(file: &Path) -> Vec<Event> {
    let log = std::fs::read(file).unwrap_or_default();
    serde_json::Deserializer::from_slice(&log).into_iter().map_while(Result::ok).collect()
}

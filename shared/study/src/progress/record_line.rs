//! One line of `practice/record.txt`, such as `2026-03-01T09:30:00.250Z subsets hint 2`.

use super::schedule::{Activity, CHANGE};
use crate::course::Judge;
use clap::ValueEnum;
use std::cmp::Ordering;
use std::time::{SystemTime, UNIX_EPOCH};

#[derive(Clone, Copy)]
pub struct RecordLine<'a> {
    pub time: SystemTime,
    pub problem: &'a str,
    pub event: Activity,
}

impl RecordLine<'_> {
    /// The text must be in lower case.
    pub fn parse(text: &str) -> Option<RecordLine<'_>> {
        let words: Vec<&str> = text.split_ascii_whitespace().collect();
        let [time, problem, event @ ..] = &words[..] else { return None };
        let time = humantime::parse_rfc3339_weak(&time.to_uppercase()).ok()?;
        let judge = |name: &str| Judge::from_str(name, false).ok();
        let event = match event {
            ["started"] => Activity::Started(None),
            ["started", name] => Activity::Started(Some(judge(name)?)),
            ["resumed"] => Activity::Resumed(None),
            ["resumed", name] => Activity::Resumed(Some(judge(name)?)),
            ["review"] => Activity::Review,
            ["hint", "change"] => Activity::Hint(CHANGE),
            ["hint", number] => Activity::Hint(number.parse().ok()?),
            ["failed"] => Activity::Failed,
            ["accepted"] => Activity::Accepted,
            ["solved", "earlier"] => Activity::SolvedEarlier,
            ["route", "short"] => Activity::Route { is_short: true },
            ["route", "full"] => Activity::Route { is_short: false },
            _ => return None,
        };
        Some(RecordLine { time, problem, event })
    }

    /// By time. Earlier releases wrote whole seconds, and lines that share one stay in their order.
    pub fn order(&self, other: &Self) -> Ordering {
        self.time.cmp(&other.time).then_with(|| match self.time.duration_since(UNIX_EPOCH) {
            Ok(age) if age.subsec_nanos() == 0 => Ordering::Equal,
            _ => (self.problem, self.event).cmp(&(other.problem, other.event)),
        })
    }

    pub fn text(&self) -> String {
        let event = match self.event {
            Activity::Started(None) => "started",
            Activity::Started(Some(judge)) => &format!("started {judge}"),
            Activity::Resumed(None) => "resumed",
            Activity::Resumed(Some(judge)) => &format!("resumed {judge}"),
            Activity::Review => "review",
            Activity::Hint(CHANGE) => "hint change",
            Activity::Hint(number) => &format!("hint {number}"),
            Activity::Failed => "failed",
            Activity::Accepted => "accepted",
            Activity::SolvedEarlier => "solved earlier",
            Activity::Route { is_short: true } => "route short",
            Activity::Route { is_short: false } => "route full",
        };
        format!("{} {} {event}\n", humantime::format_rfc3339_millis(self.time), self.problem)
    }
}

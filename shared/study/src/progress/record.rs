//! `practice/record.txt`: what the learner did and when, one event to a line.
//!
//! Lines are only ever added. So a line that is damaged costs one event, and no more. They count in
//! the order of their times, so git may merge the lines of two machines in any order.

use super::practice;
use super::record_line::RecordLine;
use super::schedule::{Activity, DAY, Progress};
use crate::course::{Judge, Problem, Workspace};
use crate::files::add_lines;
use anyhow::Result;
use std::collections::HashMap;
use std::fs::{self, File};
use std::io::ErrorKind;
use std::path::PathBuf;
use std::sync::LazyLock;
use std::time::{Duration, SystemTime};

/// In place of a problem's name, for an event of the whole course.
const NO_PROBLEM: &str = "-";

pub struct Record<'w> {
    pub workspace: &'w Workspace,
    /// By the problem's name in lower case.
    progress: HashMap<String, Progress>,
    /// The oldest first.
    pub visits: Vec<Visit>,
    pub is_on_short_route: bool,
    /// When the file was read.
    now: SystemTime,
    /// A new line comes after this time, even if the other machine's clock is ahead of ours.
    latest: SystemTime,
    /// What could not be read, if anything.
    pub damage: Option<String>,
    _lock: Option<File>,
}

/// The learner began a problem, or came back to it.
pub struct Visit {
    problem: String,
    pub judge: Option<Judge>,
    pub is_review: bool,
}

impl Visit {
    pub fn is_to(&self, problem: &str) -> bool {
        self.problem.eq_ignore_ascii_case(problem)
    }
}

impl<'w> Record<'w> {
    /// For a command that changes `practice/`. Other such commands wait until this is dropped.
    pub fn lock(workspace: &'w Workspace) -> Record<'w> {
        let _lock = practice::lock(workspace);
        Record { _lock, ..Record::read(workspace) }
    }

    pub fn read(workspace: &'w Workspace) -> Record<'w> {
        let file = file(workspace);
        let (mut lines, mut damage) = (Vec::new(), None);
        let bytes = fs::read(&file).unwrap_or_else(|error| {
            if error.kind() != ErrorKind::NotFound {
                damage = Some(format!("cannot read {}: {error}", file.display()));
            }
            Vec::new()
        });
        let text = String::from_utf8_lossy(&bytes).to_lowercase();
        let text = text.replace(['\u{feff}', '\u{a0}'], " ");
        for (text, number) in text.lines().zip(1..) {
            match RecordLine::parse(text) {
                Some(line) => lines.push(line),
                None if text.trim().is_empty() || damage.is_some() => {}
                None => {
                    damage = Some(format!(
                        "{}:{number}: this line is damaged, so it is skipped. Mend it or delete it.",
                        file.display()
                    ))
                }
            }
        }
        let mut record = Record {
            workspace,
            progress: HashMap::new(),
            visits: Vec::new(),
            is_on_short_route: false,
            now: SystemTime::now(),
            latest: SystemTime::UNIX_EPOCH,
            damage,
            _lock: None,
        };
        lines.sort_by(RecordLine::order);
        // A clock that was far ahead wrote these. They must not outrank all that is done later.
        let trusted = lines.partition_point(|line| line.time <= record.now + DAY);
        lines[trusted..].iter().chain(&lines[..trusted]).for_each(|line| record.count(line));
        record.latest = lines[..trusted].last().map_or(record.latest, |line| line.time);
        record
    }

    fn count(&mut self, &RecordLine { time, problem, event }: &RecordLine) {
        let progress = self.progress.entry(problem.into()).or_default();
        // A clock that was wrong must not put a review off for years.
        progress.add(time.min(self.now), event);
        match event {
            Activity::Started(judge) | Activity::Resumed(judge) => {
                let is_review = progress.is_in_review;
                self.visits.push(Visit { problem: problem.into(), judge, is_review });
            }
            Activity::Route { is_short } => self.is_on_short_route = is_short,
            _ => {}
        }
    }

    pub fn progress(&self, problem: &Problem) -> &Progress {
        static NONE: LazyLock<Progress> = LazyLock::new(Progress::default);
        self.progress.get(&problem.name.to_lowercase()).unwrap_or(&NONE)
    }

    pub fn add(&mut self, problem: &Problem, event: Activity) -> Result<()> {
        self.add_at(self.next_time(), &problem.name, event)
    }

    pub fn choose_route(&mut self, is_short: bool) -> Result<()> {
        self.add_at(self.next_time(), NO_PROBLEM, Activity::Route { is_short })
    }

    fn next_time(&self) -> SystemTime {
        SystemTime::now().max(self.latest + Duration::from_millis(1))
    }

    pub(super) fn add_at(&mut self, time: SystemTime, name: &str, event: Activity) -> Result<()> {
        let line = RecordLine { time, problem: &name.to_lowercase(), event };
        add_lines(&file(self.workspace), &line.text())?;
        self.latest = self.latest.max(time);
        self.count(&line);
        Ok(())
    }
}

fn file(workspace: &Workspace) -> PathBuf {
    practice::folder(workspace).join("record.txt")
}

//! `practice/record.txt`: what the learner did and when, one event to a line.
//!
//! Lines are only ever added. So a line that is damaged costs one event, and no more.

use super::practice;
use super::schedule::{Activity, CHANGE, Progress};
use crate::course::{Problem, Workspace};
use crate::files::{add_lines, create};
use anyhow::Result;
use std::fs::{self, File};
use std::io::ErrorKind;
use std::path::PathBuf;
use std::time::SystemTime;

pub struct Record {
    file: PathBuf,
    lines: Vec<RecordLine>,
    /// What could not be read, if anything.
    pub damage: Option<String>,
    _lock: Option<File>,
}

struct RecordLine {
    time: SystemTime,
    problem: String,
    event: Activity,
}

impl Record {
    /// For a command that changes `practice/`. Other such commands wait until this is dropped.
    pub fn lock(workspace: &Workspace) -> Record {
        let folder = practice::folder(workspace);
        if !folder.exists() {
            let _ = create(&practice::stamp(workspace), "");
        }
        let lock = File::create(folder.join(".lock"));
        // Some network drives have no locks.
        let _lock = lock.ok().filter(|lock| lock.lock().is_ok());
        Record { _lock, ..Record::read(workspace) }
    }

    pub fn read(workspace: &Workspace) -> Record {
        let file = practice::folder(workspace).join("record.txt");
        let (mut lines, mut damage) = (Vec::new(), None);
        let bytes = fs::read(&file).unwrap_or_else(|error| {
            if error.kind() != ErrorKind::NotFound {
                damage = Some(format!("cannot read {}: {error}", file.display()));
            }
            Vec::new()
        });
        let text = String::from_utf8_lossy(&bytes);
        for (text, number) in text.trim_start_matches('\u{feff}').lines().zip(1..) {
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
        Record { file, lines, damage, _lock: None }
    }

    pub fn progress(&self, problem: &Problem) -> Progress {
        let own = self.lines.iter().filter(|line| line.problem.eq_ignore_ascii_case(&problem.name));
        Progress::after(own.map(|line| (line.time, line.event)))
    }

    pub fn add(&mut self, problem: &Problem, event: Activity) -> Result<()> {
        self.add_at(SystemTime::now(), problem, event)
    }

    pub(super) fn add_at(
        &mut self,
        time: SystemTime,
        problem: &Problem,
        event: Activity,
    ) -> Result<()> {
        let line = RecordLine { time, problem: problem.name.clone(), event };
        add_lines(&self.file, &line.text())?;
        self.lines.push(line);
        Ok(())
    }
}

impl RecordLine {
    /// Such as `2026-03-01T09:30:00Z subsets hint 2`.
    fn parse(text: &str) -> Option<RecordLine> {
        let text = text.to_lowercase();
        let words: Vec<&str> = text.split_whitespace().collect();
        let [time, problem, event @ ..] = &words[..] else { return None };
        let time = humantime::parse_rfc3339_weak(&time.to_uppercase()).ok()?;
        let event = match event {
            ["started"] => Activity::Started,
            ["review"] => Activity::Review,
            ["hint", "change"] => Activity::Hint(CHANGE),
            ["hint", number] => Activity::Hint(number.parse().ok()?),
            ["failed"] => Activity::Failed,
            ["accepted"] => Activity::Accepted,
            ["solved", "earlier"] => Activity::SolvedEarlier,
            _ => return None,
        };
        // A clock that was wrong must not put a review off for years.
        Some(RecordLine { time: time.min(SystemTime::now()), problem: problem.to_string(), event })
    }

    fn text(&self) -> String {
        let event = match self.event {
            Activity::Started => "started",
            Activity::Review => "review",
            Activity::Hint(CHANGE) => "hint change",
            Activity::Hint(number) => &format!("hint {number}"),
            Activity::Failed => "failed",
            Activity::Accepted => "accepted",
            Activity::SolvedEarlier => "solved earlier",
        };
        format!("{} {} {event}\n", humantime::format_rfc3339_seconds(self.time), self.problem)
    }
}

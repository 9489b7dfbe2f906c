//! The way through the course: lesson zero, the method, and each chapter with its summary.

use crate::exhibits::Exhibits;
use crate::lesson_zero;
use crate::markdown::escaped;
use crate::outline::{section, title_of};
use crate::paths::folder_of;
use anyhow::Result;
use cases::internal::read_text;
use std::path::Path;
use study::internal::Problem;

pub const SUMMARIES: &str = "problems/SUMMARIES.md";
const OPENING: [&str; 2] = [lesson_zero::FILE, "problems/METHOD.md"];

/// A page that the reader can tick off.
pub struct Stop<'a> {
    pub file: String,
    pub title: String,
    pub chapter: &'a str,
    pub text: String,
    pub kind: Kind<'a>,
}

pub enum Kind<'a> {
    Opening,
    Problem(&'a Problem, &'a Exhibits),
    Summary { anchor: String },
}

impl<'a> Stop<'a> {
    pub fn problem(&self) -> Option<(&'a Problem, &'a Exhibits)> {
        let Kind::Problem(problem, exhibits) = self.kind else { return None };
        Some((problem, exhibits))
    }

    /// What a lesson adds. Empty for any other page.
    pub fn idea(&self) -> &str {
        self.problem().and_then(|(problem, _)| problem.course.as_ref()).map_or("", |c| &c.idea)
    }

    pub fn is_exercise(&self) -> bool {
        self.problem().is_some_and(|(problem, _)| problem.is_exercise())
    }

    pub fn is_short(&self) -> bool {
        self.problem().is_some_and(|(problem, _)| problem.is_short())
    }

    /// Whether the learner added it.
    pub fn is_own(&self) -> bool {
        self.problem().is_some_and(|(problem, _)| problem.course.is_none())
    }

    /// As lists and links call it.
    pub fn name(&self) -> String {
        format!("{}{}", if self.is_exercise() { "Exercise: " } else { "" }, self.title)
    }

    /// Such as "LeetCode 46, BOJ 15649".
    pub fn judges(&self) -> String {
        self.problem().map(|(problem, _)| problem.judges()).unwrap_or_default()
    }
}

/// `exhibits` are those of `problems`, in order. A course need not have every page.
pub fn through<'a>(
    root: &Path,
    problems: &'a [Problem],
    exhibits: &'a [Exhibits],
) -> Result<Vec<Stop<'a>>> {
    let read = |file: &str| root.join(file).exists().then(|| read_text(&root.join(file)));
    let mut route = Vec::new();
    for file in OPENING {
        let Some(text) = read(file).transpose()? else { continue };
        let (title, chapter) = (title_of(&text).unwrap_or(file.into()), "Before the lessons");
        route.push(Stop { file: file.into(), title, chapter, text, kind: Kind::Opening });
    }

    let summaries = read(SUMMARIES).transpose()?.unwrap_or_default();
    let all: Vec<(&Problem, &Exhibits)> = problems.iter().zip(exhibits).collect();
    for members in all.chunk_by(|(a, _), (b, _)| chapter_of(a) == chapter_of(b)) {
        let chapter = chapter_of(members[0].0);
        for &(problem, exhibits) in members {
            let (file, title) = (folder_of(problem) + "/README.md", problem.title.clone());
            let text = read(&file).transpose()?.unwrap_or(format!("# {}\n", escaped(&title)));
            route.push(Stop { file, title, chapter, text, kind: Kind::Problem(problem, exhibits) });
        }
        let exercises = members.iter().rev().take_while(|(problem, _)| problem.is_exercise());
        let after_lessons = route.len() - exercises.count();
        route.splice(after_lessons..after_lessons, summary(chapter, &summaries));
    }
    Ok(route)
}

fn chapter_of(problem: &Problem) -> &str {
    problem.course.as_ref().map_or("Your own", |course| &course.chapter)
}

fn summary<'a>(chapter: &'a str, summaries: &str) -> Option<Stop<'a>> {
    let title = format!("Summary: {chapter}");
    let text = format!("# {}\n{}", escaped(&title), section(summaries, chapter)?);
    let mut anchor = chapter.to_lowercase().replace(' ', "-");
    anchor.retain(|letter| letter.is_alphanumeric() || letter == '-');
    let file = format!("problems/summary-{anchor}.md");
    Some(Stop { file, title, chapter, text, kind: Kind::Summary { anchor } })
}

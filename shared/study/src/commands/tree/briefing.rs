//! What a page says beside the run itself: its pictures, the judge's diagnosis, and
//! commands that draw more.

use crate::bundle::{Attempt, Source};
use crate::judge::{Diagnosis, Task, diagnose, input_words};
use crate::trace::model::Tree;
use crate::trace::{Pictures, Search};
use crate::wording::shell_word;
use serde::Serialize;
use std::path::Path;

const MORE_NODES: u64 = 200_000;

/// `page/recording.d.ts` says more of each field.
#[derive(Serialize)]
pub struct Briefing {
    pictures: Pictures,
    diagnosis: Option<Diagnosis>,
    commands: Vec<(String, String)>,
    draws_more: Option<String>,
}

impl Briefing {
    /// For an approach or an attempt.
    pub fn of_search(search: &Search, attempt: Option<&Attempt>, tree: &Tree) -> Briefing {
        let Search { problem, form, ref input, .. } = *search;
        let words = input_words(problem, form, input);
        let start = format!("{} {words}", problem.target(form));
        let approach = |name: &str| format!("{start} --approach {name}");
        let mut briefing = Briefing::of_command(
            &attempt.map_or(approach(&tree.approach), |it| {
                format!("{start} --file {}", word(&it.file))
            }),
            tree,
        );
        let source = attempt.map_or(Source::Approach(&tree.approach), Source::Attempt);
        briefing.pictures = Pictures::of(tree, problem, form, input, source);
        let is_other = |name: &&String| **name != tree.approach && problem.serves(name, form.judge);
        for other in problem.approaches.iter().filter(is_other) {
            briefing.commands.push((format!("The approach {other}"), command(&approach(other))));
        }
        let Some(attempt) = attempt else {
            let start = format!("cargo study start {}", problem.target(form));
            briefing.commands.push(("Write your own".into(), start));
            return briefing;
        };
        let task = Task::new(problem, form, attempt);
        // The tree is worth seeing even where nothing can judge it.
        briefing.diagnosis = diagnose(&task, input, tree).ok().flatten();
        briefing
    }

    /// For a file that belongs to no problem. `typed` is its input, as it was given.
    pub fn of_file(file: &Path, typed: &[String], tree: &Tree) -> Briefing {
        let words: String = typed.iter().map(|word| shell_word(word) + " ").collect();
        Briefing::of_command(&format!("{words}--file {}", word(file)), tree)
    }

    fn of_command(arguments: &str, tree: &Tree) -> Briefing {
        let is_endless = tree.failure.as_ref().is_some_and(|halt| halt.is_endless);
        let all = tree.totals.nodes + tree.totals.pruned;
        let drawn = all - tree.omitted.nodes - tree.omitted.pruned;
        let draws_more = (drawn < all.min(MORE_NODES) && !is_endless)
            .then(|| command(&format!("{arguments} --max-nodes {}", (all + 1).min(MORE_NODES))));
        let pictures = Pictures::default();
        let again = ("This page. Change its input to draw another".into(), command(arguments));
        Briefing { pictures, diagnosis: None, commands: vec![again], draws_more }
    }
}

fn command(arguments: &str) -> String {
    format!("cargo study tree {arguments} --open")
}

fn word(file: &Path) -> String {
    shell_word(&file.display().to_string())
}

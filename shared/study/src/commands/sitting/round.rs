//! The judging of one save, and what is known of it so far.

use super::job::Job;
use super::screen::Screen;
use crate::commands::common::news::News;
use console::style;

#[derive(Default)]
pub struct Round {
    pub job: Option<Job>,
    /// As the footer says it.
    pub verdict: Option<String>,
    /// The command that opens the tree at the mistake.
    pub tree: Option<String>,
    /// The one change that mends it.
    pub change: Option<String>,
    is_rejected: bool,
}

impl Round {
    pub fn is_looking_for_the_mistake(&self) -> bool {
        self.is_rejected && self.job.is_some()
    }

    /// Takes in what the judge has said meanwhile.
    pub fn listen(&mut self, screen: &mut Screen) {
        for news in self.job.as_mut().map(Job::news).unwrap_or_default() {
            match news {
                News::Text(text) => screen.add(&text),
                News::Verdict { rejection: None, .. } => {
                    self.verdict = Some(format!("{}.", style("Accepted").green().bold()));
                }
                News::Verdict { rejection: Some(name), tree } => {
                    self.verdict = Some(format!("{}.", style(name).red().bold()));
                    (self.is_rejected, self.tree) = (true, tree);
                }
                News::Leads { tree, change } => {
                    let leads = [
                        change.as_ref().map(
                            |_| "Try to find it yourself. Press c to be shown it, as a hint.\n",
                        ),
                        tree.as_ref().map(|_| "Press t to see its search on that input.\n"),
                        (!self.is_rejected)
                            .then_some("Press p to copy it for the judge, and n to go on.\n"),
                    ];
                    screen.add(&String::from_iter(leads.into_iter().flatten()));
                    (self.tree, self.change) = (tree, change);
                }
            }
        }
        self.job.take_if(|job| job.is_over);
    }
}

//! What each key and each save does.

use super::desk::Desk;
use super::editing::edit;
use super::job::Job;
use super::picker::{Picked, pick};
use super::round::Round;
use super::screen::Screen;
use crate::commands::common::hints;
use crate::commands::common::news::News;
use crate::commands::common::progress::{readable_problems, remember};
use crate::commands::common::saves::Saves;
use crate::course::Workspace;
use crate::files::write_scratch;
use crate::progress::practice;
use crate::progress::record::Record;
use crate::progress::schedule::{Activity, CHANGE};
use crate::wording::shell_word;
use anyhow::Result;
use console::{Key, style};
use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;
use std::process::ExitCode;

const KEYS: [&str; 7] = ["h hint", "t tree", "e edit", "p copy", "n next", "l list", "q quit"];
const INTERRUPTED: u8 = 130;
const CTRL_D: char = '\x04';
#[cfg(unix)]
const CTRL_Z: char = '\x1a';

pub struct Sitting<'a> {
    workspace: &'a Workspace,
    /// Found once: after cargo has built the tool again, the system no longer tells.
    tool: PathBuf,
    desk: Desk,
    offered_reviews: BTreeSet<String>,
    screen: Screen,
    saves: Saves,
    round: Round,
    /// The commands that keys have started, by what the footer says of each.
    errands: BTreeMap<&'static str, Job>,
}

impl<'a> Sitting<'a> {
    pub fn begin(workspace: &'a Workspace, desk: Desk) -> Result<Sitting<'a>> {
        let mut sitting = Sitting {
            workspace,
            tool: std::env::current_exe()?,
            desk,
            offered_reviews: BTreeSet::new(),
            screen: Screen::default(),
            saves: Saves::default(),
            round: Round::default(),
            errands: BTreeMap::new(),
        };
        let begun = sitting.begin_round(false);
        sitting.show(begun);
        Ok(sitting)
    }

    /// Gives the exit code, if the sitting is over.
    pub fn press(&mut self, key: Key) -> Option<ExitCode> {
        let letter = match key {
            Key::CtrlC => return Some(INTERRUPTED.into()),
            Key::Char(letter) => letter.to_ascii_lowercase(),
            _ => return None,
        };
        let done = match letter {
            'h' => self.hint(),
            'c' => self.reveal_change(),
            't' => self.open_tree(),
            'e' => self.screen.lend(|| edit(&self.desk.file)),
            'p' => self.copy(),
            'n' => self.go_on(),
            'l' => match self.pick() {
                Ok(Picked::Nothing(Key::CtrlC)) => return Some(INTERRUPTED.into()),
                picked => picked.map(drop),
            },
            'q' | CTRL_D => return Some(ExitCode::SUCCESS),
            #[cfg(unix)]
            CTRL_Z => self.screen.lend(pause),
            _ => Ok(()),
        };
        self.show(done);
        None
    }

    /// Looks for a save, and for what the running commands have said.
    pub fn look(&mut self) {
        let done = if self.saves.is_saved() { self.begin_round(true) } else { Ok(()) };
        self.round.listen(&mut self.screen);
        self.errands.retain(|_, job| {
            for news in job.news() {
                if let News::Text(text) = news {
                    self.screen.add(&text);
                }
            }
            !job.is_over
        });
        self.show(done);
    }

    /// Shows the problem afresh, and judges the file if the learner has written in it.
    fn begin_round(&mut self, is_saved: bool) -> Result<()> {
        self.stop_judging();
        let Desk { problem, file, table, target, statement, advice, is_blank } = &self.desk;
        (self.screen, self.saves) = (Screen::default(), Saves::from_now(file, table));
        self.screen.say(statement);
        // After a save, it may no longer be true.
        self.screen.say(if is_saved { "" } else { advice });
        self.screen.say(&hints::read_so_far(&Record::read(self.workspace), problem));
        if is_saved || !is_blank {
            let (file, flag) = (self.desk.file_word(), if is_saved { "" } else { "--uncounted" });
            self.round.job = Some(self.start(&format!("judge {target} {file} --news {flag}"))?);
        }
        Ok(())
    }

    /// With the lock, the judge is not half-way through keeping a verdict.
    fn stop_judging(&mut self) {
        let _lock = self.round.job.is_some().then(|| practice::lock(self.workspace));
        self.round = Round::default();
    }

    fn start(&self, line: &str) -> Result<Job> {
        Job::start(&self.tool, self.workspace, line)
    }

    fn hint(&mut self) -> Result<()> {
        let (hint, _) = hints::give(&self.desk.problem, None)?;
        self.screen.say(&hint);
        Ok(())
    }

    fn reveal_change(&mut self) -> Result<()> {
        if let Some(change) = self.round.change.take() {
            remember(&mut Record::lock(self.workspace), &self.desk.problem, Activity::Hint(CHANGE));
            self.screen.add(&format!("\n{change}"));
        }
        Ok(())
    }

    fn open_tree(&mut self) -> Result<()> {
        let plain = format!("tree {} --file {} --open", self.desk.target, self.desk.file_word());
        self.run_errand("Opening your tree…", &self.round.tree.clone().unwrap_or(plain))
    }

    /// It writes a file too, for a learner who has no clipboard.
    fn copy(&mut self) -> Result<()> {
        let copy = self.workspace.cache().join("paste.rs");
        write_scratch(&copy, "")?;
        let (file, copy) = (self.desk.file_word(), shell_word(&copy.display().to_string()));
        let line = format!("paste {} --file {file} --copy -o {copy}", self.desk.target);
        self.run_errand("Copying…", &line)
    }

    fn run_errand(&mut self, doing: &'static str, line: &str) -> Result<()> {
        self.errands.insert(doing, self.start(line)?);
        self.screen.add("\n");
        Ok(())
    }

    fn go_on(&mut self) -> Result<()> {
        match self.desk.next(self.workspace, &mut self.offered_reviews)? {
            Ok(desk) => {
                self.desk = desk;
                self.begin_round(false)?;
            }
            Err(why_not) => self.screen.say(why_not),
        }
        Ok(())
    }

    fn pick(&mut self) -> Result<Picked> {
        let (workspace, problems) = (self.workspace, readable_problems(self.workspace)?);
        let picked = self.screen.lend(|| pick(workspace, &problems, &self.desk.problem.name))?;
        if let Picked::Problem(index) = picked {
            self.desk = Desk::open(&mut Record::lock(workspace), &problems[index].name, false)?;
            self.begin_round(false)?;
        }
        Ok(picked)
    }

    /// No error ends a sitting. It is shown, and the learner may try something else.
    fn show(&mut self, done: Result<()>) {
        if let Err(error) = done {
            self.screen.say(&format!("error: {error:#}"));
        }
        let (Round { verdict, job, change, .. }, file) = (&self.round, self.desk.file.display());
        let mut status = match (verdict, job) {
            (None, Some(_)) => format!("Judging {file}…"),
            (None, None) => format!("Solve it in {file}. Each save is judged."),
            (Some(verdict), _) if self.round.is_looking_for_the_mistake() => {
                format!("{verdict} Looking for the mistake in {file}…")
            }
            (Some(verdict), _) => format!("{verdict} Each save of {file} is judged."),
        };
        status.extend(self.errands.keys().map(|doing| format!(" {doing}")));
        let keys = KEYS.iter().chain(change.as_ref().map(|_| &"c change"));
        let keys = keys.map(|key| format!("{}{}", style(&key[..1]).bold().cyan(), &key[1..]));
        self.screen.show(&format!("{status}\n{}", Vec::from_iter(keys).join("   ")));
    }
}

impl Drop for Sitting<'_> {
    fn drop(&mut self) {
        self.stop_judging();
    }
}

/// A raw terminal passes Ctrl-Z on as a key, so this does what the terminal would have done.
#[cfg(unix)]
fn pause() -> Result<()> {
    rustix::process::kill_current_process_group(rustix::process::Signal::TSTP)?;
    // Another thread may get the signal, and this one must not read a key before it stops.
    std::thread::sleep(std::time::Duration::from_millis(100));
    Ok(())
}

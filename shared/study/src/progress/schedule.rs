//! What a problem's events add up to: its solves, and when to solve it again.

use crate::course::Judge;
use std::collections::BTreeSet;
use std::time::{Duration, SystemTime};

/// The rule of [`Progress::days_to_wait`], for the learner.
pub const RULE: &str = "\
    The wait starts at 2 days. A solve with no hint and no failed verdict doubles it.\n\
    Any other solve halves it. It stays between 1 and 256 days.";
/// The number of the hint that shows the change which mends an attempt.
pub const CHANGE: usize = 0;
const FIRST_WAIT: u32 = 2;
const SHORTEST_WAIT: u32 = 1;
const LONGEST_WAIT: u32 = 256;
pub const DAY: Duration = Duration::from_secs(24 * 60 * 60);

#[derive(Clone, Copy, Eq, Ord, PartialEq, PartialOrd)]
pub enum Activity {
    Review,
    /// A fresh practice file was written. The judge is given unless it is the problem's first.
    Started(Option<Judge>),
    /// The learner came back to a file that was there.
    Resumed(Option<Judge>),
    Hint(usize),
    Failed,
    Accepted,
    /// A solve of which only the time is known.
    SolvedEarlier,
    /// From now on, `next` keeps to the short route, or no longer does.
    Route {
        is_short: bool,
    },
}

/// What it took to reach Accepted.
#[derive(Clone, Copy)]
pub struct Effort {
    pub failures: usize,
    /// A hint that is read twice counts once.
    pub hints: usize,
}

pub struct Solve {
    pub time: SystemTime,
    pub effort: Option<Effort>,
}

#[derive(Default)]
pub struct Progress {
    /// The oldest first.
    pub solves: Vec<Solve>,
    pub is_in_review: bool,
    /// A try ends at Accepted. What follows is polishing, and does not count until a fresh start.
    pub is_polishing: bool,
    /// Those that were read since this try began.
    pub hints: BTreeSet<usize>,
    failures: usize,
}

impl Progress {
    pub fn add(&mut self, time: SystemTime, event: Activity) {
        match event {
            Activity::Started(_) | Activity::Review => {
                if self.is_polishing {
                    (self.is_polishing, self.hints, self.failures) = (false, BTreeSet::new(), 0);
                }
                self.is_in_review |= matches!(event, Activity::Review) && !self.solves.is_empty();
            }
            Activity::Hint(number) => drop(self.hints.insert(number)),
            Activity::Failed => self.failures += 1,
            Activity::Accepted | Activity::SolvedEarlier if !self.is_polishing => {
                let effort = Effort { failures: self.failures, hints: self.hints.len() };
                let effort = matches!(event, Activity::Accepted).then_some(effort);
                self.solves.push(Solve { time, effort });
                (self.is_polishing, self.is_in_review) = (true, false);
            }
            _ => {}
        }
    }

    pub fn days_to_wait(&self) -> u32 {
        let efforts = self.solves.iter().filter_map(|solve| solve.effort.as_ref());
        efforts.fold(FIRST_WAIT, |days, effort| {
            let is_clean = effort.failures == 0 && effort.hints == 0;
            (if is_clean { days * 2 } else { days / 2 }).clamp(SHORTEST_WAIT, LONGEST_WAIT)
        })
    }

    /// When to review it, if it is solved.
    pub fn due(&self) -> Option<SystemTime> {
        Some(self.solves.last()?.time + DAY * self.days_to_wait())
    }

    pub fn is_due(&self) -> bool {
        self.is_in_review || self.due().is_some_and(|due| due <= SystemTime::now())
    }
}

#[cfg(test)]
mod tests {
    use super::Activity::*;
    use super::*;

    fn after(events: &[Activity]) -> Progress {
        let mut progress = Progress::default();
        events.iter().for_each(|&event| progress.add(SystemTime::UNIX_EPOCH, event));
        progress
    }

    #[test]
    fn a_clean_solve_doubles_the_wait_and_any_other_halves_it() {
        let clean = |times: usize| [Review, Accepted].repeat(times);
        let waits = [
            (vec![SolvedEarlier], 2),
            (clean(1), 4),
            (clean(3), 16),
            (clean(40), 256),
            ([clean(3), vec![Review, Hint(1), Accepted]].concat(), 8),
            ([clean(3), vec![Review, Failed, Failed, Started(None), Accepted]].concat(), 8),
            ([Started(None), Failed, Accepted].repeat(3), 1),
        ];
        for (events, days) in waits {
            assert_eq!(after(&events).due(), Some(SystemTime::UNIX_EPOCH + DAY * days));
        }
        assert_eq!(after(&[Started(None), Hint(1), Failed]).due(), None);
    }

    #[test]
    fn polishing_an_accepted_attempt_is_neither_a_solve_nor_a_failure() {
        let progress = after(&[Accepted, Failed, Hint(1), Accepted, Review, Accepted, Accepted]);
        assert_eq!((progress.solves.len(), progress.days_to_wait()), (2, 8));
    }
}

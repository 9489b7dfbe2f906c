//! What a problem's events add up to: its solves, and when to solve it again.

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
const DAY: Duration = Duration::from_secs(24 * 60 * 60);

#[derive(Clone, Copy)]
pub enum Activity {
    /// A fresh practice file was written.
    Started,
    Review,
    Hint(usize),
    Failed,
    Accepted,
    /// A solve of which only the time is known.
    SolvedEarlier,
}

/// What it took to reach Accepted.
#[derive(Default)]
pub struct Effort {
    pub failures: usize,
    /// A hint that is read twice counts once.
    pub hints: BTreeSet<usize>,
}

pub struct Solve {
    pub time: SystemTime,
    pub effort: Option<Effort>,
}

pub struct Progress {
    /// The oldest first.
    pub solves: Vec<Solve>,
    pub is_in_review: bool,
}

impl Progress {
    /// A try ends at Accepted. What follows is polishing, and does not count until a fresh start.
    pub fn after(events: impl Iterator<Item = (SystemTime, Activity)>) -> Progress {
        let (mut solves, mut is_in_review) = (Vec::new(), false);
        let mut this_try = Some(Effort::default());
        for (time, event) in events {
            match (event, &mut this_try) {
                (Activity::Started | Activity::Review, _) => {
                    this_try.get_or_insert_default();
                    is_in_review |= matches!(event, Activity::Review) && !solves.is_empty();
                }
                (_, None) => {}
                (Activity::Hint(number), Some(effort)) => drop(effort.hints.insert(number)),
                (Activity::Failed, Some(effort)) => effort.failures += 1,
                (Activity::Accepted | Activity::SolvedEarlier, Some(_)) => {
                    let effort = this_try.take().filter(|_| matches!(event, Activity::Accepted));
                    solves.push(Solve { time, effort });
                    is_in_review = false;
                }
            }
        }
        Progress { solves, is_in_review }
    }

    pub fn days_to_wait(&self) -> u32 {
        let efforts = self.solves.iter().filter_map(|solve| solve.effort.as_ref());
        efforts.fold(FIRST_WAIT, |days, effort| {
            let is_clean = effort.failures == 0 && effort.hints.is_empty();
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
        Progress::after(events.iter().map(|&event| (SystemTime::UNIX_EPOCH, event)))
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
            ([clean(3), vec![Review, Failed, Failed, Started, Accepted]].concat(), 8),
            ([Started, Failed, Accepted].repeat(3), 1),
        ];
        for (events, days) in waits {
            assert_eq!(after(&events).due(), Some(SystemTime::UNIX_EPOCH + DAY * days));
        }
        assert_eq!(after(&[Started, Hint(1), Failed]).due(), None);
    }

    #[test]
    fn polishing_an_accepted_attempt_is_neither_a_solve_nor_a_failure() {
        let progress = after(&[Accepted, Failed, Hint(1), Accepted, Review, Accepted, Accepted]);
        assert_eq!((progress.solves.len(), progress.days_to_wait()), (2, 8));
    }
}

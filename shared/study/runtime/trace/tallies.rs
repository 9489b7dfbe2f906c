//! What each call does that may be the finding of a solution: it pushes, prints, adds, sets or
//! returns a value. Each site's deeds are tallied, so that the tool can hold them against the answer.
//! It then orders a second run to mark the sites that agree.

use super::digest::{Digest, is_nothing};
use super::log::{self, SOLUTIONS};
use super::position::{CHOICE, Choice, HAS_HEARD_YES, RUNNING, is_drawn, is_stepping};
use super::values::{json, text, text_up_to};
use super::wishes::{self, ORDERS, order};
use std::cell::Cell;
use std::collections::BTreeMap;
use std::fmt::Debug;
use std::sync::Mutex;
use std::sync::atomic::Ordering::Relaxed;

const LONGEST_DIGESTED: usize = 100_000;
/// Enough to tell a yes from a no.
const LONGEST_VERDICT: usize = 16;

static TALLIES: Mutex<Tallies> =
    Mutex::new(Tallies { sites: BTreeMap::new(), clock: 0, search: 0 });

thread_local! {
    /// The value of the deed that is being done, with its text if that may be shown.
    static OFFERED: Cell<Option<(Digest, Option<String>)>> = const { Cell::new(None) };
}

struct Tallies {
    sites: BTreeMap<usize, Tally>,
    /// Counts the deeds.
    clock: u64,
    /// The clock when the latest first call began.
    search: u64,
}

/// `src/trace/events.rs` says what each field means.
#[derive(Default)]
struct Tally {
    first_calls: u64,
    all: [u64; 2],
    in_first_calls: [u64; 2],
    ones: u64,
    total: i64,
    extremes: Option<[i64; 2]>,
    endings: u64,
    last: Digest,
    last_at: u64,
    earlier_lasts: i64,
    /// For the first site of a group: the choice that last did a deed of the group, and at which site.
    open: (u64, usize),
}

impl Tallies {
    fn of(&mut self, site: usize) -> &mut Tally {
        self.sites.entry(site).or_default()
    }

    fn add(&mut self, site: usize, group: usize, digest: Digest) {
        let choice = CHOICE.get().number;
        let (open_choice, open_site) = std::mem::replace(&mut self.of(group).open, (choice, site));
        if open_choice == choice && open_site != 0 {
            self.of(open_site).endings -= 1;
        }
        self.clock += 1;
        let (clock, search) = (self.clock, self.search);
        let tally = self.of(site);
        let with_it =
            |[times, letters]: [u64; 2]| [times + 1, letters.wrapping_add(digest.letters)];
        tally.all = with_it(tally.all);
        if RUNNING.get().depth == 1 {
            tally.in_first_calls = with_it(tally.in_first_calls);
        }
        tally.ones += u64::from(digest.number == Some(1));
        if let Some(number) = digest.number {
            let [least, most] = tally.extremes.unwrap_or([number; 2]);
            tally.extremes = Some([least.min(number), most.max(number)]);
            tally.total = tally.total.wrapping_add(number);
        }
        tally.endings += 1;
        if tally.last_at <= search {
            tally.earlier_lasts = tally.earlier_lasts.wrapping_add(tally.last.number.unwrap_or(0));
        }
        (tally.last, tally.last_at) = (digest, clock);
    }
}

fn with_tallies(action: impl FnOnce(&mut Tallies)) {
    action(&mut TALLIES.lock().expect("tallying does not panic"))
}

pub(super) fn note_first_call(site: usize) {
    with_tallies(|tallies| {
        tallies.search = tallies.clock;
        tallies.of(site).first_calls += 1;
    });
}

pub(super) fn report_tallies() {
    with_tallies(|tallies| {
        for (site, tally) in &tallies.sites {
            let Tally { first_calls, all, in_first_calls, ones, endings, last_at, .. } = tally;
            let number = tally.last.number.map_or("null".into(), |number| number.to_string());
            let last = format!("{},{number},{last_at},{}", tally.last.letters, tally.earlier_lasts);
            let counts = format!("{first_calls},{all:?},{in_first_calls:?},{ones},{endings}");
            let amounts = format!("{},{:?}", tally.total, tally.extremes.unwrap_or_default());
            log::write(format_args!(r#"{{"tally":[{site},[{counts},{amounts},{last}]]}}"#));
        }
    });
}

/// Takes the value of a deed, which counts once it is [`done`].
pub fn offer(value: &dyn Debug) {
    let digest = Digest::of(&text_up_to(LONGEST_DIGESTED, value));
    OFFERED.set(Some((digest, is_stepping().then(|| text(value)))));
}

/// To add 0, or to return `false`, is no deed.
pub fn offer_unless_nothing(value: &dyn Debug) {
    if is_nothing(&text_up_to(LONGEST_VERDICT, value)) { OFFERED.set(None) } else { offer(value) }
}

/// `result` is what the deed's own code gave: `false` from a set that had the value already.
pub fn done(site: usize, group: usize, result: &dyn Debug) {
    let Some((digest, text)) = OFFERED.take() else { return };
    let depth = RUNNING.get().depth;
    if depth == 0 || text_up_to(LONGEST_VERDICT, result) == "false" {
        return;
    }
    with_tallies(|tallies| tallies.add(site, group, digest));
    match order(site) {
        _ if ORDERS.best.is_some_and(|best| digest.number != Some(best)) => return,
        wishes::ONE_SOLUTION_A_CALL if CHOICE.get().is_solution => {}
        wishes::ONE_SOLUTION_A_CALL | wishes::ONE_SOLUTION_EACH => solution(site),
        wishes::ONE_SOLUTION_EACH_IN_FIRST_CALL if depth == 1 => solution(site),
        wishes::ONE_SOLUTION_EACH_IN_LATER_CALLS if depth > 1 => solution(site),
        wishes::TELL => {}
        wishes::TELL_AND_TAKE => CHOICE.set(Choice { is_taken: true, ..CHOICE.get() }),
        _ => return,
    }
    if let Some(text) = text {
        log::write(format_args!(r#"{{"did":[{site},{}]}}"#, json(&text)));
    }
}

fn solution(site: usize) {
    CHOICE.set(Choice { is_solution: true, ..CHOICE.get() });
    if is_drawn() {
        log::write(format_args!(r#"{{"solution":{site}}}"#));
    }
    SOLUTIONS.fetch_add(1, Relaxed);
}

/// Takes what a turn of the loop gives back. Unless that is nothing, the turn is not pruned.
pub fn gives_back(value: &dyn Debug) {
    if !is_nothing(&text_up_to(LONGEST_VERDICT, value)) {
        CHOICE.set(Choice { is_taken: true, ..CHOICE.get() });
    }
}

/// Takes the result of a call that answers yes or no. A yes that no deeper call gave is a deed.
pub fn decided(site: usize, result: &dyn Debug) {
    let result = text_up_to(LONGEST_VERDICT, result);
    let is_yes = ["true", "Some(", "Ok(", "Break("].iter().any(|yes| result.starts_with(yes));
    let is_own = is_yes && !HAS_HEARD_YES.get();
    HAS_HEARD_YES.set(is_yes);
    if !is_yes {
        return;
    }
    with_tallies(|tallies| {
        let tally = tallies.of(site);
        tally.all[0] += u64::from(is_own);
        tally.in_first_calls[0] += u64::from(RUNNING.get().depth == 1);
    });
    if is_own && order(site) == wishes::ONE_SOLUTION_A_CALL {
        solution(site);
    }
    if is_own && CHOICE.get().is_solution {
        log::stop_here();
    }
}

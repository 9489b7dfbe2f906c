//! Holding what a run's calls did against its answer.

use super::answer::Answer;
use super::events::{Bag, Tally};
use super::sites::{Act, Deed};
use std::collections::BTreeMap;

/// The calls in which a deed is a solution.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum WhichCalls {
    #[default]
    All,
    /// It makes whole answers from the parts that deeper calls return.
    First,
    /// The first call counts the empty choice, and the answer leaves that out.
    Later,
}

/// What the values of the marked deeds are.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Reading {
    #[default]
    Answers,
    /// The very items of the answer.
    Items,
    /// Pieces of text, which together make one answer for each call.
    Text,
    /// What the callers build their answers on, such as an empty list.
    Seeds,
    /// Numbers that add up to the answer.
    Amounts,
    /// Results, of which only the best is the answer.
    Best(i64),
}

/// How a group's deeds agree with the answer, from the surest way to the least.
#[derive(Clone, Copy, Eq, Ord, PartialEq, PartialOrd)]
enum Agreement {
    /// What it recorded is the answer's items, or all that was printed.
    Items,
    /// It added 1 as many times as the answer says.
    Count,
    /// The last value that it set is the answer.
    Last,
    /// One call's yes went up to the first call.
    Yes,
    /// It recorded as many items as the answer has, in another form.
    Length,
    /// Its numbers add up to the answer, or the best of them is the answer.
    Numbers,
}

/// Deeds that gather in one place, and may together be the solutions.
#[derive(Clone)]
pub struct Group<'a> {
    deeds: Vec<(usize, &'a Deed, Tally)>,
    pub calls: WhichCalls,
}

/// The groups that agree best with the answer.
pub fn confirmed<'a>(
    groups: &'a [Group],
    answer: &Answer,
) -> Option<(Vec<&'a Group<'a>>, Reading)> {
    // What the search itself prints may be for debugging, and the rest the answer.
    let prints = groups.iter().filter(|group| group.has_prints()).map(Group::bag);
    let rests =
        answer.printed.into_iter().flat_map(|all| prints.clone().map(move |it| all.without(it)));
    let answer = &Answer { lists: rests.chain(answer.lists.clone()).collect(), ..answer.clone() };
    let mut agreeing: Vec<(Agreement, Reading, &Group)> = (groups.iter())
        .filter_map(|group| group.agreement(answer).map(|(how, reading)| (how, reading, group)))
        .collect();
    // The right number of items may be chance, if base cases also gather something else.
    let has_rival = |group: &Group| {
        let gathers = |other: &&Group| matches!(other.deed().act, Act::Push | Act::CallBack);
        let mut rivals =
            groups.iter().filter(gathers).filter(|it| it.deed().group != group.deed().group);
        rivals.any(|it| {
            it.is_in_leaves() && it.bag().count > 0 && it.bag().count != group.bag().count
        })
    };
    agreeing.retain(|&(how, _, group)| how != Agreement::Length || !has_rival(group));
    // A base case is the likelier place, and a returned count is likelier than a second counter.
    let rank = |&(how, _, group): &(Agreement, Reading, &Group)| {
        let (is_later, is_in_leaves) = (group.calls == WhichCalls::Later, group.is_in_leaves());
        let is_likely = how == Agreement::Yes || how < Agreement::Yes && is_in_leaves;
        let is_second_counter = how == Agreement::Count && !group.deed().variable.is_empty();
        (is_later, !is_likely, how, !is_in_leaves, is_second_counter)
    };
    let surest = agreeing.iter().map(rank).min();
    agreeing.retain(|found| Some(rank(found)) == surest);
    // A best that was known before the search may never be beaten.
    let is_unbeaten =
        |it: &Group| it.deed().is_compared && it.deed().act == Act::Set && it.bag().count == 0;
    match agreeing[..] {
        [] if answer.is_nothing || groups.iter().all(is_unbeaten) => {
            none_found(groups).map(|unused| (unused, Reading::Answers))
        }
        // One of two counters that agree by chance may be of the prunes.
        [] | [(Agreement::Count, ..), _, ..] => None,
        [(Agreement::Last, reading, _), ..] => {
            Some((agreeing.iter().map(|it| it.2).collect(), reading))
        }
        [(_, reading, first), ..] => Some((vec![first], reading)),
    }
}

/// An answer of none agrees with a place that would record one, and was never reached.
fn none_found<'a>(groups: &'a [Group]) -> Option<Vec<&'a Group<'a>>> {
    let (unused, used): (Vec<&Group>, Vec<&Group>) = groups
        .iter()
        .filter(|it| it.calls != WhichCalls::Later)
        .partition(|group| group.bag().count == 0);
    let is_silent = used.iter().all(|group| !group.is_in_leaves());
    (is_silent && !unused.is_empty()).then_some(unused)
}

pub fn groups<'a>(
    deeds: impl Iterator<Item = (usize, &'a Deed)>,
    tallies: &BTreeMap<usize, Tally>,
) -> Vec<Group<'a>> {
    let mut by_number: BTreeMap<usize, Vec<(usize, &Deed, Tally)>> = BTreeMap::new();
    for (site, deed) in deeds {
        let tally = tallies.get(&site).copied().unwrap_or_default();
        by_number.entry(deed.group).or_default().push((site, deed, tally));
    }
    let mut groups = Vec::new();
    for deeds in by_number.into_values() {
        let mut group = Group { deeds, calls: WhichCalls::All };
        // A returned list is passed up from the base cases, or else is made whole by the first call.
        if group.deed().act == Act::Push && group.deed().variable.is_empty() {
            let builds = group.deeds.iter().any(|(_, deed, _)| deed.is_in_turn || !deed.is_in_leaf);
            groups.extend(builds.then(|| Group { calls: WhichCalls::First, ..group.clone() }));
            group.deeds.retain(|(_, deed, _)| deed.is_in_leaf);
        } else if group.deed().act == Act::Add && !group.deed().is_in_turn {
            let has_empty =
                group.tallies().map(|tally| tally.in_first_calls.count).sum::<u64>() == 1;
            groups.extend(has_empty.then(|| Group { calls: WhichCalls::Later, ..group.clone() }));
        }
        groups.push(group);
    }
    groups.retain(|it| {
        !it.deeds.is_empty() && it.deeds.iter().all(|(_, deed, _)| deed.may_be_solution)
    });
    groups
}

impl Group<'_> {
    fn deed(&self) -> &Deed {
        self.deeds[0].1
    }

    pub fn sites(&self) -> impl Iterator<Item = usize> {
        self.deeds.iter().map(|(site, ..)| *site)
    }

    fn tallies(&self) -> impl Iterator<Item = &Tally> {
        self.deeds.iter().map(|(.., tally)| tally)
    }

    fn is_in_leaves(&self) -> bool {
        self.deeds.iter().all(|(_, deed, _)| deed.is_in_leaf)
    }

    fn bag(&self) -> Bag {
        let of_calls = |tally: &Tally| match self.calls {
            WhichCalls::All => tally.all,
            WhichCalls::First => tally.in_first_calls,
            WhichCalls::Later => tally.all.without(tally.in_first_calls),
        };
        self.tallies().map(of_calls).sum()
    }

    fn has_prints(&self) -> bool {
        self.deeds.iter().any(|(_, deed, _)| matches!(deed.act, Act::Print { .. }))
    }

    fn agreement(&self, answer: &Answer) -> Option<(Agreement, Reading)> {
        let count = Some(self.bag().count).filter(|&count| count > 0)?;
        let (how, agrees) = match self.deed().act {
            Act::Push | Act::Print { .. } | Act::CallBack => return self.agreement_as_list(answer),
            Act::Add if self.tallies().all(|tally| tally.ones == tally.all.count) => {
                (Agreement::Count, answer.counts.contains(&count))
            }
            Act::Add => return self.reading_as_numbers(answer).map(|it| (Agreement::Numbers, it)),
            Act::Set => (Agreement::Last, self.ends_with(answer)),
            Act::Decide => {
                let heard: Bag = self.tallies().map(|tally| tally.in_first_calls).sum();
                let is_as_long = |list: &Bag| list.count == count || answer.printed.is_some();
                let fits = count == 1 || answer.lists.iter().all(is_as_long);
                (Agreement::Yes, heard.count == count && fits && !answer.is_nothing)
            }
            Act::Reach => return None,
        };
        agrees.then_some((how, Reading::Answers))
    }

    fn reading_as_numbers(&self, answer: &Answer) -> Option<Reading> {
        let is_answer = |number: &i64| answer.values.iter().any(|it| it.number == Some(*number));
        let used = || self.tallies().filter(|tally| tally.all.count > 0);
        if self.deed().is_compared {
            let ends = || used().flat_map(|tally| tally.extremes);
            return ends().min().into_iter().chain(ends().max()).find(is_answer).map(Reading::Best);
        }
        let total = used().fold(0, |sum: i64, tally| sum.wrapping_add(tally.total));
        let is_sum = self.calls == WhichCalls::All && self.is_in_leaves() && is_answer(&total);
        is_sum.then_some(Reading::Amounts)
    }

    fn agreement_as_list(&self, answer: &Answer) -> Option<(Agreement, Reading)> {
        let (bag, is_result) = (self.bag(), self.deed().variable.is_empty());
        let has_items = !self.has_prints();
        // Every solution is printed in the same way. A debug print among them ends elsewhere.
        let endings: Vec<u64> = self.tallies().map(|it| it.endings).filter(|&it| it > 0).collect();
        let printed = answer.printed.filter(|_| endings.len() == 1 && !is_result);
        // One printed number is a count, and not a list of one.
        let lists = answer.lists.iter().filter(|list| list.count > 1 || answer.counts.is_empty());
        let counts = answer.counts.iter().copied().filter(|_| self.deed().is_measured);
        let mut lengths = lists.map(|list| list.count).chain(counts);
        if has_items && answer.lists.contains(&bag) {
            Some((Agreement::Items, Reading::Items))
        } else if printed.is_some_and(|all| all.letters == bag.letters) {
            Some((Agreement::Items, Reading::Text))
        } else if has_items && lengths.any(|length| length == bag.count) {
            let is_seed = is_result && self.calls == WhichCalls::All;
            Some((Agreement::Length, if is_seed { Reading::Seeds } else { Reading::Answers }))
        } else {
            printed
                .filter(|all| all.count == endings[0])
                .map(|_| (Agreement::Length, Reading::Text))
        }
    }

    /// Whether the last value is the answer, or the last values of several searches add up to it.
    fn ends_with(&self, answer: &Answer) -> bool {
        let Some(last) = self.tallies().max_by_key(|tally| tally.last_at) else { return false };
        let sum = last.last_number.map(|number| number.wrapping_add(last.earlier_lasts));
        let is_answer = answer.values.iter().any(|value| match (value.number, last.last_number) {
            (Some(wanted), Some(number)) => wanted == number || Some(wanted) == sum,
            _ => value.letters == last.last_letters,
        });
        is_answer && (self.deed().is_compared || !answer.is_nothing)
    }
}

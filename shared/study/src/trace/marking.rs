//! Choosing which deeds are a run's solutions: the source suggests, and the run's own answer decides.

use super::agreement::{Reading, WhichCalls, confirmed, groups};
use super::answer::Answer;
use super::events::Tally;
use super::sites::{Act, Deed, Plan};
use std::collections::{BTreeMap, BTreeSet};

#[derive(Clone, Default, PartialEq)]
pub struct Marking {
    /// The recursions that ran.
    called: BTreeSet<usize>,
    /// The deeds that are solutions.
    pub sites: BTreeSet<usize>,
    pub reading: Reading,
    pub calls: WhichCalls,
}

/// `answer` is `None` if the run failed.
pub fn choose(plan: &Plan, tallies: &BTreeMap<usize, Tally>, answer: Option<&Answer>) -> Marking {
    let was_called = |site: &usize| tallies.get(site).is_some_and(|tally| tally.first_calls > 0);
    let called = plan.functions().map(|(site, _)| site).filter(was_called);
    let called = called.map(|site| plan.sites[site].recursion).collect();
    let unknown = Marking { called, ..Marking::default() };
    let by_hand: BTreeSet<usize> =
        unknown.deeds(plan).filter(|(_, deed)| deed.is_by_hand).map(|(site, _)| site).collect();
    if !by_hand.is_empty() {
        return Marking { sites: by_hand, ..unknown };
    }
    let groups = groups(unknown.deeds(plan), tallies);
    let Some((marked, reading)) = answer.and_then(|answer| confirmed(&groups, answer)) else {
        return unknown;
    };
    let sites = marked.iter().flat_map(|group| group.sites()).collect();
    Marking { sites, reading, calls: marked[0].calls, ..unknown }
}

impl Marking {
    pub fn is_known(&self) -> bool {
        !self.sites.is_empty()
    }

    /// The recursions that are searches. The others have calls, base cases and results.
    pub fn searches(&self, plan: &Plan) -> BTreeSet<usize> {
        let choosers = plan.functions().filter(|(_, it)| it.makes_choices).map(|(site, _)| site);
        choosers.chain(self.sites.iter().copied()).map(|site| plan.sites[site].recursion).collect()
    }

    /// Where answers are built on the way up, a call that returns nothing may still be a part of one.
    /// So may one that gives 0 to a sum or a `max`.
    pub fn knows_dead_ends(&self) -> bool {
        self.is_known()
            && self.calls != WhichCalls::First
            && !matches!(self.reading, Reading::Amounts | Reading::Best(_))
    }

    /// For a run that did not bear it out.
    pub fn withdrawn(self) -> Marking {
        Marking { called: self.called, ..Marking::default() }
    }

    fn deeds<'a>(&self, plan: &'a Plan) -> impl Iterator<Item = (usize, &'a Deed)> {
        plan.deeds().filter(|(site, _)| self.called.contains(&plan.sites[*site].recursion))
    }

    /// The variables that gather the answers. The tree shows those, so here they would be only noise.
    pub fn hidden<'a>(&self, plan: &'a Plan) -> Vec<&'a str> {
        let gathers = |&(site, deed): &(usize, &Deed)| {
            let is_likely =
                if self.is_known() { self.sites.contains(&site) } else { deed.is_in_leaf };
            is_likely && !matches!(deed.act, Act::Add | Act::Set)
        };
        self.deeds(plan).filter(gathers).map(|(_, deed)| &*deed.variable).collect()
    }

    /// The variables that hold the best answer so far.
    pub fn best(&self, plan: &Plan) -> BTreeSet<String> {
        let marked = self.sites.iter().filter_map(|&site| plan.deed(site));
        marked
            .filter(|deed| deed.is_compared && deed.act == Act::Set)
            .map(|deed| deed.variable.clone())
            .collect()
    }

    /// The variables that gather or count something, and are no part of a state.
    pub fn tallies(&self, plan: &Plan) -> BTreeSet<String> {
        let is_tally = |&(site, deed): &(usize, &Deed)| {
            let is_number = matches!(deed.act, Act::Add | Act::Set);
            self.sites.contains(&site) || deed.is_in_leaf || is_number && !deed.is_in_turn
        };
        let tallies = self.deeds(plan).filter(is_tally).map(|(_, deed)| &deed.variable);
        let called =
            plan.functions().filter(|(site, _)| self.called.contains(&plan.sites[*site].recursion));
        tallies.chain(called.flat_map(|(_, function)| &function.memos)).cloned().collect()
    }
}

//! Finding, in a run that did not end, the turn or the call that repeats.

use super::events::{Event, Texts};
use super::sites::{Act, Line, Plan};
use std::collections::BTreeMap;

const LONGEST_VALUE: usize = 28;
const MOST_VALUES: usize = 4;
/// Something out of sight may be changing, so one repeat of a turn is not enough.
const SURE_TURNS: usize = 3;

pub struct Cycle {
    /// The event at which it first repeats.
    pub event: usize,
    pub site: usize,
    pub texts: Texts,
    pub sentence: String,
}

#[derive(Default)]
struct OpenCall {
    texts: BTreeMap<String, String>,
    /// Its first line, and its variables there.
    entry: Option<(usize, Texts)>,
    /// For the head of each loop: its latest variables, and the events that had them in a row.
    turns: BTreeMap<usize, (Texts, Vec<usize>)>,
    cycle: Option<Cycle>,
}

/// Only a call that never returned is searched, as any other has left its loops.
pub fn find(plan: &Plan, events: &[Event]) -> Option<Cycle> {
    // Answers and counts pile up while all else repeats.
    let tallies = plan.deeds().filter(|(_, deed)| deed.is_in_leaf || deed.act == Act::Add);
    let tallies: Vec<&String> = tallies.map(|(_, deed)| &deed.variable).collect();
    let mut open: Vec<OpenCall> = Vec::new();
    for (at, event) in events.iter().enumerate() {
        let (site, changes) = match event {
            Event::Line(site, changes) | Event::Inner(site, changes) => (*site, changes),
            Event::Call(_) | Event::Resume(_) => {
                open.push(OpenCall::default());
                continue;
            }
            _ => {
                open.pop_if(|_| matches!(event, Event::Return(_)));
                continue;
            }
        };
        let (Some(line), Some((call, callers))) = (plan.line(site), open.split_last_mut()) else {
            continue;
        };
        let mut texts = changes.clone();
        if let Event::Line(..) = event {
            call.texts.extend(texts);
            let seen = |name: &String| Some((name.clone(), call.texts.get(name)?.clone()));
            texts = line.variables.iter().filter_map(seen).collect();
            // An inner loop is over once its call goes on.
            call.cycle.take_if(|cycle| matches!(events[cycle.event], Event::Inner(..)));
        }
        texts.retain(|(name, _)| !tallies.contains(&name));
        if call.cycle.is_none() {
            call.cycle = call.repeat((at, site), line, texts, callers);
        }
    }
    open.into_iter().find_map(|call| call.cycle)
}

impl OpenCall {
    fn repeat(
        &mut self,
        (at, site): (usize, usize),
        line: &Line,
        texts: Texts,
        callers: &[OpenCall],
    ) -> Option<Cycle> {
        let (event, what) = if self.entry.is_none() {
            self.entry = Some((site, texts.clone()));
            match callers.iter().rev().position(|caller| caller.entry == self.entry)? {
                0 => (at, "This call repeats its caller"),
                _ => (at, "This call repeats one that is still running"),
            }
        } else if line.is_loop_head {
            let (latest, turns) = self.turns.entry(site).or_default();
            if std::mem::replace(latest, texts.clone()) != texts {
                turns.clear();
            }
            turns.push(at);
            (*turns.get(1).filter(|_| turns.len() >= SURE_TURNS)?, "This turn of the loop repeats")
        } else {
            return None;
        };
        let is_whole = texts.iter().all(|(_, text)| !text.contains(['?', '…']));
        let short = texts.iter().filter(|(_, text)| text.len() <= LONGEST_VALUE);
        let values: Vec<String> = short.map(|(name, text)| format!("`{name} = {text}`")).collect();
        let values = values[values.len().saturating_sub(MOST_VALUES)..].join(", ");
        let with = if values.is_empty() { "" } else { ", with " };
        let sentence = format!("{what}{with}{values}.");
        is_whole.then_some(Cycle { event, site, texts, sentence })
    }
}

//! Following solutions and what they record, or else the bare facts of what each call did.

use super::{Find, Replay};
use crate::trace::agreement::{Reading, WhichCalls};
use crate::trace::labels;
use crate::trace::model::{Step, StepKind};
use crate::trace::sites::{Act, Deed};
use crate::trace::value::{Value, unquoted};
use crate::wording::{one_line, shorten};

const LONGEST_FACT: usize = 60;

impl Replay<'_> {
    /// A turn of the loop may count the choice that it makes, before its call or after it. The
    /// solution is then that call. Each solution adds an entry to its node's `finds`.
    pub(super) fn solution(&mut self, site: usize) {
        self.counted.solutions += 1;
        let is_for_choice = self.plan.deed(site).is_some_and(|deed| deed.is_in_turn)
            && self.marking.calls == WhichCalls::All;
        let mut find = Find::default();
        let node = match self.frame.turn.child.filter(|_| is_for_choice) {
            Some((child, first_step)) => {
                let step = Step::new(StepKind::Solution, child, self.steps[first_step].line);
                self.insert_step(first_step + 1, step);
                child
            }
            None => {
                let frame = &mut self.frame;
                frame.turn.early_solutions += usize::from(is_for_choice);
                find.seen = Some(frame.now.clone());
                find.last = is_for_choice.then(|| frame.choice());
                self.step(StepKind::Solution).node
            }
        };
        self.nodes[node].finds.push(find);
        self.frame.solution = Some(node);
    }

    /// Moves to a call that has just begun the solutions that its turn has recorded. Says how many.
    pub(super) fn hand_down_solutions(&mut self, child: usize) -> usize {
        let (parent, count) =
            (self.frame.node, std::mem::take(&mut self.frame.turn.early_solutions));
        let line = self.steps.last().and_then(|call| call.line);
        let finds = &mut self.nodes[parent].finds;
        let handed = finds.split_off(finds.len() - count).into_iter();
        self.nodes[child].finds = handed.map(|it| Find { seen: None, last: None, ..it }).collect();
        for _ in 0..count {
            let is_it = |step: &Step| step.kind == StepKind::Solution && step.node == parent;
            let at = self.steps.iter().rposition(is_it).expect("it was a step");
            let changes = self.steps.remove(at).set;
            if let Some(next) = self.steps[at..].iter_mut().find(|step| step.kind == StepKind::Line)
            {
                let is_older = |(name, _): &(_, _)| next.set.iter().all(|newer| newer.0 != *name);
                let older: Vec<_> = changes.into_iter().filter(is_older).collect();
                next.set.extend(older);
            }
            self.steps.push(Step::new(StepKind::Solution, child, line));
            self.frame.solution = Some(child);
        }
        count
    }

    pub(super) fn did(&mut self, site: usize, value: &str) {
        let Some(deed) = self.plan.deed(site) else { return };
        if !self.marking.is_known() {
            return self.fact(deed, value);
        }
        let is_whole_state = self.drawn().function.is_some_and(|(_, it)| it.is_in_helper_crate);
        let reading = self.marking.reading;
        let Some(node) = self.frame.solution else { return };
        let (text, glue) = match (deed.act, reading) {
            (Act::Print { ends_line }, _) => {
                (unquoted(value) + if ends_line { "\n" } else { "" }, "")
            }
            (Act::Push, Reading::Text) => (unquoted(value), ""),
            // That is in the variables already.
            (Act::CallBack, _) if is_whole_state => return,
            (Act::Push | Act::CallBack, Reading::Items | Reading::Answers)
                if value != "\"\"" || deed.act == Act::Push =>
            {
                (Value::parse(value).to_string(), ", ")
            }
            (Act::Set, _) if deed.candidate.is_some() => {
                (labels::values(deed.candidate.as_slice(), &self.frame.now).concat(), ", ")
            }
            (Act::Set, _) => (labels::assignment(&deed.variable, &Value::parse(value)), ", "),
            _ => return,
        };
        let is_number = value.parse::<f64>().is_ok() || value == "true" || deed.is_compared;
        if let Some(Find { solution, .. }) = self.nodes[node].finds.last_mut() {
            solution.recorded += if solution.recorded.is_empty() { "" } else { glue };
            solution.recorded += &text;
            solution.is_answer |= !is_number || matches!(reading, Reading::Items | Reading::Text);
        }
    }

    fn fact(&mut self, Deed { act, variable, .. }: &Deed, value: &str) {
        let brief = |text: &str| shorten(&one_line(text.trim_end()), LONGEST_FACT);
        let shown = brief(&Value::parse(value).to_string());
        let mut is_continued = false;
        let text = match *act {
            Act::Print { ends_line } => {
                let printed = &mut self.frame.printed;
                is_continued = !printed.is_empty();
                *printed += &unquoted(value);
                let text = match brief(printed) {
                    nothing if nothing.is_empty() => "printed an empty line".into(),
                    line => format!("printed `{line}`"),
                };
                if ends_line || printed.ends_with('\n') {
                    printed.clear();
                }
                text
            }
            Act::Push => format!("pushed `{shown}` to `{variable}`"),
            Act::Add => format!("added `{shown}` to `{variable}`"),
            Act::Set => format!("set `{variable}` to `{shown}`"),
            Act::CallBack => format!("called `{variable}`"),
            Act::Decide | Act::Reach => return,
        };
        let is_print = matches!(act, Act::Print { .. });
        let follows_print = std::mem::replace(&mut self.frame.has_just_printed, is_print);
        let facts = &mut self.drawn().node.facts;
        facts.pop_if(|_| is_continued && follows_print);
        facts.push(text.clone());
        self.step(StepKind::Fact).text = Some(text);
    }
}

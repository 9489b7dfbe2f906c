//! Going through a recorded run again, with the variables that each step shows.

use super::grids::input_variables;
use crate::course::{Form, Input};
use crate::trace::model::{Node, Step, StepKind, Tree};
use crate::trace::value::Value;
use crate::trace::variables::Variables;
use std::rc::Rc;
use std::sync::Arc;

/// The name under which a call's depth stands among its variables.
pub const DEPTH: &str = "call.depth";

pub struct Playback<'a> {
    pub tree: &'a Tree,
    /// In depth-first order, as the steps number them.
    pub nodes: Vec<&'a Node>,
    pub parents: Vec<Option<usize>>,
    /// The input, as variables.
    pub input: Rc<Variables>,
}

pub struct Sight<'a> {
    pub step: &'a Step,
    /// The node of the running call.
    pub call: usize,
    /// That call's variables, with what an inner line has done to them.
    pub now: Rc<Variables>,
    /// As they were when it made this call.
    pub caller: Option<Rc<Variables>>,
}

impl<'a> Playback<'a> {
    pub fn of(tree: &'a Tree, form: &Form, input: &Input) -> Playback<'a> {
        let (nodes, parents) = tree.nodes().into_iter().unzip();
        Playback { tree, nodes, parents, input: input_variables(&form.interface, input).into() }
    }

    /// The first call's variables.
    pub fn first(&self) -> Option<Rc<Variables>> {
        self.sights().next().filter(|first| !first.step.set.is_empty()).map(|first| first.now)
    }

    pub fn sights(&self) -> impl Iterator<Item = Sight<'a>> {
        let mut calls: Vec<Option<Rc<Variables>>> = vec![None; self.nodes.len()];
        let mut view = InnerView::default();
        self.tree.steps.iter().map(move |step| {
            let pruner = self.parents[step.node].filter(|_| step.kind == StepKind::Prune);
            let call = pruner.unwrap_or(step.node);
            let caller = self.parents[call].and_then(|parent| calls[parent].clone());
            let now = calls[call].get_or_insert_with(|| {
                let above = caller.as_ref().and_then(|caller| caller.get(DEPTH)?.index());
                let depth = Value::Text(above.map_or(0, |depth| depth + 1).to_string());
                Rc::new(Variables(vec![(DEPTH.into(), depth.into())]))
            });
            for (name, value) in &step.set {
                set(Rc::make_mut(now), name, value.as_ref());
            }
            Sight { step, call, now: view.at(step, now), caller }
        })
    }

    /// The call that this line is about to make, or whose choice it is about to take back.
    pub fn call_beside(&self, index: usize) -> Option<usize> {
        let steps = &self.tree.steps;
        // A helper's first line has changed nothing yet.
        let index = index - usize::from(steps[index].kind == StepKind::Inner);
        let step = steps.get(index).filter(|step| step.kind == StepKind::Line)?;
        if let Some(next) = steps.get(index + 1).filter(|next| next.kind == StepKind::Call) {
            return Some(next.node);
        }
        let last = steps[..index].last().filter(|last| last.kind == StepKind::Return)?;
        let calling = steps[..index].iter().rfind(|earlier| earlier.node == step.node)?;
        (calling.line < step.line).then_some(last.node)
    }
}

/// A call's variables while its inner lines run.
#[derive(Default)]
struct InnerView<'a> {
    now: Option<Rc<Variables>>,
    helper: Option<&'a str>,
    /// The helper's name for each of the call's lists that it was given.
    aliases: Vec<(Arc<str>, Arc<str>)>,
}

impl<'a> InnerView<'a> {
    fn at(&mut self, step: &'a Step, call: &Rc<Variables>) -> Rc<Variables> {
        let Some(Variables(locals)) = step.locals.as_ref().filter(|_| !step.is_below) else {
            *self = InnerView::default();
            return call.clone();
        };
        let now = Rc::make_mut(self.now.get_or_insert_with(|| call.clone()));
        let helper = step.helper.as_deref();
        if std::mem::replace(&mut self.helper, helper) != helper {
            let alias = |(local, value): &(Arc<str>, Arc<Value>)| {
                let mut same = now.0.iter().filter(|(_, own)| own == value);
                let (own, _) = same.next().filter(|_| !value.items().is_empty())?;
                (own == local || same.next().is_none()).then(|| (local.clone(), own.clone()))
            };
            self.aliases = locals.iter().filter_map(alias).collect();
        }
        for (local, value) in locals {
            let alias = self.aliases.iter().find(|(name, _)| name == local).map(|(_, own)| own);
            if let Some(own) = if helper.is_some() { alias } else { Some(local) } {
                set(now, own, Some(value));
            }
        }
        self.now.clone().unwrap_or_default()
    }
}

fn set(variables: &mut Variables, name: &Arc<str>, value: Option<&Arc<Value>>) {
    match (variables.0.iter().position(|(known, _)| known == name), value) {
        (Some(at), Some(value)) => variables.0[at].1 = value.clone(),
        (Some(at), None) => drop(variables.0.remove(at)),
        (None, value) => variables.0.extend(value.map(|value| (name.clone(), value.clone()))),
    }
}

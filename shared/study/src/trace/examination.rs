//! A closer look at an attempt that has failed: its tree, and the choices that it does not put back.

use super::instrument::Detail;
use super::model::{Leftover, Tree};
use super::orders::{Caps, Orders};
use super::search::Search;
use super::tracer::Tracer;
use crate::bundle::Source;
use crate::course::Input;
use crate::run::Outcome;
use anyhow::Result;

/// The first steps are the same whatever the cap, so they are also those of the page.
const CAPS: Caps = Caps { max_nodes: 2000, depth: None };

pub struct Examination<'a> {
    search: &'a Search<'a>,
    tracer: Tracer<'a>,
    pub tree: Tree,
}

impl<'a> Search<'a> {
    pub fn examine(&'a self, source: Source) -> Result<Examination<'a>> {
        let mut tracer = self.tracer(source, Detail::Undoing)?;
        let tree = tracer.record(&self.input, self.limits, CAPS)?;
        Ok(Examination { search: self, tracer, tree })
    }
}

impl Examination<'_> {
    /// Runs the attempt again, with the probes putting these choices back for it.
    pub fn run_restoring(&self, choices: &[&Leftover], input: &Input) -> Result<Outcome> {
        let sites: Vec<usize> = choices.iter().map(|choice| choice.site).collect();
        let orders = Orders { restored: &sites, ..Orders::default() };
        Ok(self.tracer.run(input, self.search.limits, &orders)?.outcome)
    }
}

//! Building a solution with its probes, and running it.

use super::cycles::{self, Cycle};
use super::events::{self, Event, Headway};
use super::instrument::{Instrumented, Options};
use super::lifetime::with_log;
use super::orders::Orders;
use super::sites::Plan;
use crate::bundle;
use crate::course::{Input, Interface, Workspace};
use crate::errors::CompileError;
use crate::run::{Compiler, Limits, Outcome};
use crate::run::{Profile, Solver, Verdict, with_harness};
use crate::source::{Code, Origin};
use anyhow::Result;
use include_dir::{Dir, include_dir};
use std::cell::{OnceCell, RefCell};

/// Most searches that people draw end long before an optimised build would.
const UNOPTIMISED_SECONDS: f64 = 0.5;
const QUICK: Profile = Profile { cap_lints: true, ..Profile::QUICK };

static RUNTIME: Dir = include_dir!("$CARGO_MANIFEST_DIR/runtime/trace");

/// What a tracer is built from.
#[derive(Clone)]
pub struct Recipe<'a> {
    pub workspace: &'a Workspace,
    pub interface: &'a Interface,
    pub compiler: Compiler,
    pub solution: Code,
    pub options: Options,
}

pub struct Tracer<'a> {
    pub recipe: Recipe<'a>,
    /// The text that was compiled.
    pub program: Code,
    pub plan: Plan,
    /// A run that is slow or overflows changes this, for itself and for the later ones.
    build: RefCell<(Profile, Solver<'a>)>,
    /// Where arithmetic first overflowed. From then on it wraps, as it does on the judges.
    pub overflow: OnceCell<Option<Origin>>,
}

/// A run, and all that it reported.
pub struct TracedRun {
    pub outcome: Outcome,
    pub events: Vec<Event>,
    /// The events end where this first repeats.
    pub cycle: Option<Cycle>,
}

impl TracedRun {
    fn of(outcome: Outcome, plan: &Plan) -> TracedRun {
        let events = events::read(&outcome.run.file("trace.jsonl"));
        let mut run = TracedRun { outcome, events, cycle: None };
        run.cycle = run.is_endless().then(|| cycles::find(plan, &run.events)).flatten();
        run.cycle.iter().for_each(|cycle| run.events.truncate(cycle.event + 1));
        run
    }

    /// The latest that it reported.
    pub fn headway(&self) -> Headway {
        let reported = self.events.iter().rev().find_map(|event| match *event {
            Event::Progress(headway) => Some(headway),
            _ => None,
        });
        reported.unwrap_or_default()
    }

    /// Whether it had to be stopped.
    pub fn is_endless(&self) -> bool {
        self.outcome.answer.as_ref().is_err_and(|failure| failure.verdict != Verdict::RuntimeError)
            || self.events.iter().any(|event| matches!(event, Event::TooDeep(..)))
            || self.cycle.is_some()
    }
}

impl<'a> Recipe<'a> {
    pub fn build(self) -> Result<Tracer<'a>> {
        let Recipe { workspace, interface, ref solution, .. } = self;
        let options = Options { prints_answers: interface.is_program(), ..self.options };
        let solution = bundle::with_helpers(workspace, solution.clone())?;
        let mut probed = Instrumented::of(&solution, options);
        loop {
            let program = with_log(with_harness(interface, probed.code()));
            let program = program.then("extern crate study_trace;".into());
            let error = match self.compile(&program, QUICK) {
                Ok(solver) => {
                    let (plan, build) = (probed.into_plan(), RefCell::new((QUICK, solver)));
                    let overflow = OnceCell::new();
                    return Ok(Tracer { recipe: self, program, plan, build, overflow });
                }
                Err(error) => error,
            };
            let refusal = error.downcast_ref::<CompileError>();
            if !refusal.is_some_and(|refusal| probed.give_way(program.text(), &refusal.errors)) {
                // If the learner's own text is wrong, the error is best shown in that text.
                self.compiler.check(&with_harness(interface, solution))?;
                return Err(error);
            }
        }
    }

    fn compile(&self, program: &Code, profile: Profile) -> Result<Solver<'a>> {
        let mut runtime = include_str!("../../runtime/trace/mod.rs").to_string();
        for file in RUNTIME.files() {
            let head = format!("mod {}", file.path().display()).replace(".rs", "");
            let module = String::from_utf8_lossy(file.contents());
            runtime = runtime.replace(&format!("{head};"), &format!("{head} {{\n{module}}}"));
        }
        let runtime = runtime.as_str().into();
        let wrapping = Profile { overflow_checks: false, ..profile };
        let compiler = self.compiler.with_library("study_trace", &runtime, wrapping)?;
        Solver::build(self.interface, program, &compiler, profile)
    }
}

impl Tracer<'_> {
    pub fn run(&self, input: &Input, limits: Limits, orders: &Orders) -> Result<TracedRun> {
        let environment = orders.environment(&self.plan);
        let (profile, solver) = &mut *self.build.borrow_mut();
        loop {
            let is_trial = profile.optimisation == 0 && limits.seconds > UNOPTIMISED_SECONDS;
            let seconds = if is_trial { UNOPTIMISED_SECONDS } else { limits.seconds };
            let outcome =
                solver.with(environment.clone()).solve(input, Limits { seconds, ..limits })?;
            let run = TracedRun::of(outcome, &self.plan);
            if let Some(panic) = run.outcome.overflow().filter(|_| profile.overflow_checks) {
                self.overflow.get_or_init(|| panic.origin.clone());
                profile.overflow_checks = false;
            } else if is_trial && run.outcome.is_out_of_time() && run.cycle.is_none() {
                profile.optimisation = 2;
            } else {
                return Ok(run);
            }
            *solver = self.recipe.compile(&self.program, *profile)?;
        }
    }
}

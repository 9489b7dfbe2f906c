//! The inputs that are tried after the table. They come in batches of growing size, each sorted
//! shortest first. So most mistakes are found after little work, and on a short input.

use super::varied::Varier;
use crate::course::{Form, Input, Interface, Type, from_line, to_line};
use crate::judge::answers::{Grader, Reference, Rules, Sample};
use crate::judge::task::Task;
use crate::judge::trial::Trial;
use crate::run::find_or_make;
use anyhow::Result;
use cases::Dice;
use std::collections::HashSet;

/// How many inputs a method gets in each batch. The third is of large ones, which cost the most.
const BATCHES: [usize; 5] = [400, 1500, 120, 5000, 13_000];
const LARGE_BATCH: usize = 2;
/// A program costs a process for each input, so it gets this many times fewer.
const FEWER_FOR_A_PROGRAM: usize = 10;
/// A batch is rolled again, at most so many times, for as long as new inputs turn up.
const MOST_ROUNDS: usize = 12;
const MOST_IDLE_ROUNDS: usize = 3;
const JUDGES_SEED: u64 = 1;

pub struct Batch {
    /// The trusted approach may have been too slow for the last inputs, which are then left out.
    pub samples: Vec<Sample>,
    pub left_out: usize,
    pub is_large: bool,
    /// Whether these, the earlier ones and the table's are all the legal inputs that there are.
    pub is_complete: bool,
}

pub struct Generator<'a> {
    task: &'a Task<'a>,
    grader: Grader<'a>,
    reference: &'a Reference<'a>,
    rules: &'a Rules<'a>,
    seed: u64,
    /// The sizes of the batches that are to come, each with its number; the next is the last.
    plan: Vec<(usize, usize)>,
    /// The small inputs and the large ones so far.
    made: [Vec<String>; 2],
}

impl<'a> Generator<'a> {
    /// The same inputs every time.
    pub fn new(trial: &Trial<'a>) -> Result<Generator<'a>> {
        let Trial { task, exam, grader, .. } = *trial;
        let (reference, rules) = exam.oracle()?;
        let share = if task.form.interface.is_program() { FEWER_FOR_A_PROGRAM } else { 1 };
        let plan = BATCHES.map(|size| size / share).into_iter().enumerate().rev().collect();
        let (seed, made) = (JUDGES_SEED, Default::default());
        Ok(Generator { task, grader, reference, rules, seed, plan, made })
    }

    pub fn first_samples(mut self) -> Result<Vec<Sample>> {
        Ok(self.next_batch()?.map(|batch| batch.samples).unwrap_or_default())
    }

    /// Other inputs, and perhaps another number of them.
    pub fn with_seed(mut self, seed: u64, count: Option<usize>) -> Generator<'a> {
        let (usual, count) = (self.to_come(), count.unwrap_or(self.to_come()));
        self.plan.iter_mut().for_each(|(_, size)| *size = *size * count / usual);
        self.plan[0].1 += count - self.to_come();
        Generator { seed, ..self }
    }

    /// How many inputs are to come, if the problem has so many.
    pub fn to_come(&self) -> usize {
        self.plan.iter().map(|(_, size)| size).sum()
    }

    /// How many inputs really are to come. It makes them, but asks for no answers.
    pub fn count_the_rest(mut self) -> Result<usize> {
        let mut count = 0;
        while let Some((number, size)) = self.plan.pop() {
            let inputs = self.inputs(number, size)?.0;
            count += inputs.len();
            self.made[usize::from(number == LARGE_BATCH)].extend(inputs);
        }
        Ok(count)
    }

    pub fn next_batch(&mut self) -> Result<Option<Batch>> {
        let Some((number, size)) = self.plan.pop() else { return Ok(None) };
        let make = || -> Result<String> {
            let (inputs, is_complete) = self.inputs(number, size)?;
            let samples = self.reference.samples(self.task, self.grader.digest(), &inputs)?;
            let answers = samples.iter().map(|it| it.answer.as_str()).chain(std::iter::repeat(""));
            let lines =
                inputs.iter().zip(answers).map(|(input, it)| [input, "\t", it, "\n"].concat());
            Ok(format!("{is_complete}\n{}", lines.collect::<String>()))
        };
        let text = match self.seed {
            JUDGES_SEED => find_or_make(&self.key(size)?, |_| make())?.report,
            _ => make()?,
        };
        let (is_large, is_complete) = (number == LARGE_BATCH, text.starts_with("true"));
        let mut batch = Batch { samples: Vec::new(), left_out: 0, is_large, is_complete };
        for (input, answer) in text.lines().filter_map(|line| line.split_once('\t')) {
            self.made[usize::from(is_large)].push(input.into());
            match answer {
                "" => batch.left_out += 1,
                _ => batch.samples.push(Sample { input: input.into(), answer: answer.into() }),
            }
        }
        if is_complete {
            self.plan.clear();
        }
        Ok(Some(batch))
    }

    /// All that a batch depends on, the way in which it is made included.
    fn key(&self, size: usize) -> Result<String> {
        let programs = [&*self.reference.solver.program, &self.rules.program];
        let sources = programs.map(|program| program.code().text()).concat();
        let ours = concat!(include_str!("generated.rs"), include_str!("varied.rs"));
        let table = std::fs::read_to_string(&self.task.form.table)?;
        let (digest, is_lesson) = (self.grader.digest(), self.task.problem.course.is_some());
        let whole = crate::run::hash(&[&sources, ours, &table].concat());
        Ok(format!("{whole} {digest:?} {is_lesson} {:?} {size}", self.plan))
    }

    /// New inputs, and whether no legal one is then left.
    fn inputs(&self, number: usize, size: usize) -> Result<(Vec<String>, bool)> {
        let form = self.task.form;
        let table: Vec<String> = form.cases()?.iter().map(|(_, input)| to_line(input)).collect();
        let mut seen: HashSet<String> = self.made.iter().flatten().chain(&table).cloned().collect();
        let mut keep_new = |mut inputs: Vec<String>| {
            inputs.retain(|input| seen.insert(input.clone()));
            inputs
        };
        if let Some(all) = self.every_legal_input(&table)? {
            let mut inputs = if number == LARGE_BATCH { Vec::new() } else { keep_new(all) };
            let is_complete = number != LARGE_BATCH && inputs.len() <= size;
            inputs.truncate(size);
            return Ok((inputs, is_complete));
        }
        let (mut inputs, mut idle_rounds) = (Vec::<String>::new(), 0);
        for round in 0..MOST_ROUNDS {
            let (count, is_large) = (inputs.len(), number == LARGE_BATCH);
            let seed =
                self.seed.wrapping_mul(1000).wrapping_add((number * MOST_ROUNDS + round) as u64);
            // Only the course's `is_legal` is known to state every constraint.
            let varied = if is_large || self.task.problem.course.is_none() { 0 } else { size / 4 };
            let rolled = keep_new(self.rules.generate(seed, size - varied, is_large)?);
            self.rules.ensure_legal(&rolled)?;
            inputs.extend(rolled);
            inputs.extend(self.rules.keep_legal(keep_new(self.varied(&inputs, varied, seed)?))?);
            idle_rounds = if inputs.len() == count { idle_rounds + 1 } else { 0 };
            if idle_rounds == MOST_IDLE_ROUNDS || inputs.len() >= size {
                break;
            }
        }
        inputs.truncate(size);
        inputs.sort_by_key(String::len);
        Ok((inputs, false))
    }

    /// Small inputs and short rows of the table, each with one change.
    fn varied(&self, small: &[String], count: usize, seed: u64) -> Result<Vec<String>> {
        let (form, mut dice) = (self.task.form, Dice::new(seed));
        let Some(longest) = small.iter().map(String::len).max() else { return Ok(Vec::new()) };
        let counting = form.cases()?.iter().filter(|(case, _)| case.beyond_judge.is_none());
        let mut rows: Vec<&Input> = counting.map(|(_, input)| input).collect();
        let varier = Varier::new(form, &rows);
        // A short row may still be a slow one, so only the first batches change rows.
        rows.retain(|row| self.made[1].is_empty() && to_line(row).len() <= longest);
        let mut one = || match !rows.is_empty() && dice.chance(25) {
            true => varier.varied(dice.pick(&rows), &mut dice),
            false => varier.varied(&from_line(&dice.pick(small)), &mut dice),
        };
        let typed = (0..count).map(|_| one()).filter(|input| form.interface.fits(input));
        Ok(typed.map(|input| to_line(&input)).collect())
    }

    /// If an input is one or two integers, and the legal ones lie well inside a square.
    fn every_legal_input(&self, table: &[String]) -> Result<Option<Vec<String>>> {
        let (inside, edge) = square_of_numbers(self.task.form, &table[0]);
        if inside.is_empty() || !self.rules.keep_legal(edge)?.is_empty() {
            return Ok(None);
        }
        let legal = self.rules.keep_legal(inside)?;
        Ok(table.iter().any(|row| legal.contains(row)).then_some(legal))
    }
}

/// The inputs like `sample` with numbers from 0 up, and those with a number just outside that range.
fn square_of_numbers(form: &Form, sample: &str) -> (Vec<String>, Vec<String>) {
    let (count, [open, between, close]) = match &form.interface {
        Interface::Method(signature) => {
            let is_wide =
                |ty: &Type| matches!(ty, Type::Integer(_, range) if range.contains(&-1000));
            let are_numbers = signature.params.iter().all(|param| is_wide(&param.ty));
            (if are_numbers { signature.params.len() } else { 0 }, ["[", ",", "]"])
        }
        Interface::Program => {
            let text = form.write_input(&from_line(sample));
            let numbers: Result<Vec<i64>, _> = text.trim_end().split(' ').map(str::parse).collect();
            (numbers.map_or(0, |numbers| numbers.len()), ["[\"", " ", "\\n\"]"])
        }
    };
    let (mut inside, mut edge) = (Vec::new(), Vec::new());
    let (firsts, seconds) = match count {
        1 => (-1..=1001, 0..=0),
        2 => (-1..=31, -1..=101),
        _ => return (inside, edge),
    };
    for (a, b) in firsts.clone().flat_map(|a| seconds.clone().map(move |b| (a, b))) {
        let is_edge = a == -1 || b == -1 || a == *firsts.end() || b == 101;
        let second = if count == 2 { format!("{between}{b}") } else { String::new() };
        (if is_edge { &mut edge } else { &mut inside }).push(format!("{open}{a}{second}{close}"));
    }
    (inside, edge)
}

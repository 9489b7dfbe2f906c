//! An input with one random change. It need not be legal: the problem's rules sift it.

use super::words::{as_text, as_words};
use crate::course::{Form, Input};
use cases::Dice;
use serde_json::Value;

pub struct Varier<'a> {
    form: &'a Form,
    /// Every number in the table, where the judge's limits are.
    numbers: Vec<i64>,
}

impl Varier<'_> {
    pub fn new<'a>(form: &'a Form, table: &[&Input]) -> Varier<'a> {
        let mut varier = Varier { form, numbers: vec![0, 1] };
        for input in table {
            let found = Vec::from_iter(
                numbers(&mut varier.parts(input)).into_iter().flat_map(|it| it.as_i64()),
            );
            varier.numbers.extend(found);
        }
        varier.numbers.sort_unstable();
        varier.numbers.dedup();
        varier
    }

    pub fn varied(&self, input: &Input, dice: &mut Dice) -> Input {
        let mut parts = self.parts(input);
        let own: Vec<i64> = numbers(&mut parts).iter().flat_map(|it| it.as_i64()).collect();
        if own.is_empty() || dice.chance(30) {
            let chosen = dice.size(0..=parts.len().max(1) - 1);
            parts.get_mut(chosen).into_iter().for_each(|part| rearrange(part, dice));
        } else {
            self.change_a_number(&mut parts, &own, dice);
        }
        match self.form.interface.is_program() {
            true => vec![as_text(&parts[0]).into()],
            false => parts,
        }
    }

    fn parts(&self, input: &Input) -> Vec<Value> {
        match self.form.interface.is_program() {
            true => vec![as_words(&self.form.write_input(input))],
            false => input.clone(),
        }
    }

    /// Changing every copy of a number keeps what was equal equal.
    fn change_a_number(&self, parts: &mut [Value], own: &[i64], dice: &mut Dice) {
        let (chosen, is_everywhere) = (dice.size(0..=own.len() - 1), dice.chance(50));
        let limit = dice.pick(&[self.numbers[0], self.numbers[self.numbers.len() - 1]]);
        let near = dice.pick(&[0, 0, -1, 1]);
        let new = match dice.size(0..=4) {
            0 => own[chosen].saturating_add(dice.pick(&[-1, 1])),
            1 => dice.pick(own),
            2 => dice.pick(&self.numbers).saturating_add(near),
            3 => (limit / dice.pick(&[1, 2, 3, 4])).saturating_add(near),
            _ if dice.chance(50) => 10_i64.pow(dice.int(1..=4) as u32) + near,
            _ => (1 << dice.int(1..=16)) + near,
        };
        for (at, number) in numbers(parts).into_iter().enumerate() {
            if at == chosen || (is_everywhere && own[at] == own[chosen]) {
                *number = new.into();
            }
        }
    }
}

fn numbers(values: &mut [Value]) -> Vec<&mut Value> {
    let mut found = Vec::new();
    for value in values {
        match value {
            Value::Array(items) => found.extend(numbers(items)),
            _ if value.is_i64() => found.push(value),
            _ => {}
        }
    }
    found
}

/// Changes the value's own items or letters, or those of something inside it.
fn rearrange(value: &mut Value, dice: &mut Dice) {
    match value {
        Value::Array(items) if !items.is_empty() => {
            let chosen = dice.size(0..=items.len() - 1);
            let has_parts =
                items[chosen].is_array() || items[chosen].as_str().is_some_and(|it| it.len() > 1);
            match has_parts && dice.chance(70) {
                true => rearrange(&mut items[chosen], dice),
                false => move_an_item(items, dice),
            }
        }
        Value::String(text) if !text.is_empty() => {
            let mut letters: Vec<char> = text.chars().collect();
            move_an_item(&mut letters, dice);
            *text = String::from_iter(letters);
        }
        _ => {}
    }
}

fn move_an_item<T: Clone>(items: &mut Vec<T>, dice: &mut Dice) {
    let [from, to] = [(); 2].map(|()| dice.size(0..=items.len() - 1));
    match dice.size(0..=3) {
        0 => drop(items.remove(from)),
        1 => items.insert(to, items[from].clone()),
        2 => items[to] = items[from].clone(),
        _ => items.swap(from, to),
    }
}

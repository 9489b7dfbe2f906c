//! Finding the answers that an attempt gives twice.

use crate::course::Interface;
use cases::internal::Order;
use serde_json::Value;
use std::collections::HashMap;

/// Two items of an attempt's answer, as it gave them, that count as one.
#[derive(Debug, PartialEq)]
pub struct Repeat<'a> {
    pub first: &'a Value,
    pub again: &'a Value,
}

/// The first item that is another in a different order, and the first that is simply repeated.
/// Only an item that belongs in the answer just once is considered.
pub fn repeats<'a>(
    interface: &Interface,
    order: Order,
    expected: &Value,
    actual: &'a Value,
) -> Vec<Repeat<'a>> {
    let (Value::Array(wanted), Value::Array(given)) = (expected, actual) else { return vec![] };
    // In an answer that is no collection, such as a row of numbers, a repeat explains nothing.
    let is_collection = order != Order::Exact || given.len() > wanted.len();
    if !is_collection || interface.answers_with_one_thing() || given.iter().any(Value::is_number) {
        return vec![];
    }
    let sorted = |item: &Value| match item {
        Value::String(line) if interface.is_program() => {
            Order::Outer.normalize(line.split_whitespace().collect())
        }
        _ => Order::Outer.normalize(item.clone()),
    };
    // A program's table cannot say that its lines are sets, but its answer shows it.
    let are_sets = order == Order::Both
        || (interface.is_program()
            && wanted.len() > 1
            && tally(wanted, &sorted).len() == wanted.len());
    let identity = |item: &Value| if are_sets { sorted(item) } else { item.clone() };

    let times_wanted = tally(wanted, &identity);
    let mut seen: HashMap<Value, Vec<&Value>> = HashMap::new();
    let (mut reordered, mut repeated) = (None, None);
    for again in given.iter().filter(|item| times_wanted.get(&identity(item)) == Some(&1)) {
        let earlier = seen.entry(identity(again)).or_default();
        if let Some(first) = earlier.iter().find(|&&first| first == again) {
            repeated.get_or_insert(Repeat { first, again });
            continue;
        } else if let Some(first) = earlier.first() {
            reordered.get_or_insert(Repeat { first, again });
        }
        earlier.push(again);
    }
    reordered.into_iter().chain(repeated).collect()
}

pub fn tally(items: &[Value], identity: &dyn Fn(&Value) -> Value) -> HashMap<Value, usize> {
    let mut tally = HashMap::new();
    items.iter().for_each(|item| *tally.entry(identity(item)).or_default() += 1);
    tally
}

#[cfg(test)]
mod tests {
    use super::*;
    use serde_json::json;

    fn found(interface: &Interface, order: Order, expected: Value, actual: Value) -> Value {
        let repeats = repeats(interface, order, &expected, &actual);
        repeats.iter().map(|repeat| json!([repeat.first, repeat.again])).collect()
    }

    fn method() -> Interface {
        Interface::Method("fn f() -> Vec<Vec<i32>>".to_string().try_into().unwrap())
    }

    #[test]
    fn a_set_in_another_order_is_told_from_a_plain_repeat() {
        let (wanted, given) = (json!([[2, 2, 3], [7]]), json!([[2, 2, 3], [7], [2, 3, 2], [7]]));
        let both = json!([[[2, 2, 3], [2, 3, 2]], [[7], [7]]]);
        assert_eq!(found(&method(), Order::Both, wanted, given), both);
    }

    #[test]
    fn another_order_is_no_repeat_where_order_counts() {
        let (wanted, given) = (json!([[1, 2], [2, 1]]), json!([[1, 2], [2, 1], [3, 3], [3, 3]]));
        assert_eq!(found(&method(), Order::Outer, wanted, given), json!([]));
        let (wanted, given) = (json!(["1 2", "2 1"]), json!(["1 2", "2 1", "1 1"]));
        assert_eq!(found(&Interface::Program, Order::Exact, wanted, given), json!([]));
    }

    #[test]
    fn a_programs_lines_are_sets_if_the_right_ones_are() {
        let (wanted, given) = (json!(["1 2", "1 3"]), json!(["1 2", "1 3", "2 1"]));
        assert_eq!(
            found(&Interface::Program, Order::Exact, wanted, given),
            json!([["1 2", "2 1"]])
        );
    }
}

//! One test, because `check_method` reads the table of the current folder.

use cases::{Dice, check_method, panic_message};
use pretty_assertions::assert_eq;

const TABLE: &str =
    "version = 1\norder = 'outer'\n[[leetcode]]\nname = 'a'\ninput = '2'\noutput = '[0,1]'";

fn check(method: fn(i32) -> Vec<i32>, is_legal: fn((i32,)) -> bool, reach: i32) -> Vec<Vec<i32>> {
    let generate = |dice: &mut Dice| (dice.int(0..=9),);
    check_method(generate, is_legal, &[("mine", method)], |(n,)| {
        (n <= reach).then(|| Vec::from_iter(0..n))
    })
}

#[test]
fn only_right_answers_to_legal_inputs_pass() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("cases.toml"), TABLE).unwrap();
    std::env::set_current_dir(&folder).unwrap();
    let backwards = |n| (0..n).rev().collect();
    let wrong_at_seven = |n| (i32::from(n == 7)..n).collect();

    let mut answers = check(backwards, |_| true, 2);
    answers.sort();
    assert_eq!(answers, [vec![], vec![0], vec![0, 1]]);

    for (message, cause) in [
        (panic_message(|| check(wrong_at_seven, |_| true, 9)), "mine"),
        (panic_message(|| check(backwards, |(n,)| n != 2, 9)), "the case `a` is not legal"),
        (panic_message(|| check(backwards, |(n,)| n != 5, 9)), "input (5,) is not legal"),
        (panic_message(|| check(backwards, |_| true, -1)), "the brute force took no input"),
    ] {
        assert!(message.contains(cause), "{message}");
    }
}

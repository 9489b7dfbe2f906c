//! Mistakes that one input in thousands shows, and attempts that are slow on them.

use crate::sandbox::{Reply, Sandbox};
use pretty_assertions::assert_eq;

fn judge(lesson: &str, attempt: &str, flags: &str) -> Reply {
    let sandbox = Sandbox::with_lesson(lesson);
    sandbox.write("mine.rs", attempt);
    sandbox.study(&format!("judge {lesson} mine.rs {flags}"))
}

/// A right `find_target_sum_ways`, once `START` and `KEY` are filled in.
const WAYS: &str = "
    use std::collections::HashMap;
    fn ways(nums: &[i32], left: i32, memo: &mut HashMap<i32, i32>) -> i32 {
        let Some((num, rest)) = nums.split_first() else { return i32::from(left == 0) };
        let key = nums.len() as i32 * KEY + left;
        if let Some(&known) = memo.get(&key) { return known; }
        let found = ways(rest, left - num, memo) + ways(rest, left + num, memo);
        memo.insert(key, found);
        found
    }
    impl Solution {
        pub fn find_target_sum_ways(nums: Vec<i32>, target: i32) -> i32 {
            START
            ways(&nums, target, &mut HashMap::new())
        }
    }";

fn ways(key: &str, start: &str) -> String {
    WAYS.replace("KEY", key).replace("START", start)
}

#[test]
#[ignore = "thousands of inputs; `.ci/run` runs it"]
fn a_key_that_collides_only_on_large_numbers_is_caught() {
    judge("target_sum", &ways("1000", ""), "").says(1, &["Wrong Answer"]);
    let report = judge("target_sum", &ways("10_000", ""), "--json").json();
    assert_eq!([&report["generated"], &report["untried"]], [20_020, 0]);
}

#[test]
#[ignore = "waits for seconds"]
fn a_slow_attempt_is_cut_short_only_after_ten_seconds_and_is_told_how_far_it_got() {
    let (start, nap) =
        (std::time::Instant::now(), "std::thread::sleep(std::time::Duration::from_millis(5));");
    judge("target_sum", &ways("10_000", nap), "")
        .says(0, &["Accepted", " of 20,020 generated inputs"]);
    assert!(start.elapsed().as_secs() >= 10);
}

#[test]
#[ignore = "several builds; `.ci/run` runs it"]
fn a_greedy_choice_is_caught() {
    let attempt = "
        impl Solution {
            pub fn min_sessions(mut tasks: Vec<i32>, time: i32) -> i32 {
                tasks.sort_by_key(|task| -task);
                let picked = |set: u32| (0..tasks.len()).filter(move |at| set >> at & 1 == 1);
                let sum = |set: u32| picked(set).map(|at| tasks[at]).sum::<i32>();
                let sets = (1..1 << tasks.len()).step_by(2).filter(|&set| sum(set) <= time);
                let Some(fullest) = sets.min_by_key(|&set| (-sum(set), !set.reverse_bits())) else { return 0 };
                1 + Self::min_sessions(picked(!fullest).map(|at| tasks[at]).collect(), time)
            }
        }";
    judge("work_sessions", attempt, "").says(1, &["Wrong Answer"]);
}

#[test]
#[ignore = "several builds; `.ci/run` runs it"]
fn an_endless_run_on_a_small_input_counts_even_where_the_table_has_harder_rows() {
    let sandbox = Sandbox::with_lesson("matchsticks_to_square");
    let head = "pub fn makesquare(";
    let hang = "pub fn makesquare(sticks: Vec<i32>) -> bool {
        while std::hint::black_box(sticks.len() == 7 && sticks[0] == 1 && sticks[6] == 1) {}
        Self::right(sticks)\n}\nfn right(";
    let paste = sandbox.study("paste matchsticks_to_square").ok().out;
    sandbox.write("mine.rs", &paste.replace(head, hang));
    let verdict = sandbox.study("judge matchsticks_to_square mine.rs --time-limit 0.3");
    verdict.says(1, &["Time Limit Exceeded\n", "A generated input"]);
}

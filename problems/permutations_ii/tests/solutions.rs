#[path = "../rules.rs"]
mod rules;

use cases::Case;
use pretty_assertions::assert_eq;
use std::collections::BTreeSet;

#[cases::each_approach(leetcode = small, cses = to_print)]
mod approach {
    fn leetcode(case: &Case) {
        let (nums,) = case.args();
        let answer = Solution::permute_unique(nums);
        assert_eq!(case.returned(answer), case.expected());
    }

    fn program(case: &Case) {
        let output = cases::run(PROGRAM, &case.input);
        assert_eq!(case.printed(&output), case.expected());
    }

    fn cses(case: &Case) {
        let output = lines(&Solution::permute_unique(codes(&case.input)));
        assert_eq!(case.printed(&output), case.expected());
    }

    #[test]
    fn answers_come_in_lexicographic_order() {
        for case in cases::load("leetcode") {
            let (nums,) = case.args();
            assert!(Solution::permute_unique(nums).is_sorted(), "{}", case.name);
        }
    }

    #[test]
    fn answers_at_the_limits() {
        let ten = [i32::MAX, i32::MIN].repeat(5);
        assert_eq!(Solution::permute_unique(vec![]), [[0; 0]]);
        assert_eq!(Solution::permute_unique(ten.clone()), brute_force(&ten));
    }
}

fn small(nums: Vec<i32>) -> Option<Vec<Vec<i32>>> {
    (nums.len() <= 7).then(|| brute_force(&nums))
}

fn to_print(input: &str) -> Option<String> {
    (input.trim().len() <= 6).then(|| lines(&brute_force(&codes(input))))
}

fn codes(input: &str) -> Vec<i32> {
    input.trim().bytes().map(i32::from).collect()
}

fn lines(orders: &[Vec<i32>]) -> String {
    let word = |order: &Vec<i32>| String::from_iter(order.iter().map(|&code| code as u8 as char));
    format!("{}\n{}", orders.len(), Vec::from_iter(orders.iter().map(word)).join("\n"))
}

/// Inserts each item at every place of every order so far. A set sorts them and drops the repeats.
fn brute_force(items: &[i32]) -> Vec<Vec<i32>> {
    let mut orders = BTreeSet::from([vec![]]);
    for (len, &item) in items.iter().enumerate() {
        let longer = |order: Vec<i32>| {
            (0..=len).map(move |at| [&order[..at], &[item], &order[at..]].concat())
        };
        orders = orders.into_iter().flat_map(longer).collect();
    }
    orders.into_iter().collect()
}

#[test]
fn main_handles_untidy_input_and_failed_output() {
    let paste = env!("CARGO_BIN_EXE_permutations_ii_paste");
    cases::check_main("cses", env!("CARGO_BIN_EXE_permutations_ii"), paste, &[]);
}

#[path = "../rules.rs"]
mod rules;

use backtrack::stdout::spaced;
use cases::Case;
use pretty_assertions::assert_eq;

type Lists = Vec<Vec<i32>>;

#[cases::each_approach(leetcode = small, boj = to_print)]
mod approach {
    fn leetcode(case: &Case) {
        let (nums,) = case.args();
        let answer = Solution::permute(nums);
        assert_eq!(case.returned(answer), case.expected());
    }

    fn program(case: &Case) {
        let output = cases::run(PROGRAM, &case.input);
        assert_eq!(case.printed(&output), case.expected());
    }

    fn boj(case: &Case) {
        let [n, m] = cases::numbers(&case.input)[..] else { panic!("give N and M") };
        let output = lines(&permutations(&Vec::from_iter(1..=n), m as usize));
        assert_eq!(case.printed(&output), case.expected());
    }

    #[test]
    fn every_length_comes_in_lexicographic_order() {
        for n in 0..=5 {
            let values = Vec::from_iter(1..=n);
            for k in 0..=values.len() + 1 {
                assert_eq!(permutations(&values, k), brute_force(&values, k), "{k} of {n}");
            }
        }
    }

    #[test]
    fn refuses_one_of_11_values() {
        let message = cases::panic_message(|| permutations(&Vec::from_iter(1..=11), 1));
        assert_eq!(message, "give at most 10 values, not 11");
    }
}

fn small(nums: Vec<i32>) -> Option<Lists> {
    (nums.len() <= 5).then(|| brute_force(&nums, nums.len()))
}

fn to_print(input: &str) -> Option<String> {
    let [n, m] = cases::numbers(input)[..] else { panic!("give N and M") };
    (m <= 5).then(|| lines(&brute_force(&Vec::from_iter(1..=n), m as usize)))
}

fn lines(answers: &[Vec<i32>]) -> String {
    Vec::from_iter(answers.iter().map(spaced)).join("\n")
}

/// Counts through all nᵏ sequences, keeps those without a repeat, and sorts them.
fn brute_force(values: &[i32], k: usize) -> Lists {
    let n = values.len();
    let mut sequences: Lists = (0..n.pow(k as u32))
        .map(|number| (0..k).map(|digit| values[number / n.pow(digit as u32) % n]).collect())
        .filter(|s: &Vec<i32>| (0..k).all(|i| !s[..i].contains(&s[i])))
        .collect();
    sequences.sort();
    sequences
}

#[test]
fn main_handles_untidy_input_and_failed_output() {
    let paste = env!("CARGO_BIN_EXE_permutations_paste");
    cases::check_main("boj", env!("CARGO_BIN_EXE_permutations"), paste, &[]);
}

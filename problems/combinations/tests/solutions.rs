#[path = "../rules.rs"]
mod rules;

use backtrack::stdout::spaced;
use cases::Case;
use pretty_assertions::assert_eq;

type Lists = Vec<Vec<i32>>;

#[cases::each_approach(leetcode = small, boj = to_print)]
mod approach {
    fn leetcode(case: &Case) {
        let (n, k) = case.args();
        let answer = Solution::combine(n, k);
        assert_eq!(case.returned(answer), case.expected());
    }

    fn program(case: &Case) {
        let output = cases::run(PROGRAM, &case.input);
        assert_eq!(case.printed(&output), case.expected());
    }

    fn boj(case: &Case) {
        let [n, m] = cases::numbers(&case.input)[..] else { panic!("give N and M") };
        let output = lines(&Solution::combine(n, m));
        assert_eq!(case.printed(&output), case.expected());
    }

    #[test]
    fn every_size_comes_in_lexicographic_order() {
        for n in 0..=12 {
            for k in 0..=n {
                assert_eq!(Solution::combine(n, k), brute_force(n, k), "{k} of {n}");
            }
        }
    }

    #[test]
    fn answers_at_the_limits() {
        assert_eq!(Solution::combine(22, 2).len(), 22 * 21 / 2);
    }
}

fn small(n: i32, k: i32) -> Option<Lists> {
    (n <= 12).then(|| brute_force(n, k))
}

fn to_print(input: &str) -> String {
    let [n, m] = cases::numbers(input)[..] else { panic!("give N and M") };
    lines(&brute_force(n, m))
}

fn lines(answers: &[Vec<i32>]) -> String {
    Vec::from_iter(answers.iter().map(spaced)).join("\n")
}

/// Counts through all 2ⁿ subsets, keeps those of size `k`, and sorts them.
fn brute_force(n: i32, k: i32) -> Lists {
    let mut subsets: Lists = (0..1u32 << n)
        .filter(|mask| mask.count_ones() == k as u32)
        .map(|mask| (1..=n).filter(|number| mask >> (number - 1) & 1 == 1).collect())
        .collect();
    subsets.sort();
    subsets
}

#[test]
fn main_handles_untidy_input_and_failed_output() {
    let paste = env!("CARGO_BIN_EXE_combinations_paste");
    cases::check_main("boj", env!("CARGO_BIN_EXE_combinations"), paste, &[]);
}

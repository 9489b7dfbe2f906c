#[path = "../rules.rs"]
mod rules;

use cases::Case;
use pretty_assertions::assert_eq;

#[cases::each_approach(boj = to_print)]
mod approach {
    fn program(case: &Case) {
        let output = cases::run(PROGRAM, &case.input);
        assert_eq!(case.printed(&output), case.expected());
    }

    fn boj(case: &Case) {
        let (nums, target) = parse(&case.input);
        let output = count_subsets(&nums, target).to_string();
        assert_eq!(case.printed(&output), case.expected());
    }

    #[test]
    fn limits() {
        let refusal = |nums: &[i32], target| cases::panic_message(|| count_subsets(nums, target));
        assert_eq!(count_subsets(&[], 0), 0);
        assert_eq!(refusal(&[1; 26], 0), "give at most 25 values, not 26");
        assert_eq!(refusal(&[i32::MIN], 0), "values must be within ±10,000,000");
        assert_eq!(refusal(&[1], i32::MIN), "the target must be within ±1,000,000,000");
    }
}

fn to_print(input: &str) -> String {
    let (nums, target) = parse(input);
    brute_force(&nums, target).to_string()
}

fn parse(input: &str) -> (Vec<i32>, i32) {
    let numbers = cases::numbers(input);
    (numbers[2..].to_vec(), numbers[1])
}

/// Adds up the subset of each mask but the empty one.
fn brute_force(nums: &[i32], target: i32) -> u32 {
    let sum = |mask: u32| (0..nums.len()).map(|i| nums[i] * (mask >> i & 1) as i32).sum::<i32>();
    (1..1 << nums.len()).filter(|&mask| sum(mask) == target).count() as u32
}

#[test]
fn main_takes_a_typographic_minus() {
    assert_eq!(cases::run(env!("CARGO_BIN_EXE_subset_sum"), "2 \u{2212}3\n\u{2212}4 +1"), "1\n");
}

#[test]
fn main_handles_untidy_input_and_failed_output() {
    let paste = env!("CARGO_BIN_EXE_subset_sum_paste");
    cases::check_main("boj", env!("CARGO_BIN_EXE_subset_sum"), paste, &[]);
}

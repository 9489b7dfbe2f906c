#[path = "../rules.rs"]
mod rules;

#[path = "solutions/batched.rs"]
mod batched_kernels;
#[path = "solutions/sixteen.rs"]
mod sixteen;

use cases::Case;
use pretty_assertions::assert_eq;

#[cases::each_approach(leetcode = small, boj = to_print)]
mod approach {
    fn leetcode(case: &Case) {
        let (n,) = case.args();
        let answer = Solution::total_n_queens(n);
        assert_eq!(case.returned(answer), case.expected());
    }

    fn program(case: &Case) {
        let output = cases::run(PROGRAM, &case.input);
        assert_eq!(case.printed(&output), case.expected());
    }

    fn boj(case: &Case) {
        let output = count(case.input.trim().parse().unwrap()).to_string();
        assert_eq!(case.printed(&output), case.expected());
    }

    #[test]
    fn count_takes_the_empty_board_and_refuses_a_huge_one() {
        assert_eq!(count(0), 1);
        assert!(cases::panic_message(|| count(64)).starts_with("n must be 0 to 2"));
    }
}

fn small(n: i32) -> Option<u64> {
    (n <= 6).then(|| brute_force(n as usize))
}

fn to_print(input: &str) -> Option<String> {
    Some(small(input.trim().parse().unwrap())?.to_string())
}

/// Tries all nⁿ boards with one queen in each row.
fn brute_force(n: usize) -> u64 {
    let is_peaceful = |board: &usize| {
        let col = |row: usize| board / n.pow(row as u32) % n;
        (0..n).all(|a| (0..a).all(|b| col(a) != col(b) && col(a).abs_diff(col(b)) != a - b))
    };
    (0..n.pow(n as u32)).filter(is_peaceful).count() as u64
}

#[test]
fn the_engine_counts_on_all_cores_and_estimates() {
    use n_queens_count::on_engine;

    // OEIS A000170.
    assert_eq!(on_engine::count_parallel(9), 352);
    assert!((on_engine::estimate(8, 1).solutions / 92.0 - 1.0).abs() < 0.1);
    assert!(on_engine::estimate(20, 1).nodes > 1e12, "as the lesson says");
}

#[test]
fn main_refuses_two_megabytes() {
    let error = cases::refusal(env!("CARGO_BIN_EXE_n_queens_count"), &" ".repeat(2 << 20));
    assert!(error.contains("less than 1 MB"), "{error}");
}

#[test]
fn main_handles_untidy_input_and_failed_output() {
    let paste = env!("CARGO_BIN_EXE_n_queens_count_paste");
    cases::check_main("boj", env!("CARGO_BIN_EXE_n_queens_count"), paste, &[]);
}

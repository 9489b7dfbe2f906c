#[path = "../rules.rs"]
mod rules;

use cases::Case;
use pretty_assertions::assert_eq;
use rules::boj::{is_legal, read};

#[cases::each_approach(boj = small)]
mod approach {
    fn program(case: &Case) {
        let output = cases::run(PROGRAM, &case.input);
        assert_eq!(case.printed(&output), case.expected());
    }

    fn boj(case: &Case) {
        let (numbers, counts) = read(&case.input).unwrap();
        let (largest, smallest) = extremes(&numbers, counts);
        let output = format!("{largest}\n{smallest}");
        assert_eq!(case.printed(&output), case.expected());
    }

    #[test]
    fn refuses_what_is_past_the_limits() {
        for (numbers, counts, cause) in [
            (vec![1; 13], [12, 0, 0, 0], "1 to 12 positive numbers"),
            (vec![1, 0], [0, 0, 0, 1], "1 to 12 positive numbers"),
            (vec![1, 2], [1, 1, 0, 0], "one operator fewer"),
            (vec![100; 11], [0, 0, 10, 0], "might pass 64 bits"),
        ] {
            let message = cases::panic_message(|| extremes(&numbers, counts));
            assert!(message.contains(cause), "{message}");
        }
    }
}

fn small(input: &str) -> Option<String> {
    let (numbers, counts) = read(input).unwrap();
    let (largest, smallest) = (numbers.len() <= 8).then(|| brute_force(&numbers, counts))?;
    Some(format!("{largest}\n{smallest}"))
}

/// Counts through all 4ⁿ⁻¹ rows of operators, and keeps those with the right counts.
fn brute_force(numbers: &[i64], counts: [usize; 4]) -> (i64, i64) {
    let result = |mut code: usize| {
        let (mut value, mut seen) = (numbers[0], [0; 4]);
        for number in &numbers[1..] {
            let quotient = value.signum() * (value.abs() / number);
            value = [value + number, value - number, value * number, quotient][code % 4];
            seen[code % 4] += 1;
            code /= 4;
        }
        (seen == counts).then_some(value)
    };
    let mut results: Vec<i64> =
        (0..4_usize.pow(numbers.len() as u32 - 1)).filter_map(result).collect();
    results.sort();
    (results[results.len() - 1], results[0])
}

#[test]
fn a_step_beyond_a_billion_is_not_legal() {
    assert!(is_legal("6\n100 100 100 100 10 100\n0 0 3 2"));
    assert!(!is_legal("6\n100 100 100 100 11 100\n0 0 4 1"));
}

#[test]
fn main_handles_untidy_input_and_failed_output() {
    let paste = env!("CARGO_BIN_EXE_insert_operators_paste");
    cases::check_main("boj", env!("CARGO_BIN_EXE_insert_operators"), paste, &[]);
}

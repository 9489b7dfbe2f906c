//! Reading a step in which two numbers of a list become one.

use super::value::Value;

const LONGEST_LIST: usize = 8;

/// Such as `1 + 2 = 3`, for `[1, 2, 9]` and `[9, 3]`. Where several are true, it is the first.
pub fn equation(before: &[Value], after: &[Value]) -> Option<String> {
    if before.len() != after.len() + 1 || before.len() > LONGEST_LIST {
        return None;
    }
    let (before, after) = (sorted_numbers(before)?, sorted_numbers(after)?);
    let places = || 0..before.len();
    let pairs = places().flat_map(|i| places().filter(move |&j| j != i).map(move |j| (i, j)));
    pairs.into_iter().find_map(|(i, j)| {
        let (a, b) = (before[i], before[j]);
        let is_it = |&(_, result): &(char, f64)| {
            let kept = places().filter(|&at| at != i && at != j).map(|at| before[at]);
            let mut numbers: Vec<f64> = kept.chain([result]).collect();
            numbers.sort_by(f64::total_cmp);
            numbers == after
        };
        let (sign, result) =
            [('+', a + b), ('-', a - b), ('×', a * b), ('÷', a / b)].into_iter().find(is_it)?;
        Some(format!("{} {sign} {} = {}", written(a), written(b), written(result)))
    })
}

fn sorted_numbers(items: &[Value]) -> Option<Vec<f64>> {
    let mut numbers: Vec<f64> =
        items.iter().map(|it| it.text().parse().ok()).collect::<Option<_>>()?;
    numbers.sort_by(f64::total_cmp);
    Some(numbers)
}

/// With two decimals at most, and `…` if it has more. A rounding error is left out.
fn written(number: f64) -> String {
    let hundredths = (number * 100.0 * 1e6).round() / 1e6;
    let more = if hundredths.fract().abs() > 0.0 { "…" } else { "" };
    format!("{}{more}", hundredths.trunc() / 100.0)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn between(before: &str, after: &str) -> Option<String> {
        equation(Value::parse(before).items(), Value::parse(after).items())
    }

    #[test]
    fn two_numbers_become_one_wherever_it_is_put() {
        assert_eq!(between("[1.0, 2.0, 9.0]", "[9.0, 3.0]").unwrap(), "1 + 2 = 3");
        assert_eq!(between("[8.0, 3.0]", "[2.6666666666666665]").unwrap(), "8 ÷ 3 = 2.66…");
        assert_eq!(
            between("[8, 0.3333333333333335]", "[23.99999999999999]").unwrap(),
            "8 ÷ 0.33… = 24"
        );
        assert_eq!(between("[4, 5, 6]", "[4, 5]"), None);
    }
}

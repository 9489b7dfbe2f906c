#[path = "../rules.rs"]
mod rules;

use cases::Case;
use pretty_assertions::assert_eq;

#[cases::each_approach(leetcode = small)]
mod approach {
    fn leetcode(case: &Case) {
        let (num, target) = case.args();
        let answer = Solution::add_operators(num, target);
        assert_eq!(case.returned(answer), case.expected());
    }
}

fn small(num: String, target: i32) -> Option<Vec<String>> {
    (num.len() <= 6).then(|| brute_force(&num, target))
}

/// Fills the gaps in all 4ⁿ⁻¹ ways, and works out each text as a sum of products.
fn brute_force(num: &str, target: i32) -> Vec<String> {
    let mut texts = vec![num[..1].to_string()];
    for digit in num[1..].chars() {
        let fill = |text: &String| ["", "+", "-", "*"].map(|gap| format!("{text}{gap}{digit}"));
        texts = texts.iter().flat_map(fill).collect();
    }
    let product =
        |term: &str| term.split('*').map(|factor| factor.parse::<i64>().unwrap()).product::<i64>();
    let value = |text: &str| text.replace('-', "+-").split('+').map(product).sum::<i64>();
    let is_padded = |number: &str| number.len() > 1 && number.starts_with('0');
    texts.retain(|text| {
        value(text) == i64::from(target) && !text.split(['+', '-', '*']).any(is_padded)
    });
    texts
}

//! BOJ's page: `9663번`, the title, a table of limits, and sections under Korean headings.

use super::samples::{self, RawExample};
use super::{Page, Phrases, after, amount, joined, number_in_address, until};

const ADDRESS: &str = "/problem/";
const TIME_LIMIT: &str = "시간 제한";
const PROBLEM: &str = "문제";
const INPUT: &str = "입력";
const OUTPUT: &str = "출력";
const CONSTRAINTS: &str = "제한";
const EXAMPLE_INPUT: &str = "예제 입력";
const EXAMPLE_OUTPUT: &str = "예제 출력";
/// The button beside an example.
const COPY: &str = "복사";
/// The badge of a problem with several right answers.
const SPECIAL_JUDGE: &str = "스페셜 저지";
/// The badge of a problem whose judge talks with the program, so that its example is no input.
const INTERACTIVE: &str = "인터랙티브";
const INTERACTIVE_REFUSAL: &str =
    "this problem is interactive, and this tool can only give a program a fixed input";
/// What may follow the title on its line: solved, failed, in many languages and so on.
const BADGES: &str = "스페셜 저지|인터랙티브|부분 성공|성공|실패|다국어|한국어|영어|분류|출처|\
                      서브태스크|언어 제한|함수 구현|전체 채점";
/// What may follow the examples: hints, sources, tags and the foot of the site.
const LATER_HEADINGS: &str = "힌트|노트|출처|알고리즘 분류|메모|링크|비슷한 문제|시간 제한|메모리 제한|\
                              채점 및 기타 정보|제출할 수 있는 언어|Baekjoon Online Judge";

pub fn is_its_page(lines: &[&str]) -> bool {
    lines.iter().any(|line| is_heading(line, EXAMPLE_INPUT) || line.trim().starts_with(TIME_LIMIT))
}

pub fn read(lines: &[&str]) -> Page {
    let top = until(lines, |line| is_heading(line, EXAMPLE_INPUT));
    let is_table = |line: &str| line.trim().starts_with(TIME_LIMIT);
    let is_problem = |line: &str| is_heading(line, PROBLEM);
    // The site's menu has the word for "problem" too, so the heading is the last one.
    let table = top.iter().position(|line| is_table(line));
    let (above, below) =
        top.split_at(table.or(top.iter().rposition(|line| is_problem(line))).unwrap_or(0));
    let number = |line: &&str| {
        let on_tab = || line.trim().strip_suffix('번')?.trim().parse().ok();
        number_in_address(line, ADDRESS).or_else(on_tab)
    };
    let heading = above.iter().rfind(|line| !line.is_empty() && number(line).is_none());
    let heading = heading.copied().unwrap_or_default();
    let limits = table.map(|_| until(below, is_problem).join(" ")).unwrap_or_default();
    let section = |name: &str| after(below, |line| is_heading(line, name));
    let input = until(section(INPUT), |line| is_heading(line, OUTPUT));
    let samples = Vec::from_iter((top.len()..lines.len()).filter_map(|at| sample(&lines[at..])));
    let (examples, guesses) = samples::examples(&samples, below);
    Page {
        number: top.iter().find_map(number),
        title: Some(without_badges(heading).to_string()).filter(|title| !title.is_empty()),
        statement: joined(Some(section(PROBLEM)).filter(|it| !it.is_empty()).unwrap_or(below)),
        // BOJ states most of its constraints where it describes the input.
        constraints: joined(&[input, section(CONSTRAINTS)].concat()),
        seconds: amount(&limits, "초"),
        megabytes: amount(&limits, "mb"),
        examples,
        guesses,
        tolerance: Phrases::of(&joined(section(OUTPUT))).tolerance(),
        refusal: heading.contains(INTERACTIVE).then_some(INTERACTIVE_REFUSAL),
        allows_several_answers: heading.contains(SPECIAL_JUDGE),
        ..Page::default()
    }
}

/// A heading may have a number, and the button's word.
fn is_heading(line: &str, name: &str) -> bool {
    let Some(rest) = line.trim().strip_prefix(name) else { return false };
    rest.trim_end_matches(COPY).chars().all(|c| c.is_ascii_digit() || c.is_whitespace())
}

fn without_badges(heading: &str) -> &str {
    let heading = heading.trim();
    let rest = BADGES.split('|').find_map(|badge| heading.strip_suffix(badge));
    rest.map_or(heading, without_badges)
}

/// The example whose heading is the first line.
fn sample<'a>(lines: &'a [&'a str]) -> Option<RawExample<'a>> {
    let (_, lines) = lines.split_first().filter(|(first, _)| is_heading(first, EXAMPLE_INPUT))?;
    let is_end = |line: &str| {
        is_heading(line, EXAMPLE_INPUT) || LATER_HEADINGS.split('|').any(|h| is_heading(line, h))
    };
    let lines: Vec<&str> =
        until(lines, is_end).iter().copied().filter(|line| line.trim() != COPY).collect();
    let input = until(&lines, |line| is_heading(line, EXAMPLE_OUTPUT));
    Some(RawExample { input: input.to_vec(), below: lines.get(input.len() + 1..)?.to_vec() })
}

//! Knowing a problem by what people copy from its judge: an address, a number or a heading.

use super::form::Form;
use super::problem::Problem;
use super::site::Judge;
use super::spelling::normalize;

/// The judge whose page for this problem `typed` names, if any.
pub fn judge_meant(problem: &Problem, typed: &str) -> Option<Judge> {
    let is_meant = |form: &&Form| is_address(form, typed) || is_heading(problem, form, typed);
    problem.forms.iter().find(is_meant).map(|form| form.judge)
}

/// Names are matched without their punctuation, so the input `[4,6]` or `4 6` would be problem 46.
pub fn is_plainly_input(word: &str) -> bool {
    let numbers = word.split(|c: char| !c.is_ascii_digit()).filter(|digits| !digits.is_empty());
    word.starts_with(['[', '"', '-'])
        || (numbers.count() > 1 && !word.contains(char::is_alphabetic))
}

/// The host and the path of an address, in parts, without its query.
fn parts(address: &str) -> Vec<&str> {
    let address = address.split(['?', '#']).next().unwrap_or_default();
    let address = address.split_once("://").map_or(address, |(_, rest)| rest);
    address.split('/').filter(|part| !part.is_empty()).collect()
}

/// What tells the problem's page from the judge's others: `n-queens`, or `9663`.
fn page_name(form: &Form) -> Option<String> {
    let from_address = form.url.as_deref().and_then(|url| parts(url).pop().map(normalize));
    from_address.or(form.number.map(|number| number.to_string()))
}

/// Any of the problem's pages will do: its description, its submissions, or a mirror's.
fn is_address(form: &Form, typed: &str) -> bool {
    let [host, path @ ..] = &parts(typed)[..] else { return false };
    let host = host.to_lowercase();
    let is_site = host.contains(&form.judge.to_string())
        || (form.judge == Judge::Boj && host.contains("acmicpc"));
    let names_page = path.iter().take(3).any(|part| Some(normalize(part)) == page_name(form));
    (is_site && names_page) || form.url.as_deref().map(normalize) == Some(normalize(typed))
}

/// A number, a title, or both, perhaps with the judge's name: `51. N-Queens`, `CSES - Two Sets`.
fn is_heading(problem: &Problem, form: &Form, typed: &str) -> bool {
    let (typed, site) = (normalize(typed), form.judge.to_string());
    let heading = typed.strip_prefix(&site).or(typed.strip_suffix(&site)).unwrap_or(&typed);
    let after_number = form.number.and_then(|number| heading.strip_prefix(&number.to_string()));
    let is_judges_title = |title: &str| {
        [page_name(form), form.known_as.as_deref().map(normalize)].contains(&Some(title.into()))
    };
    let is_our_title = |title: &str| title == normalize(&problem.title);
    match after_number {
        // BOJ heads a page with its number and 번.
        Some(title)
            if title.is_empty() || (form.judge == Judge::Boj && title.starts_with('번')) =>
        {
            true
        }
        Some(title) if is_judges_title(title) || is_our_title(title) => true,
        _ => is_judges_title(heading) || (heading != typed && is_our_title(heading)),
    }
}

//! The words in which a page says what kind of answer it wants.

use regex_lite::Regex;

/// A text's sentences, in lower case.
pub struct Phrases(Vec<String>);

/// What a page says about the order of its answer's items.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum AnyOrder {
    #[default]
    NotSaid,
    /// It has the words, but perhaps of the input or of some steps.
    Unclear,
    OfTheAnswer,
    /// Of the numbers in the answer. In a list of lists, those are not its items.
    OfItsNumbers,
}

impl AnyOrder {
    pub fn is_allowed(self) -> bool {
        matches!(self, AnyOrder::OfTheAnswer | AnyOrder::OfItsNumbers)
    }
}

const ANY_ORDER: &str = r"\b(any|arbitrary) order\b";
const DOES_NOT_MATTER: &str = r"(does not|do not|doesn.t|don.t) matter";
/// "In any order that keeps the parents first" allows several answers, but not every order.
const SOME_ORDERS: &str = r"\bany order,? (that|which|such that|so that|as long as|provided)\b";

impl Phrases {
    pub fn of(text: &str) -> Phrases {
        let text = text.to_lowercase().replace("etc.", "etc");
        let sentences = pattern(r"[.:](\s|$)|\n\s*\n");
        let spaced = |sentence: &str| Vec::from_iter(sentence.split_whitespace()).join(" ");
        Phrases(sentences.split(&text).map(spaced).collect())
    }

    pub fn any_order(&self) -> AnyOrder {
        let of_the_answer = pattern(&format!(
            r"\b(return|print|output)\b.*{ANY_ORDER}|\b(returned|printed)( \w+)?( \w+ be)? in {ANY_ORDER}|^(the|your) (final )?(answer|output|result)s?( \w+)? (may|can) \w+ in {ANY_ORDER}"
        ));
        // In "return the list that you get by swapping in any order", it is the swaps that are free.
        let of_something_else = pattern(&format!(
            r"\b(return|print|output)\b.*\b(if|when|after|by \w+ing|whose|you (can|may)|sorted)\b.*{ANY_ORDER}|given in {ANY_ORDER}|{SOME_ORDERS}"
        ));
        let is_clear = |it: &String| of_the_answer.is_match(it) && !of_something_else.is_match(it);
        let of_numbers =
            pattern(r"(^|that |return )the (integers|indices|numbers|values|elements)\b");
        match self.0.iter().find(|sentence| is_clear(sentence)) {
            Some(sentence) if of_numbers.is_match(sentence) => AnyOrder::OfItsNumbers,
            Some(_) => AnyOrder::OfTheAnswer,
            None if self.deny_that_order_matters() => AnyOrder::OfTheAnswer,
            None if self.say(ANY_ORDER) => AnyOrder::Unclear,
            None => AnyOrder::NotSaid,
        }
    }

    /// "The order of the output does not matter."
    pub fn deny_that_order_matters(&self) -> bool {
        let answer = r"\b(output|returned|answer|result)\b";
        self.say(&format!(
            r"\border\b.*{answer}.*{DOES_NOT_MATTER}|{answer}.*\border {DOES_NOT_MATTER}"
        ))
    }

    /// "Return any of them", but not "return the greatest sum of any valid pair".
    pub fn allow_any_answer(&self) -> bool {
        let any = r"\bany (one|of|valid|such|answer|solution)\b";
        [
            r"\b(return|print|output) any\b",
            r"\b(return|print)\b.*\bany (one )?of them\b",
            r"\bmultiple\b.*\bto any of\b",
            &format!(r"{any}.*\b(accepted|acceptable|correct|will do)\b"),
            &format!(r"\b(return|print|output)\b.*{SOME_ORDERS}"),
        ]
        .iter()
        .any(|phrase| self.find(phrase).any(|sentence| stated_error(sentence).is_none()))
    }

    /// The sentences that call something else right too, as in "[1,3] is also accepted".
    pub fn other_answers(&self) -> impl Iterator<Item = &String> {
        self.find(
            r"\b(also|other|another|multiple)\b.*\b(accepted|acceptable|(valid|correct|possible) (answer|solution|output)s?)\b|\bare also valid\b|\] is also correct\b|\bare accepted answers\b",
        )
    }

    /// The smallest error that is allowed, as in "answers within 10⁻⁶ are accepted".
    pub fn tolerance(&self) -> Option<f64> {
        self.0.iter().filter_map(|sentence| stated_error(sentence)).reduce(f64::min)
    }

    /// "Implement the Trie class".
    pub fn ask_for_a_class(&self) -> bool {
        self.say(r"\bimplement the\b.*\bclass\b")
    }

    fn say(&self, phrase: &str) -> bool {
        self.find(phrase).next().is_some()
    }

    fn find<'a>(&'a self, phrase: &str) -> impl Iterator<Item = &'a String> + use<'a> {
        let phrase = pattern(phrase);
        self.0.iter().filter(move |sentence| phrase.is_match(sentence))
    }
}

/// A copy writes 10⁻⁶ as `10-6`, `10^{-6}`, `1e-6` or `0.000001`.
fn stated_error(sentence: &str) -> Option<f64> {
    let is_about_error = ["오차", "error", "within", "differ"].iter().any(|w| sentence.contains(w));
    let plain = |c: char| match "⁰¹²³⁴⁵⁶⁷⁸⁹".chars().position(|digit| digit == c) {
        Some(digit) => char::from(b'0' + digit as u8),
        None if "⁻−–".contains(c) => '-',
        None => c,
    };
    let sentence: String = is_about_error.then(|| sentence.chars().map(plain).collect())?;
    let small = pattern(r"(?:^|[^\d.])(?:(?:10\^?[{(]?|1e)-(\d\d?)|(0\.0+\d+))");
    let value = |found: regex_lite::Captures| match found.get(1) {
        Some(power) => format!("1e-{}", power.as_str()).parse().ok(),
        None => found[2].parse().ok(),
    };
    let errors = small.captures_iter(&sentence).filter_map(value);
    errors.filter(|error| (f64::MIN_POSITIVE..1.0).contains(error)).reduce(f64::min)
}

fn pattern(text: &str) -> Regex {
    Regex::new(text).expect("the patterns are written in this file")
}

#[cfg(test)]
mod tests {
    use super::AnyOrder::{NotSaid, OfItsNumbers, OfTheAnswer, Unclear};
    use super::*;

    #[test]
    fn only_words_about_the_answer_free_its_order() {
        for (text, order) in [
            ("You may return the lists in any order.", OfTheAnswer),
            ("If there is a tie, return all the winners\nin any order.", OfTheAnswer),
            ("The pairs can be returned in any order.", OfTheAnswer),
            ("The answer may be in any order.", OfTheAnswer),
            ("The order of the output does not matter.", OfTheAnswer),
            ("The numbers in each list may be returned in any order.", OfItsNumbers),
            ("Its values may come in any order. Return them sorted.", Unclear),
            ("Given values in any order, return the peaks.", Unclear),
            ("Return the least list that you get by swapping pairs in any order.", Unclear),
            ("Return the jobs in any order that keeps each after its parent.", Unclear),
            ("The order of the cards does not matter. Return the result.", NotSaid),
        ] {
            assert_eq!(Phrases::of(text).any_order(), order, "{text}");
        }
    }

    #[test]
    fn only_words_about_the_answer_allow_several() {
        for (text, is_allowed) in [
            ("If there are several, return any of them.", true),
            ("You can print any valid route.", true),
            ("If two pairs fit, any of them will be considered correct.", true),
            ("Return the jobs in any order that keeps each after its parent.", true),
            ("Return the greatest sum of any valid pair.", false),
            ("Delete any of them. Return what is left.", false),
            ("Any answer within 10-5 of the true one is accepted.", false),
        ] {
            assert_eq!(Phrases::of(text).allow_any_answer(), is_allowed, "{text}");
        }
    }

    #[test]
    fn a_tolerance_is_read_however_its_power_was_copied() {
        for power in ["10-6", "10^-6", "10^{-6}", "10−6", "10⁻⁶", "1e-6", "1E-06", "0.000001"]
        {
            for text in ["An error of up to # is allowed.", "절대/상대 오차는 #까지 허용한다."]
            {
                let text = text.replace('#', power);
                assert_eq!(Phrases::of(&text).tolerance(), Some(1e-6), "{text}");
            }
        }
        assert_eq!(Phrases::of("Pay 10-6 coins. It ends within 110-2 turns.").tolerance(), None);
    }
}

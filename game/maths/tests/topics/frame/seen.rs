//! A question as the pupil sees it, and ways to pick its wording apart.

use super::answer::{Answer, Case, Solved};
use super::calculator::{digits, value};
use super::real::Real;
use super::steps::holds;
use maths::diagram::Diagram;

/// All that a solver is given.
pub struct Seen<'a> {
    /// The prompt, on one line.
    pub prompt: String,
    /// The prompt with its line breaks.
    pub printed: &'a str,
    /// Where algebra is typed, the key and its slips, for the solver to tell apart.
    pub choices: &'a [String],
    pub diagram: Option<&'a Diagram>,
}

impl Seen<'_> {
    /// The pieces of the prompt, if the whole of it fits `pattern`. There `#` is a number with
    /// any sign, ¤, fraction or % that it has, `@` is any text, and `*` skips words but never a
    /// digit, so no number goes unread.
    pub fn pieces<const N: usize>(&self, pattern: &str) -> Option<[&str; N]> {
        let mut found = Vec::new();
        fit(pattern, &self.prompt, &mut found).then(|| found.try_into().expect(pattern))
    }

    /// The values of [`Self::pieces`].
    pub fn numbers<const N: usize>(&self, pattern: &str) -> Option<[Real; N]> {
        Some(self.pieces(pattern)?.map(value))
    }

    /// Finds the first pattern that fits, and works out its formula, in which a, b, c and so on
    /// are the pieces.
    pub fn by_formula(&self, formulae: &[(&str, &str)]) -> Option<Solved> {
        formulae.iter().find_map(|(pattern, formula)| {
            let mut found = Vec::new();
            fit(pattern, &self.prompt, &mut found).then(|| {
                let letters: Vec<_> = ('a'..).zip(found.into_iter().map(value)).collect();
                Answer::read(formula, &letters).into()
            })
        })
    }

    pub fn says(&self, words: &str) -> bool {
        self.prompt.contains(words)
    }

    /// The one choice that holds in just those `cases` in which the question's statement does.
    pub fn the_formula(&self, cases: Vec<Case>) -> Solved {
        let fits = |choice: &str| cases.iter().all(|case| holds(choice, &case.0) == case.1);
        self.the_choice(fits).answer.given(cases)
    }

    /// The one choice that passes `test`.
    pub fn the_choice(&self, test: impl Fn(&str) -> bool) -> Solved {
        let passed: Vec<&String> = self.choices.iter().filter(|choice| test(choice)).collect();
        assert_eq!(passed.len(), 1, "the right choices are {passed:?}");
        Answer::Choice(passed[0].clone()).into()
    }
}

/// The values in a list such as `3, −1.5 and 2/3`.
pub fn list(text: &str) -> Vec<Real> {
    text.replace(" and ", ", ").split(", ").map(value).collect()
}

/// Every number in `text`, without any % sign. One in standard form counts as one number.
pub fn numbers_in(mut text: &str) -> Vec<Real> {
    let mut found = Vec::new();
    while let Some(next) = text.chars().next() {
        let mut end = number(text);
        if end > 0 {
            if let Some(index) = text[end..].strip_prefix(" × 10") {
                let after = index.trim_start_matches(|c| "⁻⁰¹²³⁴⁵⁶⁷⁸⁹".contains(c));
                end = if after == index { end } else { text.len() - after.len() };
            }
            found.push(value(text[..end].trim_end_matches('%')));
        }
        text = &text[end.max(next.len_utf8())..];
    }
    found
}

/// The length of the number that `text` starts with, or 0.
fn number(text: &str) -> usize {
    let start = text.len() - text.trim_start_matches(['−', '¤']).len();
    let mut end = start + digits(&text[start..]);
    if end == start {
        return 0;
    }
    let over = |at: usize| text[at..].strip_prefix('/').map(digits).filter(|&count| count > 0);
    if let Some(top) = text[end..].strip_prefix(' ').map(digits).filter(|&count| count > 0) {
        end += over(end + 1 + top).map_or(0, |_| 1 + top);
    }
    end += over(end).map_or(0, |count| 1 + count);
    end + usize::from(text[end..].starts_with('%'))
}

fn fit<'a>(pattern: &str, text: &'a str, found: &mut Vec<&'a str>) -> bool {
    let (plain, pattern) = pattern.split_at(pattern.find(['#', '@', '*']).unwrap_or(pattern.len()));
    let Some(text) = text.strip_prefix(plain) else { return false };
    let Some(kind) = pattern.chars().next() else { return text.is_empty() };
    let (shortest, longest) = match kind {
        '#' => (number(text).max(1), number(text)),
        '@' => (1, text.len()),
        _ => {
            let digit = text.find(|c: char| c.is_ascii_digit()).unwrap_or(text.len());
            (0, text[..digit].trim_end_matches(['−', '¤']).len())
        }
    };
    (shortest..=longest).filter(|&end| text.is_char_boundary(end)).any(|end| {
        let before = found.len();
        found.extend((kind != '*').then(|| &text[..end]));
        let fits = fit(&pattern[1..], &text[end..], found);
        if !fits {
            found.truncate(before);
        }
        fits
    })
}

#[test]
fn a_pattern_must_account_for_every_number() {
    let printed = "Add −1 1/2 to ¤2.50, then 5%.";
    let seen = Seen { prompt: printed.into(), printed, choices: &[], diagram: None };
    assert_eq!(seen.pieces("*#*#*#."), Some(["−1 1/2", "¤2.50", "5%"]));
    assert_eq!(seen.pieces::<2>("*#*#*"), None);
    assert_eq!(seen.pieces("Add @, then @."), Some(["−1 1/2 to ¤2.50", "5%"]));
}

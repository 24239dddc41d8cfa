//! The part of a question's working that HINT shows.

use crate::number::{Rational, Value};
use crate::question::{Question, Topic, Verdict};

/// A reason of fewer words, such as "In order", is no help without its step.
const FEWEST_WORDS: usize = 3;

impl Question {
    /// The first line of the working, with the sum that follows if the line is only a reason. Where
    /// that would give the answer away, it is the reason alone, or nothing.
    pub fn first_step(&self) -> Option<String> {
        let lines = self.solution.lines().map(str::trim).filter(|line| !line.is_empty());
        let lines: Vec<&str> = lines.collect();
        // The last line reaches the answer, however it words it.
        let (_, early) = lines.split_last()?;
        let mut safe = early.iter().take_while(|line| !self.is_given_away_by(line));
        match (safe.next(), safe.next()) {
            (Some(reason), Some(sum)) if !reason.contains('=') && sum.contains('=') => {
                Some(format!("{reason}\n{sum}"))
            }
            (Some(&line), _) => Some(line.into()),
            // What comes before a colon in a teacher's line could be anything.
            (None, _) if self.topic == Topic::PACK => None,
            (None, _) => {
                let (reason, _) = lines[0].split_once(": ").filter(|it| !it.0.ends_with(' '))?;
                let helps = reason.split(' ').count() >= FEWEST_WORDS;
                (helps && !self.is_given_away_by(reason)).then(|| format!("{reason}."))
            }
        }
    }

    fn is_given_away_by(&self, line: &str) -> bool {
        let (shown, value) = (sizes(line), self.key.value());
        let is_shown = |number: &Rational| shown.iter().any(|it| it == number || -it == *number);
        let has_its_numbers = match value {
            _ if value.numbers().is_empty() => false,
            Value::Set(numbers) => numbers.iter().any(is_shown),
            _ => value.numbers().iter().all(is_shown),
        };
        let is_right = |part: &str| self.mark(part.trim().trim_end_matches('.')) == Verdict::Right;
        has_its_numbers
            || has_phrase(&line.to_lowercase(), &self.key.text().to_lowercase())
            || line.split(": ").flat_map(|it| it.split(['=', '≈']).chain([it])).any(is_right)
    }
}

/// Whether `phrase` stands in `line`, other than inside a longer word or number.
fn has_phrase(line: &str, phrase: &str) -> bool {
    line.match_indices(phrase).any(|(at, _)| {
        !line[..at].ends_with(char::is_alphanumeric)
            && !line[at + phrase.len()..].starts_with(char::is_alphanumeric)
    })
}

/// Every number in a line without its sign. A fraction gives its value and both of its parts.
fn sizes(line: &str) -> Vec<Rational> {
    let decimal = |text: &str| {
        let (whole, places) = text.split_once('.').unwrap_or((text, ""));
        let digits = format!("{whole}{places}").parse().ok()?;
        Some(Rational::new(digits, 10_i64.checked_pow(places.len() as u32)?))
    };
    let mut sizes = Vec::new();
    for word in line.split(|c: char| !c.is_ascii_digit() && !"./".contains(c)) {
        let word = word.trim_end_matches('.');
        sizes.extend(word.split('/').filter_map(decimal));
        sizes.extend(word.split_once('/').and_then(|(numerator, denominator)| {
            let denominator = denominator.parse().ok().filter(|&it| it != 0)?;
            Some(Rational::new(numerator.parse().ok()?, denominator))
        }));
    }
    sizes
}

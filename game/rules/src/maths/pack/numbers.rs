//! Whole numbers as a spreadsheet formats them.
//!
//! A typed `7,00` may be a slip, but a saved one is a format. Only `1,000` and `1.000` have two
//! readings here, and the rest of the file may tell which is meant.

use super::error::Fault;
use crate::maths::{read_answer, Unreadable};

/// What the answers of one file show about its way of writing numbers.
pub struct Numbers {
    /// The decimal mark, if other answers give it away.
    proven: Option<char>,
    /// The decimal mark of the countries that use the file's separator.
    customary: Option<char>,
    /// Every answer ends in a mark and three zeros, as in a column with three decimal places.
    padded: bool,
}

impl Numbers {
    pub fn new<'a>(answers: impl Iterator<Item = &'a str>, separator: u8) -> Self {
        let answers: Vec<String> = answers.map(bare).collect();
        let mut marks = answers.iter().filter_map(|answer| match shape(answer) {
            Shape::Decimal(mark) => Some(mark),
            Shape::Grouped(mark) => Some(if mark == ',' { '.' } else { ',' }),
            Shape::Plain | Shape::Either(_) => None,
        });
        let proven = marks.next().filter(|&first| marks.all(|mark| mark == first));
        let customary = match separator {
            b',' => Some('.'),
            b';' => Some(','),
            _ => None,
        };
        let all_end_in = |end: &str| answers.iter().all(|answer| answer.ends_with(end));
        let padded = answers.len() > 1 && (all_end_in(".000") || all_end_in(",000"));
        Self { proven, customary, padded }
    }

    pub fn read(&self, cell: &str) -> Result<i64, Fault> {
        let text = bare(cell);
        let read = match shape(&text) {
            Shape::Plain | Shape::Grouped(_) => read_answer(&text),
            Shape::Decimal(mark) => decimal(&text, mark),
            Shape::Either(mark) => match self.is_decimal(mark, &text) {
                Some(true) => decimal(&text, mark),
                Some(false) => read_answer(&text.replace(mark, "")),
                None => Err(Unreadable::Ambiguous),
            },
        };
        read.map_err(|why| match why {
            Unreadable::Empty => Fault::NoAnswer,
            Unreadable::NotANumber if is_scientific(&text) => Fault::Scientific(cell.into()),
            Unreadable::NotANumber => Fault::NotANumber(cell.into()),
            Unreadable::NotWhole => Fault::NotWhole(cell.into()),
            Unreadable::Ambiguous => Fault::UnclearNumber(cell.into()),
            Unreadable::TooLarge => Fault::HugeNumber(cell.into()),
        })
    }

    fn is_decimal(&self, mark: char, text: &str) -> Option<bool> {
        match (self.proven, self.customary) {
            (Some(proven), _) => Some(mark == proven),
            (None, Some(customary)) if mark == customary => self.padded.then_some(true),
            (None, Some(_)) => (!self.padded).then_some(false),
            // Among plain numbers, a decimal would not have been saved with a zero on its end.
            (None, None) => (!self.padded && mark == ',' && text.ends_with('0')).then_some(false),
        }
    }
}

/// Whether a cell is meant as a number, whole or not.
pub fn is_number(cell: &str) -> bool {
    !matches!(read_answer(&bare(cell)), Err(Unreadable::Empty | Unreadable::NotANumber))
}

/// As in `1.47E+03`, which is how that format saves 1467.
fn is_scientific(text: &str) -> bool {
    text.split_once(['E', 'e']).is_some_and(|(digits, power)| is_number(digits) && is_number(power))
}

/// A number that is known to be under a thousand, so that any mark is a decimal one.
pub fn small(cell: &str) -> Option<i64> {
    let text = bare(cell);
    match shape(&text) {
        Shape::Decimal(mark) | Shape::Either(mark) => decimal(&text, mark).ok(),
        Shape::Plain | Shape::Grouped(_) => read_answer(&text).ok(),
    }
}

/// What the last dot or comma of a number can be.
enum Shape {
    Plain,
    Decimal(char),
    Grouped(char),
    Either(char),
}

fn shape(text: &str) -> Shape {
    let Some(mark) = text.chars().rfind(|c| ".,".contains(*c)) else {
        return Shape::Plain;
    };
    let (whole, tail) = text.rsplit_once(mark).unwrap_or_default();
    let digits = whole.trim_start_matches(|c: char| !c.is_ascii_digit());
    if tail.is_empty() || !tail.bytes().all(|byte| byte.is_ascii_digit()) || !is_number(text) {
        Shape::Plain
    } else if whole.contains(mark) {
        Shape::Grouped(mark)
    } else if tail.len() == 3 && (1..=3).contains(&digits.len()) && !digits.starts_with('0') {
        Shape::Either(mark)
    } else {
        Shape::Decimal(mark)
    }
}

fn decimal(text: &str, mark: char) -> Result<i64, Unreadable> {
    match text.rsplit_once(mark) {
        Some((whole, tail)) if tail.bytes().all(|byte| byte == b'0') => {
            read_answer(&format!("{whole}{mark}0"))
        }
        _ => Err(Unreadable::NotWhole),
    }
}

/// Without a unit, or the `'7` and `="7"` that keep a cell as text.
fn bare(cell: &str) -> String {
    let cell = cell.strip_prefix("=\"").and_then(|rest| rest.strip_suffix('"')).unwrap_or(cell);
    let cell = cell.trim_start_matches('\'').trim_end_matches(['%', '°']);
    cell.trim_end_matches(['$', '€', '£']).replacen(['$', '€', '£'], "", 1).trim().into()
}

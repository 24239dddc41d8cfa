//! Which of a dot and a comma is the decimal mark.
//!
//! `1,500` and `1.500` have two readings, and so has `5,0`, which may be a pair of roots. The rest
//! of the file may tell which is meant. If it does not, the teacher is asked.

use super::error::Fault;
use super::wording::mentions;
use maths::number::typed::{to_ascii, ungroup};
use std::ops::Range;

/// What one file shows about its way of writing numbers.
#[derive(Default)]
pub struct Numbers {
    /// The decimal mark, if the teacher has said.
    said: Option<char>,
    /// The decimal mark, if other answers give it away.
    proven: Option<char>,
    /// The decimal mark of the countries that use the file's separator.
    customary: Option<char>,
    /// Every answer ends in a mark and three zeros, as in a column with three decimal places.
    padded: bool,
}

/// What the marks in a run of digits can be.
#[derive(Clone, Copy, PartialEq)]
enum Shape {
    Plain,
    Decimal(char),
    Grouped(char),
    /// As in `1,500`.
    Either(char),
    /// As in `5,0`.
    DecimalOrList,
    List,
}

impl Numbers {
    /// For numbers that were not typed, or whose format prescribes a dot.
    pub const EXACT: Self = Self { said: Some('.'), proven: None, customary: None, padded: false };

    pub fn new(answers: &[&str], separator: Option<u8>, decimal_comma: Option<bool>) -> Self {
        let customary = match separator {
            Some(b',') => Some('.'),
            Some(b';') => Some(','),
            _ => None,
        };
        let shapes = answers.iter().flat_map(|text| runs(text).map(|run| shape(text, run)));
        let mut marks = shapes.filter_map(|shape| match shape {
            Shape::Decimal(mark) => Some(mark),
            Shape::Grouped(mark) => Some(if mark == ',' { '.' } else { ',' }),
            Shape::DecimalOrList => customary.filter(|&mark| mark == ','),
            Shape::Plain | Shape::Either(_) | Shape::List => None,
        });
        let proven = marks.next().filter(|&first| marks.all(|mark| mark == first));
        let all_end_in = |end: &str| answers.iter().all(|answer| answer.ends_with(end));
        let padded = answers.len() > 1 && (all_end_in(".000") || all_end_in(",000"));
        let said = decimal_comma.map(|comma| if comma { ',' } else { '.' });
        Self { said, proven, customary, padded }
    }

    /// `answer` with a dot for each decimal mark, no thousands marks, and `, ` in a list.
    pub fn settled(&self, answer: &str, question: &str) -> Result<String, Fault> {
        let (mut out, mut done) = (String::new(), 0);
        for run in runs(answer) {
            let digits = &answer[run.clone()];
            let unclear = |with_comma: String, with_dot: String| Fault::TwoReadings {
                cell: answer.into(),
                readings: [with_comma, with_dot]
                    .map(|read| [&answer[..run.start], &read, &answer[run.end..]].concat()),
            };
            let (list, whole) = (digits.replace(',', ", "), digits.replace(['.', ','], ""));
            let several = wants_several(question);
            let read = match shape(answer, run.clone()) {
                Shape::Plain => digits.into(),
                Shape::Decimal(mark) => decimal(digits, mark),
                Shape::Grouped(_) => whole,
                Shape::List => list,
                Shape::DecimalOrList => match self.said {
                    Some(',') => decimal(digits, ','),
                    Some(_) => list,
                    None if !several && self.suggests_comma(answer, run.clone()) => {
                        decimal(digits, ',')
                    }
                    None => return Err(unclear(decimal(digits, ','), list)),
                },
                Shape::Either(mark) => match self.is_decimal(mark, digits, question) {
                    Some(true) => decimal(digits, mark),
                    Some(false) => whole,
                    None if mark == ',' => return Err(unclear(decimal(digits, mark), whole)),
                    None => return Err(unclear(whole, decimal(digits, mark))),
                },
            };
            out.extend([&answer[done..run.start], &read]);
            done = run.end;
        }
        Ok(out + &answer[done..])
    }

    fn suggests_comma(&self, answer: &str, run: Range<usize>) -> bool {
        let has_unit = answer.contains(|c: char| c.is_alphabetic() || "%°£$€".contains(c));
        self.proven.or(self.customary) == Some(',')
            || (self.proven.is_none() && answer[run].starts_with("0,"))
            || (has_unit && !answer.contains('='))
    }

    fn is_decimal(&self, mark: char, digits: &str, question: &str) -> Option<bool> {
        if let Some(known) = self.said.or(self.proven) {
            return Some(mark == known);
        }
        // Among plain numbers, a decimal would not have been saved with a zero on its end.
        let round = digits.ends_with('0');
        let divides = question.contains(['/', '÷', 'π', '√', '%'])
            || mentions(question, &["decimal", "divide", "convert", "significant", "thousandth"])
            || runs(question).any(|run| {
                matches!(shape(question, run), Shape::Decimal(_) | Shape::DecimalOrList)
            });
        match self.customary {
            _ if places_asked(question) == Some(3) => Some(true),
            Some('.') if mark == '.' && !round => Some(true),
            None | Some(',') if mark == '.' && !round && divides => Some(true),
            Some('.') if !round && divides => None,
            Some(customary) if mark == customary => self.padded.then_some(true),
            Some(_) => (!self.padded && (round || mark == ',')).then_some(false),
            None => (!self.padded && mark == ',' && round).then_some(false),
        }
    }
}

/// Where `text` has digits with dots and commas among them.
fn runs(text: &str) -> impl Iterator<Item = Range<usize>> + '_ {
    let mut from = 0;
    std::iter::from_fn(move || {
        let start = from + text[from..].find(|c: char| c.is_ascii_digit())?;
        let rest = &text[start..];
        let length = rest.find(|c: char| !c.is_ascii_digit() && c != '.' && c != ',');
        from = start + rest[..length.unwrap_or(rest.len())].trim_end_matches(['.', ',']).len();
        Some(start..from)
    })
}

fn shape(text: &str, run: Range<usize>) -> Shape {
    let (before, digits, after) = (&text[..run.start], &text[run.clone()], &text[run.end..]);
    let Some(mark) = digits.chars().rfind(|c| ".,".contains(*c)) else {
        return Shape::Plain;
    };
    let (whole, tail) = digits.rsplit_once(mark).unwrap_or_default();
    let bracketed = text.starts_with(['(', '{', '[']) && !text.contains([';', '|']);
    let has_groups = !whole.bytes().all(|byte| byte.is_ascii_digit());
    let in_fraction = before.ends_with('/') || after.starts_with('/');
    // No list has 05 in it, nor a number as long as a calculator's decimals.
    let is_no_item = (tail.len() > 1 && tail.starts_with('0')) || tail.len() > 7;
    if digits.contains(',') && (in_fraction || (bracketed && !text.contains(", "))) {
        Shape::List
    } else if ungroup(digits).is_some() && !after.starts_with(['E', 'e']) {
        if has_groups {
            Shape::Grouped(mark)
        } else {
            Shape::Either(mark)
        }
    } else if whole.contains(mark) || ungroup(whole).is_none() {
        Shape::List
    } else if mark == '.' || has_groups || is_no_item || after.starts_with('E') {
        Shape::Decimal(mark)
    } else {
        Shape::DecimalOrList
    }
}

/// With a dot, and without a tail that is all zeros.
fn decimal(digits: &str, mark: char) -> String {
    let (whole, tail) = digits.rsplit_once(mark).unwrap_or((digits, ""));
    let whole = whole.replace(['.', ','], "");
    if tail.bytes().all(|byte| byte == b'0') {
        whole
    } else {
        format!("{whole}.{tail}")
    }
}

/// Whether the answer to `question` may well be more than one number.
fn wants_several(question: &str) -> bool {
    let words = ["roots", "solutions", "values", "numbers", "terms", "factors", "both", "list"];
    let equation = question.contains('=') && question.contains(['²', '³', '^', '(', 'y', '|']);
    equation || mentions(question, &words) || wants_a_point(question)
}

pub fn wants_a_point(question: &str) -> bool {
    mentions(question, &["coordinate", "co-ordinate", "point", "intersect", "vertex", "vector"])
}

/// 2 for a question that says `to 2 d.p.` or `to two decimal places`.
pub fn places_asked(question: &str) -> Option<usize> {
    let question = question.to_lowercase();
    let at = ["decimal place", "d.p", "dp"].iter().find_map(|words| question.find(words))?;
    let count = question[..at].trim_end().rsplit([' ', '(']).next()?;
    let spelled = ["zero", "one", "two", "three"].iter().position(|&word| word == count);
    spelled.or(count.parse().ok()).filter(|&places| places < 10)
}

/// In ASCII, and without the `'7` and `="7"` that keep a cell as text.
pub fn bare(cell: &str) -> String {
    unguarded(cell).chars().map(to_ascii).collect::<String>().trim().into()
}

pub fn unguarded(cell: &str) -> &str {
    let cell = cell.strip_prefix("=\"").and_then(|rest| rest.strip_suffix('"')).unwrap_or(cell);
    cell.trim_start_matches('\'')
}

/// A number that is known to be whole and under a thousand, so that any mark is a decimal one.
pub fn small(cell: &str) -> Option<u32> {
    let text = bare(cell);
    let text = text.strip_suffix("E+00").unwrap_or(&text);
    let (whole, tail) = text.split_once(['.', ',']).unwrap_or((text, ""));
    whole.parse().ok().filter(|_| tail.bytes().all(|byte| byte == b'0'))
}

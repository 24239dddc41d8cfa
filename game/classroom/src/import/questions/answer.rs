//! From the text of a typed answer to text that has one reading.

use super::decimal_mark::Marks;
use crate::import::error::{quoted, Fault};
use crate::import::say::{Doubt, Reply, Say};
use crate::import::text::cell::{bare, is_answer, mentions, unguarded, LONGEST_ANSWER};
use crate::import::text::{dates, floats};
use maths::number::algebra::Advice::{Denominator, Index, RootsReach, TangledRoot, TooLarge};
use maths::number::units::without_noun;
use maths::number::{Form, Hint, Value};
use maths::question::Key;

const NO_NUMBER: &str =
    "is not a number, ratio, pair or algebra. Give wrong answers too, to choose from.";
const STRANGE_LETTERS: &str = "is not a number, and may be words or a unit. If it is algebra, use \
    its letters in the question, and ask for an expression. If not, give wrong answers too, to \
    choose from.";
const UNCLEAR: &str = "can be read in two ways. Use plain digits, like 7 or 1200.";
const PAST_LIMIT: &str = "is too large or too small to type: the limit is 18 digits, from 10^-18 \
    to 10^18. Give wrong answers too, to choose from.";
const REPEATS: &str = "has a number twice, which a set cannot. Ask for them in order.";
pub const RANGE: &str = "is a range. Ask for a rounding, and give one number.";

/// Why a row gives no question.
pub enum Unread {
    Fault(Fault),
    Doubt(Doubt),
}

impl<T: Into<Fault>> From<T> for Unread {
    fn from(fault: T) -> Self {
        Self::Fault(fault.into())
    }
}

/// The answer as [`Key::read`] takes it.
pub fn typed(cell: &str, question: &str, marks: Marks, say: &Say) -> Result<String, Unread> {
    let fault = |cause: &str| Unread::from(format!("the answer {} {cause}", quoted(cell)));
    let text = Some(bare(cell)).filter(|it| it.len() <= LONGEST_ANSWER).ok_or(fault(NO_NUMBER))?;
    if let Some(algebra) = in_letters(unguarded(cell), question).map_err(|cause| fault(&cause))? {
        return Ok(algebra);
    }
    let is_ratio = question.contains(':') || mentions(question, "ratio odds");
    let sides = ["±", "+/-", "..", " to "].map(|sign| text.split_once(sign));
    let mut sides = sides.into_iter().flatten().filter(|_| !is_ratio || !text.contains(" to "));
    if dates::is_time(&text, question) || dates::was_a_fraction(&text, question) {
        return Err(fault(dates::SPOILT));
    } else if sides.any(|(a, b)| is_answer(a) && is_answer(b)) {
        return Err(fault(RANGE));
    }
    // The zeros of 5.0E+01 say how exact it is, so they must stay.
    let scientific = text.replace(',', ".");
    let settled = match marks.readings(without_noun(&text, question), question) {
        _ if text.contains(['E', 'e']) && scientific.parse::<f64>().is_ok() => scientific,
        Some([one, other]) if one == other => one,
        Some(both) => Err(ask(cell, both, |it| Say { decimal_comma: Some(it), ..say.clone() }))?,
        None => Err(fault(UNCLEAR))?,
    };
    let meant = floats::meant(&settled, question).map_err(fault)?;
    let rounded = to_rounding(&meant, question).filter(|_| text.contains(['.', ',']));
    let text = rounded.filter(|it| Key::read_numbers(it).is_ok()).unwrap_or(meant);
    let key = Key::read_numbers(&text).map_err(|hint| match hint {
        Hint::TooLarge => fault(PAST_LIMIT),
        Hint::TwoReadings => fault(UNCLEAR),
        _ => fault(NO_NUMBER),
    })?;
    let is_marked = ["{", "=", "±", "+/-", "+-", " or "].iter().any(|it| text.contains(it));
    if is_marked || !matches!(key.value(), Value::Set(_)) {
        let is_whole = key.unit().is_none() && key.form() == Form::Whole;
        return Ok(if is_whole { key.text().replace('−', "-") } else { text });
    }
    let (pair, count) =
        (format!("({})", text.trim_matches(['[', ']'])), key.value().numbers().len());
    let repeats = Key::read_numbers(&pair).is_ok_and(|it| it.value().numbers().len() > count);
    match is_ordered(question).or((count == 1).then_some(true)).or(say.ordered) {
        Some(true) => Ok(pair),
        Some(false) if repeats && !question.contains('=') => Err(fault(REPEATS)),
        Some(false) => Ok(text),
        None => {
            let both = [format!("{pair} in that order"), format!("{{{text}}} in any order")];
            Err(ask(cell, both, |it| Say { ordered: Some(it), ..say.clone() }))
        }
    }
}

/// The answer, if it is algebra. One that might be, but cannot be taken so, gives the cause.
fn in_letters(cell: &str, question: &str) -> Result<Option<String>, String> {
    match Key::read_letters(cell) {
        Ok(algebra) if Key::read(algebra.text()).is_ok_and(|key| key.is_algebra_for(question)) => {
            Ok(Some(algebra.to_string()))
        }
        _ if is_answer(without_noun(cell, question)) => Ok(None),
        Ok(_) if cell.contains(|c: char| !c.is_alphabetic()) => Err(STRANGE_LETTERS.into()),
        Err(advice @ (Denominator | RootsReach | TooLarge | Index | TangledRoot))
            if cell.contains(char::is_alphabetic) =>
        {
            Err(format!("cannot be marked as algebra. {advice}"))
        }
        _ => Ok(None),
    }
}

/// `say` gives what settles the whole file for the first reading, or against it.
fn ask(cell: &str, [one, other]: [String; 2], say: impl Fn(bool) -> Say) -> Unread {
    let message = format!(
        "the answer {} can be read in two ways: as {one} or as {other}. Write the one that you \
         mean, or say which holds for all such rows.",
        quoted(cell)
    );
    let reply = |read, first| Reply { label: format!("It is {read}"), say: say(first) };
    Unread::Doubt(Doubt { message, options: vec![reply(one, true), reply(other, false)] })
}

/// Whether the order of a list matters, if its question leaves no doubt.
fn is_ordered(question: &str) -> Option<bool> {
    let question = &question.to_lowercase();
    if question.contains("any order") || question.contains("either order") {
        return Some(false);
    }
    let is_point = mentions(question, "coordinates co-ordinates") && !question.contains("x co");
    let ordered = is_point || mentions(question, "respectively order ascending descending next");
    // One equation in one letter has roots. Two letters have a value each.
    let mut letters = question.split(|c: char| !c.is_ascii_alphabetic()).filter(|it| it.len() == 1);
    let one_letter = letters.next().is_some_and(|first| letters.all(|it| it == first));
    let has_roots = one_letter && question.matches('=').count() == 1;
    let unordered = has_roots || mentions(question, "roots factors multiples");
    let may_be_ordered = mentions(question, "and first then point small large great bigge least");
    (ordered != unordered && (ordered || !may_be_ordered)).then_some(ordered)
}

/// With as many decimals as the question asks for, since a spreadsheet drops the last zero of 3.10
/// and its formats add others.
fn to_rounding(text: &str, question: &str) -> Option<String> {
    let question = question.to_lowercase();
    let asked = |names: &[&str]| {
        let at = names.iter().find_map(|name| question.find(name))?;
        let count = question[..at].trim_end().rsplit([' ', '(']).next()?;
        let spelled = ["zero", "one", "two", "three", "four"].iter().position(|&it| it == count);
        spelled.or(count.parse().ok()).filter(|&count| count < 10)
    };
    let (number, unit) = text.split_at(text.rfind(|c: char| c.is_ascii_digit())? + 1);
    let digits = number.trim_start_matches(|c: char| !c.is_ascii_digit() && c != '.');
    let value = digits.parse::<f64>().ok()?.to_string();
    let figures = value.replace('.', "").trim_start_matches('0').len();
    let lacks_figures = || asked(&["significant", "s.f", "sf", "sig fig"])?.checked_sub(figures);
    let lacks_places =
        asked(&["decimal place", "d.p", "dp"]).map(|it| it.checked_sub(floats::places(&value)));
    let zeros = "0".repeat(lacks_places.unwrap_or_else(lacks_figures)?);
    let point = if value.contains('.') || zeros.is_empty() { "" } else { "." };
    Some(format!("{}{value}{point}{zeros}{unit}", number.strip_suffix(digits)?))
}

//! From the text of an answer's cell to text that has one reading.

use super::error::Fault;
use super::numbers::{bare, places_asked, wants_a_point, Numbers};
use super::wording::mentions;
use super::{dates, noise};
use maths::number::units::without_noun;
use maths::number::{Form, Hint, Value};
use maths::question::Key;

/// No number, ratio or list is longer than this, in bytes.
const LONGEST: usize = 200;

/// Answers that are a choice between two, though no other is given.
const OPPOSITES: [[&str; 2]; 2] = [["True", "False"], ["Yes", "No"]];

/// Whether a cell is meant as an answer, even if it proves faulty.
pub fn is_answer(cell: &str) -> bool {
    let text = bare(cell);
    let readable = |text: &str| !matches!(Key::read(text), Err(Hint::Number | Hint::Empty));
    text.len() <= LONGEST && text.contains(char::is_numeric) && readable(&text)
}

/// The two choices that `answer` is one of, and which.
pub fn opposites(answer: &str) -> Option<([&'static str; 2], usize)> {
    let among = |pair: [&'static str; 2]| {
        Some((pair, pair.iter().position(|word| word.eq_ignore_ascii_case(answer))?))
    };
    OPPOSITES.into_iter().find_map(among)
}

/// The answer as [`Key::read`] takes it.
pub fn typed(cell: &str, question: &str, numbers: &Numbers) -> Result<String, Fault> {
    let text = bare(cell);
    if text.len() > LONGEST {
        return Err(Fault::NotANumber(cell.into()));
    }
    if dates::is_time(&text, question) {
        return Err(Fault::Time { part: "answer", cell: Some(text) });
    }
    if dates::is_day_number(&text) && dates::wants_a_fraction(question) {
        return Err(Fault::DayNumber { part: "answer", cell: text });
    }
    // The zeros of 5.0E+01 say how exact it is, so they must stay.
    let scientific = text.replace(',', ".");
    let text = if text.contains(['E', 'e']) && scientific.parse::<f64>().is_ok() {
        scientific
    } else {
        numbers.settled(without_noun(&text, question), question)?
    };
    let is_ratio = question.contains(" : ") || mentions(question, &["ratio"]);
    let text = to_places(noise::meant(&text, !is_ratio)?, question);
    let key = Key::read(&text).map_err(|hint| match hint {
        Hint::Empty => Fault::NoAnswer,
        Hint::TooLarge => Fault::HugeNumber(cell.into()),
        Hint::TwoReadings => Fault::UnclearNumber(cell.into()),
        _ => Fault::NotANumber(cell.into()),
    })?;
    let listed = text.contains(", ") && !text.contains(|c: char| c.is_alphabetic() || c == '{');
    Ok(match key.value() {
        Value::Set(_) if listed && (wants_a_point(question) || wants_an_order(question)) => {
            format!("({})", text.trim_matches(['[', ']']))
        }
        _ if key.unit().is_none() && key.form() == Form::Whole => key.text().replace('−', "-"),
        _ => text,
    })
}

fn wants_an_order(question: &str) -> bool {
    !question.contains("any order") && mentions(question, &["order", "ascending", "descending"])
}

/// A spreadsheet drops the last zero of 3.10, and its formats add others.
fn to_places(text: String, question: &str) -> String {
    let Some((places, (whole, rest))) = places_asked(question).zip(text.split_once('.')) else {
        return text;
    };
    let (decimals, unit) =
        rest.split_at(rest.find(|c: char| !c.is_ascii_digit()).unwrap_or(rest.len()));
    let decimals = decimals.trim_end_matches('0');
    if decimals.is_empty() || decimals.len() > places || unit.contains(|c: char| c.is_ascii_digit())
    {
        return text;
    }
    format!("{whole}.{decimals:0<places$}{unit}")
}

//! A key from the text that a teacher gives as the answer.

use super::key::{Key, Style};
use super::marking::Verdict;
use crate::number::lists::{self, Item};
use crate::number::numeral::{self, Numeral, Shape};
use crate::number::typed::tidy;
use crate::number::written::quotient;
use crate::number::{units, Form, Hint, Value};
use std::str::FromStr;

impl Key {
    /// Reads an answer of numbers, or else one in letters, such as `2x + 1` or `x < 3`.
    pub fn read(text: &str) -> Result<Self, Hint> {
        match (Self::read_numbers(text), Self::read_letters(text).ok()) {
            (Ok(key), in_letters) => Ok(Self { in_letters, ..key }),
            (Err(Hint::TwoReadings), Some(it)) if Self::read_numbers(it.text()).is_ok() => {
                Err(Hint::TwoReadings)
            }
            (Err(_), Some(algebra)) => Ok(Self::of(algebra, Style::Decimal)),
            (Err(hint), None) => Err(hint),
        }
    }

    /// Reads an answer such as `1 3/4`, `£2.50`, `2:3`, `(1, 2)` or `5 or 0`. Text with two
    /// readings, such as `5,0` or `1.000`, is refused.
    pub fn read_numbers(text: &str) -> Result<Self, Hint> {
        let text = tidy(text)?;
        let ratio = lists::ratio(&text);
        let bracketed = |brackets| lists::within(&text, brackets).is_some();
        let is_ratio = ratio.len() > 1;
        let single = Item::new(&text, None);
        let texts = match numeral(&single) {
            // Only a point or a second comma shows that a comma parts thousands.
            Ok(_)
                if single.bare.rfind(',') > single.bare.rfind('.')
                    && single.bare.matches(',').count() == 1 =>
            {
                return Err(Hint::TwoReadings)
            }
            Err(Hint::TwoReadings) => return Err(Hint::TwoReadings),
            Ok(_) => vec![text.clone()],
            Err(_) if is_ratio => ratio,
            Err(hint) => Some(lists::list(&text, 1))
                .filter(|list| list.len() > 1 || bracketed("{}"))
                .ok_or(hint)?,
        };
        let items: Vec<Item> = texts.iter().map(|text| Item::new(text, None)).collect();
        let numerals: Vec<Numeral> = items.iter().map(numeral).collect::<Result<_, _>>()?;
        let numbers = numerals.iter().map(|numeral| numeral.value);
        let names: Vec<char> = items.iter().filter_map(|item| item.name).collect();
        let named = names.len() == items.len() && names.windows(2).all(|pair| pair[0] != pair[1]);
        let unit = items.iter().find_map(|item| item.unit.clone());
        let differs = |item: &Item| {
            item.unit.as_ref().zip(unit.as_ref()).is_some_and(|(a, b)| !units::agree(a, b))
        };
        if items.iter().any(differs) {
            return Err(Hint::Unit(None));
        }
        let style = style(&numerals);
        let key = match numerals[..] {
            [Numeral { value, grouped: Some(_), .. }] if value.is_integer() => {
                return Err(Hint::TwoReadings)
            }
            [Numeral { value, shape: Shape::Digits { places: 0 }, .. }] => {
                Self::from(*value.numer())
            }
            [one] => Self::of(one.value, style),
            // 10:05 is a time of day.
            _ if is_ratio && texts.iter().any(|part| part.starts_with('0') && part.len() == 2) => {
                return Err(Hint::TwoReadings)
            }
            _ if is_ratio => Self::of(Value::ratio(numbers), style),
            _ if named => Self::of(Value::pair(numbers), style).with_names(names),
            _ if bracketed("()") => Self::of(Value::pair(numbers), style),
            _ => Self::of(Value::set(numbers), style),
        };
        Ok(Self { unit, ..key })
    }

    /// With the form that a teacher's `prompt` asks for, if the key itself is in that form.
    pub(super) fn asked_by(self, prompt: &str) -> Self {
        match (&self.value, &self.in_letters) {
            (Value::Algebra(key), _) => return Self::in_form_for(key, prompt),
            (_, Some(key)) if self.is_algebra_for(prompt) => return Self::in_form_for(key, prompt),
            _ => {}
        }
        let prompt = prompt.to_lowercase();
        let places = if let Style::Places(places) = self.style { places } else { 0 };
        let figures = self.text().trim_start_matches(['−', '0', '.']).replace('.', "").len() as u32;
        let forms: [(&[&str], Form); 9] = [
            (&["mixed number"], Form::Mixed),
            (&["improper", "top-heavy"], Form::Improper),
            (&["1 : n", "1:n", "n : 1", "n:1"], Form::UnitRatio),
            (&["simplest", "simplify", "lowest terms"], Form::Simplest),
            (&["as a fraction", "to a fraction", "what fraction"], Form::Fraction),
            (&["decimal place", "d.p", " dp"], Form::Places(places)),
            (&["significant figure", "s.f", "sig fig"], Form::Figures(figures)),
            (&["standard form", "scientific notation"], Form::Standard),
            (&["as a decimal", "to a decimal", "ordinary number"], Form::Decimal),
        ];
        if self.form != Form::Any || !self.choices.is_empty() {
            return self;
        }
        let asked =
            forms.iter().filter(|(words, _)| words.iter().any(|word| prompt.contains(word)));
        let mut keys = asked.map(|&(_, form)| self.clone().asking(form));
        keys.find(|key| key.mark(&key.text(), "") == Verdict::Right).unwrap_or_else(|| self.clone())
    }
}

/// From a pupil `1.5/3` is a sum that is still to do, but a teacher's file or link may have it.
fn numeral(item: &Item) -> Result<Numeral, Hint> {
    let (read, sides) = (item.numeral(false), item.bare.split_once('/'));
    let (Err(Hint::Unworked), Some((top, bottom))) = (&read, sides) else { return read };
    let [top, bottom] = [top, bottom].map(|side| numeral::read(side, false));
    let value = quotient(top?.value, bottom?.value).ok_or(Hint::OverZero)?;
    Ok(Numeral { value, shape: Shape::Fraction { lowest: false }, grouped: None })
}

/// The style that writes these numbers as they were written.
fn style(numerals: &[Numeral]) -> Style {
    let style = |numeral: &Numeral| match numeral.shape {
        Shape::Digits { places } => (numerals.len() == 1).then_some(Style::Places(places)),
        Shape::Fraction { .. } | Shape::Recurring => Some(Style::Fraction),
        Shape::Mixed { .. } => Some(Style::Mixed),
        Shape::Power { .. } => Some(Style::Standard),
    };
    numerals.iter().find_map(style).unwrap_or_default()
}

impl FromStr for Key {
    type Err = Hint;

    fn from_str(text: &str) -> Result<Self, Hint> {
        Self::read(text)
    }
}

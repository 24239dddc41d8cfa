//! Marking typed text against a key.

use super::key::{Key, Style};
use crate::number::lists::{self, Item};
use crate::number::numeral::{self, Numeral, Shape};
use crate::number::typed::tidy;
use crate::number::written::{frac, int, narrow, places_of, quotient, ten_to};
use crate::number::{units, Form, Hint, Rational, Value};
use num_integer::gcd;

/// What some text is worth as an answer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    Right,
    /// With what the text was read as.
    Wrong(Value),
    /// It costs nothing, and the question stays.
    Hint(Hint),
}

impl Key {
    /// Marks what was typed, or the text of a choice. The `prompt` says which units would
    /// contradict it, and which sums are its own.
    pub(super) fn mark(&self, text: &str, prompt: &str) -> Verdict {
        let given = match &self.value {
            Value::Choice(_) => self.chosen(text),
            Value::Algebra(_) if tidy(text) == Err(Hint::Empty) => Err(Hint::Empty),
            Value::Algebra(key) => {
                self.in_form(key, text, prompt).map(Value::from).map_err(Hint::Algebra)
            }
            Value::Number(key) => tidy(text).and_then(|text| self.one(&text, *key, prompt)),
            Value::Ratio(parts) => tidy(text).and_then(|text| self.parts(&text, parts.len())),
            Value::Points(key) => points(text, key.len()).map(Value::points),
            Value::Line(_) => points(text, 2).map(|ends| Value::line(ends[0], ends[1])),
            Value::Pair(_) | Value::Set(_) => {
                tidy(text).and_then(|text| self.several(&text, prompt))
            }
        };
        match given {
            Ok(given) if given.equals(&self.value) => Verdict::Right,
            Ok(given) => Verdict::Wrong(given),
            Err(hint) => Verdict::Hint(hint),
        }
    }

    /// The choice with this text, or else the only one that it could be.
    fn chosen(&self, text: &str) -> Result<Value, Hint> {
        let squeezed = |text: &str| Some(tidy(text).ok()?.to_lowercase().replace(' ', ""));
        // The spaces of `1 3/4` matter, and so does the letter of `y = 4`.
        let is_number = |choice: &str| !choice.contains('=') && Key::read_numbers(choice).is_ok();
        let tests: [&dyn Fn(&str) -> bool; 3] = [
            &|choice| choice == text,
            &|choice| {
                !is_number(choice) && squeezed(choice).is_some_and(|it| Some(it) == squeezed(text))
            },
            &|choice| {
                (is_number(choice) || !text.contains('='))
                    && Key::read_numbers(choice)
                        .is_ok_and(|key| key.mark(text, "") == Verdict::Right)
            },
        ];
        let only = |test: &&dyn Fn(&str) -> bool| {
            let mut found = self.choices.iter().filter(|choice| test(choice));
            found.next().filter(|_| found.next().is_none())
        };
        tests.iter().find_map(only).map(|choice| choice.as_str().into()).ok_or(Hint::Choose)
    }

    fn check_unit(&self, item: &Item, prompt: &str) -> Result<(), Hint> {
        match (&item.unit, self.unit()) {
            (None, _) => Ok(()),
            (Some(typed), Some(asked)) if units::agree(typed, asked) => Ok(()),
            (Some(_), Some(asked)) => Err(Hint::Unit(Some(asked.into()))),
            (Some(typed), None) => units::fits(typed, prompt).map_err(Hint::Unit),
        }
    }

    fn one(&self, text: &str, key: Rational, prompt: &str) -> Result<Value, Hint> {
        if let Some((parts, size)) = self.unit().and_then(|unit| units::compound(text, unit)) {
            // To write it in one unit may be all that is asked.
            if self.form != Form::Any || parts.iter().all(|part| has_number(prompt, *part)) {
                return Err(Hint::Unit(self.unit.clone()));
            }
            return Ok((frac(parts[1], size) + parts[0]).into());
        }
        let item = Item::new(units::without_noun(text, prompt), self.unit());
        let numeral = match self.form {
            Form::Whole => numeral::whole(&item.bare)?,
            _ => item.numeral(key.is_integer())?,
        };
        let (mut given, mut shift) = (numeral.value, 0);
        let hundredths = quotient(given, int(100));
        let per_cent = item.unit.as_ref().is_some_and(|unit| units::agree(unit, "%"));
        // A share of something may be given as a percentage, though none was asked for.
        let is_share =
            self.unit.is_none() && self.form != Form::Whole && key >= int(0) && key <= int(1);
        let is_other_form = matches!(self.form, Form::Decimal | Form::Fraction | Form::Simplest);
        if per_cent && is_share && (is_other_form || units::fits("%", prompt).is_err()) {
            if given == key && key != int(0) {
                return Err(Hint::TwoReadings);
            }
            (given, shift) = (hundredths.ok_or(Hint::TooLarge)?, 2);
            match self.form {
                Form::Simplest if given == key => return Err(Hint::Form(Form::Fraction)),
                form if given == key && form != Form::Any => return Err(Hint::Form(form)),
                _ => {}
            }
        } else {
            self.check_unit(&item, prompt)?;
            self.check_worked(&item, numeral, prompt)?;
        }
        if given != key && numeral.grouped == Some(key) {
            return Err(Hint::Ambiguous);
        }
        if given == key && self.form == Form::Bearing && item.bare != self.text() {
            return Err(Hint::Form(Form::Bearing));
        }
        if given == key {
            return self.check_form(numeral).map(|()| given.into());
        }
        let as_decimal = self.unit() == Some("%") && quotient(key, int(100)) == Some(given);
        let in_pence =
            self.unit().is_some_and(units::is_currency) && key < int(1) && hundredths == Some(key);
        if item.unit.is_none() && (as_decimal || in_pence) {
            return Err(Hint::Unit(self.unit.clone()));
        }
        let unspaced = self.text().replace('−', "-").replace(' ', "");
        if self.text().contains(' ')
            && self.style == Style::Mixed
            && item.bare.replace('.', "") == unspaced
        {
            return Err(Hint::Unspaced);
        }
        match (self.rounding(), numeral.shape) {
            (Some(places), _) if is_near(given, key, places, 2) && !self.is_rounded(given) => {
                Err(Hint::Form(self.form))
            }
            // The zero of a key such as 8.0 shows that it was rounded.
            (None, Shape::Digits { places })
                if matches!(self.style, Style::Places(kept @ 1..)
                    if places > kept && is_near(given, key, kept as i32, 2)) =>
            {
                Err(Hint::Form(Form::Places(self.places())))
            }
            (None, Shape::Digits { places })
                if places + shift >= 2
                    && places_of(key).is_none()
                    && is_near(given, key, (places + shift) as i32, 1) =>
            {
                Err(Hint::Inexact)
            }
            _ => Ok(given.into()),
        }
    }

    /// The decimal places that it is written with.
    pub(super) fn places(&self) -> u32 {
        self.text().split_once('.').map_or(0, |(_, places)| places.len() as u32)
    }

    /// Refuses a sum that is still to be done. A fraction of another value is simply wrong.
    fn check_worked(&self, item: &Item, numeral: Numeral, prompt: &str) -> Result<(), Hint> {
        let plain = |text: &str| text.replace([' ', '(', ')', '+', '-', '−'], "").replace('÷', "/");
        let (typed, fractional) =
            (plain(&item.bare), matches!(self.style, Style::Fraction | Style::Mixed));
        if item.bare.replace('-', "−") == self.text() {
            return Ok(());
        }
        let is_key = self.value == numeral.value.into();
        let unworked = match numeral.shape {
            Shape::Fraction { .. } | Shape::Mixed { proper: false, .. } if fractional => {
                // The 3 3/5 of a question is not the 33/5 of an answer.
                let asked = match numeral.shape {
                    Shape::Fraction { .. } => prompt
                        .replace(['(', ')', '-', '−'], "")
                        .replace(" ÷ ", "/")
                        .replace(" / ", "/")
                        .replace('÷', "/"),
                    _ => plain(prompt),
                };
                let own =
                    asked.split(|c: char| !c.is_ascii_digit() && c != '/').any(|sum| sum == typed);
                // A question that asks for a form has a better hint.
                is_key && own && typed != plain(&self.text()) && self.check_form(numeral).is_ok()
            }
            Shape::Fraction { .. } | Shape::Mixed { proper: false, .. } => {
                let given = |side: &str| side.parse().is_ok_and(|side| has_number(prompt, side));
                let ends = self.value.numbers().iter().all(|&key| places_of(key).is_some());
                numeral.value.is_integer()
                    || is_key && ends && (prompt.contains('÷') || typed.split('/').all(given))
            }
            Shape::Power { standard } if self.style != Style::Standard => {
                let asked_for = matches!(self.form, Form::Figures(_) | Form::Decimal);
                !asked_for && (!standard || prompt.contains("10"))
            }
            _ => false,
        };
        if unworked {
            return Err(Hint::Unworked);
        }
        Ok(())
    }

    fn is_rounded(&self, number: Rational) -> bool {
        self.as_answered(number.into()) == number.into()
    }

    /// Whether the right value is written as the question asks.
    fn check_form(&self, Numeral { value, shape, .. }: Numeral) -> Result<(), Hint> {
        let integer = shape == Shape::Digits { places: 0 };
        let is_money = self.unit().is_some_and(units::is_currency);
        let fits = match (self.form, shape) {
            (Form::Any, Shape::Digits { places: places @ (1 | 3..) })
                if is_money && places != self.places() =>
            {
                return Err(Hint::Money)
            }
            (Form::Any | Form::Whole | Form::UnitRatio | Form::Bearing, _) => true,
            (Form::Places(_) | Form::Figures(_), Shape::Digits { places }) => {
                Some(places as i32) == self.rounding().map(|places| places.max(0))
            }
            (Form::Places(_), _) => false,
            (Form::Figures(_) | Form::Standard, _) => shape == Shape::Power { standard: true },
            (Form::Decimal, _) => matches!(shape, Shape::Digits { .. } | Shape::Recurring),
            (Form::Simplest, Shape::Digits { .. } | Shape::Recurring) if !value.is_integer() => {
                return Err(Hint::Form(Form::Fraction))
            }
            (Form::Simplest, Shape::Fraction { lowest }) => lowest,
            (Form::Simplest, Shape::Mixed { lowest, proper }) => lowest && proper,
            (Form::Fraction, Shape::Fraction { .. } | Shape::Mixed { .. }) => true,
            (Form::Improper, Shape::Fraction { .. }) => true,
            (Form::Mixed, Shape::Mixed { proper, .. }) => proper,
            (Form::Mixed, Shape::Fraction { .. }) => *value.trunc().numer() == 0,
            (Form::Simplest | Form::Fraction | Form::Improper | Form::Mixed, _) => integer,
            (Form::Expanded | Form::Factorised | Form::Subject | Form::Line | Form::Solved, _) => {
                true
            }
        };
        fits.then_some(()).ok_or(Hint::Form(self.form))
    }

    fn parts(&self, text: &str, count: usize) -> Result<Value, Hint> {
        let items: Vec<Item> =
            lists::ratio(text).iter().map(|part| Item::new(part, self.unit())).collect();
        let unit = |item: &Item| item.unit.as_deref().and_then(units::symbol);
        if items.len() != count {
            return Err(Hint::Ratio(count));
        }
        if items.iter().any(|item| unit(item) != unit(&items[0])) {
            return Err(Hint::Unit(None));
        }
        let parts = self.numerals(&items, Hint::Ratio(count))?;
        let given = Value::ratio(parts.iter().map(|part| part.value));
        let fits = match self.form {
            Form::Simplest => {
                let whole = parts.iter().all(|part| part.shape == Shape::Digits { places: 0 });
                let common = parts.iter().fold(0, |common, part| gcd(common, *part.value.numer()));
                whole && common == 1
            }
            Form::UnitRatio => given == self.value,
            _ => true,
        };
        if given.equals(&self.value) && !fits {
            return Err(Hint::Form(self.form));
        }
        Ok(given)
    }

    fn several(&self, text: &str, prompt: &str) -> Result<Value, Hint> {
        let count = self.value.numbers().len();
        let unclear = Hint::Numbers(count);
        let mut items: Vec<Item> =
            lists::list(text, count).iter().map(|it| Item::new(it, self.unit())).collect();
        items.iter().try_for_each(|item| self.check_unit(item, prompt))?;
        let ordered = matches!(self.value, Value::Pair(_));
        if ordered && items.iter().any(|item| item.name.is_some()) {
            let names =
                if self.names.is_empty() { vec!['x', 'y', 'z'] } else { self.names.clone() };
            let place = |item: &Item| {
                names.iter().position(|name| Some(name.to_ascii_lowercase()) == item.name)
            };
            items.sort_by_key(place);
            if !items.iter().enumerate().all(|(index, item)| place(item) == Some(index)) {
                return Err(unclear);
            }
        }
        let numerals = self.numerals(&items, unclear.clone())?;
        let sum =
            |it: &Numeral| matches!(it.shape, Shape::Fraction { .. }) && it.value.is_integer();
        if numerals.iter().any(sum) {
            return Err(Hint::Unworked);
        }
        let numbers = numerals.iter().map(|numeral| numeral.value);
        let given = if ordered { Value::pair(numbers) } else { Value::set(numbers) };
        if given == self.value {
            numerals.into_iter().try_for_each(|numeral| self.check_form(numeral))?;
        } else if items.len() != count {
            return Err(unclear);
        } else if self.is_misread(text, &numerals) {
            return Err(Hint::TwoReadings);
        }
        Ok(given)
    }

    /// Whether a list that is wrong as it was read has a comma or a point with another meaning.
    fn is_misread(&self, text: &str, numerals: &[Numeral]) -> bool {
        let wanted = self.value.numbers();
        let as_one = Item::new(text, self.unit()).numeral(true).map(|numeral| numeral.value);
        let mut others = numerals.iter().filter_map(|numeral| numeral.grouped).chain(as_one);
        others.any(|other| wanted.contains(&other)) && wanted.len() > 1
    }

    /// The numbers of `items`. Text that is none gets the hint `otherwise`.
    fn numerals(&self, items: &[Item], otherwise: Hint) -> Result<Vec<Numeral>, Hint> {
        let whole = self.value.numbers().iter().all(Rational::is_integer);
        let read = items.iter().map(|item| item.numeral(whole)).collect::<Result<_, _>>();
        read.map_err(|hint| match hint {
            Hint::Number | Hint::Ambiguous => otherwise,
            hint => hint,
        })
    }
}

/// So many different points of a grid.
fn points(text: &str, count: usize) -> Result<Vec<[i64; 2]>, Hint> {
    let differ =
        |points: &[[i64; 2]]| (1..count).all(|last| !points[..last].contains(&points[last]));
    let points = tidy(text).ok().and_then(|text| lists::points(&text));
    points.filter(|points| points.len() == count && differ(points)).ok_or(Hint::Points(count))
}

/// Whether `number` stands in `prompt`, with or without a sign.
fn has_number(prompt: &str, number: i64) -> bool {
    let words = prompt.split(|c: char| !c.is_ascii_digit() && c != '.' && c != ',');
    let mut digits = words.map(|word| word.trim_matches(['.', ',']).replace(',', ""));
    digits.any(|digits| digits.parse() == Ok(number))
}

/// Whether `a` is within 1/`parts` of a unit in this decimal place of `b`.
fn is_near(a: Rational, b: Rational, places: i32, parts: i64) -> bool {
    let wide = |a: &i64, b: &i64| i128::from(*a) * i128::from(*b);
    let gap = (wide(a.numer(), b.denom()) - wide(b.numer(), a.denom())).abs();
    let gap = narrow(gap, wide(a.denom(), b.denom()));
    gap.zip(quotient(ten_to(-places), int(parts))).is_some_and(|(gap, most)| gap <= most)
}

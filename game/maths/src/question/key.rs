//! A question's answer, with the form, unit and choices that go with it.

use crate::number::algebra::Algebra;
use crate::number::written::{self, magnitude, places_of};
use crate::number::{units, Form, Rational, Value};
use crate::random::{Choose, Stream};
use std::fmt;

/// How a key writes its numbers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Style {
    #[default]
    Decimal,
    Fraction,
    Mixed,
    Places(u32),
    Standard,
    Bearing,
}

/// The right answer to a question. It displays as a textbook would give it, with its unit.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Key {
    pub(super) value: Value,
    pub(super) style: Style,
    pub(super) form: Form,
    pub(super) unit: Option<String>,
    /// The letters that a pair's numbers stand for.
    pub(super) names: Vec<char>,
    pub(super) choices: Vec<String>,
    /// What a teacher's `5m` or `y = 4` is, if its question shows that it is no number.
    pub(super) in_letters: Option<Algebra>,
}

impl Key {
    /// The most choices that a question may have.
    pub const MOST_CHOICES: usize = 6;

    pub(super) fn of(value: impl Into<Value>, style: Style) -> Self {
        let (value, form) = (value.into(), Form::Any);
        Self {
            value,
            style,
            form,
            unit: None,
            names: Vec::new(),
            choices: Vec::new(),
            in_letters: None,
        }
    }

    /// Shown as a decimal if that ends, and otherwise as a fraction.
    pub(crate) fn number(number: impl Into<Rational>) -> Self {
        Self::of(number.into(), Style::Decimal)
    }

    pub(crate) fn fraction(number: impl Into<Rational>) -> Self {
        Self::of(number.into(), Style::Fraction)
    }

    pub(crate) fn mixed(number: impl Into<Rational>) -> Self {
        Self::of(number.into(), Style::Mixed)
    }

    /// A price in the player's currency.
    pub(crate) fn money(number: impl Into<Rational>) -> Self {
        let number = number.into();
        let short = places_of(number) == Some(1);
        Self::of(number, if short { Style::Places(2) } else { Style::Decimal }).with_unit("¤")
    }

    /// `number` per cent.
    pub(crate) fn percent(number: impl Into<Rational>) -> Self {
        Self::number(number).with_unit("%")
    }

    pub(crate) fn ratio<N: Into<Rational>>(parts: impl IntoIterator<Item = N>) -> Self {
        Self::of(Value::ratio(parts), Style::Decimal)
    }

    pub(crate) fn pair<N: Into<Rational>>(numbers: impl IntoIterator<Item = N>) -> Self {
        Self::of(Value::pair(numbers), Style::Decimal)
    }

    pub(crate) fn set<N: Into<Rational>>(numbers: impl IntoIterator<Item = N>) -> Self {
        Self::of(Value::set(numbers), Style::Fraction)
    }

    /// Points of a grid, in any order.
    pub(crate) fn points(points: impl IntoIterator<Item = [i64; 2]>) -> Self {
        Self::of(Value::points(points), Style::Decimal)
    }

    /// The line through two points, for which any two of its points will do.
    pub(crate) fn line(a: [i64; 2], b: [i64; 2]) -> Self {
        Self::of(Value::line(a, b), Style::Decimal)
    }

    pub(crate) fn bearing(degrees: i64) -> Self {
        Self::of(degrees, Style::Bearing).asking(Form::Bearing).with_unit("°")
    }

    /// The right choice. A topic's slips become the others.
    pub fn choice(text: impl Into<String>) -> Self {
        let text = text.into();
        Self { choices: vec![text.clone()], ..Self::of(text, Style::Decimal) }
    }

    /// One of two to six different `choices`, by its index.
    pub fn among(choices: Vec<String>, right: usize) -> Option<Self> {
        let repeats = (1..choices.len()).any(|last| choices[..last].contains(&choices[last]));
        let fit = !repeats && (2..=Self::MOST_CHOICES).contains(&choices.len());
        let right = choices.get(right).filter(|_| fit)?.clone();
        Some(Self { choices, ..Self::choice(right) })
    }

    /// `number` to this many decimal places, which the question must ask for.
    pub(crate) fn rounded(number: impl Into<Rational>, places: u32) -> Self {
        let rounded = written::round(number.into(), places.min(written::MOST_PLACES) as i32);
        Self::of(rounded, Style::Places(places)).asking(Form::Places(places))
    }

    /// `number` to this many significant figures, which the question must ask for.
    pub(crate) fn figures(number: impl Into<Rational>, figures: u32) -> Self {
        let key = Self::number(written::round_figures(number.into(), figures));
        let key = key.asking(Form::Figures(figures));
        Self { style: Style::Places(key.rounding().unwrap_or(0).max(0) as u32), ..key }
    }

    /// `number` in standard form, which the question must ask for.
    pub(crate) fn standard(number: impl Into<Rational>) -> Self {
        Self::of(number.into(), Style::Standard).asking(Form::Standard)
    }

    pub(crate) fn asking(self, form: Form) -> Self {
        Self { form, ..self }
    }

    /// With a unit such as `cm²`, `°` or `%`. The player's currency is `¤`.
    pub(crate) fn with_unit(self, unit: impl Into<String>) -> Self {
        Self { unit: Some(unit.into()), ..self }
    }

    /// With a letter for each number of a pair, as in `x = 3, y = −2`.
    pub(crate) fn with_names(self, names: impl IntoIterator<Item = char>) -> Self {
        Self { names: names.into_iter().collect(), ..self }
    }

    /// With its choices in a random order. A key that has none draws nothing from `rng`.
    pub(crate) fn shuffled(mut self, rng: &mut Stream) -> Self {
        rng.shuffle(&mut self.choices);
        self
    }

    pub fn value(&self) -> &Value {
        &self.value
    }

    pub fn form(&self) -> Form {
        self.form
    }

    pub fn unit(&self) -> Option<&str> {
        self.unit.as_deref()
    }

    /// In the order that they are shown. A typed answer has none.
    pub fn choices(&self) -> &[String] {
        &self.choices
    }

    /// The answer, if it is one integer to be typed.
    pub fn whole(&self) -> Option<i64> {
        self.value.whole().filter(|_| self.form != Form::Bearing)
    }

    /// The answer without its unit. Typed as it stands, it is right.
    pub fn text(&self) -> String {
        self.write(&self.value)
    }

    /// `value` as this key would write it, without a unit.
    pub fn write(&self, value: &Value) -> String {
        let one = |number| match self.style {
            Style::Fraction => written::fraction(number),
            Style::Mixed => written::mixed(number),
            Style::Places(count) if places_of(number).is_some_and(|has| has <= count) => {
                written::places(number, count)
            }
            Style::Standard => written::standard(number),
            Style::Bearing if number.is_integer() && *number.numer() >= 0 => {
                format!("{:03}", number.numer())
            }
            Style::Decimal | Style::Places(_) | Style::Bearing => written::decimal(number),
        };
        match value {
            Value::Pair(numbers) if numbers.len() == self.names.len() => {
                let named = self.names.iter().zip(numbers);
                let named = named.map(|(name, &number)| format!("{name} = {}", one(number)));
                named.collect::<Vec<_>>().join(", ")
            }
            _ => value.written(one),
        }
    }

    /// `value` as this key would write it, with its unit.
    pub fn show(&self, value: &Value) -> String {
        match (self.unit(), value) {
            (Some(unit), Value::Number(_)) => units::beside(&self.write(value), unit),
            (Some(unit), Value::Set(numbers)) => {
                let each =
                    numbers.iter().map(|&number| units::beside(&self.write(&number.into()), unit));
                each.collect::<Vec<_>>().join(", ")
            }
            _ => self.write(value),
        }
    }

    /// The decimal places that the question rounds to, where −1 is the nearest ten.
    pub(super) fn rounding(&self) -> Option<i32> {
        let most = |count: u32| count.min(written::MOST_PLACES) as i32;
        match (self.form, &self.value) {
            (Form::Places(count), _) => Some(most(count)),
            (Form::Figures(count), Value::Number(number)) => {
                Some(most(count) - 1 - magnitude(*number))
            }
            _ => None,
        }
    }

    /// What someone who reached `value` would give as their answer.
    pub(super) fn as_answered(&self, value: Value) -> Value {
        match (value, self.form) {
            (value, _) if !self.choices.is_empty() => Value::Choice(value.to_string()),
            (Value::Choice(text), _) if matches!(self.value, Value::Algebra(_)) => {
                Algebra::read(&text).map_or(Value::Choice(text), Value::from)
            }
            (Value::Number(number), Form::Places(count)) => {
                written::round(number, count as i32).into()
            }
            (Value::Number(number), Form::Figures(count)) => {
                written::round_figures(number, count).into()
            }
            (value, _) => value,
        }
    }

    /// Adds a wrong choice, if this key has choices and room for another.
    pub(super) fn offer(&mut self, choice: &Value) {
        if (1..Self::MOST_CHOICES).contains(&self.choices.len()) {
            self.choices.push(choice.to_string());
        }
    }

    /// Changes the words of its unit and its choices.
    pub(super) fn reword(&mut self, change: impl Fn(&mut String)) {
        self.unit.iter_mut().chain(&mut self.choices).for_each(&change);
        if let Value::Choice(text) = &mut self.value {
            change(text);
        }
    }
}

impl From<i64> for Key {
    fn from(answer: i64) -> Self {
        Self::number(answer).asking(Form::Whole)
    }
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.show(&self.value))
    }
}

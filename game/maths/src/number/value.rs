//! What an answer is, apart from how it is written.

use super::algebra::Algebra;
use super::written::{decimal, quotient, Rational};
use std::fmt;

/// An exact answer.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Value {
    Number(Rational),
    /// Its parts as they are written, which need not be in lowest terms.
    Ratio(Vec<Rational>),
    /// Numbers whose order matters, such as coordinates.
    Pair(Vec<Rational>),
    /// Different numbers whose order does not matter, such as roots. They are kept smallest first.
    Set(Vec<Rational>),
    /// The text of one of a question's choices.
    Choice(String),
    /// An expression, an equation or an inequality, as it was written.
    Algebra(Algebra),
}

fn all<N: Into<Rational>>(numbers: impl IntoIterator<Item = N>) -> Vec<Rational> {
    numbers.into_iter().map(Into::into).collect()
}

impl Value {
    pub fn ratio<N: Into<Rational>>(parts: impl IntoIterator<Item = N>) -> Self {
        Self::Ratio(all(parts))
    }

    pub fn pair<N: Into<Rational>>(numbers: impl IntoIterator<Item = N>) -> Self {
        Self::Pair(all(numbers))
    }

    pub fn set<N: Into<Rational>>(numbers: impl IntoIterator<Item = N>) -> Self {
        let mut numbers = all(numbers);
        numbers.sort();
        numbers.dedup();
        Self::Set(numbers)
    }

    /// Its numbers, of which a choice and algebra have none.
    pub fn numbers(&self) -> &[Rational] {
        match self {
            Self::Number(number) => std::slice::from_ref(number),
            Self::Ratio(numbers) | Self::Pair(numbers) | Self::Set(numbers) => numbers,
            Self::Choice(_) | Self::Algebra(_) => &[],
        }
    }

    /// The integer that it is, if it is one.
    pub fn whole(&self) -> Option<i64> {
        match self {
            Self::Number(number) if number.is_integer() => Some(*number.numer()),
            _ => None,
        }
    }

    /// Whether the two are equal as mathematics has it, where 4 : 6 is 2 : 3.
    pub fn equals(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Ratio(ours), Self::Ratio(theirs)) => {
                ours == theirs || shares(ours).is_some_and(|ours| Some(ours) == shares(theirs))
            }
            (Self::Algebra(ours), Self::Algebra(theirs)) => ours.equals(theirs) == Ok(true),
            _ => self == other,
        }
    }

    /// Its text, with each number as `write` has it.
    pub(crate) fn written(&self, write: impl Fn(Rational) -> String) -> String {
        let numbers: Vec<String> = self.numbers().iter().map(|&number| write(number)).collect();
        match self {
            Self::Choice(text) => text.clone(),
            Self::Algebra(algebra) => algebra.to_string(),
            Self::Ratio(_) => numbers.join(" : "),
            Self::Pair(_) => format!("({})", numbers.join(", ")),
            Self::Number(_) | Self::Set(_) => numbers.join(", "),
        }
    }
}

/// Each part of a ratio over the first that is not zero.
fn shares(parts: &[Rational]) -> Option<Vec<Rational>> {
    let first = parts.iter().find(|part| *part.numer() != 0)?;
    parts.iter().map(|&part| quotient(part, *first)).collect()
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.written(decimal))
    }
}

impl From<i64> for Value {
    fn from(number: i64) -> Self {
        Self::Number(number.into())
    }
}

impl From<Rational> for Value {
    fn from(number: Rational) -> Self {
        Self::Number(number)
    }
}

impl From<Algebra> for Value {
    fn from(algebra: Algebra) -> Self {
        Self::Algebra(algebra)
    }
}

impl From<String> for Value {
    fn from(choice: String) -> Self {
        Self::Choice(choice)
    }
}

impl From<&str> for Value {
    fn from(choice: &str) -> Self {
        Self::Choice(choice.into())
    }
}

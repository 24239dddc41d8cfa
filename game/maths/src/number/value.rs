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
    /// Points of a grid whose order does not matter, such as a shape's corners. They are kept sorted.
    Points(Vec<[i64; 2]>),
    /// A straight line, by two of its points.
    Line([[i64; 2]; 2]),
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

    pub fn points(points: impl IntoIterator<Item = [i64; 2]>) -> Self {
        let mut points = Vec::from_iter(points);
        points.sort();
        Self::Points(points)
    }

    pub fn line(a: [i64; 2], b: [i64; 2]) -> Self {
        Self::Line([a.min(b), a.max(b)])
    }

    /// Its numbers, of which a choice, algebra and a drawing have none.
    pub fn numbers(&self) -> &[Rational] {
        match self {
            Self::Number(number) => std::slice::from_ref(number),
            Self::Ratio(numbers) | Self::Pair(numbers) | Self::Set(numbers) => numbers,
            Self::Choice(_) | Self::Algebra(_) | Self::Points(_) | Self::Line(_) => &[],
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
            (Self::Line(ours), Self::Line(theirs)) => theirs.iter().all(|&it| is_on(*ours, it)),
            _ => self == other,
        }
    }

    /// Its text, with each number as `write` has it.
    pub(crate) fn written(&self, write: impl Fn(Rational) -> String) -> String {
        let numbers: Vec<String> = self.numbers().iter().map(|&number| write(number)).collect();
        let point = |point: &[i64; 2]| Self::pair(*point).to_string();
        match self {
            Self::Points(points) => Vec::from_iter(points.iter().map(point)).join(", "),
            Self::Line([a, b]) => format!("the line through {} and {}", point(a), point(b)),
            Self::Choice(text) => text.clone(),
            Self::Algebra(algebra) => algebra.to_string(),
            Self::Ratio(_) => numbers.join(" : "),
            Self::Pair(_) => format!("({})", numbers.join(", ")),
            Self::Number(_) | Self::Set(_) => numbers.join(", "),
        }
    }
}

fn is_on([a, b]: [[i64; 2]; 2], point: [i64; 2]) -> bool {
    let step = |to: [i64; 2], axis: usize| i128::from(to[axis]) - i128::from(a[axis]);
    step(b, 0) * step(point, 1) == step(b, 1) * step(point, 0)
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

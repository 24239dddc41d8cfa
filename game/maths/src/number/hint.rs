//! The forms that an answer can be asked in, and what is said of text that will not be marked.

use super::algebra::advice::Advice;
use std::fmt;

/// The form that a question asks for. An equal value in another form gets a hint.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Form {
    #[default]
    Any,
    /// The answer is known to be whole, so any other number gets a hint.
    Whole,
    /// A fraction, mixed number or ratio in its lowest terms.
    Simplest,
    Fraction,
    Mixed,
    Improper,
    Decimal,
    /// A ratio such as 1 : 2.5.
    UnitRatio,
    /// Rounded to this many decimal places.
    Places(u32),
    /// Rounded to this many significant figures.
    Figures(u32),
    Standard,
    /// Degrees in three figures, such as 045.
    Bearing,
    /// Algebra with no brackets, and no like terms left.
    Expanded,
    /// A product in which nothing factorises further.
    Factorised,
    /// A formula with its subject alone, and on one side only.
    Subject,
    /// `y = mx + c`.
    Line,
    /// An inequality with its letter alone.
    Solved,
}

/// Why some text is neither right nor wrong. It costs nothing, and displays as one short line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Hint {
    Empty,
    /// No number, where a whole one is wanted.
    Integer,
    /// A decimal such as `7.5`, where a whole number is wanted.
    NotWhole,
    /// Separators that could mean more than one thing, as in `1.000` or `1 2`.
    Ambiguous,
    TooLarge,
    /// No number, where any kind of number would do.
    Number,
    /// A comma or a per cent sign that could mean two things, as in `1,375`.
    TwoReadings,
    OverZero,
    /// A mixed number without its space, as in `13/4` for `1 3/4`.
    Unspaced,
    /// Not a ratio of this many parts.
    Ratio(usize),
    /// Not a list of this many numbers.
    Numbers(usize),
    /// Not this many different points of a grid.
    Points(usize),
    /// None of the choices.
    Choose,
    /// The right value, in another form than this.
    Form(Form),
    /// A rounded decimal, for a number that has no end.
    Inexact,
    /// Another unit than this, or than any in the question.
    Unit(Option<String>),
    /// A sum that is still to be done, such as the question's own.
    Unworked,
    /// A price with one decimal place, or three.
    Money,
    /// `0.16 recurring` is 0.1666… to some, and 0.1616… to others.
    Recurring,
    Algebra(Advice),
}

impl fmt::Display for Hint {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let plural = |count: &u32| if *count == 1 { "" } else { "s" };
        f.write_str(match self {
            Self::Empty => "Type your answer first.",
            Self::Integer => "Type just one number, like 42 or −7.",
            Self::NotWhole => "The answer is a whole number.",
            Self::Ambiguous => "Unclear. Type plain digits, like 7 or 1200.",
            Self::TooLarge => "That number is too big to be the answer.",
            Self::Number => "Type one number, like 42, −0.5 or 3/4.",
            Self::TwoReadings => "That has two readings. Type it like 1200 or 1.2.",
            Self::OverZero => "A fraction cannot have a denominator of 0.",
            Self::Unspaced => "A mixed number needs a space, like 1 3/4.",
            Self::Ratio(2) => "Type a ratio, like 2 : 3.",
            Self::Ratio(parts) => {
                return write!(f, "Type a ratio of {parts} parts, like 2 : 3 : 5.")
            }
            Self::Numbers(1) => "There is only one answer. Type just that.",
            Self::Numbers(2) => "Type two numbers, like 3, −2.",
            Self::Numbers(count) => return write!(f, "Type {count} numbers, with commas between."),
            Self::Points(1) => "Place your mark first.",
            Self::Points(count) => {
                return write!(f, "Place {count} marks, each on a different point.")
            }
            Self::Choose => "Pick one of the choices.",
            Self::Form(Form::Any | Form::Whole | Form::Places(0)) => "Give it as a whole number.",
            Self::Form(Form::Simplest) => "Nearly. Give it in its simplest form.",
            Self::Form(Form::Fraction) => "Nearly. Give it as a fraction, like 3/4.",
            Self::Form(Form::Mixed) => "Nearly. Give it as a mixed number, like 1 3/4.",
            Self::Form(Form::Improper) => "Nearly. Give an improper fraction, like 7/4.",
            Self::Form(Form::Decimal) => "Nearly. Give it as an ordinary number.",
            Self::Form(Form::UnitRatio) => "Nearly. Give it in the form 1 : n.",
            Self::Form(Form::Places(count)) => {
                return write!(f, "Give it to {count} decimal place{}.", plural(count))
            }
            Self::Form(Form::Figures(count)) => {
                return write!(f, "Give it to {count} significant figure{}.", plural(count))
            }
            Self::Form(Form::Standard) => "Nearly. Give standard form, like 3.2 × 10⁴.",
            Self::Form(Form::Bearing) => "Nearly. A bearing has three figures, like 045.",
            Self::Form(_) => "Nearly. Give it in the form that is asked for.",
            Self::Algebra(advice) => return advice.fmt(f),
            Self::Inexact => "That is rounded. Give the exact fraction.",
            Self::Unit(Some(unit)) => match unit.as_str() {
                "%" => "Give it as a percentage.",
                "°" => "The answer is in degrees.",
                "¤" => "The answer is an amount of money.",
                unit => return write!(f, "The answer is in {unit}."),
            },
            Self::Unit(None) => "That unit does not fit. Type just the number.",
            Self::Unworked => "That is still a sum. Work it out.",
            Self::Money => "Nearly. Money has two decimal places, like 2.50.",
            Self::Recurring => "Unclear which digits recur. Type it like 0.1666…",
        })
    }
}

impl std::error::Error for Hint {}

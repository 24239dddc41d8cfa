//! Expressions, equations and inequalities in letters: how they are read, and when two are equal.
//!
//! All of it is exact. An expression is worked out to a quotient of polynomials with whole
//! coefficients, in which each square root is one more symbol.

pub(super) mod advice;
mod expression;
mod forms;
mod parser;
mod polynomial;
mod quotient;
mod statement;
mod tokens;
mod wording;

pub use advice::Advice;
pub use statement::{Algebra, Kind};
pub use tokens::{spelt, LONGEST};
pub(crate) use wording::{has_word, letters_in, quoted_in, LINE_FORMS};

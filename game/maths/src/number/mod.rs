//! Exact values: how they are written, and how they are read as people type them.
//!
//! A hint is free and a misreading costs health, so text with two readings gets a hint.

pub mod algebra;
mod currency;
mod hint;
pub(crate) mod lists;
pub mod notation;
pub(crate) mod numeral;
mod stacked;
pub mod typed;
pub mod units;
mod value;
pub mod written;

pub use currency::Currency;
pub use hint::{Form, Hint};
pub use lists::read_whole;
pub use stacked::{stacked, Piece};
pub use value::Value;
pub use written::Rational;

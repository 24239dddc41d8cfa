//! What topics share: ways to write, to draw numbers, and to work them.

pub mod angles;
mod base;
pub mod constructions;
mod decimal;
pub mod figures;
pub mod grid;
mod ingredients;
mod methods;
pub mod moves;
pub mod seals;
mod sums;
mod writing;

pub(super) use base::*;
pub(super) use decimal::{dec, Dec};
pub(super) use ingredients::Ingredients;
pub(super) use methods::*;
pub(super) use sums::*;
pub(super) use writing::*;

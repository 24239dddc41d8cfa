//! The text of one cell, whatever file it came from.

pub mod cell;
pub mod dates;
pub mod floats;
pub mod font;
pub mod html;
pub mod latex;
pub mod markdown;
pub mod notation;

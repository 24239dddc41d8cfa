//! Limits on what is shown, and the pictures and words that are made for it.

pub mod face;
pub mod flashes;
pub mod governor;
pub mod wording;

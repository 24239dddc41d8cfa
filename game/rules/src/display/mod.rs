//! Limits on what is shown, and the pictures and words that are made for it.

pub mod auto_scale;
pub mod face;
pub mod flashes;
pub mod wording;

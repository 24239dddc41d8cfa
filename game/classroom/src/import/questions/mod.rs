//! From drafts to questions: their text made fit for the dialog, and their keys.

pub mod answer;
pub mod check;
pub mod decimal_mark;
mod wording;

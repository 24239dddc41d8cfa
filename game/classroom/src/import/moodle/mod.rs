//! Moodle's two text formats. Their questions are numbered by the line on which they start.

mod aiken;
mod gift;

use super::draft::Drafts;

/// The format's name and its questions, if the text is in one of them.
pub fn read(text: &str) -> Option<(&'static str, Drafts)> {
    let aiken = || aiken::read(text).map(|drafts| ("Moodle Aiken", drafts));
    gift::read(text).map(|drafts| ("Moodle GIFT", drafts)).or_else(aiken)
}

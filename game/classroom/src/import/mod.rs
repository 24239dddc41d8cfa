//! A teacher's own questions, read from the files that teachers have.
//!
//! Bytes become a table, or the paragraphs of one of Moodle's formats. Each row becomes a draft,
//! and each draft an entry. Where a file has two readings the teacher is asked or told, because a
//! misread answer would punish a pupil for being right.

mod anki;
mod answers;
mod canonical;
mod columns;
mod dates;
mod draft;
mod encoding;
mod error;
mod font;
mod headings;
mod markup;
mod moodle;
mod noise;
mod numbers;
mod options;
mod reader;
mod reading;
mod rows;
mod table;
mod wording;
mod workbook;

pub use error::PackError;
pub use reading::{Doubt, FaultyRow, ReadColumn, ReadQuestion, Reading, Reply, Role, Say};

use maths::learning::{Entry, Pack, DEEPEST_LEVEL};
use reader::Reader;

/// Reads any file but a workbook, and refuses it at its first fault. `can_draw` says whether the
/// font has a character, and `last_level` is the game's. [`Reading`] takes workbooks too, and
/// lists every fault.
pub fn read(
    bytes: &[u8],
    can_draw: &dyn Fn(char) -> bool,
    last_level: u32,
) -> Result<Pack, PackError> {
    Reader::new(&Say::default(), can_draw, last_level).text(bytes)?.whole()
}

/// A file that reads back as this pack.
pub fn to_csv(pack: &Pack) -> Vec<u8> {
    canonical::write(pack.entries())
}

/// A spreadsheet's name for a column: `A` for 0, and `AA` for 26.
fn letters(column: usize) -> String {
    let before = (column / 26).checked_sub(1).map(letters).unwrap_or_default();
    format!("{before}{}", char::from(b'A' + (column % 26) as u8))
}

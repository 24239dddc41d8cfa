//! Why a row or a file is refused, in a teacher's words.

use std::fmt;

/// How much of a cell a message quotes.
const QUOTED_CHARACTERS: usize = 24;

/// The cause, and what to do about it. Whoever knows the row puts that in front.
pub type Fault = String;

/// It displays as one line: the row as a spreadsheet numbers it, the cause, and what to do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PackError(pub(super) String);

impl PackError {
    /// The message for the game's own screen, with `?` for what it quotes and cannot draw.
    pub fn for_font(&self, can_draw: &dyn Fn(char) -> bool) -> String {
        self.0.chars().map(|c| if c == ' ' || can_draw(c) { c } else { '?' }).collect()
    }
}

impl std::error::Error for PackError {}

impl fmt::Display for PackError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0)
    }
}

pub fn quoted(cell: &str) -> String {
    let start = cell.chars().take(QUOTED_CHARACTERS).map(|c| if c.is_control() { ' ' } else { c });
    let more = if cell.chars().count() > QUOTED_CHARACTERS { "..." } else { "" };
    format!("\"{}{more}\"", start.collect::<String>())
}

/// A spreadsheet's name for a column: `A` for 0, and `AA` for 26.
pub fn letters(column: usize) -> String {
    let before = (column / 26).checked_sub(1).map(letters).unwrap_or_default();
    format!("{before}{}", char::from(b'A' + (column % 26) as u8))
}

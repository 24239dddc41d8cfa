//! A file as it was read, for the teacher to look over before it is used.

use super::error::{Fault, PackError};
use super::reader::Reader;
use super::{font, Entry, Pack, DEEPEST_LEVEL};
use serde::{Deserialize, Serialize};
use strum_macros::{EnumIter, EnumString, IntoStaticStr};

/// What a column holds.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, EnumIter, EnumString, IntoStaticStr,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Role {
    Unused,
    Question,
    Answer,
    /// The number or letter of the right option.
    OptionNumber,
    /// One of the options, which may be the right one.
    Option,
    WrongAnswer,
    Solution,
    Level,
}

impl Role {
    pub fn label(self) -> &'static str {
        match self {
            Self::Unused => "Not used",
            Self::Question => "Question",
            Self::Answer => "Answer",
            Self::OptionNumber => "Number of the right option",
            Self::Option => "Option",
            Self::WrongAnswer => "Wrong answer",
            Self::Solution => "Solution",
            Self::Level => "Level",
        }
    }
}

/// What the teacher says of a file. Whatever is left out is worked out, or asked.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Say {
    /// One for each column, from the left.
    pub roles: Vec<Role>,
    /// Whether a row names the columns.
    pub header: Option<bool>,
    /// An index into [`Reading::sheets`].
    pub sheet: Option<usize>,
    /// Whether `2,5` is two and a half, and `1.000` a thousand.
    pub decimal_comma: Option<bool>,
}

/// The questions of a file, its faults, and what must be asked before it can be used.
#[derive(Clone, Debug, Default, Serialize)]
pub struct Reading {
    /// Such as "Kahoot sheet (.xlsx)".
    pub format: String,
    /// What the numbers of rows count: `Row` or `Line`.
    pub unit: &'static str,
    /// A workbook's sheets, and which of them was read.
    pub sheets: Vec<String>,
    pub sheet: usize,
    /// Whether a row names the columns.
    pub header: bool,
    /// None, in a format that is not a table.
    pub columns: Vec<ReadColumn>,
    pub questions: Vec<ReadQuestion>,
    pub faults: Vec<FaultyRow>,
    pub doubts: Vec<Doubt>,
    /// What the teacher should know, though nothing is wrong.
    pub notes: Vec<String>,
    #[serde(skip)]
    pub(super) entries: Vec<Entry>,
}

#[derive(Clone, Debug, Serialize)]
pub struct ReadColumn {
    /// As a spreadsheet names it.
    pub letter: String,
    pub heading: String,
    /// Its first few cells.
    pub samples: Vec<String>,
    pub role: Role,
}

/// A question as the pupil gets it.
#[derive(Clone, Debug, Serialize)]
pub struct ReadQuestion {
    pub row: u32,
    pub question: String,
    pub answer: String,
    pub choices: Vec<String>,
    pub solution: String,
    pub level: u32,
}

#[derive(Clone, Debug, Serialize)]
pub struct FaultyRow {
    pub row: u32,
    /// The row, the cause, and what to do.
    pub message: String,
    #[serde(skip)]
    pub(super) error: PackError,
}

/// Something that can be read in more than one way.
#[derive(Clone, Debug, Serialize)]
pub struct Doubt {
    pub message: String,
    pub options: Vec<Reply>,
}

/// One way to settle a doubt.
#[derive(Clone, Debug, Serialize)]
pub struct Reply {
    pub label: String,
    /// What to read the file again with.
    pub say: Say,
}

impl Doubt {
    pub(super) fn new(message: String, replies: impl IntoIterator<Item = (String, Say)>) -> Self {
        let options = replies.into_iter().map(|(label, say)| Reply { label, say }).collect();
        Self { message, options }
    }
}

impl Reading {
    /// The most bytes that a workbook may have. Any other file may have [`Pack::LARGEST`].
    pub const LARGEST: usize = 8 << 20;

    /// Reads a file of any known format, for the game as it ships. The error is for a file of
    /// which nothing can be read.
    pub fn of(bytes: &[u8], say: &Say) -> Result<Self, PackError> {
        Self::for_game(bytes, say, &font::has, DEEPEST_LEVEL)
    }

    /// Like [`Reading::of`], for a game with another font or more levels.
    pub fn for_game(
        bytes: &[u8],
        say: &Say,
        can_draw: &dyn Fn(char) -> bool,
        last_level: u32,
    ) -> Result<Self, PackError> {
        Reader::new(say, can_draw, last_level).any(bytes)
    }

    /// The good rows, unless there are none or a doubt is open.
    pub fn pack(&self) -> Option<Pack> {
        self.entries.clone().try_into().ok().filter(|_| self.doubts.is_empty())
    }

    /// Every row, or else the first doubt or fault.
    pub fn whole(self) -> Result<Pack, PackError> {
        if let Some(doubt) = self.doubts.into_iter().next() {
            return Err(Fault::Doubt(doubt.message).into());
        }
        let mut faults = self.faults.into_iter();
        match faults.next() {
            Some(first) => Err(first.error.with_others(faults.map(|fault| fault.row).collect())),
            None => self.entries.try_into().map_err(|_| Fault::NoQuestions.into()),
        }
    }
}

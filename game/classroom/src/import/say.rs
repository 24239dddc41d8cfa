//! What the teacher is asked about a file, and what they can say of it.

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
    /// Which of the sheets with anything in them, from 0.
    pub sheet: Option<usize>,
    /// Whether `2,5` is two and a half, and `1.000` a thousand.
    pub decimal_comma: Option<bool>,
    /// Whether the first option's number is 0.
    pub from_zero: Option<bool>,
    /// Whether the order of `15, 6` matters, where its question does not tell.
    pub ordered: Option<bool>,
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
